"""Changes that wait for a yes."""

from actions.amending import amend
from actions.details import set_details
from actions.drafting import unsettled_place
from actions.privacy import grant_wish
from actions.ratings import set_ratings
from actions.slots import Proposal
from actions.tasks import cancel
from actions.turn import Turn


def accept(turn: Turn) -> None:
    proposal = turn.offered.proposal
    if proposal is None:
        turn.slots.follow_up.correcting = turn.offered.correcting
    elif proposal.amendment:
        amend(turn, proposal.amendment)
    elif proposal.cancel:
        cancel(turn)
    elif turn.slots.case:
        turn.case.link_place = turn.user.place
        set_details(turn, proposal.details)
        set_ratings(turn, proposal.ratings)
        if proposal.wish:
            grant_wish(turn, proposal.wish)


def decline(turn: Turn) -> None:
    if turn.slots.case and turn.offered.proposal and turn.offered.proposal.details:
        turn.case.link_place = turn.user.place
    turn.say("I have left it as it was.")


def check_place(turn: Turn) -> None:
    """Ask a guest who has opened another hotel's link which of the two her review is for."""
    case, here, field = turn.case, turn.user.place, unsettled_place(turn)
    if field is None:
        return
    begun = case.details.get(field.name)
    if begun in (None, here) or case.is_empty:
        case.details[field.name] = case.link_place = here
        return
    noun = turn.spec.noun
    turn.slots.follow_up.proposal = Proposal(
        question=f"You began this {noun} for {begun}, and have since opened the link for {here}. "
        f"Shall I file it under {here} instead?",
        buttons=[
            (f"It is for {here}", "yes"),
            (f"It is for {begun}", "no"),
            ("Start another", f"new {case.casebase}"),
        ],
        details={field.name: here},
    )
