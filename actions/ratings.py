"""Setting ratings, and keeping the drafted sentences in step with them."""

from collections.abc import Collection, Mapping

from actions.drafting import draft_for
from actions.turn import Turn


def set_ratings(turn: Turn, ratings: Mapping[str, int]) -> None:
    case = turn.case
    changed = {name for name, rating in ratings.items() if case.ratings.get(name) != rating}
    case.ratings |= ratings
    case.skipped = [name for name in case.skipped if name not in ratings]
    case.inferred = [name for name in case.inferred if name not in ratings]
    if changed and case.solution is not None:
        _redraft(turn, changed)


def skip_ratings(turn: Turn, names: Collection[str]) -> None:
    case = turn.case
    case.skipped = sorted({*case.skipped, *names} - case.ratings.keys())
    if case.solution is not None:
        # A rating that was asked for again and then skipped leaves its drafted sentence with no ground.
        case.solution = [s for s in case.solution if s.origin != "picked" or s.attribute not in case.skipped]


def ratings_text(turn: Turn, ratings: Mapping[str, int]) -> str:
    names = (attribute.name for attribute in turn.spec.attributes if attribute.name in ratings)
    return ", ".join(f"{name.replace('_', ' ')} {ratings[name]}" for name in names)


def swap_wording(turn: Turn, indexes: Collection[int]) -> None:
    """Put other wording in place of these drafted sentences. The person's own are never swapped."""
    case = turn.case
    sentences = list(case.solution or [])
    case.shown = list(dict.fromkeys([*case.shown, *(s.text for s in sentences if s.origin == "picked")]))
    for index in indexes:
        name = sentences[index].attribute
        if sentences[index].origin == "picked" and name in case.ratings:
            offered = draft_for(turn, [name], avoid=case.shown).sentences
            if fresh := [s for s in offered if s.attribute == name and s.text not in case.shown]:
                sentences[index] = fresh[0]
                case.shown.append(fresh[0].text)
    if sentences == case.solution:
        turn.say("I have no other wording for that. You can say it your way, as in “2: your words”.")
    case.solution = sentences


def _redraft(turn: Turn, changed: set[str]) -> None:
    """Replace the drafted sentences of changed ratings, each in its place."""
    sentences = turn.case.solution or []
    hers = {sentence.attribute for sentence in sentences if sentence.origin != "picked"}
    if hers & changed:
        turn.say("Your own wording about that is unchanged, so check that it still fits.")
    fresh = list(draft_for(turn, changed - hers).sentences) if changed - hers else []
    kept = []
    for sentence in sentences:
        if sentence.origin == "picked" and sentence.attribute in changed:
            kept += [new for new in fresh if new.attribute == sentence.attribute and new not in kept]
        else:
            kept.append(sentence)
    turn.case.solution = kept + [new for new in fresh if new not in kept]
