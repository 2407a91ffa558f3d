"""The pretrained sentence encoder: texts that mean the same get vectors that point the same way."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from tokenizers import CompiledTokenizer, Tokenizer, Truncation

from tcbr.settings import load_settings
from tcbr.text.models import Model, open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

ENCODER = Model(
    name="encoder",
    title="sentence encoder",
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    megabytes=24,
    sha256={
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
)
DIMENSIONS = 384
# Time grows with length, and what a text is about is nearly always said by then.
_MOST_PIECES = 112


def encode(texts: Iterable[str]) -> NDArray[np.float32]:
    """A row of length 1 for each text. It takes about 5 ms a text, so never pass a whole case base."""
    return np.array([_vector(text) for text in texts], np.float32).reshape(-1, DIMENSIONS)


# One text at a time, because a quantized model's output depends on the rest of its batch.
@lru_cache(maxsize=4096)
def _vector(text: str) -> NDArray[np.float32]:
    tokenizer, session = _load()
    # A text may hold half of a surrogate pair, which the tokenizer refuses.
    ids = np.array([tokenizer.encode(text.encode(errors="ignore").decode()).ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    [[pieces]] = session.run(None, inputs)
    mean = pieces.mean(axis=0)
    return mean / np.linalg.norm(mean)


@cache
def _load() -> "tuple[CompiledTokenizer, InferenceSession]":
    folder = ENCODER.ensure(load_settings().cache)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_PIECES)
    return tokenizer.compile(), open_session(folder / "model_quantized.onnx")
