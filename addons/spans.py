"""Finds one kind of phrase inside longer messages, learning from examples of the phrase alone."""

from __future__ import annotations

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse, special
from sklearn.feature_extraction import FeatureHasher
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from addons.classifier import TextClassifier, words
from addons.encoder import encode
from addons.mixing import JOINTS

_WORD = re.compile(r"‹\w+›|\w+(?:['’]\w+)*")
_PUNCTUATION = re.compile(r"[.,;:!?()\n–—]| - ")
_HASHER = FeatureHasher(2**16, input_type="string", alternate_sign=False)
# The encoder is too slow for all of a long message, so it reads the passages with the likeliest words.
PASSAGE_WORDS = 48
MOST_PASSAGES = 2
# In log-odds, how much a phrase prefers to start and end with its clause.
CLAUSE_BONUS = 1.5
LOOKALIKES = 300
JOINED_EXAMPLES = 2000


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
        ranked = [
            others[index] for index in np.argsort(-self._screen.decision_function(others), kind="stable")
        ]
        lookalikes, unlike = ranked[:LOOKALIKES], ranked[LOOKALIKES::10]
        self._checker = TextClassifier(
            phrases + lookalikes + unlike,
            ["phrase"] * len(phrases) + ["lookalike"] * len(lookalikes) + ["unlike"] * len(unlike),
        )
        rows, labels = [], []
        for text, start, end in _joined(phrases, company, lookalikes):
            found, features = _word_features(text)
            rows.append(features)
            labels += [start <= word.start() < end for word in found]
        self._tagger = LogisticRegression(C=0.3, max_iter=100).fit(sparse.vstack(rows), labels)

    def find(self, text: str) -> list[Span]:
        spans: list[Span] = []
        for start, end in self._passages(text):
            for span in self._find_in(text[start:end]):
                spans.append(Span(start + span.start, start + span.end, span.confidence))
        return sorted(spans)

    def _passages(self, text: str) -> list[tuple[int, int]]:
        found = list(_WORD.finditer(text))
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
        found, features = _word_features(text)
        if not found:
            return
        odds = self._tagger.decision_function(features)
        gaps = [text[left.end() : right.start()] for left, right in zip(found, found[1:], strict=False)]
        bonus = CLAUSE_BONUS * np.array([True, *(bool(_PUNCTUATION.search(gap)) for gap in gaps), True])
        while odds.max() > -1:
            first, stop = _best_run(odds, bonus)
            start, end = found[first].start(), found[stop - 1].end()
            tagged = special.expit(odds[first:stop]).mean()
            checked = self._checker.chances(text[start:end])["phrase"]
            yield Span(start, end, float(np.sqrt(tagged * checked)))
            odds[first:stop] = -100


def _best_run(odds: np.ndarray, bonus: np.ndarray) -> tuple[int, int]:
    """The run of words, around the likeliest one, with the highest total."""
    totals, peak = np.concatenate([[0], odds.cumsum()]), int(odds.argmax()) + 1
    return int((bonus - totals)[:peak].argmax()), peak + int((bonus + totals)[peak:].argmax())


def _joined(
    phrases: list[str], company: list[list[str]], lookalikes: list[str]
) -> Iterator[tuple[str, int, int]]:
    """Training texts, each with the start and end of its phrase. A lookalike takes its place in some."""
    yield from ((phrase, 0, len(phrase)) for phrase in phrases)
    yield from ((text, 0, 0) for text in lookalikes if words(text))
    random = Random(0)
    joints = (*JOINTS, " but ", ", but ", " and ")
    for _ in range(JOINED_EXAMPLES):
        is_phrase = random.random() < 0.7
        middle = random.choice(phrases if is_phrase else lookalikes)
        has_before, has_after = random.choice([(1, 0), (1, 0), (0, 1), (0, 1), (1, 1)])
        before = (random.choice(random.choice(company))[-120:] + random.choice(joints)) * has_before
        after = (random.choice(joints) + random.choice(random.choice(company))[:120]) * has_after
        yield before + middle + after, len(before), len(before) + len(middle) * is_phrase


def _word_features(text: str) -> tuple[list[re.Match[str]], sparse.csr_matrix]:
    """Each word, and a row for it: the vector of its first piece, its spelling and its neighbours'."""
    encoding = encode(text)
    pieces = dict(zip(encoding.starts, encoding.pieces, strict=True))
    found = [word for word in _WORD.finditer(text) if word.start() in pieces]
    if not found:
        return [], sparse.csr_matrix((0, 0))
    spelt = ["START", *("".join(words(word[0])) for word in found), "END"]
    spellings = [
        [word, f"{word[:4]}…", f"{left} _", f"_ {right}", f"{left} {word} _", f"_ {word} {right}"]
        for left, word, right in zip(spelt, spelt[1:], spelt[2:], strict=False)
    ]
    vectors = sparse.csr_matrix(np.array([pieces[word.start()] for word in found]))
    return found, sparse.hstack([vectors, _HASHER.transform(spellings)], "csr")
