"""Alignment by seeds: a sentence is about each attribute whose seed it holds."""

import re
from collections import defaultdict
from collections.abc import Collection

from tcbr.spec import Spec
from tcbr.text.keywords import keyword, without_redactions

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
# A seed that only says where something happened ("came to my room") counts for less.
_WHERE = re.compile(r"(?:in|into|to|from) (?:the|a|my|our|your|their)")
IN_PASSING, SEED, NAME = 0.25, 1.0, 2.0


class Seeds:
    """Seeds match by stem, so `false_friends` lists words that share a seed's stem and not its meaning."""

    def __init__(self, spec: Spec, false_friends: Collection[str] = ()) -> None:
        self._false_friends = frozenset(false_friends)
        self._owners: dict[tuple[str, ...], dict[str, float]] = defaultdict(dict)
        for attribute in spec.attributes:
            for seed, weight in [*((seed, SEED) for seed in attribute.seeds), (attribute.name, NAME)]:
                if stems := self._stems(seed):
                    self._owners[stems][attribute.name] = weight
        self._longest = max(map(len, self._owners), default=0)
        self._firsts = {seed[0] for seed in self._owners}

    def scores(self, sentence: str) -> dict[str, float]:
        """The weight of each attribute's seeds in the sentence, in the order written.

        The longest seed takes its words, so "room service" is not about the room.
        """
        stems = self._stems(without_redactions(sentence))
        scores: dict[str, float] = defaultdict(float)
        taken = 0
        for at, stem in enumerate(stems):
            if at < taken or stem not in self._firsts:
                continue
            for end in range(min(len(stems), at + self._longest), at, -1):
                if owners := self._owners.get(stems[at:end]):
                    in_passing = _WHERE.fullmatch(" ".join(stems[max(0, at - 2) : at]))
                    for name, weight in owners.items():
                        scores[name] += IN_PASSING if in_passing else weight
                    taken = end
                    break
        return scores

    def holds(self, stem: str) -> bool:
        return (stem,) in self._owners

    def _stems(self, text: str) -> tuple[str, ...]:
        """The stems of every word. Stop words stay, because seeds such as "close to" need them."""
        words = _WORD.findall(text.lower())
        return tuple("" if word in self._false_friends else keyword(word) or word for word in words)
