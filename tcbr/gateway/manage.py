"""The managers' API. Every route of this router needs a manager's token."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field

from tcbr.cases import Case, Sentence
from tcbr.gateway.access import Manager, TheSite
from tcbr.gateway.casebases import OpenRecords, Ref, Source
from tcbr.gateway.chat import MAX_CHARACTERS
from tcbr.questions.charts import MOST_WEEKS, Figures, figures
from tcbr.retain.records import Event, Record, Records
from tcbr.site import managing
from tcbr.site.installation import Site
from tcbr.tables.export import export_cases

PAGE = 25
_CASE = "/casebases/{name}/cases/{ref:path}"
_MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
}
_Text = Annotated[str, Field(max_length=MAX_CHARACTERS, pattern=r"^[^\x00]*$")]
_Word = Annotated[str, Field(max_length=100)]
_Start = Annotated[int, Query(ge=0, le=10**9)]


async def _managers_only(_user: Manager) -> None:
    """Here, so that a route added later cannot forget the check."""


router = APIRouter(prefix="/api", dependencies=[Depends(_managers_only)])


class Filed(Source):
    """A case with its filing. A sample has none, and a list leaves out `history`."""

    sentences: tuple[Sentence, ...] = ()
    approved: bool = True
    author: str | None = None
    created_at: str | None = None
    reviewed_at: str | None = None
    alerts: tuple[str, ...] = ()
    kept_words: tuple[str, ...] = ()
    imported: bool = False
    history: tuple[Event, ...] = ()


class Page(BaseModel):
    """`total` counts stored cases only. `next` is the `start` of the following page."""

    total: int
    samples: int = 0
    cases: list[Filed]
    next: int | None


class Amend(BaseModel):
    parts: dict[_Word, _Text] = Field(min_length=1, max_length=20)
    keep: list[_Word] = Field([], max_length=20)


class Amended(BaseModel):
    changed: bool
    removed: tuple[str, ...]
    case: Filed


@router.get("/waiting")
def waiting(user: Manager, site: TheSite, start: _Start = 0) -> Page:
    found = managing.waiting(site.records(spec.name) for spec in site.specs(user.role))
    return _page(
        [_filed(records, record) for records, record in found[start : start + PAGE]], start, len(found)
    )


@router.get("/casebases/{name}/cases")
def search(records: OpenRecords, site: TheSite, q: Annotated[_Text, Query()] = "", start: _Start = 0) -> Page:
    """The newest cases, or those that `q` finds: a reference, or words with a place and a period."""
    if not q.strip():
        total, page = managing.newest(site, records, start, PAGE)
        return _page([_filed(records, record) for record in page], start, total)
    found = _find(site, records, q.strip())
    shown = [
        Filed.of(records.spec, case) if case.sample else _filed(records, records.get(case.ref))
        for case in found[start : start + PAGE]
    ]
    samples = sum(case.sample for case in found)
    return _page(shown, start, len(found) - samples, samples)


@router.get(_CASE)
def show(records: OpenRecords, ref: Ref) -> Filed:
    return _filed(records, records.get(ref), records.history(ref))


@router.patch(_CASE)
def amend(records: OpenRecords, ref: Ref, change: Amend, user: Manager, site: TheSite) -> Amended:
    done = managing.amend(site, records, ref, user.name, change.parts, change.keep)
    return Amended(changed=done.changed, removed=done.removed, case=show(records, ref))


@router.post(_CASE + "/{step}")
def take_step(
    records: OpenRecords, ref: Ref, step: Literal["review", "approve", "retire", "reinstate"], user: Manager
) -> Filed:
    """Taking a step twice changes nothing."""
    if step == "review":
        records.review(ref, user.name)
    elif step == "approve":
        records.approve(ref, user.name)
    else:
        records.retire(ref, user.name, retired=step == "retire")
    return show(records, ref)


@router.delete(_CASE, status_code=204)
def withdraw(records: OpenRecords, ref: Ref, user: Manager) -> None:
    records.withdraw(ref, user.name)


@router.get("/casebases/{name}/export")
def export(
    records: OpenRecords, site: TheSite, format: Literal["csv", "tsv", "xlsx", "jsonl"] = "csv"
) -> Response:
    name = f"{records.spec.name}-{site.settings.now():%Y-%m-%d}.{format}"
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        # A download is opened in Excel, which needs the byte-order mark.
        export_cases(records.spec, site.store.cases(records.spec), path, bom=True)
        content = path.read_bytes()
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=_MEDIA_TYPES[format], headers=headers)


@router.get("/casebases/{name}/figures")
def chart_figures(
    records: OpenRecords, site: TheSite, weeks: Annotated[int | None, Query(ge=1, le=MOST_WEEKS)] = None
) -> Figures:
    return figures(site.engine, records.spec, site.settings.now(), weeks)


def _find(site: Site, records: Records, text: str) -> tuple[Case, ...]:
    # Reading a search needs spaCy, which the gateway does not load until a manager searches.
    from tcbr.understand.query import read_query

    query = read_query(text, site.settings.now())
    if record := records.find(query.ref or text, *records.spec.spellings(text)):
        return (record.case,)
    filtered = query.first or query.last or query.place
    # Only a search for words, places or dates makes the gateway read the case base into an index.
    words = query.text or ("" if filtered else text)
    return site.casebase(records.spec.name).search(words, query.first, query.last, query.place).cases


def _filed(records: Records, record: Record, history: Sequence[Event] = ()) -> Filed:
    filing = ("author", "created_at", "reviewed_at", "alerts", "kept_words", "imported")
    return Filed.of(
        records.spec,
        record.case,
        sentences=record.case.sentences,
        approved=record.case.approved,
        history=history,
        **{name: getattr(record, name) for name in filing},
    )


def _page(shown: list[Filed], start: int, total: int, samples: int = 0) -> Page:
    more = start + PAGE < total + samples
    return Page(total=total, samples=samples, cases=shown, next=start + PAGE if more else None)
