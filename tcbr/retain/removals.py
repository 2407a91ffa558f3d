"""The list of withdrawals, erasures, and ended or declined requests that a restore makes again.

It is kept twice: in the database, which every host shares, and in a file, which outlasts a damaged database.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, TypeAdapter
from sqlalchemy import Connection, insert, select

from tcbr.files import replacing
from tcbr.retain.erasure import Traces
from tcbr.retain.schema import removals

Removed = Literal["withdrawn", "erased"]


class Removal(BaseModel):
    """`saved` is when the case was saved, which tells it from another that came to have its reference.

    `draft_id` finds a withdrawn review in a backup that was made while she was writing it.
    """

    event: Removed
    casebase: str
    ref: str
    by: str
    saved: str | None = None
    draft_id: str | None = None
    traces: Traces = {}


class EndedRequest(BaseModel):
    """A request that its guest withdrew or a manager closed. `stem` is the lasting part of its id."""

    stem: str
    withdrawn: bool


class DeclinedWants(BaseModel):
    """A part of a request that its guest took back. She can ask and decline again, so each has an `id`."""

    id: str
    stem: str
    wants: list[str]


AnyRemoval = Removal | EndedRequest | DeclinedWants
_REMOVALS = TypeAdapter(list[AnyRemoval])


def note_removal(connection: Connection, removal: AnyRemoval) -> None:
    connection.execute(insert(removals).values(removal=removal.model_dump(mode="json")))


def stored_removals(connection: Connection) -> list[AnyRemoval]:
    stored = connection.scalars(select(removals.c.removal).order_by(removals.c.id))
    return _REMOVALS.validate_python(stored.all())


def unknown_to(connection: Connection, every: Iterable[AnyRemoval]) -> list[AnyRemoval]:
    """In a restored database, these are the ones that were made after its backup."""
    known = {each.model_dump_json() for each in stored_removals(connection)}
    return [each for each in every if each.model_dump_json() not in known]


def file_removals(connection: Connection, home: Path) -> list[AnyRemoval]:
    """Add the database's list to the file, and return all of them, the oldest first."""
    path = home / "removals.json"
    with FileLock(home / "removals.lock"):
        filed = _REMOVALS.validate_json(path.read_bytes()) if path.exists() else []
        merged = _distinct([*filed, *stored_removals(connection)])
        if merged != filed:
            with replacing(path) as partial:
                partial.write_bytes(_REMOVALS.dump_json(merged))
    return merged


def _distinct(every: Iterable[AnyRemoval]) -> list[AnyRemoval]:
    return [*{each.model_dump_json(): each for each in every}.values()]
