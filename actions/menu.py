"""The tasks on offer when none is open."""

from actions.turn import Buttons, Turn
from actions.wording import title

_TITLES = {"incident": "Log an incident", "review": "Write a review"}


def say_with_menu(turn: Turn, lead: str, buttons: Buttons = ()) -> None:
    """Say something. With nothing open, add a button for each task open to this person."""
    if turn.slots.case:
        turn.say(lead, buttons)
        return
    main = [(_TITLES[spec.task], f"new {spec.name}") for spec in turn.specs if spec.task in _TITLES]
    others = [(title(spec), f"new {spec.name}") for spec in turn.specs if spec.task not in _TITLES]
    if turn.user.role == "guest":
        offer, search = "I can help you write a review of your stay.", []
    else:
        offer = "Tell me what happened, ask what was done before, or choose a task."
        search = [("Recent reports", "search:")]
    gap = "\n" if "\n" in lead else " "
    turn.say(f"{lead}{gap}{offer}".lstrip(), [*buttons, *main, *search, *others])
