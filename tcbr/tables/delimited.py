"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from tcbr.tables.table import HEAD_ROWS, Rank, Row, Table, find_headings, some, trim_headings

_SEPARATORS = ",;\t|"
# A table of one column has no separator, so its commas are text.
_NO_SEPARATOR = "\uffff"
_FORMULA = re.compile(r"['\s]*[=+\-@]")


def guard_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run. Reading takes it off again."""
    return f"'{text}" if _FORMULA.match(text) else text


def _unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_delimited(text: str, rank: Rank) -> Table:
    lines = io.StringIO(text, newline=None).readlines()
    heads = {
        separator: [row.cells for row in islice(_split(lines, separator), HEAD_ROWS)]
        for separator in _SEPARATORS
    }
    found = {separator: find_headings(head, rank) for separator, head in heads.items()}
    separator = max(found, key=lambda each: found[each][0])
    start = found[separator][1]
    cells = heads[separator][start] if lines else []
    headings = trim_headings([_unguard_formula(cell) for cell in cells])

    rows, short = [], []
    for row in islice(_split(lines, separator if len(cells) > 1 else _NO_SEPARATOR), start + 1, None):
        if _is_empty_line(row, len(cells)):
            continue
        if len(row.cells) < len(headings) and not row.blank:
            short.append(row.place)
        rows.append(_fit(row, len(headings), separator))
    notes = [f"Fewer cells than headings, so the last ones count as empty: {some(short)}."] if short else []
    return Table(headings, rows, notes)


def _is_empty_line(row: Row, width: int) -> bool:
    """Whether the line is empty.

    A row of empty cells is kept, so that `draft` writes a row for each it reads.
    """
    code_fence = row.cells == ["```"]
    return code_fence or (row.blank and len(row.cells) < min(width, 2))


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    """Rows, numbered as a spreadsheet shows them.

    Reading is strict, or one stray quotation mark would swallow the rows after it. A row that breaks the
    rules is taken as its first line alone, and reading starts again on the next.
    """
    number = at = 0
    while at < len(lines):
        first = at
        rest = (lines[index] for index in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                number += 1
                yield Row(_place(number, at + 1), cells)
                at = first + reader.line_num
        except csv.Error:
            number, at = number + 1, at + 1
            yield _split_loosely(lines[at - 1].rstrip("\n"), separator, _place(number, at))


def _split_loosely(line: str, separator: str, place: str) -> Row:
    """Rescue a line whose quotation marks are only text, as in `"Help" she said`."""
    cells = [cell.strip() for cell in line.split(separator)]
    if any(len(cell) > csv.field_size_limit() for cell in cells):
        return Row(place, [], f"a cell is over {csv.field_size_limit():,} characters")
    if any(cell.startswith('"') and cell.count('"') % 2 for cell in cells):
        return Row(
            place, [], 'a quoted cell is not closed, or a quotation mark inside it is not doubled ("")'
        )
    return Row(place, [cell[1:-1] if re.fullmatch(r'"[^"]*"', cell) else cell for cell in cells])


def _place(number: int, line: int) -> str:
    return f"row {number}" if number == line else f"row {number} (line {line})"


def _fit(row: Row, width: int, separator: str) -> Row:
    if any(cell.strip() for cell in row.cells[width:]):
        row.fault = (
            f"{len(row.cells)} cells for {width} headings; put text that holds {separator!r} in quotes"
        )
    elif len(row.cells) == 1 and width > 2:
        row.fault = f"1 cell for {width} headings; it may be a footer, or follow a line break outside quotes"
    row.cells = [_unguard_formula(cell) for cell in row.cells[:width]] + [""] * (width - len(row.cells))
    return row
