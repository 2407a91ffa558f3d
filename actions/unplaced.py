"""Words that no reader claimed. They wait with the case while the person is asked where they belong."""

from actions.slots import LastWords
from actions.turn import Turn
from actions.wording import quoted
from tcbr.text.pipeline import parse
from tcbr.understand.details import says_nothing

SEPARATE_REPORT = ("A separate report", "as a new report")
_INSTRUCTION_WORDS = 2


def places_for_words(turn: Turn, first: tuple[str, str] | None) -> list[tuple[str, str]]:
    spec = turn.spec
    places = [first] if first else []
    places += [(f"Add to {spec.asked_as}", "as the description")] if spec.kind == "text" else []
    return [*places, (f"Add to {spec.solution.name}", "as typed")]


def ask_where_it_belongs(
    turn: Turn, words: str = "", lead: str = "", first: tuple[str, str] | None = None
) -> None:
    words = words or turn.text
    if says_nothing(parse(words)):
        # Beside a wish, these words are what is left of "yes, but leave my name off".
        if not (turn.wishes or turn.slots.follow_up.proposal):
            turn.say(lead or f"I could not tell what {quoted(words)} means here.", offer_to_record(turn))
        return
    turn.case.unplaced = [*(earlier for earlier in turn.case.unplaced if earlier != words), words]
    turn.case.reminded = False
    question = (
        f"{lead} I have kept {quoted(words)}, but it is not in the {turn.spec.noun}. Where does it belong?"
    )
    turn.ask(question.lstrip(), [*places_for_words(turn, first), ("Leave it out", "leave it out")])


def ask_or_explain(turn: Turn, doubt: str) -> None:
    """An instruction that cannot be carried out. It is kept only if it is long enough to hold a fact."""
    if sum(token.is_alpha for token in turn.doc) > _INSTRUCTION_WORDS:
        ask_where_it_belongs(turn, lead=doubt)
    else:
        turn.say(f"{doubt} Nothing changed.")


def remind(turn: Turn) -> None:
    if words := turn.case.unplaced:
        buttons = places_for_words(turn, SEPARATE_REPORT if turn.spec_for("incident") else None)
        lines = [f"Not in the {turn.spec.noun} yet: {quoted(words[-1])}"]
        lines += [f"Also waiting: {quoted(earlier)}" for earlier in words[-2::-1]]
        turn.say("\n".join(lines), [*buttons, ("Leave it out", "leave it out")])


def offer_to_record(turn: Turn) -> list[tuple[str, str]]:
    """A button for a message that was taken for talk, in case it was meant for the open case."""
    turn.slots.follow_up.words = LastWords(text=turn.text)
    if turn.spec.kind == "ratings":
        return [(f"Put that in my {turn.spec.noun}", "as typed")]
    before_solution = turn.slots.step in ("account", "details") or not turn.case.problem
    return [("Record that as typed", "as the description" if before_solution else "as typed")]
