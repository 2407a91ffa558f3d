"""Cuts a sentence into the clauses that might stand by themselves, and tidies them."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

FEWEST_WORDS, MOST_WORDS = 4, 25

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|\s{3,}|\S")
_BREAKS = frozenset(",;:.!…-–—(")
_CONJUNCTIONS = frozenset(["and", "but", "although", "though", "however", "so", "because"])
# What follows one of these only gives details, so the clause before it is whole.
_DETAILS = frozenset(["with", "which", "as", "especially", "including", "plus"])
# A title runs into the text with only a capital to show where: "Great stay The staff were…".
_OPENERS = frozenset(["The", "This", "I", "My", "We", "Our", "It", "Overall"])
PLURAL_PRONOUNS = ("we", "our", "us")
_SINGULAR = {"we were": "I was", "we are": "I am", "we": "I", "our": "my", "us": "me"}
_PLURAL = re.compile(rf"\b(?:{'|'.join(_SINGULAR)})\b", re.IGNORECASE | re.ASCII)
_IRREGULAR = {"can't": "can not", "cannot": "can not", "won't": "will not", "it's": "it is", "&": "and"}
_ENDINGS = {"n't": " not", "'d": " would", "'ll": " will", "'m": " am", "'ve": " have"}


@dataclass(frozen=True, slots=True)
class Clause:
    """`wording` is `text` as frames see it: lower case, contractions spelled out, commas apart."""

    text: str
    wording: str
    mended: bool = False


@lru_cache(maxsize=50_000)
def _spelled_out(token: str) -> tuple[str, ...]:
    word = token.lower().replace("’", "'")
    word = _IRREGULAR.get(word, word)
    for ending, full in _ENDINGS.items():
        if word.endswith(ending):
            word = word.removesuffix(ending) + full
    return tuple(word.replace("-", " ").split()) or (";",)


def clauses(sentence: str, vocabulary: Container[str]) -> Iterator[list[Clause]]:
    """For each place where a clause may start, those made wholly of `vocabulary`, longest first."""
    if "?" in sentence[-3:]:
        return
    found = list(_TOKEN.finditer(sentence))
    tokens = [match[0] for match in found]
    words = [_spelled_out(token) for token in tokens]
    gaps = [token in _BREAKS or token.isspace() or token.lower() in _CONJUNCTIONS for token in tokens]
    for start, token in enumerate(tokens):
        if gaps[start] or not (start == 0 or gaps[start - 1] or token in _OPENERS):
            continue
        choices = []
        for end in range(start + 1, min(len(tokens), start + MOST_WORDS) + 1):
            if not all(word in vocabulary for word in words[end - 1]):
                break
            if end == len(tokens) or gaps[end] or tokens[end] in _OPENERS or tokens[end] in _DETAILS:
                choices.append(sentence[found[start].start() : found[end - 1].end()])
        if choices:
            yield [clause for text in reversed(choices) for clause in _readings(text)]


@lru_cache(maxsize=20_000)
def _readings(text: str) -> list[Clause]:
    """The clause with "I" in place of "we", and again with the opening "The" that note-writers leave out."""
    single = _PLURAL.sub(lambda found: _SINGULAR[found[0].lower()], text)
    readings = [(single, single != text), (f"The {single}", True)]
    return [
        Clause(
            reading,
            " ".join(word for token in _TOKEN.findall(reading) for word in _spelled_out(token)),
            mended,
        )
        for reading, mended in readings
        if len(reading.split()) >= FEWEST_WORDS
    ]


def tidy(clause: str) -> str:
    """A clause with no names in it, as a sentence: no shouting, no stray spaces, one "okay"."""
    text = " ".join(clause.lower().replace("’", "'").replace(",", ", ").replace("&", "and").split())
    text = re.sub(r"\bi\b", "I", re.sub(r"\bok\b", "okay", text.replace(" ,", ",")))
    return f"{text[0].upper()}{text[1:]}."
