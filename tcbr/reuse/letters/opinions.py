"""What a review praises and faults: the tagger's chances for each word, gathered by point."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tcbr.reuse.letters.tagger import Tags, labels
from tcbr.reuse.letters.words import POINTS, WHOLES

_FAINT, _LIKELY = 0.25, 0.5


class Opinion(NamedTuple):
    """`sure` is the chance that she holds it, and `weight` how much she made of it.

    `said` has those words. A complaint `is_mild` if it is only a suggestion or a lukewarm verdict.
    """

    sure: float
    weight: float
    said: str
    is_mild: bool

    @property
    def force(self) -> float:
        return self.sure * self.weight


class Opinions(NamedTuple):
    """Each is by point."""

    praise: dict[str, Opinion]
    complaints: dict[str, Opinion]


def opinions_of(tags: Tags) -> Opinions:
    is_word = np.array([tags.text[word.start].isalnum() for word in tags.words], bool)
    _, praise, mild, strong = (tags.tones * is_word[:, None]).T
    about = dict(zip(labels(), tags.points.T, strict=True))
    # Where the reader cannot tell which part of a whole she means, it may still be sure of the whole.
    for part, whole in WHOLES.items():
        about[whole] = about[whole] + about[part] * (about[part] < _LIKELY)

    # A word between two stops or commas, as in "Dirty, noisy.", has no neighbour to bear it out.
    is_alone = ~np.pad(is_word, 1)[:-2] & ~np.pad(is_word, 1)[2:]

    def gathered(tone: NDArray[np.float32]) -> dict[str, Opinion]:
        found = {}
        for point, chances in about.items():
            held = tone * chances
            if _surest(held, is_alone) > _FAINT:
                runs = _runs(held)
                # To return to a point says more than to dwell on it.
                weight = sum(float(held[run].sum()) ** 0.5 for run in runs)
                stretches = (tags.text[tags.words[run[0]].start : tags.words[run[-1]].end] for run in runs)
                said = " | ".join(stretches).lower().replace("’", "'")
                # "Dirty rooms" splits the reader between two points. If she names one, that matters less.
                is_named = point in POINTS and POINTS[point].search(said)
                sure = _surest(tone * np.sqrt(chances) if is_named else held, is_alone)
                found[point] = Opinion(sure, weight, said, bool(held @ mild > held @ strong))
        return found

    return Opinions(gathered(praise), gathered(mild + strong))


def _surest(chances: NDArray[np.float32], is_alone: NDArray[np.bool_]) -> float:
    """One word of a clause is often misread, so the two likeliest count."""
    return float(np.sort([0, 0, *chances, *chances[is_alone]])[-2:].mean())


def _runs(chances: NDArray[np.float32]) -> list[NDArray[np.intp]]:
    """The words of each stretch that gives the opinion. It runs on over two others, such as a hyphen."""
    held = np.flatnonzero(chances > _FAINT)
    return np.split(held, np.flatnonzero(np.diff(held) > 3) + 1)
