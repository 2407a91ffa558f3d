"""The thesis's representation of text: stemmed term frequencies, compared by cosine."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from math import hypot

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tcbr.text.keywords import keywords

Terms = tuple[str, ...]
Scores = NDArray[np.float64]
Rows = NDArray[np.intp]

# Sums of the same numbers in another order differ in the last bits, which must not break a tie.
DIGITS = 9


@lru_cache(maxsize=50_000)
def terms(text: str) -> Terms:
    """A text's keywords. They are cached because methods refit after every saved case and in every fold."""
    return tuple(keywords(text))


class TermSpace:
    """Documents as sparse rows. As a Case Retrieval Net, each column is one keyword's relevance arcs."""

    def __init__(self, documents: Sequence[Sequence[str]]) -> None:
        self.columns: dict[str, int] = {}
        found = [self.columns.setdefault(term, len(self.columns)) for text in documents for term in text]
        starts = np.cumsum([0, *map(len, documents)])
        self.counts = csr_array(
            (np.ones(len(found)), np.array(found, dtype=np.intp), starts),
            shape=(len(documents), len(self.columns)),
        )
        self.counts.sum_duplicates()

    def __len__(self) -> int:
        return int(self.counts.shape[0])

    @cached_property
    def unit(self) -> csr_array:
        return unit_rows(self.counts)

    @cached_property
    def arcs(self) -> csr_array:
        return self.unit.T.tocsr()

    def vectors(self, texts: Iterable[Mapping[str, float]]) -> csr_array:
        """A unit row for each weighted text. Unknown keywords match nothing, but count in its length."""
        values, columns, starts = [], [], [0]
        for weights in texts:
            length = hypot(*weights.values())
            known = [term for term in weights if term in self.columns]
            values += [weights[term] / length for term in known]
            columns += [self.columns[term] for term in known]
            starts.append(len(columns))
        return csr_array(
            (np.array(values), np.array(columns, dtype=np.intp), starts),
            shape=(len(starts) - 1, len(self.columns)),
        )

    def similarity(self, text: Sequence[str]) -> Scores:
        """The cosine with every document. Only those sharing a keyword are touched."""
        return (self.vectors([Counter(text)]) @ self.arcs).toarray()[0].round(DIGITS)

    def cosines(self, vectors: csr_array, rows: Rows) -> Scores:
        """The cosine of each vector with each of these documents."""
        if 4 * len(rows) < len(self):
            return (vectors @ self.unit[rows].T).toarray()
        return (vectors @ self.arcs).toarray()[:, rows]

    def by_centrality(self) -> Rows:
        """Documents in order of nearness to their centroid: the first is algorithm 4.3's prototype."""
        return np.argsort(-(self.unit @ self.counts.sum(axis=0)).round(DIGITS), kind="stable")


@lru_cache(maxsize=2)
def space_of(texts: tuple[str, ...]) -> TermSpace:
    """Methods compared on the same cases share their problem space and their solution space."""
    return TermSpace([terms(text) for text in texts])


def unit_rows(matrix: csr_array) -> csr_array:
    scaled = matrix.copy()
    scaled.data /= np.repeat(np.sqrt(matrix.power(2).sum(axis=1)), np.diff(matrix.indptr))
    return scaled


def top(scores: Scores, k: int) -> Rows:
    """The k best of the rows that scored at all, the earlier row winning a tie."""
    reached = np.flatnonzero(scores > 0)
    if len(reached) > k:
        reached = reached[scores[reached] >= np.partition(scores[reached], -k)[-k]]
    return reached[np.argsort(-scores[reached], kind="stable")[:k]]
