"""Which kind a case is, from its meaning and from its words.

A model on the sentence encoder knows the spec's examples, and so any wording of them. A model on terms
also learns the site's confirmed cases, and counts for more as they grow.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from threadpoolctl import ThreadpoolController

from tcbr.files import replacing
from tcbr.settings import load_settings
from tcbr.text.encoder import ENCODER, encode
from tcbr.text.glossary import Glossary

Terms = Sequence[str]
Scores = NDArray[np.float64]
TermModel = Callable[[Sequence[Terms]], Scores]

# Below this chance the likeliest kind is often wrong, so the chat asks.
SURE = 0.5
# The encoder's weight beside the terms, which halves once this many cases are confirmed.
_MEANING_WEIGHT, _HALVED_AT = 0.5, 500
# The encoder counts for less in a text of more terms, where the event is a small part of what is said.
_SHORT = 12
# A smaller batch is too few to learn its wording from.
_LEAST_TAUGHT = 100
# The encoder reads this many texts of a batch. The model on terms learns from those and labels the rest.
_MOST_ENCODED = 1000
# The figures of "ward 7 at 6am" would be taken for readings, such as a pulse.
_SCENE = re.compile(
    r"\b(?:(?:on|in) )?(?:ward|bay|bed|room) ?\d+\w?\b|\b(?:at )?\d{1,2}(?:(?:[:.]\d\d)? ?[ap]m|:\d\d)\b",
    re.IGNORECASE,
)


class Example(NamedTuple):
    text: str
    kind: str


class Labelled(NamedTuple):
    terms: Terms
    kind: str


class KindClassifier:
    """It knows the kinds that have an example. Confirmed cases of any other kind are ignored."""

    def __init__(
        self, glossary: Glossary, examples: tuple[Example, ...], confirmed: Sequence[Labelled]
    ) -> None:
        self._glossary, self._examples = glossary, examples
        self._kinds = sorted({example.kind for example in examples})
        self._labelled = [*_as_labelled(glossary, examples), *(c for c in confirmed if c.kind in self._kinds)]
        self._by_terms = _fit_on_terms(self._labelled)
        self._meaning_weight = _MEANING_WEIGHT / (1 + len(confirmed) / _HALVED_AT)
        # Each turn of a report asks about the same text, and searches about the same cases.
        self.chances = lru_cache(maxsize=2048)(self._chances)

    def _chances(self, text: str) -> dict[str, float]:
        """Each kind's chance, the likeliest first."""
        text = _SCENE.sub("", text)
        terms = [self._glossary.problem_terms(text)]
        [chances] = softmax(self._by_terms(terms) + self._by_meaning([text], terms), axis=1)
        return {self._kinds[at]: float(chances[at]) for at in np.argsort(-chances)}

    def label(self, texts: Sequence[str], terms: Sequence[Terms]) -> list[str]:
        """The likeliest kind of each text, given with its terms."""
        texts, terms = list(texts), list(terms)
        for at, text in enumerate(texts):
            if (event := _SCENE.sub("", text)) != text:
                texts[at], terms[at] = event, self._glossary.problem_terms(event)
        sample = np.unique(np.linspace(0, len(texts) - 1, _MOST_ENCODED).round().astype(int)).tolist()
        sampled = [terms[at] for at in sample]
        by_meaning = self._by_meaning([texts[at] for at in sample], sampled)
        by_terms = self._by_terms if len(texts) < _LEAST_TAUGHT else self._taught_by(sampled, by_meaning)
        scores = by_terms(terms)
        scores[sample] += by_meaning
        return [self._kinds[at] for at in scores.argmax(axis=1)]

    def _taught_by(self, batch: Sequence[Terms], by_meaning: Scores) -> TermModel:
        """A model that has learned a batch's own wording, from the surer half of each kind in it."""
        chances = softmax(_fit_on_terms(self._labelled, batch)(batch) + by_meaning, axis=1)
        taught = []
        for column, kind in enumerate(self._kinds):
            rows = np.flatnonzero(chances.argmax(axis=1) == column)
            surer = rows[np.argsort(-chances[rows, column])][: len(rows) // 2]
            taught += [Labelled(batch[row], kind) for row in surer]
        return _fit_on_terms(self._labelled + taught)

    def _by_meaning(self, texts: Sequence[str], terms: Sequence[Terms]) -> Scores:
        weights = _meaning_weights(self._examples)
        shortness = _SHORT / np.maximum(_SHORT, [[len(each)] for each in terms])
        return self._meaning_weight * shortness * (encode(texts) @ weights[:-1] + weights[-1])


def _fit(model: Any, inputs: Any, kinds: Sequence[str]) -> Any:
    # The matrices are small, and waking BLAS's threads for them takes longer than the sums.
    with _threads().limit(limits=1):
        return model.fit(inputs, kinds)


@lru_cache(maxsize=1)
def _threads() -> ThreadpoolController:
    return ThreadpoolController()


def _regression() -> Any:
    # scikit-learn takes a second to import, which commands that infer no kind should not pay.
    from sklearn.linear_model import LogisticRegression

    # Balanced, or a ward that confirms mostly falls would teach it that everything is a fall.
    return LogisticRegression(C=20, class_weight="balanced", max_iter=300)


def _fit_on_terms(labelled: Sequence[Labelled], unlabelled: Sequence[Terms] = ()) -> TermModel:
    """The unlabelled texts show which terms are a file's stock phrases, and so say little about a kind."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    known = [each.terms for each in labelled]
    vectors = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit([*known, *unlabelled])
    model = _fit(_regression(), vectors.transform(known), [each.kind for each in labelled])
    columns, idf, weights = vectors.vocabulary_, vectors.idf_, _weights(model)

    # scikit-learn's own prediction spends milliseconds on checking its input, however little there is.
    def score(terms: Terms) -> Scores:
        counts = Counter(columns[term] for term in terms if term in columns)
        places = list(counts)
        vector = (1 + np.log(list(counts.values()))) * idf[places]
        return vector @ weights[places] / (sqrt(vector @ vector) or 1) + weights[-1]

    return lambda texts: np.array([score(terms) for terms in texts])


def _weights(model: Any) -> Scores:
    """A column for each kind, whose last row is the intercept."""
    weights = np.vstack([model.coef_.T, model.intercept_])
    # For two kinds there is one column, which scores the second against the first.
    return weights if weights.shape[1] > 1 else np.hstack([0 * weights, weights])


@lru_cache(maxsize=8)
def _as_labelled(glossary: Glossary, examples: tuple[Example, ...]) -> list[Labelled]:
    return [Labelled(glossary.problem_terms(text), kind) for text, kind in examples]


@lru_cache(maxsize=8)
def _meaning_weights(examples: tuple[Example, ...]) -> Scores:
    """Encoding the examples takes seconds, so the weights are kept."""
    digest = hashlib.sha256(repr((ENCODER.revision, examples)).encode()).hexdigest()[:12]
    path = load_settings().cache / "models" / f"kinds-{digest}.npy"
    if not path.exists():
        model = _fit(_regression(), encode(text for text, _ in examples), [kind for _, kind in examples])
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as partial, partial.open("wb") as file:
            np.save(file, _weights(model))
    return np.load(path)
