"""Rasa's SQL tracker store, made to keep whole turns only and to keep sessions short."""

from __future__ import annotations

import os
from typing import Any

import sqlalchemy as sa
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import ActionExecuted, SessionStarted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker


def was_answered(tracker: DialogueStateTracker) -> bool:
    last = tracker.get_slot("last_turn")
    return bool(last) and last["heard"] == tracker.latest_message.message_id


class UnansweredError(Exception):
    """An action failed, so the turn is dropped and the message can be sent again."""


class TurnStore(SQLTrackerStore):
    engine: Any

    def __init__(self, host: str | None = None, **kwargs: Any) -> None:
        super().__init__(host=host or os.environ["TCBR_TRACKER_URL"], **kwargs)
        self.engine.dispose()
        self.engine = sa.create_engine(self.engine.url, poolclass=sa.pool.QueuePool, pool_pre_ping=True)
        self.sessionmaker.configure(bind=self.engine)
        if self.engine.dialect.name == "sqlite":
            sa.event.listen(self.engine, "connect", lambda db, _: db.execute("PRAGMA secure_delete=ON"))
        for name, columns in [("turns", "sender_id, id"), ("sessions", "sender_id, type_name, id")]:
            self.engine.execute(f"CREATE INDEX IF NOT EXISTS ix_events_{name} ON events ({columns})")

    async def save(self, tracker: DialogueStateTracker) -> None:
        if not tracker.latest_message.text:
            # Rasa saves a new conversation before its first message.
            return
        if not was_answered(tracker):
            raise UnansweredError
        _start_session(tracker)
        await super().save(tracker)

    def _event_query(self, session: Any, sender_id: str, fetch_events_from_all_sessions: bool) -> Any:
        """Finds the session by id, which is indexed and does not depend on the clocks of several hosts."""
        event = self.SQLEvent
        query = session.query(event).filter(event.sender_id == sender_id)
        if not fetch_events_from_all_sessions:
            starts = query.filter(event.type_name == SessionStarted.type_name)
            query = query.filter(event.id >= (starts.with_entities(sa.func.max(event.id)).scalar() or 0))
        return query.order_by(event.id)


def _start_session(tracker: DialogueStateTracker) -> None:
    """Carry the slots into a new session, since Rasa replays a whole session on every turn.

    It also leaves the turn's words in a past session, which can be purged without harming an open case.
    """
    slots = [slot for slot in tracker.slots.values() if slot.name != "session_started_metadata"]
    carried = [SlotSet(slot.name, slot.value) for slot in slots if slot.value != slot.initial_value]
    for event in [SessionStarted(), *carried, ActionExecuted("action_listen")]:
        tracker.update(event)
