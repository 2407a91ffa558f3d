"""Saving the open case."""

from dataclasses import replace

from actions import guests
from actions.drafting import first_blank, guessed_kind, is_problem_complete, unsettled_place
from actions.kinds import relearn_kinds
from actions.menu import say_with_menu
from actions.state import describe_case
from actions.turn import Turn
from actions.wording import as_case, quoted
from tcbr.retain.numbering import receipt_code
from tcbr.retain.rows import Filing
from tcbr.understand.details import contradicted, read_details
from tcbr.understand.reservations import has_reservation


def save(turn: Turn) -> None:
    """Nothing is saved unseen, so any change that came with the Save is shown first."""
    case, spec = turn.case, turn.spec
    if "anonymously" in turn.arguments:
        case.anonymous = spec.redact
    if not is_problem_complete(turn) or case.solution is None:
        turn.say("There is more to answer before I can save.")
    elif first_blank(turn) is not None:
        turn.say("A blank has to be filled in, or its sentence dropped, before I can save.")
    elif "anonymously" in turn.arguments and not spec.redact:
        turn.say(f"Not saved yet. A {spec.noun} cannot be anonymous: it stays linked to whoever saved it.")
    elif (turn.tap and turn.tap.changes) or (turn.wishes and "anonymously" not in turn.arguments):
        turn.say("Not saved yet. Check the change first.")
    elif turn.act == "affirm" and (has_reservation(turn.doc) or _names_another_value(turn)):
        turn.say(f"Not saved yet, in case {quoted(turn.text)} asks for a change. Say “save” if it does not.")
    elif case.unplaced and not case.reminded:
        case.reminded = True
        turn.say("Not saved yet: some of your words have no place in it. Save again to leave them out.")
    elif unsettled_place(turn):
        turn.say("Not saved yet.")
    elif spec not in turn.specs:
        turn.say(f"The {spec.name} case base is no longer open to you, so I cannot save this.")
    else:
        filing = Filing(
            draft_id=case.id,
            author_id=None if case.anonymous else turn.user.id,
            urgent=case.urgent,
            kept_words=tuple(case.kept),
            offered=case.offered,
            anonymous=case.anonymous,
            screened=turn.user.role != "guest",
        )
        told, guess = as_case(spec, case), guessed_kind(turn)
        ref = turn.casebase.save(
            replace(told, fields={**told.fields, **guess}, kind_inferred=bool(guess)), filing
        )
        relearn_kinds(turn)
        _give_receipt(turn, ref)


def finish_interrupted_save(turn: Turn) -> bool:
    """Close a case that was committed in a turn whose reply was lost, since it can no longer change."""
    case = turn.slots.case
    record = case and case.solution is not None and turn.site.records(case.casebase).of_draft(case.id)
    if not (case and record):
        return False
    if turn.act not in ("save_command", "affirm"):
        turn.say("Your earlier Save had gone through, so that last message did not change it.")
    case.anonymous = record.author_id is None
    _give_receipt(turn, record.case.ref)
    return True


def say_nothing_is_open(turn: Turn) -> None:
    if turn.act != "save_command":
        say_with_menu(turn, "Nothing is open at the moment.")
    elif turn.slots.last_saved:
        say_with_menu(turn, f"That is already saved, as {turn.slots.last_saved}.")
    else:
        say_with_menu(turn, "There is nothing waiting to be saved.")


def _names_another_value(turn: Turn) -> bool:
    given = turn.case.details
    return contradicted(turn.spec, read_details(turn.doc, turn.spec, turn.now, given).claims, given)


def _give_receipt(turn: Turn, ref: str) -> None:
    slots, case, state = turn.slots, turn.case, turn.reply.state
    describe_case(turn)
    state.saved, state.view.draft_id, state.view.version = ref, None, 0
    if case.anonymous:
        text = (
            f"Saved as {ref}, anonymously. Write down this receipt code now, as the chat is erased: "
            f"{receipt_code(case.id)}. Send it here on another day to hear the outcome."
        )
        turn.say(text, kind="saved")
        for parked in slots.parked:
            # The id of the saved draft would tie her to it.
            parked.interrupted = None
    elif turn.user.role == "guest":
        guests.give_receipt(turn, ref)
    else:
        turn.say(f"Saved as {ref}.", [(f"Correct {ref}", f"correct {ref}")], "saved")
    slots.last_saved = None if case.anonymous else ref
    slots.case = slots.cancelled = slots.search = None
