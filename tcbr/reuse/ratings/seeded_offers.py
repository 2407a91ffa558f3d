"""Offers for an attribute that has only seeds: whole sentences, judged by the ratings of their words.

The sentences are lined up from worst to best, and each rating takes the stretch of that line that its share
of the cases calls for. So however noisy the ratings, a higher one is never further down the line.
"""

import heapq
import math
from itertools import accumulate, pairwise

import numpy as np

from tcbr.reuse.ratings.analysis import reader
from tcbr.reuse.ratings.grammar import OVERALL
from tcbr.reuse.ratings.lexicon import BEST, WORST, side, tone
from tcbr.reuse.ratings.opinion_index import Bank, Entry, Offer
from tcbr.reuse.ratings.usage import Usage
from tcbr.spec import Spec

# So many sentences are read for each rating, at any size of case base.
_READ = 300
_OFFERED, _MERIT_RANGE = 6, 3.0
# What a step of tone adds to the strength that the ratings give a sentence, in grades.
_TONE = 0.5
# What each rare word, and each other attribute mentioned, costs in merit.
_RARITY, _STRAYING = 0.35, 2.0


class FreeOpinions:
    def __init__(self, spec: Spec, attribute: str, entries: list[Entry], bank: Bank) -> None:
        self._ratings = range(spec.scale.low, spec.scale.high + 1)
        self._grades = np.linspace(WORST, BEST, len(self._ratings))
        self._seeds = reader(spec).seeds
        self._mentions = {other.name: len(bank.by_attribute[other.name]) + 1 for other in spec.attributes}
        read = {e.opinion.text: e for rating in self._ratings for e in _best_attested(entries, rating)}
        mine = [entry for entry in read.values() if self._mainly_about(entry) == attribute]
        self._usage = Usage(spec.scale, ((_cues(entry), entry.holders) for entry in mine))
        self._line = sorted(mine, key=self._strength)

    def offers(self, rating: int) -> list[Offer]:
        start = sum(len(refs) for entry in self._line for r, refs in entry.holders.items() if r < rating)
        end = start + sum(len(entry.holders.get(rating, ())) for entry in self._line)
        leaning = side(self._grades[self._ratings.index(rating)])
        places = pairwise([0, *accumulate(sum(map(len, entry.holders.values())) for entry in self._line)])
        offers = []
        for entry, (first, last) in zip(self._line, places, strict=True):
            overlap = min(end, last) - max(start, first)
            backers = tuple(entry.holders[r] for r in (rating, rating - 1, rating + 1) if r in entry.holders)
            if overlap > 0 and backers and leaning * tone(entry.opinion.text) >= 0:
                offers.append(Offer(entry, math.log(overlap) + self._plainness(entry), backers))
        # A sentence written for a neighbouring rating is a last resort.
        offers = [offer for offer in offers if rating in offer.entry.holders] or offers
        best = heapq.nlargest(_OFFERED, offers, key=lambda offer: offer.merit)
        return [offer for offer in best if offer.merit > best[0].merit - _MERIT_RANGE]

    def _about(self, entry: Entry) -> dict[str, float]:
        scores = self._seeds.scores(entry.opinion.text)
        return {name: score for name, score in scores.items() if name != OVERALL} or scores

    def _mainly_about(self, entry: Entry) -> str:
        """An attribute that is mentioned everywhere ("claims") yields to a rarer one ("evidence")."""
        scores = self._about(entry)
        return max(scores, key=lambda name: scores[name] / math.sqrt(self._mentions[name]), default="")

    def _strength(self, entry: Entry) -> float:
        cues = _cues(entry)
        # The words of one sentence are far from independent, hence the root.
        chances = np.exp(
            np.log([self._usage.profile(cue) for cue in cues]).sum(axis=0) / math.sqrt(len(cues))
        )
        return float(chances @ self._grades / chances.sum()) + _TONE * tone(entry.opinion.text)

    def _plainness(self, entry: Entry) -> float:
        """A rare word is usually a detail of one case."""
        rarity = -sum(math.log(self._usage.share(cue)) for cue in _cues(entry))
        return -_RARITY * rarity - _STRAYING * (len(self._about(entry)) - 1)


def _best_attested(entries: list[Entry], rating: int) -> list[Entry]:
    held = (entry for entry in entries if rating in entry.holders)
    return heapq.nsmallest(
        _READ, held, key=lambda entry: (-len(entry.holders[rating]), len(entry.opinion.text))
    )


def _cues(entry: Entry) -> list[str]:
    """Keywords, with "not good" kept apart from "good". A seed may be a stop word and leave none."""
    stems = entry.stems or [""]
    return [f"not {stem}" if before in ("no", "not") else stem for before, stem in pairwise(["", *stems])]
