"""IBM Model 1: how likely each solution word is to give rise to each problem word."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Words = Sequence[str]
# Every solution holds the empty word once, to explain the problem words that no real word does.
NULL = ""


class TranslationModel:
    """`t(problem word | solution word)`, trained by EM on (problem, solution) pairs.

    Training holds a link for each problem word and solution word that share a case. Past `max_links`
    the oldest pairs are left out, which bounds time and memory.
    """

    def __init__(
        self, pairs: Sequence[tuple[Words, Words]], iterations: int = 5, max_links: int = 12_000_000
    ) -> None:
        links = np.cumsum([len(set(problem)) * (len(set(solution)) + 1) for problem, solution in pairs[::-1]])
        pairs = pairs[-max(1, int(np.searchsorted(links, max_links, side="right"))) :]
        self.problem_words = _numbered(word for problem, _ in pairs for word in problem)
        self.solution_words = _numbered([NULL, *(word for _, solution in pairs for word in solution)])
        problems = _counts([problem for problem, _ in pairs], self.problem_words)
        self.background = problems.sum(axis=0) / max(1, problems.sum())
        self.table = _train(problems, self.count([solution for _, solution in pairs]), iterations)

    def probability(self, problem_word: str, solution_word: str) -> float:
        if problem_word not in self.problem_words or solution_word not in self.solution_words:
            return 0.0
        return float(self.table[self.problem_words[problem_word], self.solution_words[solution_word]])

    def count(self, solutions: Sequence[Words]) -> csr_array:
        """A row of word counts for each solution, the empty word included."""
        return _counts([[NULL, *solution] for solution in solutions], self.solution_words)

    def translate(self, words: Words, solutions: csr_array) -> NDArray[np.float64]:
        """`p(word | solution)`: a row for each counted solution, a column for each known problem word."""
        rows = self.table[[self.problem_words[word] for word in words]]
        return (solutions @ rows.toarray().T) / solutions.sum(axis=1)[:, None]

    def log_likelihood(self, problem: Words, solutions: csr_array, smoothing: float) -> NDArray[np.float64]:
        """`log p(problem | solution)` for each counted solution, mixed with how common each word is."""
        asked = Counter(word for word in problem if word in self.problem_words)
        background = self.background[[self.problem_words[word] for word in asked]]
        mixed = (1 - smoothing) * self.translate(list(asked), solutions) + smoothing * background
        return np.log(mixed) @ np.array(list(asked.values()))


def _numbered(words: Iterable[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(dict.fromkeys(words))}


def _counts(texts: Sequence[Words], columns: Mapping[str, int]) -> csr_array:
    rows = [[columns[word] for word in text if word in columns] for text in texts]
    found = np.array([column for row in rows for column in row], dtype=np.int32)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    counts = csr_array((np.ones(len(found)), found, starts), shape=(len(texts), len(columns)))
    counts.sum_duplicates()
    return counts


def _train(problems: csr_array, solutions: csr_array, iterations: int) -> csr_array:
    # One row for each word of each problem, holding the solution words that may have produced it.
    links = solutions[np.repeat(np.arange(problems.shape[0]), np.diff(problems.indptr))]
    widths = np.diff(links.indptr)
    sources = solutions.shape[1]
    cells, cell_of_link = np.unique(
        np.repeat(problems.indices.astype(np.int64) * sources, widths) + links.indices, return_inverse=True
    )
    produced, source = np.divmod(cells, sources)
    table = np.ones(len(cells))
    for _ in range(iterations if len(cells) else 0):
        shares = table[cell_of_link] * links.data
        shares *= np.repeat(problems.data / np.add.reduceat(shares, links.indptr[:-1]), widths)
        expected = np.bincount(cell_of_link, shares)
        table = expected / np.bincount(source, expected)[source]
    return csr_array((table, (produced, source)), shape=(problems.shape[1], sources))
