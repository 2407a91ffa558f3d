"""Turns the published weights of a BERT model into an 8-bit ONNX model.

The weights are published for PyTorch. This form takes a third of the memory, and needs no PyTorch.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from onnx.helper import make_tensor_value_info
from safetensors import safe_open

HEADS = LAYERS = 12
# MPNet reads at most this many pieces here. Its positions count from 2.
LONGEST_PASSAGE, FIRST_POSITION = 128, 2
# Each matrix of MPNet's upper layers has a low-rank correction (LoRA), which is given with each passage.
FIRST_ADAPTED, RANK = 3, 8
_RUNTIME_OPERATORS = "com.microsoft"
# Processors without VNNI overflow when they add up products of full 8-bit weights.
_LARGEST_WEIGHT = 63
_BLOCK = 32


class _Layer(NamedTuple):
    """What an architecture calls the weights of one layer."""

    attention_inputs: str
    attention: str
    attention_norm: str
    widening: str
    narrowing: str
    norm: str


_BERT = _Layer(
    "attention.self.query attention.self.key attention.self.value",
    "attention.output.dense",
    "attention.output.LayerNorm",
    "intermediate.dense",
    "output.dense",
    "output.LayerNorm",
)
MPNET = _BERT._replace(
    attention_inputs="attention.attn.q attention.attn.k attention.attn.v",
    attention="attention.attn.o",
    attention_norm="attention.LayerNorm",
)


def convert_tagger(weights: Path, target: Path) -> None:
    """BERT with a token classifier, which gives each piece's probability of each label."""
    graph = _Graph(weights, epsilon=1e-12)
    places = graph.read("bert.embeddings.position_embeddings.weight")
    places += graph.read("bert.embeddings.token_type_embeddings.weight")[0]
    state = graph.embed("bert.embeddings", places)
    for number in range(LAYERS):
        state = graph.layer(state, f"bert.encoder.layer.{number}", _BERT)
    graph.save(graph.node("Softmax", graph.dense(state, "classifier"), domain=""), target)


def convert_features(weights: Path, target: Path) -> None:
    """MPNet, which gives a vector for each piece."""
    graph = _BlockwiseGraph(weights, epsilon=1e-5)
    state = graph.embed("embeddings", graph.read("embeddings.position_embeddings.weight")[FIRST_POSITION:])
    bias = graph.constant(distance_bias(graph.read("encoder.relative_attention_bias.weight")))
    # Each of these keeps the passage's positions along one side of the square.
    bias = graph.node("Gather", bias, "positions", domain="", axis=2)
    bias = graph.node("Gather", bias, "positions", domain="", axis=1)
    bias = graph.node("Squeeze", bias, graph.constant(np.array([3])), domain="")
    bias = graph.node("Transpose", bias, domain="", perm=[1, 0, 2, 3])
    for number in range(LAYERS):
        state = graph.layer(state, f"encoder.layer.{number}", MPNET, bias, number >= FIRST_ADAPTED)
    graph.save(state, target)


def distance_bias(table: NDArray[np.float32]) -> NDArray[np.float32]:
    """What each of MPNet's heads adds to one position's attention to another.

    The table has 16 rows for each direction: 8 for the nearest distances, and 8 on a log scale up to 128.
    """
    ahead = np.arange(LONGEST_PASSAGE) - np.arange(LONGEST_PASSAGE)[:, None]
    distance = np.abs(ahead)
    rows = np.where(distance < 8, distance, 2 + 2 * np.log2(distance.clip(8))).astype(int)
    return np.ascontiguousarray(table[rows + 16 * (ahead > 0)].transpose(2, 0, 1))


