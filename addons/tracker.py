"""Rasa's SQL tracker store, made to keep whole turns only and to keep sessions short."""

from __future__ import annotations

import json
import os
from itertools import islice
from typing import Any

import sqlalchemy as sa
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import ActionExecuted, Event, SessionStarted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

# The latest session is found by id, which is indexed and does not depend on the clocks of several hosts.
_SESSION = """FROM events WHERE sender_id = :sender AND id >= (
    SELECT coalesce(max(id), 0) FROM events WHERE sender_id = :sender AND type_name = 'session_started')"""
_EVENTS, _COUNT = sa.text(f"SELECT data {_SESSION} ORDER BY id"), sa.text(f"SELECT count(*) {_SESSION}")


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
            sa.event.listen(self.engine, "connect", _configure_sqlite)
        for name, columns in [("turns", "sender_id, id"), ("sessions", "sender_id, type_name, id")]:
            self.engine.execute(f"CREATE INDEX IF NOT EXISTS ix_events_{name} ON events ({columns})")

    async def save(self, tracker: DialogueStateTracker) -> None:
        if not tracker.latest_message.text:
            # Rasa saves a new conversation before its first message.
            return
        if not was_answered(tracker):
            raise UnansweredError
        _start_session(tracker)
        await self.stream_events(tracker)
        # Rasa's own save takes a statement for each event, and shuts other writers out for longer.
        with self.engine.begin() as connection:
            stored = connection.scalar(_COUNT, {"sender": tracker.sender_id})
            rows = [_row(tracker.sender_id, event) for event in islice(tracker.events, stored, None)]
            connection.execute(self.SQLEvent.__table__.insert(), rows)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        with self.engine.connect() as connection:
            events = [json.loads(data) for [data] in connection.execute(_EVENTS, {"sender": sender_id})]
        return DialogueStateTracker.from_dict(sender_id, events, self.domain.slots) if events else None


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA secure_delete=ON")
    # Before anyone sees a reply, the gateway stores it in the same log, and flushes the whole log to disk.
    connection.execute("PRAGMA synchronous=NORMAL")


def _row(sender_id: str, event: Event) -> dict[str, Any]:
    data = event.as_dict()
    return {
        "sender_id": sender_id,
        "type_name": event.type_name,
        "timestamp": event.timestamp,
        "intent_name": data.get("parse_data", {}).get("intent", {}).get("name"),
        "action_name": data.get("name"),
        "data": json.dumps(data),
    }


def _start_session(tracker: DialogueStateTracker) -> None:
    """Carry the slots into a new session, since Rasa replays a whole session on every turn.

    It also leaves the turn's words in a past session, which can be purged without harming an open case.
    """
    slots = [slot for slot in tracker.slots.values() if slot.name != "session_started_metadata"]
    carried = [SlotSet(slot.name, slot.value) for slot in slots if slot.value != slot.initial_value]
    for event in [SessionStarted(), *carried, ActionExecuted("action_listen")]:
        tracker.update(event)
