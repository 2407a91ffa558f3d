"""The kind of the open case: inferred from its problem and read back, or asked for when unsure."""

from concurrent.futures import ThreadPoolExecutor

from actions.drafting import kind_chances, may_skip_kind, missing_detail
from actions.turn import Turn
from actions.wording import label
from tcbr.retrieve.kinds import SURE
from tcbr.spec import KIND

_LIKELIEST = 3
_LEARNER = ThreadPoolExecutor(1, "kinds")


def infer_kind(turn: Turn) -> None:
    """Follow the problem as it grows, until the person gives a kind herself."""
    case = turn.case
    old = case.details.get(KIND)
    is_hers = KIND in case.details and KIND not in case.inferred
    if not (turn.spec.kinds and case.problem) or is_hers or KIND in case.reopened:
        return
    if old and not turn.has_new_problem:
        return
    kind, chance = next(iter(kind_chances(turn).items()))
    if chance >= SURE and kind != old:
        case.details[KIND] = kind
        case.inferred += [] if old else [KIND]
        turn.say(f"Kind: {kind}{f' (it was {old})' if old else ''}. If not, say “change {KIND}”.")


def relearn_kinds(turn: Turn) -> None:
    """A saved kind has the classifier fitted again. Start on that now, or the next report would wait."""
    if turn.spec.kinds:
        _LEARNER.submit(turn.site.store.kinds.classifier, turn.casebase.spec)


def ask_kind(turn: Turn) -> None:
    field, follow_up = missing_detail(turn), turn.slots.follow_up
    assert field
    kinds = list(kind_chances(turn))
    likeliest = (
        follow_up.candidates if follow_up.doubted == KIND and follow_up.candidates else kinds[:_LIKELIEST]
    )
    others = [kind for kind in field.choices if kind not in likeliest]
    buttons = [(label(kind), kind) for kind in likeliest]
    question = f"{field.ask} You can also type: {', '.join(others)}." if others else field.ask
    question += "\nOr skip the suggestions, and tell me what you did." if may_skip_kind(turn) else ""
    turn.say(question, [*buttons, ("Don't know", "don't know")])


def offer_kinds(turn: Turn) -> None:
    """The question again, for someone who passed over it. It no longer holds the report up."""
    buttons = [(label(kind), f"{KIND}: {kind}") for kind in list(kind_chances(turn))[:_LIKELIEST]]
    turn.say("I am still unsure of the kind. Pick one, or I will file it under my best guess.", buttons)
