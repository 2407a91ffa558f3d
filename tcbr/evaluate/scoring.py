"""Every measure for every draft of a method, and which differences between methods are real."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import kruskal

from tcbr.cases import Draft, Sentence
from tcbr.evaluate import metrics
from tcbr.reuse.papers.space import Scores, Terms, TermSpace, terms

SIGNIFICANCE = 0.05


@dataclass(frozen=True, slots=True)
class Measure:
    heading: str
    meaning: str
    ranked: bool = True


MEASURES = {
    "cosine": Measure("Cosine", "Keyword cosine between the draft and what was really written."),
    "lift": Measure("Lift", "That cosine, less the cosine with other cases' solutions. A constant scores 0."),
    "precision": Measure("Precision", "Share of the draft's keywords that were really written."),
    "recall": Measure("Recall", "Share of the keywords really written that the draft holds."),
    "f": Measure("F", "Harmonic mean of precision and recall."),
    "bleu": Measure("BLEU", "Keywords and keyword pairs shared with any reference."),
    "nist": Measure("NIST", "As BLEU, with rare keywords worth more. It can pass 1."),
    "accuracy": Measure("Accuracy", "Share of the draft's keywords rightly kept or rightly marked adapt."),
    "reuse_precision": Measure("Reuse precision", "Precision once the words marked adapt are deleted."),
    "reuse_recall": Measure("Reuse recall", "Recall once the words marked adapt are deleted."),
    "reuse_cosine": Measure("Reuse cosine", "Cosine once the words marked adapt are deleted."),
    "answered": Measure("Answered", "Share of problems that got a draft. The others score 0.", ranked=False),
    "words": Measure("Words", "Mean length of a draft.", ranked=False),
}
TEXT_MEASURES = ("cosine", "lift", "precision", "recall", "f", "bleu", "nist", "answered", "words")
MARK_MEASURES = ("accuracy", "reuse_precision", "reuse_recall", "reuse_cosine")


@dataclass(frozen=True, slots=True)
class Comparison:
    """Kruskal-Wallis over all methods, and the methods that it cannot tell from the best, pair by pair."""

    h: float
    p: float
    best: tuple[str, ...]


class Scorer:
    """Holds each query's references, the first being what was really written."""

    def __init__(self, references: Sequence[Sequence[str]]) -> None:
        self._references = [[terms(text) for text in texts] for texts in references]
        self._nist = metrics.Nist({text for texts in self._references for text in texts})
        self._written = TermSpace([texts[0] for texts in self._references])
        # Most methods offer the same best match and differ only in their marks.
        self._known: dict[tuple[int, Terms], dict[str, float]] = {}

    def score(self, drafts: Sequence[Draft]) -> dict[str, Scores]:
        """A value per query for each measure; NaN where it is undefined."""
        proposed = [_keywords(draft, without=("blank",)) for draft in drafts]
        rows = [
            self._text(number, proposed[number]) | self._marks(number, proposed[number], draft)
            for number, draft in enumerate(drafts)
        ]
        scores = {name: np.array([row[name] for row in rows]) for name in rows[0]}
        with_all = self._written.vectors(map(Counter, proposed)) @ self._written.unit.sum(axis=0)
        scores["lift"] = scores["cosine"] - (with_all - scores["cosine"]) / max(1, len(drafts) - 1)
        scores["answered"] = np.array([float(bool(draft.sentences)) for draft in drafts])
        scores["words"] = np.array([len(draft.text.split()) or np.nan for draft in drafts], dtype=float)
        return {name: scores[name] for name in MEASURES}

    def _text(self, number: int, proposed: Terms) -> dict[str, float]:
        if (number, proposed) not in self._known:
            references = self._references[number]
            self._known[number, proposed] = {
                "cosine": metrics.cosine(proposed, references[0]),
                "precision": metrics.precision(proposed, references[0]),
                "recall": metrics.recall(proposed, references[0]),
                "f": metrics.f_measure(proposed, references[0]),
                "bleu": metrics.bleu(proposed, references),
                "nist": self._nist.score(proposed, references),
            }
        return self._known[number, proposed]

    def _marks(self, number: int, proposed: Terms, draft: Draft) -> dict[str, float]:
        written = self._references[number][0]
        kept = _keywords(draft, without=("blank", "adapt"))
        return {
            "accuracy": metrics.annotation_accuracy(proposed, kept, written) if proposed else np.nan,
            "reuse_precision": metrics.precision(kept, written),
            "reuse_recall": metrics.recall(kept, written),
            "reuse_cosine": metrics.cosine(kept, written),
        }


def defined(values: Scores) -> Scores:
    return values[~np.isnan(values)]


def compare(values: Mapping[str, Scores]) -> Comparison:
    """Compare methods on one measure."""
    samples = {name: found.round(9) for name, scores in values.items() if len(found := defined(scores))}
    leader = max(samples.values(), key=np.mean, default=np.zeros(0))
    best = (name for name, sample in samples.items() if _kruskal([leader, sample])[1] >= SIGNIFICANCE)
    return Comparison(*_kruskal(list(samples.values())), tuple(best))


def _kruskal(samples: list[Scores]) -> tuple[float, float]:
    if len(samples) < 2 or np.ptp(np.concatenate(samples)) == 0:
        return 0.0, 1.0
    h, p = kruskal(*samples)
    # Equal samples can give a statistic a rounding error below zero, which has no p-value.
    return (float(h), float(p)) if h > 0 else (0.0, 1.0)


def pieces(sentence: Sentence) -> list[tuple[str, str]]:
    """The sentence as (text, kind) runs, where the kind is "blank", "adapt" or ""."""
    found, at = [], 0
    for span in sorted(sentence.spans, key=lambda span: span.start):
        found += [
            (sentence.text[at : span.start], ""),
            (sentence.text[max(at, span.start) : span.end], span.kind),
        ]
        at = max(at, span.end)
    return [(text, kind) for text, kind in [*found, (sentence.text[at:], "")] if text]


def _keywords(draft: Draft, without: tuple[str, ...]) -> Terms:
    texts = (
        "".join(" " if kind in without else text for text, kind in pieces(sentence))
        for sentence in draft.sentences
    )
    return tuple(term for text in texts for term in terms(text))
