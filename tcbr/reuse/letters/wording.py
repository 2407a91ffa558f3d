"""The words of a review that a turn of phrase bears on, where the reader does not allow for it."""

import re

import numpy as np
from numpy.typing import NDArray

from tcbr.reuse.letters.points import LISTS, SIGNS
from tcbr.reuse.letters.tagger import Tags
from tcbr.reuse.letters.words import any_of, denied

Mask = NDArray[np.bool_]

_SHRUGGING = f"(?:{denied(LISTS['shrugs'])}|{any_of(LISTS['forgiving'])})"
_SHRUG = re.compile(rf"(?<![^.!?\n])[^.!?\n]*{_SHRUGGING}[\w ]{{0,20}}")
_NO_CONTRAST = r"(?!\b(?:but|though|however)\b)"
_WHAT_FOLLOWS = rf"(?:{_NO_CONTRAST}[^.!?\n]){{0,100}}"
_SINGLED_OUT = {
    side: re.compile(rf"\b(?:{'|'.join(patterns)})\b({_WHAT_FOLLOWS})", re.IGNORECASE)
    for side, patterns in LISTS["singling_out"].items()
}
_CLAUSE = re.compile(rf"(?:{_NO_CONTRAST}[^.,;!?()\n])+", re.IGNORECASE)
_EATERY, _ELSEWHERE = any_of(LISTS["eateries"]), any_of(LISTS["elsewhere"])
_EATING_OUT = re.compile(
    rf"\b(?:\w+ ){{0,3}}(?:{_EATERY}(?: \w+){{0,3}} {_ELSEWHERE}|{_ELSEWHERE}(?: \w+){{0,2}} {_EATERY})"
    r"(?: (?!but)\w+){0,4}"
)


def shrugged_off(tags: Tags) -> Mask:
    """A sentence up to the end of a clause such as "it did not bother us"."""
    return _matched(tags, _SHRUG)


def singled_out(tags: Tags, side: str) -> list[Mask]:
    """What follows each phrase such as "the best part" or "my only complaint"."""
    return [_within(tags, [found.span(1)]) for found in _SINGLED_OUT[side].finditer(tags.text)]


def eating_out(tags: Tags) -> Mask:
    return _matched(tags, _EATING_OUT)


def naming(tags: Tags, point: str) -> Mask:
    return _matched(tags, SIGNS[point]) if point in SIGNS else _within(tags, [])


def clauses_with(tags: Tags, pattern: re.Pattern[str]) -> Mask:
    return _within(tags, [each.span() for each in _CLAUSE.finditer(tags.text) if pattern.search(each[0])])


def _matched(tags: Tags, pattern: re.Pattern[str]) -> Mask:
    return _within(tags, [found.span() for found in pattern.finditer(tags.text)])


def _within(tags: Tags, spans: list[tuple[int, int]]) -> Mask:
    return np.array([any(start <= word.start < end for start, end in spans) for word in tags.words], bool)
