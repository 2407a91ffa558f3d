"""Taking a wish for anonymity out of a message, so that it stays out of the record."""

from collections.abc import Iterable
from dataclasses import dataclass

_SURE = 0.8
_JOINS = " ,;:-–—"


@dataclass(frozen=True, slots=True)
class Wish:
    """Words that Rasa's NLU took for the wish."""

    words: str
    confidence: float

    @property
    def is_sure(self) -> bool:
        return self.confidence >= _SURE


def without_wishes(text: str, wishes: Iterable[str]) -> str:
    for wish in wishes:
        before, found, after = text.partition(wish)
        if found:
            after = after.lstrip(f"{_JOINS}.!?\n")
            before = before.rstrip(" " if after else _JOINS)
            text = f"{before} {after}".strip()
    return text
