"""Gives each word of a text its odds of being inside a phrase."""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np
from scipy import special
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from addons.classifier import words
from addons.encoder import encode

WORD = re.compile(r"‹\w+›|\w+(?:['’]\w+)*")
_HASHER = FeatureHasher(2**17, input_type="string", alternate_sign=False)


class WordTagger:
    """One model reads the encoder's vectors and one the spelling. They seldom make the same mistake."""

    def __init__(self, examples: Iterable[tuple[str, int, int]]) -> None:
        """Each example is a text with the start and end of its phrase."""
        meanings, spellings, labels = [], [], []
        for text, start, end in examples:
            found, vectors = _word_vectors(text)
            meanings += _meanings(vectors)
            spellings += _spellings(found)
            labels += [start <= word.start() < end for word in found]
        self._by_meaning = MLPClassifier((96,), alpha=0.01, max_iter=10, random_state=0)
        self._by_meaning.fit(np.array(meanings), labels)
        self._by_spelling = LogisticRegression(solver="liblinear", random_state=0)
        self._by_spelling.fit(_HASHER.transform(spellings), labels)

    def odds(self, text: str) -> tuple[list[re.Match[str]], np.ndarray]:
        """The words that the encoder reached, and the log-odds of each."""
        found, vectors = _word_vectors(text)
        if not found:
            return [], np.zeros(0)
        by_meaning = self._by_meaning.predict_proba(_meanings(vectors))[:, 1].clip(0.001, 0.999)
        by_spelling = self._by_spelling.decision_function(_HASHER.transform(_spellings(found)))
        return found, (special.logit(by_meaning) + by_spelling) / 2


def _word_vectors(text: str) -> tuple[list[re.Match[str]], np.ndarray]:
    encoding = encode(text)
    pieces = dict(zip(encoding.starts, encoding.pieces, strict=True))
    found = [word for word in WORD.finditer(text) if word.start() in pieces]
    return found, np.array([pieces[word.start()] for word in found])


def _meanings(vectors: np.ndarray) -> list[np.ndarray]:
    """Each word's vector, beside those of the few words before it and after it."""
    return [
        np.concatenate([vector, vectors[max(at - 3, 0) : at].sum(0) / 3, vectors[at + 1 : at + 4].sum(0) / 3])
        for at, vector in enumerate(vectors)
    ]


def _spellings(found: list[re.Match[str]]) -> list[list[str]]:
    # Five letters with none doubled make "annonymously" and "anonymous" one word.
    stems = [re.sub(r"(.)\1", r"\1", "".join(words(word[0])))[:5] for word in found]
    padded = ["START", *stems, "END"]
    return [
        [
            *(stem, f"{left} _", f"_ {right}", f"{left} {stem} _", f"_ {stem} {right}"),
            *(f"{other} … _" for other in stems[max(at - 4, 0) : at]),
            *(f"_ … {other}" for other in stems[at + 1 : at + 5]),
        ]
        for at, (left, stem, right) in enumerate(zip(padded, stems, padded[2:], strict=False))
    ]
