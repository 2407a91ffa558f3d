"""Seed alignment (4.1): a sentence belongs to each attribute whose seeds it holds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from tcbr.reuse.papers.space import Terms
from tcbr.text.keywords import keywords
from tcbr.text.sentences import split_sentences


@lru_cache(maxsize=20_000)
def _parsed(solution: str) -> tuple[tuple[str, Terms], ...]:
    return tuple((text, tuple(keywords(text))) for text in split_sentences(solution))


class Aligner:
    def __init__(self, seeds: Mapping[str, Sequence[str]]) -> None:
        self.attributes = [attribute for attribute, words in seeds.items() if words]
        self._by_first_term: dict[str, list[tuple[Terms, str]]] = defaultdict(list)
        for attribute, words in seeds.items():
            for seed in filter(None, map(keywords, words)):
                self._by_first_term[seed[0]].append((tuple(seed), attribute))

    def align(self, solution: str) -> dict[str, list[str]]:
        """The sentences of each attribute that has any, in reading order."""
        aligned: dict[str, list[str]] = defaultdict(list)
        for text, found in _parsed(solution):
            for attribute in self._attributes_of(found):
                aligned[attribute].append(text)
        return dict(aligned)

    def aligned_text(self, solution: str) -> str:
        """The solution without its unaligned sentences, which the thesis leaves out of its scores (7.1)."""
        return "\n".join(text for text, found in _parsed(solution) if self._attributes_of(found))

    def _attributes_of(self, found: Terms) -> set[str]:
        return {
            attribute
            for at, term in enumerate(found)
            if term in self._by_first_term
            for seed, attribute in self._by_first_term[term]
            if found[at : at + len(seed)] == seed
        }
