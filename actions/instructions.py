"""Applying typed edits to the open case, also where Rasa took the message for prose."""

from collections.abc import Sequence

from actions.drafting import own_words, replace_problem
from actions.slots import LastWords
from actions.turn import Turn
from tcbr.cases import Sentence
from tcbr.revise.operations import Append, Edit, Splice, apply_edits
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.edits import read_edits

_LIKELY_EDIT = 0.2


def apply_to_draft(turn: Turn, edits: Sequence[Edit]) -> None:
    case = turn.case
    if case.solution is None:
        case.own = [sentence.text for sentence in apply_edits(own_words(turn), edits)]
        turn.say(f"Your words now read: {' '.join(case.own) or '(none)'}")
    else:
        case.solution = apply_edits(case.solution, edits)


def mended_problem(turn: Turn, problem: str, least: Strength = Strength.INFERRED) -> str | None:
    """The problem after "right shin not left". Words in it can be replaced this way, but never removed."""
    whole = [Sentence(problem, "typed")]
    claim = read_edits(turn.doc, whole) if problem else None
    edits = claim.value or () if claim and claim.strength >= least else ()
    if edits and all(isinstance(edit, Splice) and edit.words for edit in edits):
        return apply_edits(whole, edits)[0].text
    return None


def mend_problem(turn: Turn, least: Strength = Strength.INFERRED) -> bool:
    if mended := mended_problem(turn, turn.case.problem or "", least):
        replace_problem(turn, mended)
        turn.say(f"The {turn.spec.problem.name} now reads: {mended}")
    return mended is not None


def may_change(turn: Turn, sentences: Sequence[Sentence], claim: Claim[tuple[Edit, ...]]) -> bool:
    """A guest's own sentence changes only on a plain instruction. "Skip the breakfast" may be advice."""
    if claim.strength == Strength.STATED and turn.chances.get("edit", 0) >= _LIKELY_EDIT:
        return True
    edited = apply_edits(sentences, claim.value or ())
    return all(sentence in edited for sentence in sentences if sentence.origin != "picked")


def obeyed_instruction(turn: Turn) -> bool:
    """Make the edit if the whole message is one, so that it is not added to the case as prose."""
    sentences = turn.case.solution or []
    claim = read_edits(turn.doc, sentences) if sentences else None
    if claim and claim.value and _outweighs_prose(turn, sentences, claim):
        apply_to_draft(turn, claim.value)
    elif not mend_problem(turn, Strength.STATED):
        return False
    turn.slots.follow_up.words = LastWords(text=turn.text, filed=True)
    turn.say("I took that as an edit.", [("Add it as typed instead", "as typed")])
    return True


def _outweighs_prose(turn: Turn, sentences: Sequence[Sentence], claim: Claim[tuple[Edit, ...]]) -> bool:
    if turn.spec.kind == "ratings":
        return claim.strength == Strength.STATED and may_change(turn, sentences, claim)
    # A report must not keep "Doctor informed" beside "we didn't tell the doctor".
    return claim.strength == Strength.STATED or not any(
        isinstance(edit, Append) for edit in claim.value or ()
    )
