"""Validation of the two forms: give a message to the slot that was asked for, then name the next."""

import re
from typing import Any

from rasa_sdk.events import SlotSet

from actions.confirming import answer_blank, answer_confirm, correct_problem, explain_edits, first_blank
from actions.details import add_to_problem, answer_detail, change_named, missing_detail
from actions.incident import answer_problem, answer_solution
from actions.privacy import answer_privacy, note_removals
from actions.redrafting import follows_problem, refresh
from actions.review import answer_rating, draft_for, is_plea, missing_rating
from actions.turn import Turn, TurnAction
from tcbr.reply import Button
from tcbr.revise.asides import is_afterthought, is_question
from tcbr.revise.edits import is_yes
from tcbr.revise.opener import description_in
from tcbr.revise.ratings import read_ratings

COMMANDS = ("cancel", "help_command", "search_command", "record_command")
_ASIDES = ("search_cases", "ask_help")
_SURE, _FAIRLY_SURE = 0.95, 0.7
_FEWEST_TO_ADD, _MOST_TO_ADD = 3, 30
_NEW_TASK = re.compile(
    r"(?:(?:i (?:want|need|would like) to|i.?d like to|can i) )?(?:write|leave|log|report|start)"
    r" (?:an?|another|a new) (?:review|incident)"
)
_UNDO = ("undo", "undo that", "undo it", "go back", "back", "put it back", "undo please")


class ValidateTextForm(TurnAction):
    """Returning no slots hands the message back to Rasa's rules, as an interruption."""

    action_name = "validate_text_form"

    def act(self, turn: Turn) -> None:
        if turn.slots.heard != turn.id:
            if not _hear(turn):
                return
            turn.slots.heard = turn.id
        _propose(turn)

    def events(self, turn: Turn) -> list[dict[str, Any]]:
        return [SlotSet("requested_slot", next_slot(turn))] if turn.slots.heard == turn.id else []


class ValidateRatingsForm(ValidateTextForm):
    action_name = "validate_ratings_form"


def next_slot(turn: Turn) -> str | None:
    slots = turn.slots
    if slots.confirmed:
        return None
    if slots.form == "text" and not slots.problem:
        return "problem"
    if missing_rating(turn):
        return "ratings"
    if missing_detail(turn):
        return "details"
    if slots.solution is None:
        return "solution"
    return "confirmed" if first_blank(turn) is None else "blanks"


def _hear(turn: Turn) -> bool:
    """False if the message is an interruption."""
    slots = turn.slots
    if turn.requested == "confirmed" and turn.site.records(turn.spec.name).of_draft(slots.draft_id or ""):
        # It was committed in a turn whose reply was lost, so a further edit could not be stored.
        if not is_yes(turn.text):
            turn.say("Your earlier Save had gone through, so that last message changed nothing.")
        slots.confirmed = True
        return True
    if turn.intent in COMMANDS:
        return False
    if turn.command in _UNDO:
        turn.say("Undone." if slots.undo else "There is nothing to undo.")
        turn.slots = slots.undone() if slots.undo else slots
        return True
    if is_plea(turn):
        turn.say(f"I have left that out of your {turn.spec.noun}, which can wait.")
        return True
    before = slots.answers()
    if not (answer_privacy(turn) or _other_task(turn) or change_named(turn, strict=True) or _answer(turn)):
        if turn.intent in _ASIDES and (turn.confidence > _FAIRLY_SURE or not _asks_instead(turn)):
            return False
        _not_understood(turn)
    if follows_problem(turn) and before["problem"] not in (None, slots.problem):
        refresh(turn)
    slots.urgent |= turn.urgent and slots.casebase == "incidents"
    note_removals(turn)
    slots.remember(before)
    return True


def _other_task(turn: Turn) -> bool:
    """Keep the start of another task out of this one, without losing an incident."""
    slots, noun = turn.slots, turn.spec.noun
    reporting = turn.requested == "ratings" and turn.intent == "log_incident" and turn.confidence > _SURE
    if (
        slots.casebase != "incidents"
        and turn.user.role != "guest"
        and (turn.urgent or reporting)
        and not _rates(turn)
    ):
        slots.waiting = "\n".join(filter(None, [slots.waiting, description_in(turn.text)])) or None
        turn.say(
            f"To report that, save or cancel this {noun} first."
            + (" I have kept your words." if slots.waiting else "")
        )
        return True
    if turn.requested != "problem" and _names_task(turn):
        turn.say(f"This {noun} is unfinished. Save it or say “cancel” first.")
        return True
    return False


