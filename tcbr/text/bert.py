"""Pretrained BERT models, which are converted once and then read a few words at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from tcbr.settings import load_settings
from tcbr.text.models import Model, open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer


class _Loaded(NamedTuple):
    tokenizer: "CompiledTokenizer"
    session: "InferenceSession"
    start: int
    end: int


@dataclass(frozen=True)
class BertModel(Model):
    """`ends` are the pieces that open and close a passage."""

    gives: Literal["labels", "features"]
    ends: tuple[str, str] = ("[CLS]", "[SEP]")

    def converted(self, cache: Path) -> Path:
        return self.folder(cache) / f"{self.name}.onnx"

    def prepare(self, cache: Path, source: Path | None = None) -> Path:
        """The model in the form that is run, made once from the files in `source` or on the hub."""
        converted = self.converted(cache)
        if converted.exists() and not source:
            return converted
        from tcbr.text.bert_graph import convert_features, convert_tagger

        convert = convert_tagger if self.gives == "labels" else convert_features
        converted.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "converting.lock"):
            if source:
                self.install(cache, source)
                converted.unlink(missing_ok=True)
            if not converted.exists():
                weights = self.ensure(cache) / "model.safetensors"
                convert(weights, unfinished := converted.with_name("unfinished.onnx"))
                unfinished.replace(converted)
                weights.unlink()
        return converted

    def pieces(self, text: str) -> list[int]:
        # A text may hold half of a surrogate pair, which the tokenizer refuses.
        return list(self._loaded.tokenizer.encode(text.lower().encode(errors="ignore").decode()).ids)

    def run(
        self, pieces: Sequence[int], adapters: Mapping[str, NDArray[np.float32]] | None = None
    ) -> NDArray[np.float32]:
        """A row for each piece, between one for the start of the passage and one for its end."""
        passage = np.array([[self._loaded.start, *pieces, self._loaded.end]], np.int64)
        positions = np.arange(passage.size, dtype=np.int64)[None]
        inputs = {"pieces": passage, "positions": positions, **(adapters or {})}
        [[rows]] = self._loaded.session.run(None, inputs)
        return rows

    @cached_property
    def _loaded(self) -> _Loaded:
        from tokenizers import Tokenizer, models, pre_tokenizers

        converted = self.prepare(load_settings().cache)
        pieces = converted.with_name("vocab.txt").read_text(encoding="utf-8").split("\n")
        tokenizer = Tokenizer(models.WordPiece({piece: at for at, piece in enumerate(pieces) if piece}))
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        session = open_session(converted)
        return _Loaded(tokenizer.compile(), session, *map(pieces.index, self.ends))


NAME_MODEL = BertModel(
    name="names",
    title="name model",
    repository="dslim/bert-base-NER-uncased",
    revision="301540b48433e31000058882c971ddd7bc726547",
    megabytes=438,
    sha256={
        "model.safetensors": "cb4581a5ae49cdb280c0cc111dd4f5ecb282526a3fe20fa2572827fc223a6e93",
        "vocab.txt": "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
    },
    gives="labels",
)
TONE_MODEL = BertModel(
    name="tone",
    title="tone model",
    repository="sentence-transformers/all-mpnet-base-v2",
    revision="e8c3b32edf5434bc2275fc9bab85f82640a19130",
    megabytes=438,
    sha256={
        "model.safetensors": "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
        "vocab.txt": "dbd90cb94e2247bd4d4ccaecbf616d2290e66691d7d5e5bb81f063c2d0649ada",
    },
    gives="features",
    ends=("<s>", "</s>"),
)
