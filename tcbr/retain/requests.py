"""Guests' open requests for a call or a refund. One that is met or withdrawn is deleted, number and all."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, Engine, Text, delete, func, insert, select, update

from tcbr.retain.removals import EndedRequest, file_removals, note_removal
from tcbr.retain.schema import conversations, requests, timestamp
from tcbr.text.hotel_names import hotel_key

CALL = "a call"
# One guest cannot fill a manager's page. The newest are kept.
_MOST_KEPT = 20
# An id keeps its start, by which a request is known in a backup that was made before she added to it.
_STEM_LENGTH = 16
STEM = func.substr(requests.c.id, 1, _STEM_LENGTH, type_=Text)


@dataclass(frozen=True, slots=True)
class Request:
    """The `id` changes whenever she adds to it, so that nobody closes words that they have not seen."""

    id: str
    user_id: str
    hotel: str
    wants: list[str]
    words: list[str]
    contacts: list[str]
    created_at: str

    @property
    def stem(self) -> str:
        return self.id[:_STEM_LENGTH]


_REQUEST = select(*requests.c[*Request.__slots__]).order_by(requests.c.created_at, requests.c.user_id)


def of_guest(user_id: str, hotel: str | None = None) -> ColumnElement[bool]:
    hers = requests.c.user_id == user_id
    return hers if hotel is None else hers & (requests.c.hotel_key == hotel_key(hotel))


def of_stem(stem: str) -> ColumnElement[bool]:
    return STEM.in_([stem])


def open_requests(engine: Engine, condition: ColumnElement[bool]) -> list[Request]:
    with engine.connect() as connection:
        return requests_where(connection, condition)


def requests_where(connection: Connection, condition: ColumnElement[bool]) -> list[Request]:
    return [Request(*row) for row in connection.execute(_REQUEST.where(condition))]


def add_request(
    engine: Engine,
    user_id: str,
    hotel: str,
    wants: Sequence[str],
    words: Sequence[str],
    contacts: Sequence[str],
) -> None:
    """Add to her open request at that hotel, or open one. Saying the same again changes nothing."""
    hers, said = of_guest(user_id, hotel), {"wants": wants, "words": words, "contacts": contacts}
    with engine.begin() as connection:
        row = connection.execute(_REQUEST.where(hers)).first()
        old: dict[str, list[str]] = {name: getattr(row, name) if row else [] for name in said}
        new = {name: [*dict.fromkeys([*old[name], *said[name]])][-_MOST_KEPT:] for name in said}
        new["wants"] = new["wants"] or [CALL]
        if row is None:
            whose = {"user_id": user_id, "hotel": hotel, "hotel_key": hotel_key(hotel)}
            connection.execute(
                insert(requests).values(id=uuid4().hex, created_at=timestamp(), **whose, **new)
            )
        elif new != old:
            connection.execute(update(requests).where(hers).values(id=_next_id(), **new))


def cut_request(connection: Connection, left: Request) -> None:
    """Keep only this much of a request, and none of it if it wants nothing."""
    cut = update(requests).values(id=_next_id(), wants=left.wants, words=left.words, contacts=left.contacts)
    connection.execute((cut if left.wants else delete(requests)).where(of_stem(left.stem)))
    _erase_conversation(connection, left.user_id)


def end_requests(connection: Connection, home: Path, which: ColumnElement[bool], withdrawn: bool) -> bool:
    """Delete them, so that no restore brings them back. False if there were none."""
    ended = connection.execute(delete(requests).where(which).returning(STEM, requests.c.user_id)).all()
    for stem, user_id in ended:
        note_removal(connection, EndedRequest(stem=stem, withdrawn=withdrawn))
        if withdrawn:
            _erase_conversation(connection, user_id)
    if ended:
        file_removals(connection, home)
    return bool(ended)


def _erase_conversation(connection: Connection, user_id: str) -> None:
    """It holds the words that she took back, so it is erased once her task ends."""
    connection.execute(update(conversations).where(conversations.c.user_id == user_id).values(erase=True))


def _next_id() -> ColumnElement[str]:
    return STEM + uuid4().hex[_STEM_LENGTH:]
