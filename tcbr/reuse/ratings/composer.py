"""The default method for ratings: one opinion for each rated attribute, as strong as its rating."""

import heapq
import random
import re
from functools import cached_property
from itertools import islice
from pathlib import Path

from tcbr.cases import Draft, Problem, Sentence
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.reuse.ratings.aligner import Aligner
from tcbr.reuse.ratings.attribute_offers import AttributeOffers
from tcbr.reuse.ratings.grammar import OVERALL
from tcbr.reuse.ratings.lexicon import word_set
from tcbr.reuse.ratings.opinion_index import Offer, OpinionIndex, place_key
from tcbr.reuse.ratings.variety import UsedWording

_MOST_SOURCES = 5
_RANKS, _NEXT_RANK = 12, 0.55


class OpinionComposer:
    """Nothing is cached on disk. The options are read from the spec, as they are for stored analyses."""

    def __init__(self, index: Index, cache: Path | None = None, **options: object) -> None:
        self._index = index
        self._spec = index.spec
        self._order = sorted((a.name for a in self._spec.attributes), key=lambda name: name != OVERALL)
        self._opinion_index = OpinionIndex(index)
        self._offers: dict[str, AttributeOffers] = {}

    def draft(self, problem: Problem, seed: int = 0) -> Draft:
        self._check(problem)
        for name in self._opinion_index.refresh():
            self._offers.pop(name, None)
        typed, described = self._place_typed_sentences(problem.own)
        rng = random.Random(f"{seed} {sorted(problem.ratings.items())}")
        place = place_key(problem.fields.get(self._opinion_index.place_field, ""))
        used = UsedWording([*problem.avoid, *problem.own])
        sentences: list[Sentence] = []
        backers: set[str] = set()
        for name in self._order:
            sentences += typed.get(name, [])
            if name not in problem.ratings or name in described:
                continue
            if offer := self._choose(name, problem.ratings[name], place, used, rng):
                sentences.append(_sentence(offer, name, place))
                backers.update(*offer.backers)
                used.add(offer.text)
        return Draft((*sentences, *typed.get(None, [])), len(backers))

    def _check(self, problem: Problem) -> None:
        low, high = self._spec.scale.low, self._spec.scale.high
        for name, rating in problem.ratings.items():
            if name not in self._order:
                raise TcbrError(
                    f"{self._spec.name} has no rating {name!r}. Choose from: {', '.join(self._order)}."
                )
            if not low <= rating <= high:
                raise TcbrError(f"{name} is rated {rating}. Give a whole number from {low} to {high}.")

    @cached_property
    def _aligner(self) -> Aligner:
        return Aligner(self._index)

    def _place_typed_sentences(
        self, texts: tuple[str, ...]
    ) -> tuple[dict[str | None, list[Sentence]], set[str]]:
        """The person's sentences by the attribute that each stands in for, and all that they describe."""
        placed: dict[str | None, list[Sentence]] = {}
        described: set[str] = set()
        slot = None
        for text in texts:
            about = self._aligner.attributes(text)
            described.update(about)
            # A sentence about nothing rated, or one that opens "But…", stays behind the one it followed.
            leans = bool(placed) and re.split(r"\W", text.lower(), maxsplit=1)[0] in word_set("connectives")
            if about and not leans:
                slot = OVERALL if OVERALL in about else about[0]
            placed.setdefault(slot, []).append(Sentence(text, "typed", about[0] if about else None))
        return placed, described

    def _choose(
        self, name: str, rating: int, place: str, used: UsedWording, rng: random.Random
    ) -> Offer | None:
        if name not in self._offers:
            self._offers[name] = AttributeOffers(self._spec, name, self._opinion_index)
        attribute_offers = self._offers[name]
        unused = [offer for offer in attribute_offers.offers(rating) if offer.text not in used]
        offers = [offer for offer in unused if not used.echoes(offer.text)] or unused
        local = attribute_offers.backed_at(place, rating) if place else set()
        nearby = [offer for offer in offers if offer.text in local]
        # A sentence from the same place is only sometimes preferred, or a place with one would give it to
        # every guest.
        if rng.random() < len(nearby) / (len(nearby) + 0.5):
            offers = nearby
        # The draw is by rank and not by merit, so that no sentence goes to most guests however far ahead it
        # is.
        ranked = heapq.nlargest(_RANKS, offers, key=lambda offer: offer.merit - used.cost(offer.text))
        return rng.choices(ranked, [_NEXT_RANK**rank for rank in range(len(ranked))])[0] if ranked else None


def _sentence(offer: Offer, attribute: str, place: str) -> Sentence:
    local = (
        (ref for refs in offer.backers for ref, its_place in refs.items() if its_place == place)
        if place
        else ()
    )
    first = (ref for refs in offer.backers for ref in islice(refs, _MOST_SOURCES))
    sources = tuple(dict.fromkeys([*local, *first]))[:_MOST_SOURCES]
    return Sentence(offer.text, "picked", attribute, sources, support=sum(map(len, offer.backers)))
