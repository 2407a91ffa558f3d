"""The managers' lists, charts and exports. All three take the same filters, so their counts agree."""

from dataclasses import dataclass, fields, replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, StringConstraints
from sqlalchemy import literal, select

from tcbr.errors import TcbrError
from tcbr.gateway.access import Managed, Manager, TheSite
from tcbr.gateway.chat import MAX_CHARACTERS
from tcbr.gateway.filed import Filed, Page, Start, filed
from tcbr.gateway.text import Storable
from tcbr.questions.charts import MOST_WEEKS, Figures, figures, last_weeks
from tcbr.questions.groups import in_order_of_numbers
from tcbr.questions.telling import not_understood
from tcbr.questions.wording import describe
from tcbr.retain.facets import ward_and_spot
from tcbr.retain.numbering import OLDEST_FIRST
from tcbr.retain.paging import LOWEST_KEY, PAGE, beyond, key_of, offset_of
from tcbr.retain.records import Records
from tcbr.retain.schema import cases
from tcbr.retain.search.found import Found
from tcbr.retain.search.scope import Selection
from tcbr.site.installation import Site
from tcbr.tables.export import export_cases
from tcbr.understand import query

router = APIRouter(prefix="/api/casebases/{name}")
_MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
}
_Names = Annotated[
    tuple[Annotated[Storable, StringConstraints(min_length=1, max_length=200)], ...], Query(max_length=50)
]


@dataclass
class _Chosen:
    """`q` is a reference, or words that may hold filters of their own. `grade` is harm, for incidents."""

    q: Annotated[Storable, Query(max_length=MAX_CHARACTERS)] = ""
    kind: _Names = ()
    ward: _Names = ()
    grade: _Names = ()
    first: date | None = None
    last: date | None = None
    weeks: Annotated[int | None, Query(ge=1, le=MOST_WEEKS)] = None


class Listing(Page):
    """`reading` has the words for each filter."""

    reading: list[str]


class Choices(BaseModel):
    kinds: list[str]
    wards: list[str]


def _found(records: Managed, site: TheSite, chosen: Annotated[_Chosen, Depends()]) -> Found:
    filters = _filters(records, chosen, site.settings.now().date())
    if text := chosen.q.strip():
        filters = _both(filters, _read(site, records, text))
    return site.casebase(records.spec.name).find(query.Query(filters), records.within)


_Found = Annotated[Found, Depends(_found)]


@router.get("/filters")
def choices(records: Managed, site: TheSite) -> Choices:
    wards = site.casebase(records.spec.name).scope(records.within).wards.values()
    return Choices(
        kinds=[kind.name for kind in records.spec.kinds], wards=sorted(wards, key=in_order_of_numbers)
    )


@router.get("/cases")
def search(records: Managed, found: _Found, user: Manager, start: Start = 0) -> Listing:
    """The last saved first, or the closest to any words. Samples follow, once something is filtered."""
    real, spec = found.real, records.spec
    samples = found.samples if real.parts else 0
    if real.mentions or (samples and start < LOWEST_KEY):
        # Such a list has no key to go by, so `start` counts the cases to pass over.
        page = found.page(offset_of(start), PAGE)
        shown = [Filed.of(spec, c) if c.sample else filed(records, records.get(c.ref), user) for c in page]
        following = start + PAGE if start + PAGE < found.total else None
    else:
        refs, following = _newest(real, start)
        shown = [filed(records, records.get(ref), user) for ref in refs]
    reading = list(describe(real).values())
    return Listing(total=real.count, samples=samples, cases=shown, next=following, reading=reading)


@router.get("/export")
def export(
    records: Managed,
    found: _Found,
    site: TheSite,
    user: Manager,
    format: Literal["csv", "tsv", "xlsx", "jsonl"] = "csv",
) -> Response:
    name = f"{records.spec.name}-{site.settings.now():%Y-%m-%d}.{format}"
    written = [record.case for record in records.where(found.real.condition)]
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        # A download is opened in Excel, which needs the byte-order mark.
        export_cases(records.spec, written, path, bom=True)
        content = path.read_bytes()
    reading = " · ".join(describe(found.real).values())
    records.note_export(written, user.name, {"format": format} | ({"filters": reading} if reading else {}))
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "X-Total-Count": str(len(written))}
    return Response(content, media_type=_MEDIA_TYPES[format], headers=headers)


@router.get("/figures")
def chart_figures(found: _Found, site: TheSite) -> Figures:
    return figures(found.real, site.settings.now().date())


def _newest(selection: Selection, start: int) -> tuple[list[str], int | None]:
    keys = select(*cases.c["ref", "created_at", "id"]).where(beyond(start, literal(0), backwards=True))
    order = (column.desc() for column in OLDEST_FIRST)
    rows = selection.rows(keys.order_by(*order).offset(offset_of(start)).limit(PAGE + 1))
    return [row.ref for row in rows[:PAGE]], key_of(0, *rows[PAGE - 1][1:]) if rows[PAGE:] else None


def _filters(records: Records, chosen: _Chosen, today: date) -> query.Filters:
    spec = records.spec
    grades = field.choices if (field := spec.field_of("choice")) else ()
    unknown = [kind for kind in chosen.kind if not spec.kind_called(kind)]
    unknown += [grade for grade in chosen.grade if grade not in grades]
    unknown += [ward for ward in chosen.ward if not ward_and_spot(spec, ward)[0]]
    if unknown:
        raise TcbrError(f"{spec.name} cannot be filtered by “{unknown[0]}”.")
    first, last = last_weeks(chosen.weeks, today) if chosen.weeks else (date.min, date.max)
    first, last = max(first, chosen.first or first), min(last, chosen.last or last)
    if first > last:
        raise TcbrError("The period ends before it starts.")
    return query.Filters(
        kinds=tuple(spec.kind_called(kind) or kind for kind in chosen.kind),
        wards=tuple(ward_and_spot(spec, ward)[0] for ward in chosen.ward),
        grades=chosen.grade,
        periods=((first, last),) if (first, last) != (date.min, date.max) else (),
    )


def _read(site: Site, records: Records, text: str) -> query.Filters:
    # Reading a search needs spaCy, which the gateway does not load until a manager searches.
    from tcbr.understand.questions.reader import read_question

    wards = site.casebase(records.spec.name).wards(records.within)
    reading = read_question(f"search: {text}", records.spec, site.settings.now(), wards)
    if record := records.find(reading.ref or text, *records.spec.spellings(text)):
        return query.Filters(refs=(record.case.ref,))
    if reading.unread:
        raise TcbrError(not_understood(reading.unread))
    filters = reading.query.filters
    # Words that only frame a question, such as "what", must not list every case.
    return query.Filters(words=text) if filters == query.Filters() else filters


def _both(chosen: query.Filters, typed: query.Filters) -> query.Filters:
    given = {each.name: value for each in fields(typed) if (value := getattr(typed, each.name))}
    for name, value in given.items():
        if getattr(chosen, name) not in ((), "", value):
            raise TcbrError(f"The words and the filters give different {name}. Clear one of them.")
    return replace(chosen, **given)
