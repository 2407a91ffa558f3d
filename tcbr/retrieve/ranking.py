"""The best few of many scores."""

import numpy as np
from numpy.typing import NDArray

_STRIDE = 16


def best_rows(scores: NDArray[np.float32], k: int) -> NDArray[np.intp]:
    """The rows of the k highest scores above zero, best first. The later row wins a tie."""
    if k <= 0:
        return np.empty(0, np.intp)
    # The k-th best of all is at least the k-th best of a sample, so a cheap sample rules out most rows.
    sample = scores[::_STRIDE].copy()
    floor = 0.0
    if len(sample) >= k:
        sample.sort()
        floor = sample.item(-k)
    rows = (scores >= floor if floor > 0 else scores > 0).nonzero()[0]
    return rows.take(scores.take(rows).argsort(kind="stable")[: -k - 1 : -1])
