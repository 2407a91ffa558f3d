"""Longer training messages, made by joining examples as people join their thoughts."""

from __future__ import annotations

from random import Random

# Many people type no punctuation at all.
JOINTS = (" ", " ", " ", ", ", ", ", ". ", ". ", " - ")
_WITH_CONTENT = ("log_incident", "add_detail", "tell_action", "write_review", "correct", "edit")
# The act of the whole (None for that of its second part), how many to make, and the acts of its two parts.
_MIXES: tuple[tuple[str | None, int, tuple[str, ...], tuple[str, ...]], ...] = (
    (None, 500, ("affirm",), (*_WITH_CONTENT, "correct", "another_incident")),
    (None, 300, ("greet", "thanks"), (*_WITH_CONTENT, "log_incident", "search_cases", "ask_help")),
    (None, 250, ("pause", "resume"), (*_WITH_CONTENT, "answer")),
    (None, 120, ("deny",), ("correct", "edit")),
    ("affirm", 150, ("affirm",), ("affirm", "thanks")),
    ("write_review", 200, ("write_review",), ("write_review", "write_review", "thanks", "affirm")),
    ("log_incident", 100, ("log_incident",), ("tell_action", "add_detail")),
    ("tell_action", 250, ("tell_action",), ("tell_action",)),
)


def mixed_examples(examples: dict[str, list[str]]) -> list[tuple[str, str]]:
    """Pairs of text and act which teach that a yes or a greeting never outweighs what comes with it."""
    random = Random(0)
    mixed = []
    for whole, count, firsts, seconds in _MIXES:
        for _ in range(count):
            first, second = random.choice(firsts), random.choice(seconds)
            # The shorter of two is taken, because people lead in with few words.
            start = min(random.sample(examples[first], 2), key=len)
            mixed.append((start + random.choice(JOINTS) + random.choice(examples[second]), whole or second))
    return mixed
