"""XLSX workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from tcbr.errors import TcbrError
from tcbr.tables.table import HEAD_ROWS, Rank, Row, Table, find_headings, quoted, some, trim_headings

# A sheet's XML is several times the size of the same table as CSV.
_UNPACKED_FACTOR = 5


def read_workbook(data: bytes, rank: Rank, sheet: str, max_mb: int) -> Table:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > (limit := _UNPACKED_FACTOR * max_mb) * 2**20:
            raise TcbrError(f"it unpacks to over {limit:,} MB. Split it, or raise TCBR_MAX_IMPORT_MB.")
        with warnings.catch_warnings():
            # openpyxl warns of the styles and extensions that it drops, but none of those hold cases.
            warnings.simplefilter("ignore", UserWarning)
            return _read(data, rank, sheet)
    except TcbrError:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything from zip, XML or openpyxl.
        raise TcbrError(
            "it is not an XLSX workbook, or it is damaged or has a password. Save it again as XLSX or CSV."
        ) from error


def _read(data: bytes, rank: Rank, wanted: str) -> Table:
    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = {sheet.title: sheet for sheet in workbook.worksheets}
    names = [
        name
        for name, sheet in sheets.items()
        if (name.casefold() == wanted.casefold() if wanted else sheet.sheet_state == "visible")
    ]
    if not names:
        raise TcbrError(f"it has no sheet {wanted!r}. Give --sheet one of: {some(map(quoted, sheets), 20)}.")
    found = {name: find_headings(_head(sheets[name]), rank) for name in names}
    name = max(found, key=lambda each: found[each][0])
    best, start = found[name]

    grid = list(_texts(sheets[name]))
    headings = trim_headings(grid[start]) if grid else []
    width = len(headings)
    table = Table(headings, [])
    for number, cells in enumerate(grid[start + 1 :], start + 2):
        row = Row(f"row {number}", cells[:width] + [""] * (width - len(cells)))
        if not row.blank:
            table.rows.append(row)
    if others := [quoted(other) for other in names if other != name and 2 * found[other][0] > best]:
        table.notes.append(f"Read the sheet {quoted(name)}, not {some(others)}. Choose with --sheet.")
    if missing := _uncalculated(data, sheets[name]):
        table.notes.append(
            f"Formulas with no stored result count as empty: {some(missing)}. "
            "Open the workbook and save it to calculate them."
        )
    return table


def _head(sheet: Any) -> list[list[str]]:
    rows = list(islice(_texts(sheet), HEAD_ROWS))
    width = max(map(len, rows), default=0)
    return [cells + [""] * (width - len(cells)) for cells in rows]


def _texts(sheet: Any) -> Iterator[list[str]]:
    # Some programs state the wrong size for a sheet, which would cut it short.
    sheet.reset_dimensions()
    return ([_text(cell) for cell in row] for row in sheet.iter_rows())


def _text(cell: Any) -> str:
    """The cell as its owner sees it, except that dates are ISO 8601."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime | date):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, int | float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)


def _uncalculated(data: bytes, sheet: Any) -> list[str]:
    """Cells whose formula has never been calculated, as in a workbook that a program wrote."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = (name for name in archive.namelist() if "worksheets/" in name)
        if not any(re.search(rb"[<:]f[ >]", archive.read(name)) for name in parts):
            return []
    formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)[sheet.title]
    formulas.reset_dimensions()
    return [
        formula.coordinate
        for formula_row, result_row in zip(formulas.iter_rows(), sheet.iter_rows(), strict=True)
        for formula, result in zip(formula_row, result_row, strict=True)
        if formula.data_type == "f" and result.value is None and result.data_type == "n"
    ]
