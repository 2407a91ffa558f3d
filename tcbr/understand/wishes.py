"""Taking a wish for anonymity out of a message, so that it stays out of the record."""

from collections.abc import Iterable
from dataclasses import dataclass

from tcbr.text.sentences import with_stop

_SURE = 0.8
_JOINS = " ,;:-–—"
_LINKS = ("and", "but", "so", "please", "pls")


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
            ends_sentence = after.startswith((".", "!", "?", "\n"))
            after = after.lstrip(f"{_JOINS}.!?\n")
            before = before.rstrip(" " if after else _JOINS)
            # A word that joined the wish to the account is left hanging at one end.
            if not before and (first := after.partition(" "))[0].lower() in _LINKS:
                after = first[2]
            if not after and (last := before.rpartition(" "))[2].lower() in _LINKS:
                before = last[0].rstrip(_JOINS)
            text = f"{with_stop(before) if ends_sentence and after else before} {after}".strip()
    return text
