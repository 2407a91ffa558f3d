"""One message as an action sees it, with the slots it may change and the reply so far."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

from rasa_sdk import Tracker
from spacy.tokens import Doc

from actions.slots import FollowUp, OpenCase, Slots
from tcbr.casebase import CaseBase
from tcbr.reply import Button, Kind, Message, Reply
from tcbr.retain.records import Records
from tcbr.settings import load_settings
from tcbr.site.access import Access
from tcbr.site.installation import Site
from tcbr.site.users import User
from tcbr.spec import Spec, Task
from tcbr.taps import Tap
from tcbr.text.pipeline import parse
from tcbr.understand.wishes import Wish, without_wishes

Buttons = Sequence[tuple[str, str]]


@cache
def the_site() -> Site:
    return Site(load_settings())


class Turn:
    def __init__(self, tracker: Tracker) -> None:
        message = tracker.latest_message
        self.site = the_site()
        self.now = self.site.settings.now()
        self.id: str = message["message_id"]
        self.from_gateway = tracker.get_latest_input_channel() == "gateway"
        self.metadata: dict[str, Any] = message["metadata"] if self.from_gateway else {}
        self.urgent: bool = self.metadata.get("urgent", False)
        self.tap = Tap.model_validate(self.metadata["tap"]) if self.metadata.get("tap") else None

        self.slots = Slots.model_validate({k: v for k, v in tracker.slots.items() if v is not None})
        # What the last reply offered. `slots.follow_up` is what this one offers.
        self.offered, self.slots.follow_up = self.slots.follow_up, FollowUp()

        self.act: str = message["intent"]["name"]
        self.confidence: float = message["intent"]["confidence"]
        self.chances = {each["name"]: each["confidence"] for each in message.get("intent_ranking", [])}
        # The parts of a typed command, as addons/commands.py names them.
        self.arguments: dict[str, str] = message.get("arguments", {})
        heard: str = message["text"]
        wishes = [Wish(heard[e["start"] : e["end"]], e["confidence"]) for e in message["entities"]]
        self.wishes = wishes if wishes and self._is_about_a_report() else []
        granted = [wish.words for wish in self.wishes if wish.is_sure]
        self.text = without_wishes(self.metadata.get("text", heard), granted)
        self.arguments = {name: without_wishes(text, granted) for name, text in self.arguments.items()}

        self.reply = Reply(messages=[])
        # A question of this turn's own, which ends the reply in place of the pending one.
        self.question: tuple[str, Buttons] | None = None
        self.checkpoint()
        self._as_it_was = self._before

    @property
    def has_new_problem(self) -> bool:
        """Whether this turn opened the case, or changed its problem."""
        was = self._as_it_was
        return not was or (was.id, was.problem) != (self.case.id, self.case.problem)

    def _is_about_a_report(self) -> bool:
        """Anywhere else, as in "faq: can I stay anonymous?", words about anonymity are only words."""
        if self.act in ("search_cases", "search_command", "write_review", "correct_saved", "record_command"):
            return False
        name = self.arguments.get("casebase") or (self.slots.case and self.slots.case.casebase)
        starts_one = self.act in ("emergency", "another_incident")
        return starts_one or not name or self.site.casebase(name).spec.redact

    def checkpoint(self) -> None:
        """Note the open case as it stands. Whatever changes after this is one step to undo."""
        self._before = self.slots.case.model_copy(deep=True) if self.slots.case else None

    def record_step(self) -> bool:
        """If the open case has changed since the checkpoint, make that a new version and a step to undo."""
        before, case = self._before, self.slots.case
        if not (before and case and case.id == before.id and case != before):
            return False
        case.version += 1
        case.remember(before.answers())
        self.checkpoint()
        return True

    @cached_property
    def doc(self) -> Doc:
        return parse(self.text)

    @cached_property
    def user(self) -> User:
        # `rasa shell` has no gateway to say who is talking.
        if not self.from_gateway:
            return self.site.users.ensure("developer", "staff")
        return User(**self.metadata["user"])

    @cached_property
    def access(self) -> Access:
        return Access(self.site, self.user)

    @cached_property
    def readable(self) -> Callable[[str], Records]:
        """Opening the records checks that they are up to date, which once a turn is enough."""
        return cache(self.access.readable)

    @property
    def specs(self) -> list[Spec]:
        return self.access.specs

    def spec_for(self, task: Task) -> Spec | None:
        return next((spec for spec in self.specs if spec.task == task), None)

    @property
    def case(self) -> OpenCase:
        assert self.slots.case, "This action needs an open case"
        return self.slots.case

    @property
    def casebase(self) -> CaseBase:
        return self.site.casebase(self.case.casebase)

    @property
    def spec(self) -> Spec:
        return (
            next((spec for spec in self.specs if spec.name == self.case.casebase), None) or self.casebase.spec
        )

    def reread(self, text: str) -> None:
        """Carry on as if the message had been this text: a command's argument, or earlier words."""
        self.text = text
        self.doc = parse(text)

    def say(self, text: str, buttons: Buttons = (), kind: Kind = "text") -> None:
        shown = [Button(title=title, payload=payload) for title, payload in buttons]
        self.reply.messages.append(Message(text=text, buttons=shown, kind=kind))

    def ask(self, text: str, buttons: Buttons = ()) -> None:
        self.question = text, buttons
