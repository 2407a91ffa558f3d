"""The units of a solution that get a mark: keywords, phrases or sentences."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal

from tcbr.text.keywords import TOKEN, keyword
from tcbr.text.sentences import split_sentences

Level = Literal["keyword", "phrase", "sentence"]

# The thesis asks only that context weigh less than the unit itself (8.2).
CONTEXT_WEIGHT = 0.5
_PHRASE_BREAK = re.compile(r"[,;:()&–—]|\s-\s|\b(?:and|but|or|then|so|because|which|while)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Unit:
    """Characters of the numbered sentence, and the keywords that stand for them."""

    sentence: int
    start: int
    end: int
    weights: dict[str, float]


@dataclass(frozen=True, slots=True)
class _Word:
    sentence: int
    phrase: int
    start: int
    end: int
    term: str


@lru_cache(maxsize=1_000)
def split_units(solution: str, level: Level, window: int) -> tuple[Unit, ...]:
    """Units in reading order, remembered because a sweep marks the same solutions at every k.

    `window` keywords on either side join each unit at a lower weight. The context of a keyword or phrase
    ends with its sentence.
    """
    sentences = split_sentences(solution)
    words = [word for number, text in enumerate(sentences) for word in _words(number, text)]

    def unit_of(at: int) -> tuple[int, int]:
        return words[at].sentence, {"keyword": at, "phrase": words[at].phrase, "sentence": 0}[level]

    units = []
    for (sentence, _), group in groupby(range(len(words)), unit_of):
        members = list(group)
        weights: dict[str, float] = defaultdict(float)
        for at in range(max(0, members[0] - window), min(len(words), members[-1] + window + 1)):
            if level == "sentence" or words[at].sentence == sentence:
                weights[words[at].term] += 1 if members[0] <= at <= members[-1] else CONTEXT_WEIGHT
        start, end = words[members[0]].start, words[members[-1]].end
        if level == "sentence":
            start, end = 0, len(sentences[sentence])
        units.append(Unit(sentence, start, end, dict(weights)))
    return tuple(units)


def _words(number: int, text: str) -> list[_Word]:
    words: list[_Word] = []
    phrase = previous = 0
    for token in TOKEN.finditer(text):
        redacted = text[token.start() - 1 : token.start()] == "‹"
        if not redacted and (term := keyword(token.group())):
            phrase += bool(_PHRASE_BREAK.search(text, previous, token.start()))
            words.append(_Word(number, phrase, token.start(), token.end(), term))
            previous = token.end()
    return words
