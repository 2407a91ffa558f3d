"""Turns the published weights of a BERT model into an 8-bit ONNX model.

The weights are published for PyTorch. This form takes a third of the memory, and needs no PyTorch.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from onnx.helper import make_tensor_value_info
from safetensors import safe_open

HEADS = _LAYERS = 12
_RUNTIME_OPERATORS = "com.microsoft"
# Processors without VNNI overflow when they add up products of full 8-bit weights.
_LARGEST_WEIGHT = 63


def convert_tagger(weights: Path, target: Path) -> None:
    """BERT with a token classifier, which gives each piece's probability of each label."""
    graph = Graph(weights, epsilon=1e-12)
    places = graph.read("bert.embeddings.position_embeddings.weight")
    places += graph.read("bert.embeddings.token_type_embeddings.weight")[0]
    pieces = graph.look_up("pieces", graph.read("bert.embeddings.word_embeddings.weight"))
    state = graph.add_and_normalise(pieces, graph.look_up("positions", places), "bert.embeddings.LayerNorm")
    for number in range(_LAYERS):
        state = graph.layer(state, f"bert.encoder.layer.{number}")
    graph.save(graph.node("Softmax", graph.dense(state, "classifier")), target)


class Graph:
    """Each method adds a step to the model, and gives the name of its result."""

    def __init__(self, weights: Path, epsilon: float) -> None:
        self._weights, self.epsilon = safe_open(weights, "numpy"), epsilon
        self.inputs = [
            make_tensor_value_info(name, TensorProto.INT64, [1, "length"]) for name in ("pieces", "positions")
        ]
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def read(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(name), np.float32)

    def layer(self, state: str, name: str) -> str:
        attended = self.dense(self.attend(state, f"{name}.attention.self"), f"{name}.attention.output.dense")
        state = self.add_and_normalise(attended, state, f"{name}.attention.output.LayerNorm")
        widened = self.fused("Gelu", self.dense(state, f"{name}.intermediate.dense"))
        narrowed = self.dense(widened, f"{name}.output.dense")
        return self.add_and_normalise(narrowed, state, f"{name}.output.LayerNorm")

    def attend(self, state: str, name: str) -> str:
        inputs = [self.dense(state, f"{name}.{part}") for part in ("query", "key", "value")]
        return self.fused("MultiHeadAttention", *inputs, num_heads=HEADS)

    def node(self, operator: str, *inputs: str, **settings: Any) -> str:
        result = f"step{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [result], **settings))
        return result

    def fused(self, operator: str, *inputs: str, **settings: Any) -> str:
        """One of ONNX Runtime's own operators."""
        return self.node(operator, *inputs, domain=_RUNTIME_OPERATORS, **settings)

    def constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def look_up(self, indices: str, table: NDArray[np.float32]) -> str:
        rows = self.node("Gather", self.constant(table.astype(np.float16)), indices)
        return self.node("Cast", rows, to=TensorProto.FLOAT)

    def dense(self, state: str, name: str) -> str:
        weights = self.read(f"{name}.weight").T
        scales = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
        rounded = self.constant(np.round(weights / scales).astype(np.int8))
        bias = self.constant(self.read(f"{name}.bias"))
        return self.fused("DynamicQuantizeMatMul", state, rounded, self.constant(scales), "", bias)

    def scale_and_bias(self, name: str) -> list[str]:
        return [self.constant(self.read(f"{name}.{part}")) for part in ("weight", "bias")]

    def add_and_normalise(self, state: str, earlier: str, name: str) -> str:
        inputs = (state, earlier, *self.scale_and_bias(name))
        return self.fused("SkipLayerNormalization", *inputs, epsilon=self.epsilon)

    def save(self, result: str, target: Path) -> None:
        outputs = [make_tensor_value_info(result, TensorProto.FLOAT, [1, "length", "width"])]
        graph = helper.make_graph(self._nodes, "bert", self.inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
        model = helper.make_model(graph, ir_version=8, opset_imports=versions)
        # Weights in a file of their own are mapped into memory, and most of the word table is never read.
        target.with_name("weights").unlink(missing_ok=True)
        save_model(model, target, save_as_external_data=True, location="weights")
