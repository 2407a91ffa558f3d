"""An unfinished conversation moves from a Rasa form, with a slot for each part, to one `case` slot."""

import json
import time
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

from tcbr.safety.urgent import is_urgent

revision = "0002"
down_revision = "0001"

# Rasa creates and owns this table.
_events = sa.table(
    "events", *map(sa.column, ["id", "sender_id", "type_name", "timestamp", "action_name", "data"])
)
_conversations = sa.table("conversations", sa.column("user_id"), sa.column("state", sa.JSON))
_UNCHANGED = (
    "casebase problem details ratings skipped own solution "
    "neighbours offered shown urgent anonymous kept undo"
)


def upgrade() -> None:
    connection = op.get_bind()
    if not sa.inspect(connection).has_table("events"):
        return
    starts = sa.select(_events.c.sender_id, sa.func.max(_events.c.id)).group_by(_events.c.sender_id)
    for sender, start in connection.execute(starts.where(_events.c.type_name == "session_started")).all():
        session = (_events.c.sender_id == sender) & (_events.c.id >= start)
        settings = (
            sa.select(_events.c.data).where(session, _events.c.type_name == "slot").order_by(_events.c.id)
        )
        old = {event["name"]: event["value"] for event in map(json.loads, connection.scalars(settings))}
        slots = _new_slots({name: value for name, value in old.items() if value is not None})
        connection.execute(sa.delete(_events).where(session))
        events = [
            {"event": "session_started"},
            *({"event": "slot", "name": name, "value": value} for name, value in slots.items()),
            {"event": "action", "name": "action_listen"},
        ]
        connection.execute(sa.insert(_events), [_row(sender, event) for event in events])
        _update_state(connection, sender, slots)


def _new_slots(old: dict[str, Any]) -> dict[str, Any]:
    slots: dict[str, Any] = {name: old[name] for name in ("search", "last_saved", "last_turn") if name in old}
    if waiting := old.get("waiting"):
        report = {
            "id": uuid4().hex,
            "casebase": "incidents",
            "problem": waiting,
            "urgent": is_urgent(waiting),
        }
        slots["parked"] = [report]
        slots["yes_means"] = "resume"
    if old.get("form", "closed") != "closed":
        case = {name: old[name] for name in _UNCHANGED.split() if name in old} | {"id": old["draft_id"]}
        if "solution" in case:
            # Her own sentences were kept in both slots.
            case["own"] = []
        elif old.get("requested_slot") == "solution":
            case |= {"suggestions": old.get("suggestions", []), "declined": bool(old.get("shown"))}
        asks_to_save = old.get("requested_slot") == "confirmed"
        slots |= {
            "case": case,
            "is_open": True,
            "step": _step(old),
            "yes_means": "save" if asks_to_save else "nothing",
        }
    return slots


def _step(old: dict[str, Any]) -> str:
    asked = old.get("requested_slot", "")
    if old["form"] == "ratings":
        steps = {"solution": "ratings", "confirmed": "review"}
    elif old["casebase"] == "incidents" or old.get("suggestions"):
        steps = {"problem": "account", "solution": "actions", "confirmed": "report"}
    else:
        steps = {"problem": "text", "solution": "text", "confirmed": "draft"}
    return {**steps, "blanks": "blank"}.get(asked, asked)


def _row(sender: str, event: dict[str, Any]) -> dict[str, Any]:
    now = time.time()
    row = {
        "sender_id": sender,
        "type_name": event["event"],
        "timestamp": now,
        "action_name": event.get("name"),
    }
    return row | {"data": json.dumps(event | {"timestamp": now})}


def _update_state(connection: sa.Connection, sender: str, slots: dict[str, Any]) -> None:
    """The gateway tells Rasa's NLU the step from here, and purges no conversation that has a parked case."""
    its = _conversations.c.user_id == sender
    if state := connection.scalar(sa.select(_conversations.c.state).where(its)):
        state["parked"] = [case["problem"][:80] for case in slots.get("parked", [])]
        state["view"] |= {"step": slots.get("step", "closed"), "draft_id": slots.get("case", {}).get("id")}
        connection.execute(sa.update(_conversations).where(its).values(state=state))
