"""Open a file as a table."""

from dataclasses import dataclass
from pathlib import Path

from tcbr.errors import TcbrError
from tcbr.tables.delimited import read_delimited
from tcbr.tables.jsonlines import read_json_lines
from tcbr.tables.table import Rank, Table, trim_headings

_WORKBOOKS = {".xlsx", ".xlsm"}
_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_UNREADABLE = {".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".zip", ".gz", ".parquet"}


@dataclass(frozen=True, slots=True)
class Source:
    """A file and how to open it. The extension gives the format; an unknown one means CSV or TSV."""

    path: Path
    encoding: str = "utf-8"
    sheet: str = ""
    max_mb: int = 200


def read_table(source: Source, rank: Rank) -> Table:
    try:
        table = _read(source, rank)
    except OSError as error:
        raise TcbrError(f"Cannot read {source.path}: {error.strerror}.") from error
    except TcbrError as error:
        raise TcbrError(f"Cannot read {source.path}: {error}") from error
    # Exports that were joined end to end repeat their headings.
    first = table.headings[0][:1]
    table.rows = [
        row
        for row in table.rows
        if row.record
        or not row.cells[0].lstrip("\ufeff ").startswith(first)
        or trim_headings([cell.lstrip("\ufeff") for cell in row.cells]) != table.headings
    ]
    return table


def _read(source: Source, rank: Rank) -> Table:
    suffix = source.path.suffix.lower()
    if suffix in _UNREADABLE:
        raise TcbrError(f"{suffix} files are not supported. Save it as CSV, TSV, XLSX or JSON Lines.")
    if source.path.stat().st_size > source.max_mb * 2**20:
        raise TcbrError(
            f"it is over the limit of {source.max_mb:,} MB. Split it, or raise TCBR_MAX_IMPORT_MB."
        )
    data = source.path.read_bytes()
    if suffix in _WORKBOOKS:
        # The import is here because openpyxl is slow to load.
        from tcbr.tables.workbook import read_workbook

        table = read_workbook(data, rank, source.sheet, source.max_mb)
    elif suffix in _JSON_LINES:
        table = read_json_lines(_decode(data, source.encoding))
    else:
        table = read_delimited(_decode(data, source.encoding), rank)
    if not table.headings:
        faults = (f"{row.place}: {row.fault}." for row in table.rows if row.fault)
        raise TcbrError(next(faults, "it is empty."))
    return table


def _decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise TcbrError(f"--encoding {encoding} is unknown. Usual ones are utf-8, cp1252, utf-16.") from error
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise TcbrError(
            f"line {line} is not {encoding} text. Name its encoding, such as --encoding cp1252 "
            "(Excel's CSV on Windows) or --encoding utf-16 (Excel's Unicode Text)."
        ) from error
