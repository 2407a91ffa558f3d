"""What a review praises and faults: the tagger's chances for each word, gathered by point."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from tcbr.reuse.letters.points import LISTS, SIGNS, WHOLES
from tcbr.reuse.letters.tagger import Tags, labels
from tcbr.reuse.letters.words import denied

_FAINT, _LIKELY = 0.12, 0.5
# In a list, as in "the bath, lift and room were awful", the reader often gives every word to one point.
_LEAST_IF_NAMED, _LEAST_IF_UNMISTAKABLE = 0.2, 0.6
# Doubt between two points matters less than doubt of her tone, so a point's chance is taken to this power.
_POINT_POWER = 0.8
# The reader's log odds start this much too high, and gain if she names the point and as she dwells on it.
_UNNAMED, _NAMED, _DWELT = 1.6, 1.8, 0.6
# A long review gives the reader more chances to slip, and each remark in it matters less.
_USUAL_WORDS, _LENGTH = 80, 1.2
_SUREST = 0.995
_SHRUG = re.compile(rf"(?<![^.!?\n])[^.!?\n]*{denied(LISTS['shrugs'])}[\w ]{{0,20}}")


class Opinion(NamedTuple):
    """`sure` is the chance that she holds it, and `weight` how much she made of it.

    `said` has those words. A complaint `is_mild` if it is only a suggestion or a lukewarm verdict.
    One about cleanliness has the `things` that she found dirty.
    """

    sure: float
    weight: float
    said: str
    is_mild: bool
    things: tuple[str, ...] = ()

    @property
    def force(self) -> float:
        return self.sure * self.weight

    def stretches(self, least_words: int) -> list[str]:
        """Each place where she gives it in at least this many words, or else all that she said."""
        return [each for each in self.said.split("|") if len(each.split()) >= least_words] or [self.said]


class Opinions(NamedTuple):
    """Each is by point."""

    praise: dict[str, Opinion]
    complaints: dict[str, Opinion]


def opinions_of(tags: Tags) -> Opinions:
    is_word = np.array([tags.text[word.start].isalnum() for word in tags.words], bool)
    _, praise, mild, strong = (tags.tones * is_word[:, None]).T
    mild = mild * ~_shrugged_off(tags)
    about = dict(zip(labels(), tags.points.T, strict=True))
    # Where the reader cannot tell which part of a whole she means, it may still be sure of the whole.
    for part, whole in WHOLES.items():
        about[whole] = about[whole] + about[part] * (about[part] < _LIKELY)

    naming = {point: _naming_words(tags, point) for point in about}
    # A word between two stops or commas, as in "Dirty, noisy.", has no neighbour to bear it out.
    is_alone = ~np.pad(is_word, 1)[:-2] & ~np.pad(is_word, 1)[2:]
    doubt = _UNNAMED + _LENGTH * np.log(max(_USUAL_WORDS / 2, is_word.sum()) / _USUAL_WORDS)

    def gathered(tone: NDArray[np.float32]) -> dict[str, Opinion]:
        found = {}
        for point, chances in about.items():
            named = tone * naming[point]
            # Only one word is raised, or a point would gain weight from every passing mention.
            least = _LEAST_IF_UNMISTAKABLE if point in LISTS["unmistakable"] else _LEAST_IF_NAMED
            chances = np.maximum(chances, least * (named > 0) * (named == named.max(initial=0)))
            held = tone * chances
            if held.max(initial=0) > _FAINT:
                runs = _runs(held)
                # To return to a point says more than to dwell on it.
                weight = sum(float(held[run].sum()) ** 0.5 for run in runs)
                stretches = (tags.text[tags.words[run[0]].start : tags.words[run[-1]].end] for run in runs)
                said = " | ".join(stretches).lower().replace("’", "'")
                read = logit(min(_SUREST, _surest(tone * chances**_POINT_POWER, is_alone)))
                borne_out = named.max() if point in SIGNS else 1
                sure = float(expit(read - doubt + _NAMED * borne_out + _DWELT * np.log(max(1, weight))))
                found[point] = Opinion(sure, weight, said, bool(held @ mild > held @ strong))
        return found

    return Opinions(gathered(praise), gathered(mild + strong))


def _shrugged_off(tags: Tags) -> NDArray[np.bool_]:
    """The words of a sentence up to the end of a clause such as "it did not bother us"."""
    return _within(tags, [found.span() for found in _SHRUG.finditer(tags.text)])


def _naming_words(tags: Tags, point: str) -> NDArray[np.bool_]:
    return _within(
        tags, [found.span() for found in SIGNS[point].finditer(tags.text)] if point in SIGNS else []
    )


def _within(tags: Tags, spans: list[tuple[int, int]]) -> NDArray[np.bool_]:
    return np.array([any(start <= word.start < end for start, end in spans) for word in tags.words], bool)


def _surest(chances: NDArray[np.float32], is_alone: NDArray[np.bool_]) -> float:
    """One word of a clause is often misread, so the two likeliest count."""
    return float(np.sort([0, 0, *chances, *chances[is_alone]])[-2:].mean())


def _runs(chances: NDArray[np.float32]) -> list[NDArray[np.intp]]:
    """The words of each stretch that gives the opinion. It runs on over two others, such as a hyphen."""
    held = np.flatnonzero(chances > _FAINT)
    return np.split(held, np.flatnonzero(np.diff(held) > 3) + 1)
