"""The managers' queue, and what they do to one case."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tcbr.gateway.access import Managed, Manager, ManagersAccess, TheSite
from tcbr.gateway.casebases import Ref
from tcbr.gateway.chat import MAX_CHARACTERS
from tcbr.gateway.filed import Filed, Page, Start, filed
from tcbr.gateway.requests import WaitingRequest, waiting_requests
from tcbr.gateway.text import Storable
from tcbr.retain.queue import queue
from tcbr.retain.steps import NewFollowUp, Steps
from tcbr.site import managing
from tcbr.site.erasing import erase_words

router = APIRouter(prefix="/api")
_CASE = "/casebases/{name}/cases/{ref:path}"
_Text = Annotated[Storable, Field(max_length=MAX_CHARACTERS)]
_Word = Annotated[Storable, Field(max_length=100)]


class Versioned(BaseModel):
    """With the `version` that the manager saw, a change to a case that has since changed gets 409."""

    version: int | None = None


class Amend(Versioned):
    parts: dict[_Word, _Text] = Field(min_length=1, max_length=20)
    keep: list[_Word] = Field([], max_length=20)


class Planned(BaseModel):
    text: _Text
    owner: _Word
    due: date


class Close(Versioned):
    outcome: _Text
    lesson: _Text = ""
    follow_ups: list[Planned] = Field([], max_length=20)
    keep: list[_Word] = Field([], max_length=20)


class Erase(Versioned):
    words: list[_Word] = Field(min_length=1, max_length=20)
    dry_run: bool = False


class Erasure(BaseModel):
    """`found` is each place in the case and its history. `others` counts the cases that had borrowed it."""

    found: list[str]
    others: int
    case: Filed


class Progress(Versioned):
    id: int = Field(ge=1, le=2**31 - 1)
    done: bool = True


class Waiting(Page):
    requests: list[WaitingRequest]


class Amended(BaseModel):
    changed: bool
    removed: tuple[str, ...]
    case: Filed


@router.get("/waiting")
def waiting(access: ManagersAccess, start: Start = 0) -> Waiting:
    found = queue(access.all_managed(), start)
    shown = [filed(records, record, access.user) for records, record in found.page]
    return Waiting(total=found.total, cases=shown, next=found.next, requests=waiting_requests(access))


@router.get(_CASE)
def show(records: Managed, ref: Ref, user: Manager) -> Filed:
    return filed(records, records.get(ref), user, with_history=True)


@router.patch(_CASE)
def amend(records: Managed, ref: Ref, change: Amend, user: Manager, site: TheSite) -> Amended:
    steps = Steps(records, ref, user.name, change.version)
    done = managing.amend(site, steps, change.parts, change.keep, user.id)
    # The amendment may have moved the case to a ward that is not hers.
    return Amended(
        changed=done.changed, removed=done.removed, case=show(site.records(records.spec.name), ref, user)
    )


@router.post(_CASE + "/close")
def close(records: Managed, ref: Ref, closing: Close, user: Manager, site: TheSite) -> Amended:
    steps, before = Steps(records, ref, user.name, closing.version), records.get(ref).version
    planned = [NewFollowUp(each.text, each.owner, each.due) for each in closing.follow_ups]
    removed = managing.close(site, steps, closing.outcome, closing.lesson, planned, closing.keep)
    case = show(records, ref, user)
    return Amended(changed=case.version != before, removed=removed, case=case)


@router.post(_CASE + "/erase")
def erase(records: Managed, ref: Ref, wanted: Erase, user: Manager, site: TheSite) -> Erasure:
    steps = Steps(records, ref, user.name, wanted.version)
    own, *others = erase_words(site, steps, wanted.words, wanted.dry_run)
    case = show(site.records(records.spec.name), ref, user)
    return Erasure(found=[text for text, _ in own.found], others=len(others), case=case)


@router.post(_CASE + "/follow-up")
def follow_up(records: Managed, ref: Ref, progress: Progress, user: Manager) -> Filed:
    Steps(records, ref, user.name, progress.version).finish_follow_up(progress.id, progress.done)
    return show(records, ref, user)


@router.post(_CASE + "/{step}")
def take_step(
    records: Managed,
    ref: Ref,
    step: Literal["review", "approve", "retire", "reinstate", "restrict", "unrestrict"],
    user: Manager,
    seen: Versioned | None = None,
) -> Filed:
    """Taking a step twice changes nothing."""
    steps = Steps(records, ref, user.name, seen.version if seen else None)
    if step == "review":
        steps.review()
    elif step == "approve":
        steps.approve()
    elif step in ("retire", "reinstate"):
        steps.retire(step == "retire")
    else:
        steps.make_confidential(step == "restrict")
    return show(records, ref, user)


@router.delete(_CASE, status_code=204)
def withdraw(records: Managed, ref: Ref, user: Manager, seen: Versioned | None = None) -> None:
    Steps(records, ref, user.name, seen.version if seen else None).withdraw()
