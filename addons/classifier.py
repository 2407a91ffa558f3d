"""Logistic regression on what a text means, its words and its spelling."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from addons.encoder import encode

# A message shows what it is early on.
OPENING_CHARACTERS = 400
# How much the encoder counts beside each set of TF-IDF features.
MEANING_WEIGHT = 2.0


def words(text: str) -> list[str]:
    """Words, question marks and emoji. Which number was typed says nothing about the act."""
    plain = re.sub(r"\d+", "0", re.sub("['’\ufe0f]", "", text.lower()))
    return re.findall(r"\w+|[?\u2600-\U0001faff]", plain)


def _marked_words(text: str) -> list[str]:
    return ["START", *words(text), "END"]


def _spelling(text: str) -> str:
    return " ".join(words(text))


class TextClassifier:
    """The encoder knows words that the examples lack. TF-IDF sees the small words and slips that it blurs."""

    def __init__(self, texts: Sequence[str], labels: Sequence[str]) -> None:
        self._vectorizers = [
            TfidfVectorizer(
                tokenizer=_marked_words, token_pattern=None, ngram_range=(1, 2), sublinear_tf=True
            ),
            TfidfVectorizer(
                preprocessor=_spelling, analyzer="char_wb", ngram_range=(2, 4), min_df=2, sublinear_tf=True
            ),
        ]
        for vectorizer in self._vectorizers:
            vectorizer.fit(texts)
        # An act with few examples is no rarer in use, so the counts are partly evened out.
        weights = {label: (len(labels) / count) ** 0.5 for label, count in Counter(labels).items()}
        model = LogisticRegression(C=3, class_weight=weights, tol=1.0, max_iter=200)
        model.fit(self._features(texts), labels)
        self._labels = [str(label) for label in model.classes_]
        # Kept in the order that a sparse product needs, or every message would copy them.
        self._weights, self._offsets = np.ascontiguousarray(model.coef_.T), model.intercept_

    def chances(self, text: str) -> dict[str, float]:
        [scores] = self._features([text]) @ self._weights + self._offsets
        odds = np.exp(scores - scores.max())
        return dict(zip(self._labels, (odds / odds.sum()).tolist(), strict=True))

    def _features(self, texts: Sequence[str]) -> sparse.csr_matrix:
        openings = [text[:OPENING_CHARACTERS] for text in texts]
        meanings = sparse.csr_matrix(np.array([encode(text).sentence for text in openings]) * MEANING_WEIGHT)
        return sparse.hstack([meanings, *(each.transform(openings) for each in self._vectorizers)], "csr")
