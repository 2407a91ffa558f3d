"""What the ratings of the cases say about the strength of the words they use."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sized

import numpy as np
from numpy.typing import NDArray

from tcbr.spec import Scale
from tcbr.text.keywords import keywords

Vector = NDArray[np.float64]
_DOUBT = 5


def centroid(texts: Iterable[str]) -> dict[str, float]:
    """The mean direction of the texts' keyword frequencies, each text counting the same."""
    total: dict[str, float] = defaultdict(float)
    for text in texts:
        for stem, weight in _unit(Counter(keywords(text))).items():
            total[stem] += weight
    return _unit(total)


def _unit(vector: Mapping[str, float]) -> dict[str, float]:
    length = math.hypot(*vector.values())
    return {stem: weight / length for stem, weight in vector.items()}


class Usage:
    """How often each cue is used at each rating of one attribute."""

    def __init__(self, scale: Scale, uses: Iterable[tuple[Iterable[str], Mapping[int, Sized]]]) -> None:
        steps = scale.high - scale.low + 1
        self._counts: dict[str, Vector] = defaultdict(lambda: np.zeros(steps))
        totals = np.zeros(steps)
        for cues, holders in uses:
            held = np.array([len(holders.get(scale.low + step, ())) for step in range(steps)])
            totals += held
            for cue in set(cues):
                self._counts[cue] += held
        # Most ratings are high. Without this balance every word would look like praise.
        self._balance = (totals.mean() + 1) / (totals + 1)
        self._total = totals.sum()

    def count(self, cue: str) -> float:
        return float(self._counts[cue].sum())

    def share(self, cue: str) -> float:
        return self.count(cue) / self._total

    def profile(self, cue: str) -> Vector:
        """The chance of each rating given the cue, were all ratings equally common.

        It is drawn towards the uniform as if by a few further uses, so a rare word says little.
        """
        balanced = self._counts[cue] * self._balance
        seen = self.count(cue)
        return (seen * balanced / balanced.sum() + _DOUBT / len(balanced)) / (seen + _DOUBT)
