"""The keywords that a new problem's solution is likely to hold."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, repeat

import numpy as np
from numpy.typing import NDArray

from tcbr.reuse.actions.neighbours import Neighbourhood
from tcbr.reuse.actions.usage import Usage

Matrix = NDArray[np.float32]
# How far to lean toward the new problem's words, and away from words that every solution holds.
_CARRY, _SPECIFIC = 1.2, 0.3
# A term's agreement is shrunk toward the average as if by this many pairs of cases.
_PRIOR_PAIRS = 4


def expected_keywords(near: Neighbourhood, usage: Usage) -> dict[str, float]:
    """The retrieved solutions' weighted centroid, less a little of the usual (mean) solution.

    The new problem's words that those cases lack are added, at the rate at which their own problems'
    words came back in their solutions.
    """
    solutions = [neighbour.solution for neighbour in near.retrieved]
    words = numbered(dict.fromkeys(chain(near.problem_keywords, *solutions)))
    vectors = as_matrix(solutions, words)
    vectors /= np.maximum(1, np.linalg.norm(vectors, axis=1, keepdims=True))
    mean = np.array([usage.usual.get(word, 0) for word in words], np.float32)
    weights = _weights(near, vectors, mean, usage.usual_square)
    expected = weights @ vectors
    problems = as_matrix([neighbour.problem_keywords for neighbour in near.retrieved], words)
    carried = weights @ (vectors * problems).sum(axis=1)
    asked = weights @ [len(neighbour.problem_keywords) for neighbour in near.retrieved]
    expected += (
        _CARRY
        * carried
        / (asked or 1)
        * as_matrix([near.problem_keywords], words)[0]
        * (1 - weights @ problems)
    )
    expected = expected / (np.linalg.norm(expected) or 1) - _SPECIFIC * mean
    return dict(zip(words, expected.tolist(), strict=True))


def numbered(words: Iterable[str]) -> dict[str, int]:
    return dict(zip(words, count(), strict=False))


def as_matrix(rows: Sequence[Mapping[str, int]], columns: Mapping[str, int]) -> Matrix:
    """A row for each bag of keywords with its counts in their columns. Other keywords are left out."""
    matrix = np.zeros((len(rows), len(columns) + 1), np.float32)
    places = np.fromiter(map(columns.get, chain.from_iterable(rows), repeat(-1)), np.intp)
    owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    matrix[owners, places] = np.fromiter(chain.from_iterable(row.values() for row in rows), np.float32)
    return matrix[:, :-1]


def _weights(near: Neighbourhood, vectors: Matrix, mean: Matrix, mean_square: float) -> Matrix:
    """Each retrieved case's share of the vote.

    A shared term counts for more when the cases that hold it agree on the solution: "insulin" says more
    about what was done than "trolley" does, though the two are as rare.
    """
    usualness = vectors @ mean
    agreement = vectors @ vectors.T - usualness[:, None] - usualness + mean_square
    np.fill_diagonal(agreement, 0)
    average = max(agreement.mean(), 0.005)
    holds = as_matrix(
        [dict.fromkeys(n.problem & near.terms, 1) for n in near.retrieved], numbered(near.weights)
    )
    holders = holds.sum(axis=0)
    together = (holds * (agreement @ holds)).sum(axis=0) + _PRIOR_PAIRS * average
    telling = np.sqrt(np.maximum(together / (holders * (holders - 1) + _PRIOR_PAIRS), average / 4))
    shares = holds * np.square(list(near.weights.values()))
    plain = np.array([neighbour.similarity for neighbour in near.retrieved])
    similarity = plain * (shares @ telling + 1e-9) / (shares.sum(axis=1) + 1e-9)
    similarity *= plain.max() / similarity.max()
    # The weight rises steeply near 1, so that one almost identical case outweighs many loose matches.
    weights: Matrix = (similarity**2 / (1 - 0.7 * similarity)).astype(np.float32)
    return weights / weights.sum()
