"""Work out what each column of an unknown table holds."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC
from typing import Literal

from tcbr.tables.clock import read_clocks
from tcbr.tables.columns import CLOCK, REF, heading_key, is_called, vocabulary
from tcbr.tables.dates import read_date
from tcbr.tables.layouts import is_from_booking
from tcbr.tables.table import Table
from tcbr.tables.values import CellError, is_missing, parse_rating, read_text

Holds = Literal["nothing", "ref", "time", "rating", "words", "other"]
# A few bad cells should be named as bad rows, not change what their column is taken for.
_MOST = 0.6
_SAMPLE = 2000
_HIGHEST_RATING = 10
_COUNTS = re.compile(
    r"(?:^|_)(?:age|year|month|week|day|id|no|number|count|qty|quantity|nights|guests|servings)(?:_|$)"
)
_DATED = re.compile(r"(?:^|_)(?:date|when|timestamp)(?:_|$)")
_PROBLEMS, _SOLUTIONS = ("description", "question", "ingredients"), ("action", "answer", "review")


@dataclass(frozen=True, slots=True, eq=False)
class Column:
    """`name` is the heading as a spec writes it, and `cells` the column's non-empty values."""

    heading: str
    name: str
    holds: Holds
    cells: Sequence[str]

    @property
    def length(self) -> float:
        return sum(map(len, self.cells)) / max(len(self.cells), 1)

    @property
    def is_prose(self) -> bool:
        return self.holds == "words" and sum(len(cell.split()) for cell in self.cells) > 3 * len(self.cells)

    @property
    def is_clock(self) -> bool:
        """Whether the cells hold times of day. The heading is not enough, as "time" may be minutes taken."""
        if self.holds == "time" or not self.is_one_of(CLOCK):
            return False
        clocks = read_clocks(self.cells)
        timed = [cell for cell in self.cells if clocks[cell] and len(cell) > 2]
        return len(timed) >= _MOST * len(self.cells)

    @property
    def like_problem(self) -> bool:
        return self.holds in ("words", "nothing") and self.is_one_of(*_PROBLEMS)

    @property
    def like_solution(self) -> bool:
        return self.holds in ("words", "nothing") and self.is_one_of(*_SOLUTIONS)

    def is_one_of(self, *ours: str) -> bool:
        return is_one_of(self.heading, ours)

    def ratings(self) -> list[tuple[float, float | None]]:
        return [rating for cell in set(self.cells) if (rating := parse_rating(cell))]


def rank_unknown_headings(rows: Sequence[Sequence[str]], at: int) -> int:
    """Headings are short distinct labels, over rows that mostly have as many cells."""
    cells = rows[at]
    filled = [row for row in rows if any(cell.strip() for cell in row)]
    below = [row for row in rows[at + 1 :] if len(row) == len(cells) and any(row)]
    if 3 * len(below) < len(filled) - 3 or not below:
        return 0
    labels = {
        cell.strip()
        for cell in cells
        if len(cell) <= 120 and re.search(r"[^\W\d]", cell) and not re.search(r"[.:]\s*$", cell)
    }
    return len(labels) + sum(is_one_of(label, _PROBLEMS + _SOLUTIONS) for label in labels)


def profile(table: Table) -> list[Column]:
    rows = [row for row in table.rows if not row.fault]
    columns, has_decimals = [], is_from_booking(table)
    for at, heading in enumerate(table.headings):
        if heading_key(heading):
            cells = [text for row in rows if (text := read_text(row.cells[at]))]
            name = _name(heading)
            columns.append(Column(heading, name, _holds(heading, name, cells[:_SAMPLE], has_decimals), cells))
    return columns


def _name(heading: str) -> str:
    """Lower-case words joined by underscores, which import recognises as the same heading."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", heading))
    words = re.findall(r"[^\W_]+", spaced.casefold())
    # What the key lacks at the end is a scale, as in "Taste (1-5)".
    while len(words) > 1 and "".join(words) != heading_key(heading):
        words.pop()
    return "_".join(words) if "".join(words) == heading_key(heading) else heading_key(heading)


def _holds(heading: str, name: str, cells: Sequence[str], has_decimals: bool) -> Holds:
    if is_one_of(heading, [REF]):
        return "ref"
    values = [cell for cell in cells if not is_missing(cell)]
    if not values:
        return "nothing"

    def mostly(test: Callable[[str], object]) -> bool:
        return sum(bool(test(value)) for value in values) >= _MOST * len(values)

    if mostly(lambda value: _is_rating(value, has_decimals)) and not _COUNTS.search(name):
        return "rating"
    # A bare number could be a spreadsheet's date, but only its heading can say so.
    dated = _DATED.search(name) or is_one_of(heading, ["date"])
    if mostly(lambda value: (dated or not re.fullmatch(r"[\d.,]{1,8}", value)) and _is_date(value)):
        return "time"
    return "words" if mostly(lambda value: re.search(r"[^\W\d_]", value)) else "other"


def _is_rating(cell: str, has_decimals: bool) -> bool:
    value, top = parse_rating(cell) or (-1, None)
    return (has_decimals or value == int(value)) and 0 <= value <= (top or _HIGHEST_RATING)


def _is_date(cell: str) -> bool:
    for dayfirst in (True, False):
        try:
            return bool(read_date(cell, dayfirst, UTC))
        except CellError:
            continue
    return False


def is_one_of(heading: str, ours: Sequence[str]) -> bool:
    key = heading_key(heading)
    return any(is_called(key, other) for name in ours for other in (name, *vocabulary()["headings"][name]))
