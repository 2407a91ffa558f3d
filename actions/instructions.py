"""Applying typed edits to the draft, and obeying a plain instruction that Rasa took for prose."""

from collections.abc import Sequence

from actions.drafting import own_words
from actions.slots import LastWords
from actions.turn import Turn
from tcbr.cases import Sentence
from tcbr.revise.operations import Edit, apply_edits
from tcbr.understand.claims import Strength
from tcbr.understand.edits import read_edits

# "Skip the breakfast" may be advice to other guests, so her own sentences need this much support from Rasa.
LIKELY_EDIT = 0.2


def apply_to_draft(turn: Turn, edits: Sequence[Edit]) -> None:
    case = turn.case
    if case.solution is None:
        case.own = [sentence.text for sentence in apply_edits(own_words(turn), edits)]
        turn.say(f"Your words now read: {' '.join(case.own) or '(none)'}")
    else:
        case.solution = apply_edits(case.solution, edits)


def spares_own_words(sentences: Sequence[Sentence], edits: Sequence[Edit]) -> bool:
    edited = apply_edits(sentences, edits)
    return all(sentence in edited for sentence in sentences if sentence.origin != "picked")


def obeyed_instruction(turn: Turn) -> bool:
    """Whether the whole message was an instruction that fits the draft, which is no prose to add to it."""
    sentences = turn.case.solution
    claim = read_edits(turn.doc, sentences) if sentences else None
    if not (sentences and claim and claim.value and claim.strength == Strength.STATED):
        return False
    if turn.chances.get("edit", 0) < LIKELY_EDIT and not spares_own_words(sentences, claim.value):
        return False
    apply_to_draft(turn, claim.value)
    turn.slots.follow_up.words = LastWords(text=turn.text, filed=True)
    turn.say("I took that as an edit.", [("Add it as typed instead", "as typed")])
    return True
