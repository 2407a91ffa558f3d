"""What a reader returns, and what is left of a message once the readers have claimed their parts."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, TypeVar

from spacy.tokens import Doc, Span

Value = TypeVar("Value")
_CLAUSE_ENDS = frozenset((",", ";", ".", "!", "?", "\n", "-", "–", "—", "and", "but"))


class Strength(IntEnum):
    INFERRED = 1
    """Picked out of prose, as "great" is from "it was meant to be a great stay"."""
    STATED = 2
    """Said for its own sake, as an answer or an instruction is."""


@dataclass(frozen=True, slots=True)
class Claim(Generic[Value]):
    """A value, and the words it was read from.

    A `value` of None is half a reading, which must be asked about. `doubt` then tells the person why,
    and `candidates` holds the values that the words could equally mean.
    """

    spans: tuple[Span, ...]
    value: Value | None
    strength: Strength = Strength.STATED
    doubt: str = ""
    candidates: tuple[Value, ...] = ()


def claimed_tokens(claims: Iterable[Claim[Any]]) -> set[int]:
    return {token.i for claim in claims for span in claim.spans for token in span}


def says_more(doc: Doc, claims: Iterable[Claim[Any]], filler: Collection[str] = ()) -> bool:
    """Whether the message holds a word or a figure that is neither claimed nor filler."""
    taken = claimed_tokens(claims)
    return any(
        token.i not in taken and token.norm_ not in filler and any(map(str.isalnum, token.text))
        for token in doc
    )


def spoken_for(doc: Doc, claims: Iterable[Claim[Any]], filler: Collection[str] = ()) -> set[int]:
    """The tokens of each clause that holds nothing but claimed words, filler and punctuation."""
    taken = claimed_tokens(claims)
    settled: set[int] = set()
    start = 0
    for token in doc:
        if token.i == len(doc) - 1 or (token.norm_ in _CLAUSE_ENDS and token.i not in taken):
            clause, start = doc[start : token.i + 1], token.i + 1
            words = (word for word in clause if word.i not in taken and any(map(str.isalnum, word.text)))
            if all(word.norm_ in filler or word.norm_ in _CLAUSE_ENDS for word in words):
                settled.update(word.i for word in clause)
    return settled


def unclaimed_clauses(doc: Doc, claims: Iterable[Claim[Any]], filler: Collection[str] = ()) -> str:
    """The message as typed, less the clauses at either end that are spoken for."""
    settled = spoken_for(doc, claims, filler)
    left = [token.i for token in doc if token.i not in settled]
    while left and doc[left[-1]].norm_ in _CLAUSE_ENDS - {".", "!", "?"}:
        left.pop()
    return doc[left[0] : left[-1] + 1].text if left else ""
