"""Pretrained BERT models, which are converted once and then read a few words at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from tcbr.settings import load_settings
from tcbr.text.models import Model, open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer, Tokenizer


class _Loaded(NamedTuple):
    tokenizer: "CompiledTokenizer"
    session: "InferenceSession"


@dataclass(frozen=True)
class BertModel(Model):
    """An uncased BERT that labels each piece. `ends` are the pieces that open and close a passage."""

    ends: tuple[int, int]

    def converted(self, cache: Path) -> Path:
        return self.folder(cache) / f"{self.name}.onnx"

    def prepare(self, cache: Path, source: Path | None = None) -> Path:
        """The model in the form that is run, made once from the files in `source` or on the hub."""
        converted = self.converted(cache)
        if converted.exists() and not source:
            return converted
        converted.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "converting.lock"):
            if source:
                self.install(cache, source)
                converted.unlink(missing_ok=True)
            if not converted.exists():
                weights = self.ensure(cache) / "model.safetensors"
                self._convert(weights, unfinished := converted.with_name("unfinished.onnx"))
                unfinished.replace(converted)
                weights.unlink()
        return converted

    def pieces(self, text: str) -> list[int]:
        # A text may hold half of a surrogate pair, which the tokenizer refuses.
        return list(self._loaded.tokenizer.encode(text.encode(errors="ignore").decode()).ids)

    def run(
        self, pieces: Sequence[int], adapters: Mapping[str, NDArray[np.float32]] | None = None
    ) -> NDArray[np.float32]:
        """A row for each piece, between one for the start of the passage and one for its end."""
        passage = np.array([[self.ends[0], *pieces, self.ends[1]]], np.int64)
        positions = np.arange(passage.size, dtype=np.int64)[None]
        inputs = {"pieces": passage, "positions": positions, **(adapters or {})}
        [[rows]] = self._loaded.session.run(None, inputs)
        return rows

    def _convert(self, weights: Path, target: Path) -> None:
        from tcbr.text.bert_graph import convert_tagger

        convert_tagger(weights, target)

    def _tokenizer(self, folder: Path) -> "Tokenizer":
        from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

        pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
        tokenizer = Tokenizer(models.WordPiece({piece: at for at, piece in enumerate(pieces) if piece}))
        tokenizer.normalizer = normalizers.Lowercase()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        return tokenizer

    @cached_property
    def _loaded(self) -> _Loaded:
        converted = self.prepare(load_settings().cache)
        return _Loaded(self._tokenizer(converted.parent).compile(), open_session(converted))


class DebertaModel(BertModel):
    """It gives a vector for each piece. Its pieces keep their case, and the space before them."""

    def _convert(self, weights: Path, target: Path) -> None:
        from tcbr.text.deberta_graph import convert_features

        convert_features(weights, target)

    def _tokenizer(self, folder: Path) -> "Tokenizer":
        from tokenizers import Tokenizer, normalizers

        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.piece_normalizer = tokenizer.post_processor = None
        tokenizer.normalizer = normalizers.Replace(" ", "▁")
        return tokenizer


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
    ends=(101, 102),
)
TONE_MODEL = DebertaModel(
    name="tone",
    title="tone model",
    repository="MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
    revision="8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
    megabytes=378,
    sha256={
        "model.safetensors": "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557",
        "tokenizer.json": "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    },
    ends=(1, 2),
)
