"""A table's rows as cases, or as the problems to draft for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tcbr.cases import Case, Problem
from tcbr.errors import TcbrError
from tcbr.spec import Spec
from tcbr.tables.advice import advice
from tcbr.tables.columns import CLOCK, Recogniser, has_clock, listed, readable_names
from tcbr.tables.hints import Hints
from tcbr.tables.layouts import REVIEW, one_case_an_event, review_parts, with_whole_review
from tcbr.tables.reading import Source, read_table
from tcbr.tables.rows import RowReader
from tcbr.tables.table import Table, some
from tcbr.tables.values import (
    CellError,
)


@dataclass(frozen=True, slots=True)
class ParsedCase:
    """A case and its place in the file.

    An `exported` one is from our own JSON Lines, just as it was stored.
    """

    place: str
    case: Case
    exported: bool = False


@dataclass(slots=True)
class Parsed:
    """`columns` gives the file's heading for each of our names; `faults` name the bad rows."""

    columns: dict[str, str]
    ignored: list[str]
    notes: list[str]
    cases: list[ParsedCase] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_cases(source: Source, spec: Spec, hints: Hints) -> Parsed:
    return parse_cases(open_table(source, spec, hints), spec, hints)


def open_table(source: Source, spec: Spec, hints: Hints) -> Table:
    return laid_out_for(spec, read_table(source, Recogniser(spec, readable_names(spec), hints.mapping).rank))


def laid_out_for(spec: Spec, table: Table) -> Table:
    return with_whole_review(table) if REVIEW in readable_names(spec) else table


def parse_cases(table: Table, spec: Spec, hints: Hints) -> Parsed:
    recogniser = Recogniser(spec, readable_names(spec), hints.mapping)
    columns = recogniser.find(table.headings)
    _require_problem(spec, table, columns)
    if spec.solution.name not in columns and not recogniser.left_out(spec.solution.name):
        raise _no_column(table, spec.solution.name)
    date = spec.field_of("time")
    if has_clock(spec) and date and date.heading not in columns:
        columns.pop(CLOCK, None)
    reader = RowReader(spec, table, columns, hints)
    read = {*columns.values(), *(review_parts(table).values() if table.joined in columns.values() else ())}
    parsed = Parsed(
        {name: table.headings[at] for name, at in columns.items()},
        [heading for at, heading in enumerate(table.headings) if heading and at not in read],
        table.notes + _absent_ratings(spec, columns, recogniser) + reader.notes,
    )
    for row in table.rows:
        if row.blank:
            continue
        try:
            parsed.cases.append(ParsedCase(row.place, reader.case(row), row.record is not None))
        except CellError as error:
            parsed.faults.append(f"{row.place}: {error}")
    kept = one_case_an_event(spec, [each.case for each in parsed.cases])
    if merged := len(parsed.cases) - len(kept):
        parsed.notes.append(
            f"Rows that repeat an event are one case, with the worst harm: {merged:,} merged."
        )
        parsed.cases = [parsed.cases[at] for at in kept]
    if reader.odd_times:
        parsed.notes.append(
            f"Read by the clocks as they were before they changed: {'; '.join(reader.odd_times[:20])}. "
            "To settle such a time, put BST, GMT or an offset after it."
        )
    return parsed


def read_problems(source: Source, spec: Spec, hints: Hints) -> tuple[list[Problem], list[str]]:
    """A problem for every row, in order, and notes for the user. No other column is looked at."""
    recogniser = Recogniser(spec, readable_names(spec), hints.mapping)
    table = open_table(source, spec, hints)
    context = [each.heading for each in spec.fields if each.type in ("place", "text")]
    wanted = [spec.problem.name] if spec.kind == "text" else [each.name for each in spec.attributes]
    columns = Recogniser(spec, wanted + context, hints.mapping).find(table.headings)
    _require_problem(spec, table, columns)
    reader = RowReader(spec, table, columns, hints)
    problems, faults = [], []
    for row in table.rows:
        try:
            case = reader.cells(row)
            problems.append(Problem(case.text, case.ratings, case.fields))
        except CellError as error:
            faults.append(f"{row.place}: {error}")
    if faults:
        raise TcbrError(f"{source.path} has bad rows, so nothing was drafted:\n{list_faults(faults)}")
    notes = table.notes + _absent_ratings(spec, columns, recogniser)
    if empty := [
        row.place for row, each in zip(table.rows, problems, strict=True) if not (each.text or each.ratings)
    ]:
        notes.append(f"No problem to draft for, so their lines are empty drafts: {some(empty)}.")
    return problems, notes


def list_faults(faults: list[str], limit: int | None = None) -> str:
    shown = [f"  {fault}" for fault in faults[:limit]]
    if len(shown) < len(faults):
        shown.append(f"  and {len(faults) - len(shown):,} more (--dry-run names them all)")
    return "\n".join(shown)


def _require_problem(spec: Spec, table: Table, columns: Mapping[str, int]) -> None:
    names = [spec.problem.name] if spec.kind == "text" else [each.name for each in spec.attributes]
    if not any(name in columns for name in names):
        raise _no_column(table, names[0])


def _no_column(table: Table, name: str) -> TcbrError:
    choose = advice(
        f'Say which it is with --map {name}="HEADING", or give --encoding if these headings look garbled.',
        "Choose which it is.",
    )
    return TcbrError(f"The file has no {name} column. It has {listed(table.headings)}. {choose}")


def _absent_ratings(spec: Spec, columns: Mapping[str, int], recogniser: Recogniser) -> list[str]:
    absent = [a.name for a in spec.attributes if a.name not in columns and not recogniser.left_out(a.name)]
    if not absent:
        return []
    return [
        f"No column for {', '.join(absent)}." + advice(f' If there is one: --map {absent[0]}="HEADING"', "")
    ]
