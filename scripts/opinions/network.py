"""The tone model in PyTorch, with adapters and a head to learn.

`tcbr.text.deberta_graph` builds the same steps. The transformers library needs a version of tokenizers that
tcbr cannot use.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from tcbr.text.bert_graph import HEADS
from tcbr.text.deberta_graph import (
    ATTENTION_INPUTS,
    ATTENTION_SCALE,
    EPSILON,
    LAYER_NAMES,
    LONGEST_PASSAGE,
    RANK,
    distance_vectors,
)

_WIDTH = 768
_MATRICES = (
    *(f"attention.self.{part}" for part in ATTENTION_INPUTS),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


class Network:
    def __init__(self, weights: Path, outputs: int) -> None:
        self._fixed = {name: its.float() for name, its in load_file(weights).items()}
        self._distances = {
            matrix: torch.tensor(distance_vectors(lambda name: self._fixed[name].numpy(), matrix))
            for layer in LAYER_NAMES
            for matrix in (f"{layer}.attention.self.query_proj", f"{layer}.attention.self.key_proj")
        }
        places = torch.arange(LONGEST_PASSAGE)
        self._columns = places[:, None] - places + LONGEST_PASSAGE - 1
        self.learned = {"head": torch.randn(_WIDTH, outputs) / _WIDTH, "bias": torch.zeros(outputs)}
        for name in (f"{layer}.{matrix}" for layer in LAYER_NAMES for matrix in _MATRICES):
            width_out, width_in = self._fixed[f"{name}.weight"].shape
            self.learned[f"{name}.down"] = torch.randn(width_in, RANK) / width_in**0.5
            self.learned[f"{name}.up"] = torch.zeros(RANK, width_out)
        for its in self.learned.values():
            its.requires_grad_()

    def __call__(self, pieces: Tensor, positions: Tensor) -> Tensor:
        """A row holds several passages, each of which begins at position 0 and sees only itself."""
        passage = (positions == 0).cumsum(1)
        apart = -1e4 * (passage[:, None, :, None] != passage[:, None, None, :])
        state = self._fixed["deberta.embeddings.word_embeddings.weight"][pieces]
        state = self._normalise(state, "deberta.embeddings.LayerNorm")
        for name in LAYER_NAMES:
            state = self._layer(state, name, apart)
        return state @ self.learned["head"] + self.learned["bias"]

    def _layer(self, state: Tensor, name: str, apart: Tensor) -> Tensor:
        attended = self._attend(state, f"{name}.attention.self", apart)
        attended = self._dense(attended, f"{name}.attention.output.dense")
        state = self._normalise(attended + state, f"{name}.attention.output.LayerNorm")
        widened = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
        narrowed = self._dense(widened, f"{name}.output.dense")
        return self._normalise(narrowed + state, f"{name}.output.LayerNorm")

    def _attend(self, state: Tensor, name: str, apart: Tensor) -> Tensor:
        queries, keys, values = (
            self._dense(state, f"{name}.{part}").unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in ATTENTION_INPUTS
        )
        odds = (ATTENTION_SCALE * queries) @ keys.mT + apart
        odds += (queries @ self._distances[f"{name}.key_proj"]).gather(3, self._columns.expand_as(odds))
        odds += (keys @ self._distances[f"{name}.query_proj"]).gather(3, self._columns.T.expand_as(odds)).mT
        return (odds.softmax(3) @ values).transpose(1, 2).flatten(2)

    def _dense(self, state: Tensor, name: str) -> Tensor:
        rows = state.flatten(0, 1)
        result = functional.linear(rows, self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"])
        down, up = (self.learned[f"{name}.{part}"] for part in ("down", "up"))
        return result.addmm_(rows @ down, up).unflatten(0, state.shape[:2])

    def _normalise(self, state: Tensor, name: str) -> Tensor:
        scale, bias = (self._fixed[f"{name}.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, [_WIDTH], scale, bias, EPSILON)
