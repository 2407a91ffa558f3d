"""The tone of each word of a review, the point that it is about, and whether it names praised staff.

The tone model reads the words, with the adapters that `scripts/opinions` learned from model-written reviews.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from tcbr.text.bert import TONE_MODEL

WEIGHTS = Path(__file__).with_suffix(".npz")
TONES = ("plain", "praise", "reservation", "complaint")
MOST_WORDS = 1500
_WORD = re.compile(r"[^\W_]+|[^\w\s]")
_ACCENT = re.compile("[\u0300-\u036f]")
# The model knows a stop, and the end of "didn't", without a space. A space that she left out is put back.
_JOINED = re.compile(r"(?<=\S)[^\w\s]|(?<=\w['/-])|(?<=\()|(?<=\d[.,:])\d")
_LONGEST_INITIALS = 2
_STOP = re.compile(r"[.!?](?!\d|[.!?])")
_MOST_PIECES_A_WORD, _FEWEST_PIECES, _MOST_PIECES = 8, 6, 120
# Each word is read twice: in its sentence, and with the sentences around it.
_PASSAGE_PIECES = (20, 64)
# Real reviews are harder than those it learned from, and have fewer plain words. These correct its log odds.
_TOO_SURE_OF_TONE, _TOO_SURE_OF_POINT, _PLAIN_EXCESS = 1.75, 1.25, 2.25


class Word(NamedTuple):
    start: int
    end: int
    pieces: list[int]
    ends_sentence: bool


class Tags(NamedTuple):
    """The chances for each word: a column for each of `TONES`, one for each of `labels()`, and `staff`."""

    text: str
    words: list[Word]
    tones: NDArray[np.float32]
    points: NDArray[np.float32]
    staff: NDArray[np.float32]


def tag(review: str) -> Tags:
    words, learned = words_of(review), _learned()
    adapters = {name: weights for name, weights in learned.items() if name.endswith((".down", ".up"))}
    read: dict[tuple[int, int], NDArray[np.float32]] = {}
    odds = np.zeros((len(words), len(learned["bias"])), np.float32)
    for size in _PASSAGE_PIECES:
        for first, last in passages(words, size):
            if (first, last) not in read:
                pieces = [word.pieces for word in words[first:last]]
                rows = TONE_MODEL.run([piece for its in pieces for piece in its], adapters)[1:-1]
                by_word = np.split(rows, np.cumsum([len(its) for its in pieces[:-1]], dtype=int))
                read[first, last] = np.array([its.mean(axis=0) for its in by_word])
            odds[first:last] += (read[first, last] @ learned["head"] + learned["bias"]) / len(_PASSAGE_PIECES)
    odds[:, TONES.index("plain")] -= _PLAIN_EXCESS
    tones, points, staff = np.split(odds, [len(TONES), -1], axis=1)
    tones, points = softmax(tones / _TOO_SURE_OF_TONE, axis=1), softmax(points / _TOO_SURE_OF_POINT, axis=1)
    return Tags(review, words, tones, points, expit(staff[:, 0]))


def labels() -> list[str]:
    return list(_learned()["points"].tolist())


def words_of(review: str) -> list[Word]:
    found = []
    for word in islice(_WORD.finditer(review.replace("’", "'")), MOST_WORDS):
        plain = _ACCENT.sub("", unicodedata.normalize("NFKD", word[0]))
        # A word in capitals would be cut into many pieces.
        plain = plain.lower() if plain.isupper() and len(plain) > _LONGEST_INITIALS else plain
        space = "" if _JOINED.match(word.string, word.start()) else " "
        if pieces := TONE_MODEL.pieces(space + plain)[:_MOST_PIECES_A_WORD]:
            is_last = bool(_STOP.match(review, word.start())) or review.startswith(("\n", "\r"), word.end())
            found.append(Word(*word.span(), pieces, is_last))
    return found


def passages(words: Sequence[Word], size: int) -> Iterator[tuple[int, int]]:
    """Runs of whole sentences that fit in `size` pieces. A longer sentence stands alone, and may be cut."""
    first = 0
    while first < len(words):
        count, last = 0, None
        for at in range(first, len(words)):
            count += len(words[at].pieces)
            if count > (size if last else _MOST_PIECES):
                break
            if at + 1 == len(words) or (words[at].ends_sentence and count >= _FEWEST_PIECES):
                last = at + 1
        yield first, (first := last or at)


@cache
def _learned() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS) as file:
        return {
            name: its.astype(np.float32) if its.dtype == np.float16 else its for name, its in file.items()
        }
