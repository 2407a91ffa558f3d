"""Finds one kind of phrase inside longer messages, learning from examples of the phrase alone."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import compress, pairwise, product
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import special
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from addons.classifier import TextClassifier, words
from addons.mixing import JOINTS
from addons.tagger import WORD, WordTagger

_PUNCTUATION = re.compile(r"[.,;:!?()\n–—]| - ")
# These belong to the phrase that they come with.
_LEAD_INS = ("please ", "pls ", "oh and ", "and ", "but ", "also ", "btw ", "ps ", "just ", "actually ")
_TAILS = (" please", " pls", " plz", " thanks", " if possible", " ok", " though")
# The encoder is too slow for all of a long message, so it reads the passages with the likeliest words.
PASSAGE_WORDS = 48
MOST_PASSAGES = 2
# In log-odds, how much a phrase prefers to start and end with its clause.
CLAUSE_BONUS = 1.5
# Added to the tagger's log-odds, these give a tight, a likely and a loose reading for the checker to compare.
LEANS = (-1.0, 0.5, 2.0)
CHECKER_WEIGHT = 1.5
LEAST_ODDS = -1.0
DOUBTFUL = 0.7
MOST_PHRASES = 2
LOOKALIKES = 400
JOINED_EXAMPLES = 3000


class Span(NamedTuple):
    start: int
    end: int
    confidence: float


class SpanFinder:
    """A tagger marks the words in their context. A second classifier then reads the marked words alone."""

    def __init__(self, phrases: list[str], company: list[list[str]], others: list[str]) -> None:
        """`company` holds groups of texts that are said with a phrase, and `others` all that are not one."""
        self._screen = make_pipeline(
            TfidfVectorizer(tokenizer=words, token_pattern=None, ngram_range=(1, 2)), LogisticRegression(C=30)
        ).fit(phrases + others, [True] * len(phrases) + [False] * len(others))
        ranked = [others[at] for at in np.argsort(-self._screen.decision_function(others), kind="stable")]
        lookalikes, unlike = ranked[:LOOKALIKES], ranked[LOOKALIKES::4]
        random = Random(0)
        self._checker = self._new_checker(phrases, lookalikes, unlike, random)
        self._tagger = WordTagger(_joined(phrases, company, lookalikes, random))

    def _new_checker(
        self, phrases: list[str], lookalikes: list[str], unlike: list[str], random: Random
    ) -> TextClassifier:
        # The tagger's mistakes are scraps of other sentences, so the checker must have met some.
        scraps = [_scrap(text, random) for text in (*lookalikes, *lookalikes, *unlike)]
        # "Stay anonymous" may be a scrap of someone else's wish, which only the tagger can see.
        scraps = list(compress(scraps, self._screen.decision_function(scraps) < -1.5))
        kinds = {"phrase": phrases, "lookalike": lookalikes, "unlike": unlike + scraps}
        texts, names = zip(*((text, kind) for kind, listed in kinds.items() for text in listed), strict=True)
        return TextClassifier(texts, names)

    def find(self, text: str) -> list[Span]:
        spans: list[Span] = []
        for start, end in self._passages(text):
            for span in self._find_in(text[start:end]):
                spans.append(Span(start + span.start, start + span.end, span.confidence))
        return sorted(spans)

    def _passages(self, text: str) -> list[tuple[int, int]]:
        found = list(WORD.finditer(text))
        if len(found) <= PASSAGE_WORDS:
            return [(0, len(text))] if found else []
        third = PASSAGE_WORDS // 3

        def reach(first: int, count: int) -> tuple[int, int]:
            return found[max(first, 0)].start(), found[min(first + count, len(found)) - 1].end()

        firsts = range(0, len(found), third // 2)
        scores = self._screen.decision_function([text[slice(*reach(first, third))] for first in firsts])
        chosen: list[int] = []
        for index in np.argsort(-scores):
            if len(chosen) < MOST_PASSAGES and all(
                abs(firsts[index] - other) >= 2 * third for other in chosen
            ):
                chosen.append(firsts[index])
        return [reach(first - third, PASSAGE_WORDS) for first in chosen]

    def _find_in(self, text: str) -> Iterator[Span]:
        found, odds = self._tagger.odds(text)
        gaps = [text[left.end() : right.start()] for left, right in pairwise(found)]
        bonus = CLAUSE_BONUS * np.array([True, *(bool(_PUNCTUATION.search(gap)) for gap in gaps), True])
        for _ in range(MOST_PHRASES):
            if not found or odds.max() < LEAST_ODDS:
                return
            firsts, stops = zip(*(_best_run(odds + lean, bonus) for lean in LEANS), strict=True)
            readings = []
            for first, stop in product(set(firsts), set(stops)):
                phrase = text[found[first].start() : found[stop - 1].end()]
                checked = special.logit(self._checker.chances(phrase)["phrase"])
                tagged = (odds[first:stop] + LEANS[1]).sum() + bonus[first] + bonus[stop]
                readings.append((tagged + CHECKER_WEIGHT * checked, first, stop, checked))
            _, first, stop, checked = max(readings)
            edge = min(odds[first] + bonus[first], odds[stop - 1] + bonus[stop])
            confidence = _confidence(odds[first:stop].mean(), checked, edge)
            yield Span(found[first].start(), found[stop - 1].end(), confidence)
            odds[first:stop] = -1000


def _confidence(tagged: float, checked: float, edge: float) -> float:
    """From three log-odds. The line was set by hand, so that few ordinary sentences reach 0.4."""
    confidence = float(special.expit(0.75 * (tagged + checked - 1.1)))
    # A phrase with a doubtful first or last word may have taken it from the sentence beside it.
    return confidence if min(tagged, edge) > 0 else min(confidence, DOUBTFUL)


def _best_run(odds: np.ndarray, bonus: np.ndarray) -> tuple[int, int]:
    """The run of words, around the likeliest one, with the highest total."""
    totals, peak = np.concatenate([[0], odds.cumsum()]), int(odds.argmax()) + 1
    return int((bonus - totals)[:peak].argmax()), peak + int((bonus + totals)[peak:].argmax())


def _scrap(text: str, random: Random) -> str:
    parts = text.split()
    first = random.randrange(len(parts))
    return " ".join(parts[first : first + random.randint(1, 5)])


def _joined(
    phrases: list[str], company: list[list[str]], lookalikes: list[str], random: Random
) -> Iterator[tuple[str, int, int]]:
    """Training texts, each with the start and end of its phrase. A lookalike takes its place in some."""
    yield from ((phrase, 0, len(phrase)) for phrase in phrases)
    yield from ((text, 0, 0) for text in lookalikes)
    # The tagger learns word by word, so a short phrase is drawn more often to teach as much as a long one.
    shares = [1 / len(phrase.split()) for phrase in phrases]
    for _ in range(JOINED_EXAMPLES):
        is_phrase = random.random() < 0.75
        middle = random.choices(phrases, shares)[0] if is_phrase else random.choice(lookalikes)
        middle = random.choice(_LEAD_INS) * (random.random() < 0.25) + middle
        middle += random.choice(_TAILS) * (random.random() < 0.15)
        has_before, has_after = random.choice([(1, 0), (1, 0), (0, 1), (0, 1), (1, 1)])
        before = random.choice(random.choice(company))[-120:] + random.choice(JOINTS)
        after = random.choice((*JOINTS, " but ", ", but ")) + random.choice(random.choice(company))[:120]
        before, after = before * has_before, after * has_after
        yield before + middle + after, len(before), len(before) + len(middle) * is_phrase
