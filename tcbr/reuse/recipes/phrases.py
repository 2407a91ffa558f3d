"""Finding listed names in a text, whatever their case, accents, number or small slips."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from tcbr.text.accents import without_accents
from tcbr.text.spelling import first_guess

_WORD = re.compile(r"[^\W\d_]+|\d+")
_JOINT = re.compile(r"[ '’/*-]{1,3}")
_PLURAL = re.compile(r"(?:(?<=[cs]h)|(?<=[ox]))es$|(?<=\w\w)(?<![su])s$")
_SLIP_LETTERS = range(5, 16)


@dataclass(frozen=True, slots=True)
class Mention:
    """Characters of a text. `kind` is empty for a word that no list holds."""

    start: int
    end: int
    kind: str
    name: str


@cache
def data(file: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(file).read_bytes())


def listed(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",")]


def first_name(entry: str) -> str:
    return entry.split("/")[0]


def singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-2] if word.endswith("llies") else word[:-3] + "y"
    return _PLURAL.sub("", word)


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """The form in which words are compared. "cookie" and "cookies" both become "cooky"."""
    return re.sub(r"(?<=\w\w)ie$", "y", singular(without_accents(word.lower())))


def words(text: str) -> list[str]:
    return [fold(word) for word in _WORD.findall(text)]


class Phrases:
    """`guess` may name the kind and name of a word that is not listed."""

    def __init__(self, guess: Callable[[str], tuple[str, str] | None] = lambda word: None) -> None:
        self._named: dict[tuple[str, ...], tuple[str, str]] = {}
        self._as_spelt: dict[str, tuple[str, str]] = {}
        self._longest: dict[str, int] = {}
        self._guess = guess
        self._unlisted = lru_cache(maxsize=20_000)(self._read_unlisted)

    def add(self, kind: str, entry: str) -> None:
        """List every name of an entry, unless an earlier entry took it."""
        for name in entry.split("/"):
            if name.startswith("="):
                self._as_spelt[name[1:]] = kind, first_name(entry)
                continue
            for choice in product(*(word.split("|") for word in name.split())):
                key = tuple(words(" ".join(choice)))
                self._named.setdefault(key, (kind, first_name(entry)))
                self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))

    def get(self, name: str) -> tuple[str, str] | None:
        return self._named.get(tuple(words(name)))

    def find(self, text: str) -> Iterator[Mention]:
        """Every word of the text, the longest listed name taking its words."""
        tokens = list(_WORD.finditer(text))
        keys = [fold(token[0]) for token in tokens]
        at = 0
        while at < len(tokens):
            last = at
            found = self._as_spelt.get(tokens[at][0].lower()) or self._named.get((keys[at],))
            for end in range(at + 1, min(len(tokens), at + self._longest.get(keys[at], 0))):
                if not _JOINT.fullmatch(text, tokens[end - 1].end(), tokens[end].start()):
                    break
                if longer := self._named.get(tuple(keys[at : end + 1])):
                    found, last = longer, end
            kind, name = found or self._unlisted(tokens[at][0].lower())
            yield Mention(tokens[at].start(), tokens[last].end(), kind, name)
            at = last + 1

    def _read_unlisted(self, word: str) -> tuple[str, str]:
        if guessed := self._guess(word):
            return guessed
        if len(word) in _SLIP_LETTERS and (meant := first_guess(word, self._may_be_meant, fold)):
            return self._named[meant,]
        return "", fold(word)

    def _may_be_meant(self, name: str) -> bool:
        return len(name) in _SLIP_LETTERS and (name,) in self._named
