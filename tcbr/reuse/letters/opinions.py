"""What a review praises and faults: the tagger's chances for each word, gathered by point."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from tcbr.reuse.letters import wording
from tcbr.reuse.letters.points import LISTS, SIGNS, WHOLES
from tcbr.reuse.letters.tagger import Tags, labels

_FAINT, _LIKELY = 0.12, 0.5
# In a list, as in "the bath, lift and room were awful", the reader often gives every word to one point.
_LEAST_IF_NAMED, _LEAST_IF_UNMISTAKABLE = 0.2, 0.6
# Doubt between two points matters less than doubt of her tone, so a point's chance is taken to this power.
_POINT_POWER = 0.8
# The reader's log odds start this much too high, and gain if she names the point and as she dwells on it.
_UNNAMED, _NAMED, _DWELT = 1.6, 1.8, 0.6
# And if she singles it out.
_SINGLED_OUT = 0.8
# A long review gives the reader more chances to slip, and each remark in it matters less.
_USUAL_WORDS, _LENGTH = 80, 1.2
_SUREST = 0.995


class Opinion(NamedTuple):
    """`sure` is the chance that she holds it, and `weight` how much she made of it.

    `said` has those words. A complaint `is_mild` if it is only a suggestion or a lukewarm verdict.
    One about cleanliness has the `things` that she found dirty. One that `is_singled_out` is what she
    liked best, or her chief or only complaint.
    """

    sure: float
    weight: float
    said: str
    is_mild: bool
    things: tuple[str, ...] = ()
    is_singled_out: bool = False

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
    mild = mild * ~wording.shrugged_off(tags)
    about = _chances_of_points(tags)
    naming = {point: wording.naming(tags, point) for point in about}
    # A word between two stops or commas, as in "Dirty, noisy.", has no neighbour to bear it out.
    is_alone = ~np.pad(is_word, 1)[:-2] & ~np.pad(is_word, 1)[2:]
    doubt = _UNNAMED + _LENGTH * np.log(max(_USUAL_WORDS / 2, is_word.sum()) / _USUAL_WORDS)

    def gathered(tone: NDArray[np.float32], side: str) -> dict[str, Opinion]:
        found, chief = {}, {_subject(about, tone * words) for words in wording.singled_out(tags, side)}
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
                odds = read - doubt + _NAMED * borne_out + _DWELT * np.log(max(1, weight))
                odds += _SINGLED_OUT * (point in chief)
                is_mild = bool(held @ mild > held @ strong)
                found[point] = Opinion(float(expit(odds)), weight, said, is_mild, (), point in chief)
        return found

    return Opinions(gathered(praise, "praise"), gathered(mild + strong, "complaint"))


def _chances_of_points(tags: Tags) -> dict[str, NDArray[np.float32]]:
    """For each point, the chance that each word is about it."""
    about = dict(zip(labels(), tags.points.T, strict=True))
    # A point that the reader was not taught takes every clause that has one of its words.
    untaught = {point: wording.clauses_with(tags, SIGNS[point]) for point in SIGNS if point not in about}
    is_free = ~np.any([*untaught.values()], axis=0)
    about |= {point: about[point] * is_free for point in LISTS["catch_alls"]}
    about |= {point: its.astype(np.float32) for point, its in untaught.items()}
    is_elsewhere = wording.eating_out(tags)
    for point in LISTS["eating"]:
        about[point] = about[point] * ~is_elsewhere
    # Where the reader cannot tell which part of a whole she means, it may still be sure of the whole.
    for part, whole in WHOLES.items():
        about[whole] = about[whole] + about[part] * (about[part] < _LIKELY)
    return about


def _subject(about: dict[str, NDArray[np.float32]], tone: NDArray[np.float32]) -> str | None:
    """The point that most of these words are about, unless they hardly have this tone."""
    held = {point: float(chances @ tone) for point, chances in about.items() if point != LISTS["overall"]}
    return max(held, key=held.__getitem__) if max(held.values()) > _LIKELY else None


def _surest(chances: NDArray[np.float32], is_alone: NDArray[np.bool_]) -> float:
    """One word of a clause is often misread, so the two likeliest count."""
    return float(np.sort([0, 0, *chances, *chances[is_alone]])[-2:].mean())


def _runs(chances: NDArray[np.float32]) -> list[NDArray[np.intp]]:
    """The words of each stretch that gives the opinion. It runs on over two others, such as a hyphen."""
    held = np.flatnonzero(chances > _FAINT)
    return np.split(held, np.flatnonzero(np.diff(held) > 3) + 1)
