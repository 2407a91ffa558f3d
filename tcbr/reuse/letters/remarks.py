"""The tone of one remark, and what it is about: two regressions on the pretrained models' vectors.

`scripts/learn_remarks.py` learns their weights from model-written remarks.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from tcbr.text.bert import TONE_MODEL
from tcbr.text.encoder import encode

WEIGHTS = Path(__file__).with_suffix(".npz")
_MOST_PIECES = 60
# Meaning tells a plain fact from an opinion, but is poor at telling good from bad.
_FEELING_WEIGHT = 2


class Remark(NamedTuple):
    """The chances that it is praise, that it is a complaint, and that it is about each point."""

    good: float
    bad: float
    points: dict[str, float]
    likeliest: str


@lru_cache(maxsize=4096)
def read_remark(text: str) -> Remark:
    chances = {}
    for name, vector in vectors(text).items():
        weights, labels = _learned()[name], _learned()[f"{name}_labels"].tolist()
        chances[name] = dict(zip(labels, softmax(vector @ weights[:-1] + weights[-1]).tolist(), strict=True))
    tones, points = chances["tones"], chances["points"]
    return Remark(tones["good"], tones["bad"], points, max(points, key=points.__getitem__))


def vectors(text: str) -> dict[str, NDArray[np.float32]]:
    """What each regression reads."""
    [meaning] = encode([text])
    feeling = TONE_MODEL.run(TONE_MODEL.pieces(text)[:_MOST_PIECES]).mean(axis=0)
    feeling *= _FEELING_WEIGHT / np.linalg.norm(feeling)
    return {"tones": np.concatenate([meaning, feeling]), "points": meaning}


@cache
def _learned() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS) as file:
        return dict(file)
