"""The first message of a task: which case base it is for, and what it already tells."""

import re
from typing import Any
from uuid import uuid4

from rasa_sdk.events import FollowupAction, SlotSet

from actions.details import take_details
from actions.incident import open_text
from actions.menu import menu
from actions.privacy import note_removals, open_anonymously
from actions.review import is_plea, take_ratings
from actions.turn import Turn, TurnAction
from tcbr.cases import Problem
from tcbr.revise.edits import is_yes
from tcbr.revise.opener import description_in
from tcbr.revise.ratings import read_ratings
from tcbr.safety.urgent import is_urgent
from tcbr.spec import Spec

_BY_INTENT = {"log_incident": "incidents", "write_review": "reviews"}
# Above this, Rasa's reading of an opener outweighs a trigger word somewhere inside it.
_SURE = 0.8
_REQUEST_WORDS = 8


class Open(TurnAction):
    action_name = "action_open"

    def act(self, turn: Turn) -> None:
        if not open_named(turn) and not _open_by_intent(turn):
            _answer_small_talk(turn)
        turn.finish_unless_in_form()

    def events(self, turn: Turn) -> list[dict[str, Any]]:
        # The rules branch on this slot, so it is set even when unchanged.
        return [SlotSet("form", turn.slots.form)]


class Aside(TurnAction):
    """Help or a search. To Rasa "faq: how do I renew?" looks like one, but it names its task."""

    def act(self, turn: Turn) -> None:
        if turn.slots.form == "closed" and (open_named(turn) or self.opens(turn)):
            turn.opened = True
            turn.finish_unless_in_form()
        else:
            self.answer(turn)

    def opens(self, turn: Turn) -> bool:
        return False

    def answer(self, turn: Turn) -> None:
        raise NotImplementedError

    def events(self, turn: Turn) -> list[dict[str, Any]]:
        return [FollowupAction(f"{turn.slots.form}_form")] if turn.opened else []


def open_named(turn: Turn) -> bool:
    """Start the case base that the message names, as in "new recipe" or "faq: is it airborne?"."""
    for spec in turn.site.specs(turn.user.role):
        names = "|".join(re.escape(name) for name in (spec.name, spec.name.removesuffix("s"), *spec.triggers))
        request = rf"(?:(?:new|start|open|write|draft|use) (?:an? )?)?(?:{names})(?: ?:\s*(.*)|[ .!]*)"
        if said := re.fullmatch(request, turn.text, re.IGNORECASE | re.DOTALL):
            _start(turn, spec, said[1] or "")
            return True
    return False


def open_requested(turn: Turn) -> bool:
    """Start a case base that Rasa was not trained on, if the message mentions it and it has an answer."""
    spec = _mentioned(turn, list(turn.site.specs(turn.user.role)))
    if spec is None or (spec.kind == "text" and not _is_problem(turn, spec)):
        return False
    _start(turn, spec, turn.text)
    return True


def _open_by_intent(turn: Turn) -> bool:
    specs = {spec.name: spec for spec in turn.site.specs(turn.user.role)}
    if turn.urgent and "incidents" in specs:
        _start(turn, specs["incidents"], description_in(turn.text) or turn.text)
        return True
    if is_yes(turn.text) or _is_leftover(turn) or is_plea(turn):
        return False
    if mentioned := _mentioned(turn, list(specs.values())):
        _start(
            turn, mentioned, turn.text if mentioned.kind == "ratings" or _is_problem(turn, mentioned) else ""
        )
        return True
    spec = specs.get("reviews" if turn.intent == "answer" else _BY_INTENT.get(turn.intent, ""))
    if spec is None and "reviews" in specs and _gives_ratings(turn, specs["reviews"]):
        spec = specs["reviews"]
    if spec:
        _start(turn, spec, description_in(turn.text) if spec.kind == "text" else turn.text)
    return spec is not None


def _is_leftover(turn: Turn) -> bool:
    """A button of a task that has ended. A guest's bare number may be her first rating."""
    return turn.intent == "answer" and not (turn.user.role == "guest" and turn.command.isdigit())


def _mentioned(turn: Turn, specs: list[Spec]) -> Spec | None:
    """A case base that Rasa was not trained on, named somewhere in a request."""
    sure = turn.intent in _BY_INTENT and turn.confidence > _SURE
    for spec in (spec for spec in specs if spec.name not in _BY_INTENT.values()):
        names = [name.lower() for name in (spec.name, spec.name.removesuffix("s"), *spec.triggers)]
        if any(re.search(rf"\b{re.escape(name)}\b", turn.command) for name in names):
            asks = len(turn.command.split()) <= _REQUEST_WORDS and spec.name.removesuffix("s") in turn.command
            if not sure or (asks and not description_in(turn.text)):
                return spec
        if (
            spec.kind == "ratings"
            and not sure
            and len(read_ratings(turn.text, spec).ratings.keys() & _named_in(turn, spec)) > 1
        ):
            return spec
    return None


def _is_problem(turn: Turn, spec: Spec) -> bool:
    """A message such as "a vegan recipe with leeks" says what is wanted. "I need a recipe" finds nothing."""
    return bool(turn.site.casebase(spec.name).draft(Problem(turn.text)).sentences)


def _named_in(turn: Turn, spec: Spec) -> set[str]:
    return {attribute.name for attribute in spec.attributes if attribute.name.lower() in turn.command}


def _gives_ratings(turn: Turn, spec: Spec) -> bool:
    unsure = turn.intent == "nlu_fallback" or (turn.user.role == "guest" and turn.intent == "log_incident")
    return unsure and bool(read_ratings(turn.text, spec).ratings)


def _start(turn: Turn, spec: Spec, told: str) -> None:
    turn.slots = slots = turn.slots.cleared()
    slots.form, slots.casebase, slots.draft_id, slots.urgent = spec.kind, spec.name, uuid4().hex, turn.urgent
    known = {"time": turn.now.date().isoformat(), "place": turn.user.place}
    slots.details = {f.name: known[f.type] for f in spec.fields if not f.ask and known.get(f.type)}
    if turn.urgent and spec.name == "incidents":
        turn.say("I cannot call anyone. Your report is kept, so come back to it when you can.")
    note_removals(turn)
    open_anonymously(turn)
    if spec.name == "incidents" and slots.waiting and not told:
        told, slots.waiting = slots.waiting, None
        slots.urgent = is_urgent(told)
        take_details(turn, told)
    if spec.kind == "text":
        open_text(turn, told)
    elif told:
        take_ratings(turn, told, spec.attributes[0].name if told.isdigit() else None)


def _answer_small_talk(turn: Turn) -> None:
    guest = turn.user.role == "guest"
    if turn.command == "save" and turn.slots.last_saved:
        lead = f"That is already saved, as {turn.slots.last_saved}."
    elif turn.command == "save":
        lead = "There is nothing waiting to be saved."
    elif _is_leftover(turn):
        lead = "Nothing is open at the moment."
    elif turn.guest_in_danger:
        lead = "Tell reception too, when you can."
    elif turn.intent == "greet":
        lead = "Hello."
    elif turn.intent == "thanks" or is_yes(turn.text):
        lead = "You are welcome." if turn.intent == "thanks" else "Anything else?"
    elif turn.intent == "nlu_fallback":
        lead = "I am not sure what you need."
    else:
        lead = "I cannot help with that" + (
            ", and no one is alerted from here. Please ask reception." if guest else "."
        )
    menu(turn, lead)
