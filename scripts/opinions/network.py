"""The tone model in PyTorch, with adapters and a head to learn. `tcbr.text.bert_graph` builds the same steps.

The transformers library needs a version of tokenizers that tcbr cannot use.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from tcbr.text.bert_graph import FIRST_ADAPTED, FIRST_POSITION, HEADS, LAYERS, MPNET, RANK, distance_bias

_WIDTH = 768
# MPNet's vectors are small, so the head would learn slowly without this.
HEAD_GAIN = 3


class Network:
    def __init__(self, weights: Path, outputs: int) -> None:
        self._fixed = load_file(weights)
        table = self._fixed["encoder.relative_attention_bias.weight"].numpy()
        self._distances = torch.tensor(distance_bias(table))
        self.learned = {"head": torch.randn(_WIDTH, outputs) / _WIDTH, "bias": torch.zeros(outputs)}
        for number in range(FIRST_ADAPTED, LAYERS):
            for part in (*MPNET.attention_inputs.split(), MPNET.attention, MPNET.widening, MPNET.narrowing):
                name = f"encoder.layer.{number}.{part}"
                width_out, width_in = self._fixed[f"{name}.weight"].shape
                self.learned[f"{name}.down"] = torch.randn(width_in, RANK) / width_in**0.5
                self.learned[f"{name}.up"] = torch.zeros(RANK, width_out)
        for its in self.learned.values():
            its.requires_grad_()

    def __call__(self, pieces: Tensor, positions: Tensor) -> Tensor:
        """A row holds several passages, each of which begins at position 0 and sees only itself."""
        passage = (positions == 0).cumsum(1)
        apart = passage[:, None, :, None] != passage[:, None, None, :]
        bias = self._distances.masked_fill(apart, -1e4)
        state = self._fixed["embeddings.word_embeddings.weight"][pieces]
        state += self._fixed["embeddings.position_embeddings.weight"][positions + FIRST_POSITION]
        state = self._normalise(state, "embeddings.LayerNorm")
        for number in range(LAYERS):
            state = self._layer(state, f"encoder.layer.{number}", bias)
        return HEAD_GAIN * state @ self.learned["head"] + self.learned["bias"]

    def _layer(self, state: Tensor, name: str, bias: Tensor) -> Tensor:
        queries, keys, values = (
            self._dense(state, f"{name}.{part}").unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in MPNET.attention_inputs.split()
        )
        attention = (queries @ keys.mT / (_WIDTH / HEADS) ** 0.5 + bias).softmax(3)
        attended = self._dense((attention @ values).transpose(1, 2).flatten(2), f"{name}.{MPNET.attention}")
        state = self._normalise(attended + state, f"{name}.{MPNET.attention_norm}")
        widened = functional.gelu(self._dense(state, f"{name}.{MPNET.widening}"))
        narrowed = self._dense(widened, f"{name}.{MPNET.narrowing}")
        return self._normalise(narrowed + state, f"{name}.{MPNET.norm}")

    def _dense(self, state: Tensor, name: str) -> Tensor:
        rows = state.flatten(0, 1)
        result = functional.linear(rows, self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"])
        if f"{name}.up" in self.learned:
            down, up = (self.learned[f"{name}.{part}"] for part in ("down", "up"))
            result = result.addmm_(rows @ down, up)
        return result.unflatten(0, state.shape[:2])

    def _normalise(self, state: Tensor, name: str) -> Tensor:
        return functional.layer_norm(
            state, [_WIDTH], self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"]
        )