class _Graph:
    """Each method adds a step to the model, and gives the name of its result."""

    def __init__(self, weights: Path, epsilon: float) -> None:
        self.read, self._epsilon = safe_open(weights, "numpy").get_tensor, epsilon
        self._inputs = [
            make_tensor_value_info(name, TensorProto.INT64, [1, "length"]) for name in ("pieces", "positions")
        ]
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def embed(self, name: str, places: NDArray[np.float32]) -> str:
        pieces = self.look_up("pieces", self.read(f"{name}.word_embeddings.weight"))
        return self.add_and_normalise(pieces, self.look_up("positions", places), f"{name}.LayerNorm")

    def layer(self, state: str, name: str, parts: _Layer, bias: str = "", is_adapted: bool = False) -> str:
        dense = self.adapted if is_adapted else self.dense
        inputs = [dense(state, f"{name}.{part}") for part in parts.attention_inputs.split()]
        attended = self.node("MultiHeadAttention", *inputs, "", "", bias, num_heads=HEADS)
        attended = dense(attended, f"{name}.{parts.attention}")
        state = self.add_and_normalise(attended, state, f"{name}.{parts.attention_norm}")
        widened = self.node("Gelu", dense(state, f"{name}.{parts.widening}"))
        narrowed = dense(widened, f"{name}.{parts.narrowing}")
        return self.add_and_normalise(narrowed, state, f"{name}.{parts.norm}")

    def node(self, operator: str, *inputs: str, domain: str = _RUNTIME_OPERATORS, **settings: Any) -> str:
        result = f"step{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [result], domain=domain, **settings))
        return result

    def constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def look_up(self, indices: str, table: NDArray[np.float32]) -> str:
        rows = self.node("Gather", self.constant(table.astype(np.float16)), indices, domain="")
        return self.node("Cast", rows, domain="", to=TensorProto.FLOAT)

    def dense(self, state: str, name: str) -> str:
        weights = self.read(f"{name}.weight").T
        scales = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
        rounded = self.constant(np.round(weights / scales).astype(np.int8))
        bias = self.constant(self.read(f"{name}.bias"))
        return self.node("DynamicQuantizeMatMul", state, rounded, self.constant(scales), "", bias)

    def adapted(self, state: str, name: str) -> str:
        correction = state
        for part, shape in (("down", [None, RANK]), ("up", [RANK, None])):
            self._inputs.append(make_tensor_value_info(f"{name}.{part}", TensorProto.FLOAT, shape))
            correction = self.node("MatMul", correction, f"{name}.{part}", domain="")
        return self.node("Add", self.dense(state, name), correction, domain="")

    def add_and_normalise(self, state: str, earlier: str, name: str) -> str:
        scale, bias = (self.constant(self.read(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.node("SkipLayerNormalization", state, earlier, scale, bias, epsilon=self._epsilon)

    def save(self, result: str, target: Path) -> None:
        outputs = [make_tensor_value_info(result, TensorProto.FLOAT, [1, "length", "width"])]
        graph = helper.make_graph(self._nodes, "bert", self._inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
        model = helper.make_model(graph, ir_version=8, opset_imports=versions)
        # Weights in a file of their own are mapped into memory, and most of the word table is never read.
        target.with_name("weights").unlink(missing_ok=True)
        save_model(model, target, save_as_external_data=True, location="weights")


class _BlockwiseGraph(_Graph):
    """Rounds in small blocks, which is slower. With one scale, MPNet's outliers would drown the rest."""

    def dense(self, state: str, name: str) -> str:
        weights = self.read(f"{name}.weight")
        width_out, width_in = weights.shape
        blocks = weights.reshape(width_out, -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127
        rounded = self.constant((np.round(blocks / scales) + 128).astype(np.uint8))
        inputs = (
            state,
            rounded,
            self.constant(scales.ravel()),
            "",
            "",
            self.constant(self.read(f"{name}.bias")),
        )
        # At this level of accuracy the state is rounded to 8 bits too.
        return self.node(
            "MatMulNBits", *inputs, K=width_in, N=width_out, bits=8, block_size=_BLOCK, accuracy_level=4
        )
