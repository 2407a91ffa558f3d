"""Turns the published weights of a BERT model into an 8-bit ONNX model.

The weights are published for PyTorch. This form takes a third of the memory, and needs no PyTorch.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open

_HEADS = 12
_RUNTIME_OPERATORS = "com.microsoft"
# Processors without VNNI overflow when they add up products of full 8-bit weights.
_LARGEST_WEIGHT = 63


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
_DISTILBERT = _Layer(
    "attention.q_lin attention.k_lin attention.v_lin",
    "attention.out_lin",
    "sa_layer_norm",
    "ffn.lin1",
    "ffn.lin2",
    "output_layer_norm",
)


def convert_tagger(weights: Path, target: Path) -> None:
    """BERT with a token classifier, which gives each piece's probability of each label."""
    graph = _Graph(weights)
    state = graph.embed("bert.embeddings", graph.read("bert.embeddings.token_type_embeddings.weight")[0])
    for number in range(12):
        state = graph.layer(state, f"bert.encoder.layer.{number}", _BERT)
    graph.save(graph.node("Softmax", graph.dense(state, "classifier"), domain=""), target)


def convert_features(weights: Path, target: Path) -> None:
    """DistilBERT, which gives a vector for each piece.

    Its last layer is left off, since that knows only good and bad, and has forgotten what is neither.
    """
    graph = _Graph(weights)
    states = [graph.embed("distilbert.embeddings")]
    for number in range(5):
        states.append(graph.layer(states[-1], f"distilbert.transformer.layer.{number}", _DISTILBERT))
    graph.save(graph.node("Concat", *states[-2:], domain="", axis=2), target)


class _Graph:
    """Each method adds a step to the model, and gives the name of its result."""

    def __init__(self, weights: Path) -> None:
        self.read = safe_open(weights, "numpy").get_tensor
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def embed(self, name: str, offset: NDArray[np.float32] | float = 0) -> str:
        pieces = self.look_up("pieces", self.read(f"{name}.word_embeddings.weight"))
        places = self.look_up("positions", self.read(f"{name}.position_embeddings.weight") + offset)
        return self.add_and_normalise(pieces, places, f"{name}.LayerNorm")

    def layer(self, state: str, name: str, parts: _Layer) -> str:
        inputs = [self.dense(state, f"{name}.{part}") for part in parts.attention_inputs.split()]
        attended = self.node("MultiHeadAttention", *inputs, num_heads=_HEADS)
        attended = self.dense(attended, f"{name}.{parts.attention}")
        state = self.add_and_normalise(attended, state, f"{name}.{parts.attention_norm}")
        widened = self.node("Gelu", self.dense(state, f"{name}.{parts.widening}"))
        narrowed = self.dense(widened, f"{name}.{parts.narrowing}")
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

    def add_and_normalise(self, state: str, earlier: str, name: str) -> str:
        scale, bias = (self.constant(self.read(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.node("SkipLayerNormalization", state, earlier, scale, bias, epsilon=1e-12)

    def save(self, result: str, target: Path) -> None:
        describe = helper.make_tensor_value_info
        inputs = [describe(name, TensorProto.INT64, [1, "length"]) for name in ("pieces", "positions")]
        outputs = [describe(result, TensorProto.FLOAT, [1, "length", "width"])]
        graph = helper.make_graph(self._nodes, "bert", inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
        model = helper.make_model(graph, ir_version=8, opset_imports=versions)
        # Weights in a file of their own are mapped into memory, and most of the word table is never read.
        target.with_name("weights").unlink(missing_ok=True)
        save_model(model, target, save_as_external_data=True, location="weights")