def _names_task(turn: Turn) -> bool:
    return bool(_NEW_TASK.fullmatch(turn.command)) or any(
        turn.command in (f"new {spec.name}", f"new {spec.name.removesuffix('s')}")
        for spec in turn.site.specs(turn.user.role)
    )


def _rates(turn: Turn) -> bool:
    return turn.spec.kind == "ratings" and bool(read_ratings(turn.text, turn.spec).ratings)


def _answer(turn: Turn) -> bool:
    if turn.requested == "problem":
        return answer_problem(turn)
    if _asks_instead(turn):
        return False
    if turn.requested == "solution":
        return answer_solution(turn)
    if turn.requested == "blanks" and (index := first_blank(turn)) is not None:
        return not turn.urgent and answer_blank(turn, index)
    if _is_aside(turn):
        return False
    if turn.requested == "ratings" and (attribute := missing_rating(turn)):
        return answer_rating(turn, attribute)
    if turn.requested == "details" and (field := missing_detail(turn)):
        return change_named(turn, strict=False) or answer_detail(turn, field) or _go_back(turn)
    return answer_confirm(turn)


def _asks_instead(turn: Turn) -> bool:
    """A question is never what was done, when or where, though the reply to an e-mail may be one."""
    answering = turn.requested in ("details", "solution", "blanks")
    return answering and turn.spec.offer == "pick" and is_question(turn.text)


def _go_back(turn: Turn) -> bool:
    """Take a correction or an addition to the problem, in place of the detail that was asked for."""
    if turn.slots.form != "text" or turn.urgent:
        return False
    if correct_problem(turn):
        turn.say(f"The {turn.spec.problem.name} now reads: {turn.slots.problem}")
    elif is_afterthought(turn.text):
        add_to_problem(turn, turn.text)
    else:
        return False
    return True


def _is_aside(turn: Turn) -> bool:
    """A clear question, which a lenient reader might otherwise take for a place or a guest's own words."""
    question = turn.text.lower().startswith(
        ("what", "how", "who", "has ", "have ", "did ", "any ", "find ", "search ")
    )
    return question and turn.intent in _ASIDES and turn.confidence > _FAIRLY_SURE and not turn.urgent


def _not_understood(turn: Turn) -> None:
    if _asks_instead(turn):
        turn.say(
            "I cannot answer that, give advice or call anyone: please ask a colleague. Nothing has changed.",
            [("Record it as typed", f"rewrite: {turn.text}")] if turn.requested == "solution" else [],
        )
    elif turn.urgent and turn.slots.form == "text":
        add_to_problem(turn, turn.text)
    elif turn.command == "save":
        turn.say("There is more to answer before I can save.")
    elif turn.requested == "ratings":
        scale = turn.spec.scale
        turn.say(f"I did not catch a rating. Give a number from {scale.low} to {scale.high}, or say “skip”.")
    elif turn.requested == "details":
        turn.say("I did not catch that. “Don't know” is an answer too.")
    else:
        explain_edits(turn, "I did not understand that, so nothing changed.")
        if _FEWEST_TO_ADD <= len(turn.text.split()) <= _MOST_TO_ADD:
            turn.reply.messages[-1].buttons.insert(
                0, Button(title="Add it as typed", payload=f"add: {turn.text}")
            )


def _propose(turn: Turn) -> None:
    """Once the problem is complete, offer suggestions to pick from, or a whole draft to edit."""
    slots = turn.slots
    if next_slot(turn) != "solution" or (slots.form == "text" and slots.shown):
        return
    draft = draft_for(turn, own=slots.own)
    slots.neighbours = draft.neighbours
    slots.offered = sum(sentence.origin == "picked" for sentence in draft.sentences)
    if turn.spec.offer == "pick":
        slots.suggestions = list(draft.sentences)
    elif draft.sentences:
        slots.solution = list(draft.sentences)
