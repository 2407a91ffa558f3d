"""The Case Retrieval Net: terms linked to rows by relevance arcs, as a sparse matrix.

A query activates its terms and sums along their arcs, so rows that share no term are never visited.
The activation of a row is the cosine of the two texts, weighing a term by sqrt(count) * idf * emphasis.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

# If this share of the rows hold a term, adding a whole column is quicker than following its arcs.
_COMMON = 1 / 8


class _Weighed(NamedTuple):
    """The arcs with all their weights multiplied in. A term's run from its start to the next term's.

    `common` keeps a whole column for each common term that has been asked for.
    """

    idf: list[float]
    starts: list[int]
    rows: NDArray[np.int32]
    strengths: NDArray[np.float32]
    common: dict[int, NDArray[np.float32]]
    size: int


class Net:
    def __init__(self, emphasis: Callable[[str], float]) -> None:
        self._emphasis = emphasis
        self._columns: dict[str, int] = {}
        self._emphases = array("f")
        self._arcs = sparse.csc_array((0, 0), dtype=np.float32)
        self._removed = 0
        self._weighed: _Weighed | None = None
        # A query reads this one value at a time, which is quicker from a list than from an array.
        self._frequency: list[int] = []

    @property
    def rows(self) -> int:
        return int(self._arcs.shape[0])

    def add(self, texts: Iterable[Sequence[str]]) -> None:
        """Append a row for each list of terms."""
        columns, ends = array("i"), array("i", [0])
        for terms in texts:
            for term in terms:
                if term not in self._columns:
                    self._emphases.append(self._emphasis(term))
                    self._columns[term] = len(self._columns)
            columns.extend(map(self._columns.__getitem__, terms))
            ends.append(len(columns))
        width = len(self._columns)
        arcs = (np.ones(len(columns), np.float32), np.array(columns), np.array(ends))
        new = sparse.csr_array(arcs, shape=(len(ends) - 1, width)).tocsc()
        new.sum_duplicates()
        np.sqrt(new.data, out=new.data)
        self._arcs.resize((self.rows, width))
        self._arcs = sparse.vstack([self._arcs, new], format="csc")
        self._changed()

    def remove(self, rows: Sequence[int]) -> None:
        """Cut every arc to these rows. Later rows keep their numbers."""
        if not rows:
            return
        gone = np.zeros(self.rows, bool)
        gone[rows] = True
        self._arcs.data[gone[self._arcs.indices]] = 0
        self._arcs.eliminate_zeros()
        self._removed += len(rows)
        self._changed()

    def frequency(self, term: str) -> int:
        """How many rows hold the term."""
        return self._frequency[self._columns[term]] if term in self._columns else 0

    def unknown(self, terms: Iterable[str]) -> list[str]:
        """Those that no row holds."""
        return [term for term in terms if (at := self._columns.get(term)) is None or not self._frequency[at]]

    def weight(self, term: str) -> float:
        """How much a term tells one row from another.

        A term that no row holds weighs as much as the rarest.
        """
        if term in self._columns:
            return (self._weighed or self._weigh()).idf[self._columns[term]]
        return (1 + log((1 + self.rows - self._removed) / 2)) * self._emphasis(term)

    def activate(self, terms: Sequence[str]) -> NDArray[np.float32]:
        """Every row's similarity to the terms, from 0 to 1."""
        idf, starts, rows, strengths, common, size = self._weighed or self._weigh()
        sums, square, rare_rows, rare_strengths = np.zeros(size, np.float32), 0.0, [], []
        for term, count in Counter(terms).items():
            if (column := self._columns.get(term)) is None:
                square += count * self.weight(term) ** 2
                continue
            square += count * idf[column] ** 2
            start, end = starts[column], starts[column + 1]
            if end - start < _COMMON * size:
                rare_rows.append(rows[start:end])
                rare_strengths.append(
                    strengths[start:end] * count**0.5 if count > 1 else strengths[start:end]
                )
                continue
            if column not in common:
                common[column] = np.zeros_like(sums)
                common[column][rows[start:end]] = strengths[start:end]
            sums += common[column] * count**0.5 if count > 1 else common[column]
        if rare_rows:
            np.add.at(sums, np.concatenate(rare_rows, dtype=np.intp), np.concatenate(rare_strengths))
        sums *= 1 / (square**0.5 or 1)
        return sums

    def _changed(self) -> None:
        self._frequency = np.diff(self._arcs.indptr).tolist()
        self._weighed = None

    def _weigh(self) -> _Weighed:
        """A few passes over the arcs, for the first query after a change."""
        rarity = (1 + self.rows - self._removed) / (1 + np.maximum(self._frequency, 1))
        idf = (1 + np.log(rarity, dtype=np.float32)) * np.array(self._emphases)
        arcs = self._arcs
        strengths = arcs.data * np.repeat(idf**2, self._frequency)
        lengths = np.sqrt(np.bincount(arcs.indices, arcs.data * strengths, self.rows), dtype=np.float32)
        strengths /= lengths[arcs.indices]
        self._weighed = _Weighed(idf.tolist(), arcs.indptr.tolist(), arcs.indices, strengths, {}, self.rows)
        return self._weighed
