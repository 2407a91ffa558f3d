"""What became of a case, in the words that its reporter is told."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Engine, select, tuple_, update

from tcbr.retain.schema import cases


@dataclass(frozen=True, slots=True)
class Outcome:
    case_id: int
    text: str
    message: str


def unread_outcomes(engine: Engine, author_id: str) -> list[Outcome]:
    query = select(*cases.c["id", "ref", "outcome"]).where(
        cases.c.author_id == author_id, cases.c.outcome_unread
    )
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(cases.c.closed_at))
        return [Outcome(case_id, text, _closed(ref, text)) for case_id, ref, text in rows]


def mark_read(engine: Engine, told: Collection[Outcome]) -> None:
    """An outcome that was replaced meanwhile stays unread."""
    same = tuple_(cases.c.id, cases.c.outcome).in_([(each.case_id, each.text) for each in told])
    with engine.begin() as connection:
        connection.execute(update(cases).where(same).values(outcome_unread=False))


def standing(ref: str, outcome: str | None, waiting: bool) -> str:
    if outcome:
        return _closed(ref, outcome)
    return (
        f"{ref} is waiting for a manager." if waiting else f"{ref} has been reviewed, and has no outcome yet."
    )


def _closed(ref: str, outcome: str) -> str:
    return f"{ref} has been closed. Outcome: {outcome}"
