"""Learn the weights with which a reply reads a review. It takes about 70 minutes on two cores.

uv run --with torch python -m scripts.opinions.learn
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from scripts.opinions.marked import Marked, digest, extracts, parse, reviews
from scripts.opinions.network import Network
from tcbr.reuse.letters.tagger import TONES, WEIGHTS, passages, words_of
from tcbr.settings import load_settings
from tcbr.text.bert import TONE_MODEL
from tcbr.text.deberta_graph import LONGEST_PASSAGE

EPOCHS, WARM_UP, ROWS_A_STEP = 4, 0.03, 4
ADAPTER_RATE, HEAD_RATE = 1.2e-3, 4e-3
PASSAGE_SIZES = (20, 40, 60, 100)
# Real reviews have words that the model has never met, and often no stops or capitals.
HIDDEN_SHARE, UNPUNCTUATED_SHARE, UNCASED_SHARE = 0.03, 0.12, 0.1
MASK = 128_000
STAFF_WEIGHT, USUAL_WORDS, IGNORED = 3, 8, -100


class Piece(NamedTuple):
    id: int
    tone: int = IGNORED
    point: int = IGNORED
    is_staff: bool = False
    weight: float = 0


def lessons() -> Iterator[Marked]:
    """Extracts are run together at random, so that a sentence is not judged by its neighbours alone."""
    yield from map(parse, reviews())
    left = extracts()
    random.shuffle(left)
    while left:
        yield parse(" ".join(left.pop() for _ in range(min(len(left), random.randint(1, 3)))))


def examples(review: Marked, points: list[str]) -> Iterator[list[Piece]]:
    words = words_of(review.text.lower() if random.random() < UNCASED_SHARE else review.text)
    opening, closing = TONE_MODEL.ends
    for first, last in passages(words, random.choice(PASSAGE_SIZES)):
        left_out = ".," if random.random() < UNPUNCTUATED_SHARE else ""
        pieces = []
        for word in (word for word in words[first:last] if review.text[word.start] not in left_out):
            tone, point, weight = TONES.index("plain"), IGNORED, 1
            if span := next((s for s in review.opinions if s.start <= word.start < s.end), None):
                tone, point = TONES.index(span.tone), points.index(span.point)
                # A short opinion matters as much as a long one, but has fewer words to learn from.
                weight = (USUAL_WORDS / max(3, len(review.text[span.start : span.end].split()))) ** 0.5
            is_staff = any(word.start in name for name in review.staff)
            ids = [MASK if random.random() < HIDDEN_SHARE else each for each in word.pieces]
            pieces += [Piece(each, tone, point, is_staff, weight) for each in ids]
        yield [Piece(opening), *pieces, Piece(closing)]


def batches(passages: list[list[Piece]]) -> Iterator[torch.Tensor]:
    """Passages packed into rows of one length, as each new shape is slow. A piece's position comes last."""
    random.shuffle(passages)
    rows: list[list[tuple[float, ...]]] = []
    for passage in passages:
        roomy = [row for row in rows[-60:] if len(row) + len(passage) <= LONGEST_PASSAGE]
        if not roomy:
            rows.append([])
        max(roomy, key=len, default=rows[-1]).extend((*piece, at) for at, piece in enumerate(passage))
    random.shuffle(rows)
    padded = [row + [(*Piece(0), 0)] * (LONGEST_PASSAGE - len(row)) for row in rows]
    yield from torch.tensor(padded, dtype=torch.float32).split(ROWS_A_STEP)


def loss(network: Network, batch: torch.Tensor) -> torch.Tensor:
    ids, tones, points, staff, weights, positions = batch.unbind(2)
    is_read = weights > 0
    odds = network(ids.long(), positions.long())[is_read]
    wrong = functional.cross_entropy(odds[:, : len(TONES)], tones[is_read].long(), reduction="none")
    wrong += functional.cross_entropy(odds[:, len(TONES) : -1], points[is_read].long(), reduction="none")
    misnamed = functional.binary_cross_entropy_with_logits(odds[:, -1], staff[is_read])
    return (wrong * weights[is_read]).mean() + STAFF_WEIGHT * misnamed


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    cache, version = load_settings().cache, digest()
    points = sorted({span.point for review in lessons() for span in review.opinions})
    network = Network(TONE_MODEL.ensure(cache) / "model.safetensors", len(TONES) + len(points) + 1)
    steps = [
        batch
        for _ in range(EPOCHS)
        for batch in batches([each for review in lessons() for each in examples(review, points)])
    ]
    head, bias, *adapters = network.learned.values()
    optimiser = torch.optim.AdamW([{"params": adapters}, {"params": [head, bias]}], fused=True)
    losses = []
    for number, batch in enumerate(steps, 1):
        done = number / len(steps)
        for group, rate in zip(optimiser.param_groups, (ADAPTER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        (wrong := loss(network, batch)).backward()
        torch.nn.utils.clip_grad_norm_(network.learned.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(wrong.item())
        if number % 100 == 0:
            print(f"step {number} of {len(steps)}: loss {np.mean(losses[-100:]):.3f}", flush=True)
    learned = {name: its.detach().half().numpy() for name, its in network.learned.items()}
    np.savez_compressed(WEIGHTS, **learned, points=points, digest=version)


if __name__ == "__main__":
    main()
