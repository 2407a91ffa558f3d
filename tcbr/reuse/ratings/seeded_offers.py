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
from tcbr.reuse.ratings.opinion_index import HeldOpinion, Offer, OpinionIndex
from tcbr.reuse.ratings.usage import Usage
from tcbr.spec import Spec

# At most this many sentences are read for each rating, so the time does not grow with the case base.
_READ = 300
_OFFERED, _MERIT_RANGE = 6, 3.0
# What a step of tone adds to the strength that the ratings give a sentence, in grades.
_TONE = 0.5
# What each rare word, and each other attribute mentioned, costs in merit.
_RARITY, _STRAYING = 0.35, 2.0


class SeededOffers:
    def __init__(
        self, spec: Spec, attribute: str, opinions: list[HeldOpinion], opinion_index: OpinionIndex
    ) -> None:
        self._ratings = range(spec.scale.low, spec.scale.high + 1)
        self._grades = np.linspace(WORST, BEST, len(self._ratings))
        self._seeds = reader(spec).seeds
        self._mentions = {
            other.name: len(opinion_index.by_attribute[other.name]) + 1 for other in spec.attributes
        }
        sampled = {
            held.opinion.text: held for rating in self._ratings for held in _best_attested(opinions, rating)
        }
        on_topic = [held for held in sampled.values() if self._mainly_about(held) == attribute]
        self._usage = Usage(spec.scale, ((_cues(held), held.holders) for held in on_topic))
        self._worst_to_best = sorted(on_topic, key=self._strength)

    def offers(self, rating: int) -> list[Offer]:
        start = sum(
            len(refs) for held in self._worst_to_best for r, refs in held.holders.items() if r < rating
        )
        end = start + sum(len(held.holders.get(rating, ())) for held in self._worst_to_best)
        leaning = side(self._grades[self._ratings.index(rating)])
        places = pairwise(
            [0, *accumulate(sum(map(len, held.holders.values())) for held in self._worst_to_best)]
        )
        offers = []
        for held, (first, last) in zip(self._worst_to_best, places, strict=True):
            overlap = min(end, last) - max(start, first)
            backers = tuple(held.holders[r] for r in (rating, rating - 1, rating + 1) if r in held.holders)
            if overlap > 0 and backers and leaning * tone(held.opinion.text) >= 0:
                offers.append(Offer(held, math.log(overlap) + self._plainness(held), backers))
        # A sentence written for a neighbouring rating is a last resort.
        offers = [offer for offer in offers if rating in offer.held.holders] or offers
        best = heapq.nlargest(_OFFERED, offers, key=lambda offer: offer.merit)
        return [offer for offer in best if offer.merit > best[0].merit - _MERIT_RANGE]

    def _about(self, held: HeldOpinion) -> dict[str, float]:
        scores = self._seeds.scores(held.opinion.text)
        return {name: score for name, score in scores.items() if name != OVERALL} or scores

    def _mainly_about(self, held: HeldOpinion) -> str:
        """The sentence's main attribute.

        A rare one ("evidence") outweighs one that is always mentioned ("claims").
        """
        scores = self._about(held)
        return max(scores, key=lambda name: scores[name] / math.sqrt(self._mentions[name]), default="")

    def _strength(self, held: HeldOpinion) -> float:
        cues = _cues(held)
        # The words of one sentence are far from independent, so their summed evidence is divided by the root
        # of their number.
        chances = np.exp(
            np.log([self._usage.profile(cue) for cue in cues]).sum(axis=0) / math.sqrt(len(cues))
        )
        return float(chances @ self._grades / chances.sum()) + _TONE * tone(held.opinion.text)

    def _plainness(self, held: HeldOpinion) -> float:
        """Merit, which falls for each rare word because that is usually a detail of one case."""
        rarity = -sum(math.log(self._usage.share(cue)) for cue in _cues(held))
        return -_RARITY * rarity - _STRAYING * (len(self._about(held)) - 1)


def _best_attested(opinions: list[HeldOpinion], rating: int) -> list[HeldOpinion]:
    with_rating = (held for held in opinions if rating in held.holders)
    return heapq.nsmallest(
        _READ, with_rating, key=lambda held: (-len(held.holders[rating]), len(held.opinion.text))
    )


def _cues(held: HeldOpinion) -> list[str]:
    """Keywords, with "not good" kept apart from "good". A seed may be a stop word and leave none."""
    stems = held.stems or [""]
    return [f"not {stem}" if before in ("no", "not") else stem for before, stem in pairwise(["", *stems])]
