"""Keeps a draft from repeating itself."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from tcbr.reuse.ratings.lexicon import degree_words, quality_words, word_set
from tcbr.text.keywords import keywords

# What each repeat costs an offer's merit.
_WORD, _SUBJECT, _OPENING = 2.0, 4.0, 1.5


@dataclass(frozen=True, slots=True)
class _Style:
    plain: str
    marks: frozenset[str]
    traits: frozenset[tuple[str, float]]


class UsedWording:
    """The sentences of a draft so far, and those turned down, so that "another" brings other words."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._plain: set[str] = set()
        self._marks: set[str] = set()
        self._traits: Counter[tuple[str, float]] = Counter()
        # These may be a person's own words, so they stay out of the cache.
        for style in map(_style, texts):
            self._take(style)

    def add(self, text: str) -> None:
        self._take(_offer_style(text))

    def __contains__(self, text: str) -> bool:
        return _offer_style(text).plain in self._plain

    def echoes(self, text: str) -> bool:
        """Whether the sentence uses an adjective, or a subject as long as "the hotel room", again."""
        return not self._marks.isdisjoint(_offer_style(text).marks)

    def cost(self, text: str) -> float:
        return sum(
            trait[1] * self._traits[trait] for trait in self._traits.keys() & _offer_style(text).traits
        )

    def _take(self, style: _Style) -> None:
        self._plain.add(style.plain)
        self._marks |= style.marks
        self._traits.update(style.traits)


def _style(text: str) -> _Style:
    words = re.findall(r"\w+", text.casefold())
    subject = " ".join(takewhile(lambda word: word not in word_set("statement_verbs"), words)).removesuffix(
        "s"
    )
    traits = {(word, _WORD) for word in (*keywords(text), *degree_words().intersection(words))}
    traits |= {(subject, _SUBJECT), (" ".join(words[:2]), _OPENING)}
    marks = quality_words().intersection(words) | ({subject} if subject.count(" ") > 1 else set())
    return _Style(" ".join(words), marks, frozenset(traits))


_offer_style = lru_cache(maxsize=20_000)(_style)
