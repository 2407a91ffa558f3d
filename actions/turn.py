"""One message as an action sees it, and the base class that turns Rasa's call into that."""

import asyncio
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Literal

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.guests import warn_first
from actions.slots import Slots
from tcbr.casebase import CaseBase
from tcbr.reply import Button, Kind, Message, Reply
from tcbr.safety.urgent import has_sign
from tcbr.settings import load_settings
from tcbr.site.installation import Site
from tcbr.site.users import User
from tcbr.spec import Spec

_TASKS: dict[str, Literal["incident", "review"]] = {"incidents": "incident", "reviews": "review"}


@cache
def the_site() -> Site:
    return Site(load_settings())


class Turn:
    def __init__(self, tracker: Tracker) -> None:
        message = tracker.latest_message
        self.site = the_site()
        self.from_gateway = tracker.get_latest_input_channel() == "gateway"
        self.metadata: dict[str, Any] = message["metadata"] if self.from_gateway else {}
        self.text: str = self.metadata.get("text", message.get("text") or "")
        self.intent: str = message["intent"]["name"]
        self.confidence: float = message["intent"]["confidence"]
        self.urgent: bool = self.metadata.get("urgent", False)
        self.id: str = message["message_id"]
        self.now = self.site.settings.now()
        self.slots = Slots.model_validate({k: v for k, v in tracker.slots.items() if v is not None})
        self.reply = Reply.model_validate(self.slots.pending or {"messages": []})
        self.requested: str | None = tracker.get_slot("requested_slot")
        self.opened = self.finished = False

    @cached_property
    def user(self) -> User:
        # `rasa shell` has no gateway to say who is talking.
        return (
            User(**self.metadata["user"])
            if self.from_gateway
            else self.site.users.ensure("developer", "staff")
        )

    @cached_property
    def guest_in_danger(self) -> bool:
        """The gateway checks staff messages. Mere wording is no guide here: a bad review sounds alarming."""
        return self.user.role == "guest" and has_sign(self.text)

    @property
    def command(self) -> str:
        """The message as a whole-message command would be spelt."""
        return " ".join(self.text.lower().split()).strip(" .!")

    @property
    def casebase(self) -> CaseBase:
        return self.site.casebase(self.slots.casebase or "")

    @property
    def spec(self) -> Spec:
        return self.casebase.spec

    def say(self, text: str, buttons: Sequence[tuple[str, str]] = (), kind: Kind = "text") -> None:
        shown = [Button(title=title, payload=payload) for title, payload in buttons]
        self.reply.messages.append(Message(text=text, buttons=shown, kind=kind))

    def finish(self) -> None:
        """Send the reply when this action returns."""
        if self.slots.heard != self.id:
            raise RuntimeError("An earlier action of this turn failed")
        self.finished = True

    def finish_unless_in_form(self) -> None:
        """In a form, its question follows and ends the turn."""
        self.slots.heard = self.id
        if self.slots.form == "closed":
            self.finish()

    def describe_task(self) -> None:
        """Copy the task in hand into the reply's state."""
        slots, spec, state = self.slots, self.spec, self.reply.state
        if state.task is None:
            state.task, state.casebase = _TASKS.get(spec.name, "case"), spec.name
        state.fields = {spec.problem.name: slots.problem} if slots.problem else {}
        state.fields |= slots.ratings
        state.fields |= {
            field.name: slots.details[field.name]
            for field in spec.fields
            if field.ask and field.name in slots.details
        }
        state.draft = [sentence.text for sentence in slots.solution or []]
        if state.draft and spec.kind == "text":
            state.fields[spec.solution.name] = " ".join(state.draft)
        state.view.draft = slots.solution or []
        state.anonymous, state.kept = slots.anonymous, slots.kept


class TurnAction(Action):
    """A subclass names itself and fills in `act`."""

    action_name = ""

    def name(self) -> str:
        return self.action_name

    def act(self, turn: Turn) -> None:
        raise NotImplementedError

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        # Drafting and the database would block every other conversation on the event loop.
        return await asyncio.to_thread(self._run, dispatcher, tracker)

    def events(self, turn: Turn) -> list[dict[str, Any]]:
        """Events to return beside the changed slots."""
        return []

    def _run(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> list[dict[str, Any]]:
        turn = Turn(tracker)
        before = turn.slots.model_dump(mode="json")
        self.act(turn)
        if turn.finished and turn.guest_in_danger:
            warn_first(turn.reply)
        reply = turn.reply.model_dump(mode="json", exclude_defaults=True)
        turn.slots.pending = reply if turn.reply.messages and not turn.finished else None
        if turn.finished:
            turn.slots.last_turn = {
                "heard": turn.id,
                "message_id": turn.metadata.get("message_id"),
                "reply": reply,
            }
            if turn.from_gateway:
                dispatcher.utter_message(json_message=reply)
            else:
                # `rasa shell` turns buttons into a menu that gets in the way of typing.
                for message in turn.reply.messages:
                    dispatcher.utter_message(text=message.text)
        changed = {k: v for k, v in turn.slots.model_dump(mode="json").items() if v != before[k]}
        return [*(SlotSet(name, value) for name, value in changed.items()), *self.events(turn)]
