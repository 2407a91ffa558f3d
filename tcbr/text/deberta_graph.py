"""Turns the published weights of a DeBERTa model into an 8-bit ONNX model that takes adapters."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from onnx.helper import make_tensor_value_info

from tcbr.text.bert_graph import HEADS, Graph

# Up to this many pieces, each distance has a vector of its own.
LONGEST_PASSAGE = 128
EPSILON = 1e-7
# Attention adds up three products of 64 terms: of two words, and of each word with their distance.
ATTENTION_SCALE = (3 * 64) ** -0.5
# Each matrix has a low-rank correction (LoRA), which is given with each passage.
RANK = 8
ATTENTION_INPUTS = ("query_proj", "key_proj", "value_proj")
# The last two of its twelve layers judge a whole passage, and blur its words together.
LAYER_NAMES = [f"deberta.encoder.layer.{number}" for number in range(10)]
_BLOCK = 32


def convert_features(weights: Path, target: Path) -> None:
    """The model gives a vector for each piece."""
    graph = _Graph(weights)
    pieces = graph.look_up("pieces", graph.read("deberta.embeddings.word_embeddings.weight"))
    scale_and_bias = graph.scale_and_bias("deberta.embeddings.LayerNorm")
    state = graph.node("LayerNormalization", pieces, *scale_and_bias, epsilon=EPSILON)
    for name in LAYER_NAMES:
        state = graph.layer(state, name)
    graph.save(state, target)


def distance_vectors(read: Callable[[str], NDArray[np.float32]], matrix: str) -> NDArray[np.float32]:
    """For each head, a column for each distance of a query past a key, from the most negative up."""
    table = read("deberta.encoder.rel_embeddings.weight")
    table = table[len(table) // 2 + np.arange(1 - LONGEST_PASSAGE, LONGEST_PASSAGE)]
    table = (table - table.mean(axis=1, keepdims=True)) / np.sqrt(table.var(axis=1, keepdims=True) + EPSILON)
    table = table * read("deberta.encoder.LayerNorm.weight") + read("deberta.encoder.LayerNorm.bias")
    vectors = ATTENTION_SCALE * (table @ read(f"{matrix}.weight").T + read(f"{matrix}.bias"))
    return np.ascontiguousarray(vectors.T).reshape(HEADS, -1, len(table))


class _Graph(Graph):
    def __init__(self, weights: Path) -> None:
        super().__init__(weights, EPSILON)
        distances = self.node("Sub", self.node("Transpose", "positions"), "positions")
        self._by_query = self.node(
            "Add", distances, self.constant(np.full((1, HEADS, 1, 1), LONGEST_PASSAGE - 1, np.int64))
        )
        self._by_key = self._transposed(self._by_query)

    def attend(self, state: str, name: str) -> str:
        queries, keys, values = (self.dense(state, f"{name}.{part}") for part in ATTENTION_INPUTS)
        of_queries = self._with_distances(queries, f"{name}.key_proj", self._by_query)
        of_keys = self._with_distances(keys, f"{name}.query_proj", self._by_key)
        bias = self.node("Add", of_queries, self._transposed(of_keys))
        inputs = (queries, keys, values, "", "", bias)
        return self.fused("MultiHeadAttention", *inputs, num_heads=HEADS, scale=ATTENTION_SCALE)

    def dense(self, state: str, name: str) -> str:
        result = self._blockwise(state, name)
        for part, shape in (("down", [None, RANK]), ("up", [RANK, None])):
            self.inputs.append(make_tensor_value_info(f"{name}.{part}", TensorProto.FLOAT, shape))
            state = self.node("MatMul", state, f"{name}.{part}")
        return self.node("Add", result, state)

    def _with_distances(self, words: str, matrix: str, columns: str) -> str:
        heads = self.node("Reshape", words, self.constant(np.array([0, 0, HEADS, -1], np.int64)))
        heads = self.node("Transpose", heads, perm=[0, 2, 1, 3])
        products = self.node("MatMul", heads, self.constant(distance_vectors(self.read, matrix)))
        return self.node("GatherElements", products, columns, axis=3)

    def _transposed(self, squares: str) -> str:
        return self.node("Transpose", squares, perm=[0, 1, 3, 2])

    def _blockwise(self, state: str, name: str) -> str:
        """Rounds in small blocks, which is slower. With one scale, the outliers would drown the rest."""
        weights = self.read(f"{name}.weight")
        width_out, width_in = weights.shape
        blocks = weights.reshape(width_out, -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127
        rounded = self.constant((np.round(blocks / scales) + 128).astype(np.uint8))
        bias = self.constant(self.read(f"{name}.bias"))
        inputs = (state, rounded, self.constant(scales.ravel()), "", "", bias)
        # At this level of accuracy the state is rounded to 8 bits too.
        return self.fused(
            "MatMulNBits", *inputs, K=width_in, N=width_out, bits=8, block_size=_BLOCK, accuracy_level=4
        )
