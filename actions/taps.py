"""Applying a page's typed events to the open case."""

from actions.drafting import replace_problem, settle_solution
from actions.ratings import set_ratings, skip_ratings, swap_wording
from actions.turn import Turn
from tcbr.cases import Sentence
from tcbr.revise.operations import Append, Edit, Remove, Retype, apply_edits
from tcbr.revise.sentences import own_sentences
from tcbr.taps import Add, Describe, Pick, Rate, Swap
from tcbr.taps import Retype as RetypeTap


def is_stale(turn: Turn) -> bool:
    """Whether the tap was made on a draft that has since changed. An emergency is heard regardless."""
    tap, case = turn.tap, turn.slots.case
    if tap is None or (tap.draft, tap.version) == ((case.id, case.version) if case else (None, 0)):
        return False
    turn.tap = None
    return turn.act != "emergency"


def apply_changes(turn: Turn) -> None:
    """Make a tap's edits and ratings. Ticks wait, since the message beside them may not be an answer."""
    case, spec = turn.case, turn.spec
    changes = turn.tap.changes if turn.tap else []
    numbers = range(1, len(case.solution or []) + 1)
    edits: list[Edit] = []
    for change in changes:
        if isinstance(change, RetypeTap) and change.number in numbers:
            index = change.number - 1
            edits.append(Retype(index, change.text) if change.text else Remove(index))
        elif isinstance(change, Add) and change.text:
            edits.append(Append(change.text))
    if swaps := [
        change.number - 1 for change in changes if isinstance(change, Swap) and change.number in numbers
    ]:
        swap_wording(turn, swaps)
    if edits and case.solution is not None:
        case.solution = apply_edits(case.solution, edits)

    names = {attribute.name for attribute in spec.attributes}
    stars = {c.attribute: c.rating for c in changes if isinstance(c, Rate) and c.attribute in names}
    scale = range(spec.scale.low, spec.scale.high + 1)
    set_ratings(
        turn, {name: rating for name, rating in stars.items() if rating is not None and rating in scale}
    )
    skip_ratings(turn, [name for name, rating in stars.items() if rating is None])
    for change in changes:
        if isinstance(change, Describe) and change.text and spec.kind == "text":
            replace_problem(turn, change.text)


def take_tap(turn: Turn) -> None:
    """A tap with no message beside it. Its other changes have been made, so only ticks remain."""
    if turn.slots.step == "actions" and (sentences := tapped_solution(turn)):
        settle_solution(turn, sentences)


def tapped_solution(turn: Turn) -> list[Sentence]:
    """The ticked suggestions, and the words typed beside them on the card."""
    suggestions, sentences = turn.case.suggestions or [], []
    for change in turn.tap.changes if turn.tap else []:
        if isinstance(change, Pick) and change.number <= len(suggestions):
            rewording = [Retype(0, change.text)] if change.text else []
            sentences += apply_edits([suggestions[change.number - 1]], rewording)
        elif isinstance(change, Add):
            sentences += own_sentences(change.text)
    return sentences
