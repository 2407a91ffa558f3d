"""Offers from opinions that the grammar read.

The lexicon decides between praise and complaint. The ratings of the cases refine how strong either is.
"""

import math
from dataclasses import dataclass

import numpy as np

from tcbr.reuse.ratings.lexicon import BEST, WORST, side
from tcbr.reuse.ratings.opinion_index import Entry, Offer
from tcbr.reuse.ratings.usage import Usage
from tcbr.spec import Scale

# Usage moves a grade at most this share of the way, and half as far after so many uses.
_PULL, _HALF_PULL_USES = 0.5, 20
# A writer who gave the next rating counts for this much of one who gave the rating itself.
_NEIGHBOUR = 0.25
# Mended wordings are offered only while there are fewer than this many that somebody wrote as they stand.
_ENOUGH_AS_WRITTEN = 10
# The weights in an offer's merit. A keyword pays its way only if it is more typical than _COMMON.
_SUPPORT, _CLARITY, _TYPICAL, _COMMON = 0.6, 14, 36, 0.06
# The shortest wordings are the commonest, and a draft of nothing else reads like a form.
_PER_WORD, _FULL_LENGTH = 0.25, 9


@dataclass(frozen=True, slots=True)
class _Reading:
    """How strong some words are, and the chance that whoever uses them rates on that side."""

    strength: float
    clarity: float = 1.0


class GradedOpinions:
    def __init__(self, scale: Scale, entries: list[Entry]) -> None:
        self._entries = entries
        self._ratings = range(scale.low, scale.high + 1)
        self._grades = np.linspace(WORST, BEST, len(self._ratings))
        self._sides = np.array([side(grade) for grade in self._grades])
        usage = Usage(scale, ((entry.opinion.cues, entry.holders) for entry in entries))
        wordings = {(entry.opinion.grade, entry.opinion.cues) for entry in entries}
        self._readings = {(grade, cues): self._read(grade, cues, usage) for grade, cues in wordings if grade}

    def offers(self, rating: int, typical: dict[str, float]) -> list[Offer]:
        target = self._grades[self._ratings.index(rating)]
        reach = max(0.5, (self._grades[1] - self._grades[0]) / 2)
        near = [
            other
            for other, grade in zip(self._ratings, self._grades, strict=True)
            if other != rating and abs(grade - target) <= 1 and side(target) in (0, side(grade))
        ]
        written: dict[str, Offer] = {}
        mended: dict[str, Offer] = {}
        for entry in self._entries:
            reading = self._readings[entry.opinion.grade or 0, entry.opinion.cues]
            if abs(reading.strength - target) > reach or side(reading.strength) != side(target):
                continue
            if backers := tuple(entry.holders[other] for other in (rating, *near) if other in entry.holders):
                offer = Offer(entry, _merit(entry, rating, backers, reading, typical), backers)
                (mended if entry.opinion.mended else written)[offer.text] = offer
        return list((written if len(written) >= _ENOUGH_AS_WRITTEN else mended | written).values())

    def _read(self, grade: float, cues: tuple[str, ...], usage: Usage) -> _Reading:
        same_side = self._sides == side(grade)
        if side(grade) == 0:
            return _Reading(grade)
        profile = np.prod([usage.profile(cue) for cue in cues], axis=0)
        chances = profile * same_side
        uses = min(map(usage.count, cues))
        pull = _PULL * uses / (uses + _HALF_PULL_USES)
        learned = chances @ self._grades / chances.sum()
        return _Reading(float(grade + pull * (learned - grade)), float(chances.sum() / profile.sum()))


def _merit(
    entry: Entry,
    rating: int,
    backers: tuple[dict[str, str], ...],
    reading: _Reading,
    typical: dict[str, float],
) -> float:
    exact = len(entry.holders.get(rating, ()))
    support = exact + _NEIGHBOUR * (sum(map(len, backers)) - exact)
    return (
        _SUPPORT * math.log(support)
        + _CLARITY * math.log(reading.clarity)
        + _TYPICAL * sum(typical.get(stem, 0) - _COMMON for stem in dict.fromkeys(entry.stems))
        + _PER_WORD * min(len(entry.opinion.text.split()), _FULL_LENGTH)
    )
