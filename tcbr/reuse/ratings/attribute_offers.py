"""One attribute's offers for each rating, worked out on demand and discarded when its opinions change."""

from collections import defaultdict
from functools import cached_property

from tcbr.reuse.ratings.graded_offers import GradedOpinions
from tcbr.reuse.ratings.opinion_index import Bank, Offer
from tcbr.reuse.ratings.seeded_offers import FreeOpinions
from tcbr.spec import Spec


class Shelf:
    def __init__(self, spec: Spec, attribute: str, bank: Bank) -> None:
        self._spec, self._attribute, self._bank = spec, attribute, bank
        self._entries = sorted(bank.by_attribute[attribute].values(), key=lambda entry: entry.opinion.text)
        graded = [entry for entry in self._entries if entry.opinion.grade is not None]
        self._graded = GradedOpinions(spec.scale, graded)
        self._graded_texts = {entry.opinion.text for entry in graded}
        self._offers: dict[int, list[Offer]] = {}
        self._places: dict[int, dict[str, set[str]]] = {}

    def offers(self, rating: int) -> list[Offer]:
        if rating not in self._offers:
            self._offers[rating] = self._graded.offers(rating, self._bank.typical()) or self._free.offers(
                rating
            )
        return self._offers[rating]

    def said_of(self, place: str, rating: int) -> set[str]:
        """The offers that cases of this place back."""
        if rating not in self._places:
            said = defaultdict(set)
            for offer in self.offers(rating):
                for its_place in {each for refs in offer.backers for each in refs.values()}:
                    said[its_place].add(offer.text)
            self._places[rating] = said
        return self._places[rating].get(place, set())

    @cached_property
    def _free(self) -> FreeOpinions:
        free = [entry for entry in self._entries if entry.opinion.text not in self._graded_texts]
        return FreeOpinions(self._spec, self._attribute, free, self._bank)
