"""How close a draft is to what was really written. Every measure works on keywords."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import exp, hypot, log, log2
from statistics import fmean, geometric_mean

Words = Sequence[str]

# This halves the score of a text two thirds as long as its references. The thesis prints -4.3218.
NIST_BETA = log(0.5) / log(2 / 3) ** 2


def precision(proposed: Collection[str], reference: Collection[str]) -> float:
    """The share of the proposed text's distinct keywords that the reference holds."""
    return len(set(proposed) & set(reference)) / len(set(proposed)) if proposed else 0.0


def recall(proposed: Collection[str], reference: Collection[str]) -> float:
    return precision(reference, proposed)


def f_measure(proposed: Collection[str], reference: Collection[str]) -> float:
    ours, theirs = set(proposed), set(reference)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours else 0.0


def cosine(proposed: Words, reference: Words) -> float:
    ours, theirs = Counter(proposed), Counter(reference)
    shared = sum(ours[term] * theirs[term] for term in ours.keys() & theirs.keys())
    return shared / (hypot(*ours.values()) * hypot(*theirs.values())) if shared else 0.0


def annotation_accuracy(proposed: Words, kept: Words, reference: Words) -> float:
    """Equation 6.5: the share of keywords that were kept and wanted, or marked *adapt* and unwanted."""
    reused, wanted = set(kept), set(reference)
    return fmean((term in reused) == (term in wanted) for term in set(proposed))


def bleu(proposed: Words, references: Sequence[Words], order: int = 2) -> float:
    """BLEU of one segment, unsmoothed. A text too short for an n-gram size is not judged on it."""
    shares = [
        _matched(proposed, references, n).total() / (len(proposed) - n + 1)
        for n in range(1, min(order, len(proposed)) + 1)
    ]
    if not shares or not all(shares):
        return 0.0
    closest = min(map(len, references), key=lambda length: (abs(length - len(proposed)), length))
    return exp(min(0, 1 - closest / len(proposed))) * geometric_mean(shares)


class Nist:
    """NIST, with each n-gram weighted by how informative it is in `corpus`, which holds every reference."""

    def __init__(self, corpus: Iterable[Words], order: int = 2) -> None:
        self.order = order
        self._counts: Counter[tuple[str, ...]] = Counter()
        for text in corpus:
            self._counts[()] += len(text)
            for n in range(1, order + 1):
                self._counts.update(_ngrams(text, n))

    def score(self, proposed: Words, references: Sequence[Words]) -> float:
        information = sum(
            times * log2(self._counts[gram[:-1]] / self._counts[gram]) / (len(proposed) - n + 1)
            for n in range(1, self.order + 1)
            for gram, times in _matched(proposed, references, n).items()
        )
        if not information:
            return 0.0
        ratio = min(1, len(proposed) / fmean(map(len, references)))
        return information * exp(NIST_BETA * log(ratio) ** 2)


def _ngrams(text: Words, n: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(text[skip:] for skip in range(n)), strict=False))


def _matched(proposed: Words, references: Sequence[Words], n: int) -> Counter[tuple[str, ...]]:
    """The proposed n-grams, each counted at most as often as any one reference holds it."""
    ours = _ngrams(proposed, n)
    matched: Counter[tuple[str, ...]] = Counter()
    for reference in references:
        matched |= ours & _ngrams(reference, n)
    return matched
