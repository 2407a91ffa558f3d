"""The pretrained sentence encoder, read from the folder that `tcbr setup` fills."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

# Time grows with length. Callers pass a passage of a long message, and this bounds one full of odd words.
MOST_PIECES = 112


@dataclass(frozen=True)
class Encoding:
    """A vector for each word piece in its context, and where in the text each piece starts."""

    pieces: np.ndarray
    starts: list[int]
    sentence: np.ndarray


# The components encode the same message one after the other.
@lru_cache(maxsize=8)
def encode(text: str) -> Encoding:
    """One text at a time, because a quantized model's output depends on the rest of its batch."""
    tokenizer, session = load_encoder()
    encoded = tokenizer.encode(text)
    ids = np.array([encoded.ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    [[vectors]] = session.run(None, inputs)
    mean = vectors.mean(axis=0)
    # The first and last pieces are the model's own marks.
    return Encoding(vectors[1:-1], [start for start, _ in encoded.offsets[1:-1]], mean / np.linalg.norm(mean))


@cache
def load_encoder() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    if "TCBR_ENCODER" not in os.environ:
        raise RuntimeError("Start Rasa with `tcbr rasa`, which tells it where the sentence encoder is.")
    folder = Path(os.environ["TCBR_ENCODER"])
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_PIECES)
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    model = str(folder / "model_quantized.onnx")
    return tokenizer, onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
