"""The pretrained name model, which reads the few words round one that the rules leave in doubt."""

from functools import lru_cache
from typing import NamedTuple

from tcbr.text.bert import NAME_MODEL

_PERSON_LABELS = [3, 4]
_PLACE_LABELS = [5, 6, 7, 8]
_MOST_PIECES_A_SIDE = 8


class Reading(NamedTuple):
    """The chance that a word names a person, and that it names a place or a firm."""

    person: float
    place: float


class Reader:
    """Asks the model, up to an allowance of readings, so that no text or file takes unbounded time."""

    def __init__(self, allowance: int) -> None:
        self._allowance = allowance
        self._kept_for_likely_names = allowance // 2
        self._readings: dict[tuple[str, str], dict[tuple[str, str], Reading]] = {}

    def read(self, before: str, word: str, after: str, rule: str, is_likely: bool) -> Reading | None:
        """None if the allowance is spent. A word is read in at most two passages for each `rule`."""
        readings = self._readings.get((word, rule), {})
        is_allowed = self._allowance > (0 if is_likely else self._kept_for_likely_names)
        if is_allowed and len(readings) < 2 and (before, after) not in readings:
            self._allowance -= 1
            readings[before, after] = read_word(before.lower(), word.lower(), after.lower())
            self._readings[word, rule] = readings
        return readings.get((before, after)) or max(readings.values(), default=None)


@lru_cache(maxsize=256)
def read_word(before: str, word: str, after: str) -> Reading:
    left, middle, right = map(NAME_MODEL.pieces, (before, word, after))
    left = left[-_MOST_PIECES_A_SIDE:]
    chances = NAME_MODEL.run(left + (middle + right)[: 2 * _MOST_PIECES_A_SIDE])[1 + len(left)]
    return Reading(float(chances[_PERSON_LABELS].sum()), float(chances[_PLACE_LABELS].sum()))
