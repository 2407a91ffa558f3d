"""Similarity of ratings: per attribute `max(0, 1 - |a - b| / interval)`, then a weighted mean."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from tcbr.spec import Spec


class RatingTable:
    """A row of ratings for each case. A missing rating has no similarity to any other."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._ratings = np.empty((len(spec.attributes), 0), np.float32)

    def add(self, rows: Iterable[Mapping[str, int]]) -> None:
        names = [attribute.name for attribute in self._spec.attributes]
        new = np.array([[ratings.get(name, np.inf) for name in names] for ratings in rows], np.float32)
        self._ratings = np.hstack([self._ratings, new.reshape(-1, len(names)).T])

    def similarity(self, ratings: Mapping[str, int]) -> NDArray[np.float32]:
        """Every row's similarity, over the attributes that were rated."""
        total, weights = np.zeros(self._ratings.shape[1]), 0.0
        for attribute, column in zip(self._spec.attributes, self._ratings, strict=True):
            if attribute.name in ratings:
                distance = np.abs(column - ratings[attribute.name], dtype=float) / self._spec.scale.interval
                total += attribute.weight * np.maximum(0, 1 - distance)
                weights += attribute.weight
        return (total / (weights or 1)).astype(np.float32)
