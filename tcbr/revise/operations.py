"""Typed edits of a draft. Indexes count from 0 and number the draft as it was seen, before any edit."""

from collections.abc import Sequence
from dataclasses import dataclass

from tcbr.cases import Sentence
from tcbr.revise.sentences import own_sentences, retype, splice


@dataclass(frozen=True, slots=True)
class Remove:
    index: int


@dataclass(frozen=True, slots=True)
class Retype:
    """With no text, the sentence is removed."""

    index: int
    text: str


@dataclass(frozen=True, slots=True)
class Splice:
    """`start` and `end` count characters. The splices of one sentence must not overlap."""

    index: int
    start: int
    end: int
    words: str


@dataclass(frozen=True, slots=True)
class Append:
    text: str


@dataclass(frozen=True, slots=True)
class Reorder:
    """The index after the last stands for the appended text. Whatever is left out follows in order."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rewrite:
    text: str


Edit = Remove | Retype | Splice | Append | Reorder | Rewrite


def apply_edits(sentences: Sequence[Sentence], edits: Sequence[Edit]) -> list[Sentence]:
    """An index that names no sentence raises IndexError."""
    changed = list(sentences)
    # Splicing from the right leaves the earlier offsets true.
    for cut in sorted((e for e in edits if isinstance(e, Splice)), key=lambda e: (-e.start, -e.end)):
        changed[cut.index] = splice(changed[cut.index], cut.start, cut.end, cut.words)

    places = [[sentence] for sentence in changed]
    added: list[Sentence] = []
    order: tuple[int, ...] = ()
    for edit in edits:
        match edit:
            case Remove(index):
                places[index] = []
            case Retype(index, text):
                places[index] = [retype(changed[index], text)] if text.strip() else []
            case Append(text):
                added += own_sentences(text)
            case Reorder():
                order = edit.order
            case Rewrite(text):
                places, added = [[] for _ in places], own_sentences(text)
    places.append(added)
    return [sentence for index in dict.fromkeys([*order, *range(len(places))]) for sentence in places[index]]
