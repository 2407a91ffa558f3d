"""Finding shapes of words in a message, with the word lists of detail_words.yml.

A shape is a regular expression over whole tokens in lower case. A space in it stands for a break between
tokens, typed with or without a space, and `<months>` stands for any entry of that list.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import yaml
from spacy.tokens import Doc, Span

from tcbr.text.pipeline import parse
from tcbr.text.spelling import mend
from tcbr.understand.claims import Strength

Match = re.Match[str]
Bounds = tuple[int, int]
Value = TypeVar("Value")

# The marks inside "14.15", "a.m" and "x-ray" end nothing.
STOP = r"(?:[,;!?\n—]|(?<!\S)[.–-]|[.–-](?!\w)|\.(?=[a-z]{2}))"
OPENS, ENDS = f"(?:^|{STOP}) ", f"(?:{STOP}|$)"
NUMBER_WORD = "(?:<tens>-?<ones>|<numbers>)"
NUMBER = rf"(?:\d{{1,4}} |{NUMBER_WORD})"

_LISTS: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.BaseLoader)
_BREAK = r"(?:\ |(?!\ |(?<=[^\W\d_])[^\W\d_]|(?<=\d)\d))"
_CLAUSE_END = f"{STOP}|and|but|then"
# These two limits keep a long message quick to read. The first is in characters.
_REACH = 70
_MOST_MATCHES = 60


def spelling(phrase: str) -> str:
    return " ".join(token.norm_ for token in parse(phrase))


def any_of(phrases: Iterable[str]) -> str:
    """A shape for any of the phrases, which prefers the longest."""
    return _any_of(tuple(phrases))


@lru_cache(maxsize=1024)
def _any_of(phrases: tuple[str, ...]) -> str:
    spelt = sorted((spelling(phrase).split() for phrase in phrases), key=lambda words: -len("".join(words)))
    return "(?:(?:" + "|".join(r"\x20?".join(map(re.escape, words)) for words in spelt) + ") )"


@cache
def _entries(name: str) -> dict[str, str]:
    groups = _LISTS[name] if isinstance(_LISTS[name], dict) else {name: _LISTS[name]}
    return {entry.strip(): key for key, group in groups.items() for entry in group.split(",")}


@lru_cache(maxsize=4096)
def meaning(name: str, phrase: str | None) -> str:
    """The key under which a table lists the phrase, or ""."""
    letters = re.sub(r"\s", "", phrase or "")
    return next((key for entry, key in _entries(name).items() if entry.replace(" ", "") == letters), "")


def number(phrase: str | None) -> int:
    """The value of figures, or of words such as "twenty-five" and "a couple of"."""
    words = re.findall(r"\w+", phrase or "")
    values = (word if word.isdecimal() else meaning("numbers", word) or 0 for word in words)
    return int(meaning("counts", phrase) or sum(map(int, values)))


@cache
def _compiled(shape: str) -> re.Pattern[str]:
    listed = re.sub(r"(?<!P)<(\w+)>", lambda name: any_of(_entries(name[1])), shape)
    return re.compile(rf"(?!\x20) (?:{listed}) ".replace(" ", _BREAK))


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    if word.endswith("ish") and (meaning("numbers", word[:-3]) or meaning("named_hours", word[:-3])):
        return f"{word[:-3]} ish"
    # Trying every slip is slow, and one slip changes at most two of a word's letters.
    known = _entries("often_mistyped")
    near = any(other[0] == word[0] and len(set(other) ^ set(word)) <= 2 for other in known)
    return mend(word, known) if near else word


class Words:
    """A message with its typos mended. Positions count the characters of `text`.

    `asked` means that the message answers the reader's question, so less is needed to believe it.
    """

    def __init__(self, doc: Doc, asked: bool = False) -> None:
        tokens = [_mended(token.norm_) + token.whitespace_ for token in doc]
        self.doc, self.asked, self.text = doc, asked, "".join(tokens)
        self.strength = Strength.STATED if asked else Strength.INFERRED
        self._starts = [0, *accumulate(map(len, tokens))]

    def token(self, at: int) -> int:
        return bisect_left(self._starts, at)

    def span(self, start: int, end: int) -> Span:
        return self.doc[self.token(start) : self.token(end)]

    def match(self, at: int, shape: str) -> Match | None:
        return _compiled(shape).match(self.text, at)

    def find(self, shape: str, start: int = 0, end: int | None = None) -> Iterator[Match]:
        return _compiled(shape).finditer(self.text, max(start, 0), len(self.text) if end is None else end)

    def holds(self, start: int, end: int, shape: str) -> bool:
        return any(self.find(shape, start, end))

    def follows(self, at: int, shape: str) -> Match | None:
        return next(self.find(rf"(?:{shape}) \Z", at - _REACH, at), None)

    def after(self, at: int, shape: str) -> int:
        """The end of the shape if it starts here, or else the same position."""
        return match.end() if (match := self.match(at, shape)) else at

    def before(self, at: int, shape: str) -> int:
        """The start of the shape if it ends here, or else the same position."""
        return match.start() if (match := self.follows(at, shape)) else at

    def clause(self, start: int, end: int) -> Bounds:
        """The bounds of the clause around some words."""
        first = max((stop.end() for stop in self.find(_CLAUSE_END, start - _REACH, start)), default=0)
        last = next((stop.start() for stop in self.find(_CLAUSE_END, end, end + _REACH)), len(self.text))
        return max(first, start - _REACH), min(last, end + _REACH)

    def is_rejected(self, start: int, end: int) -> bool:
        """Whether these words are the wrong half of "7 not 6", "change 6 to 7" or "6 should be 7"."""
        changed = self.match(end, "to|for") and self.holds(start - 30, start, "<changing>")
        return bool(changed or self.follows(start, "<rejecting>") or self.match(end, "<was_wrong>"))


class Found(NamedTuple, Generic[Value]):
    start: int
    end: int
    value: Value


def scan(words: Words, shapes: Mapping[str, Callable[..., Value | None]]) -> list[Found[Value]]:
    """The value of each shape in the message. Of two that overlap, the earlier and then the longer is read.

    A message that is crowded with one shape gives nothing, so the person is asked instead.
    """
    matches = []
    for shape, read in shapes.items():
        at = count = 0
        while match := next(words.find(shape, at), None):
            matches.append((match, read))
            at, count = match.start() + 1, count + 1
            if count > _MOST_MATCHES:
                return []
    found: list[Found[Value]] = []
    for match, read in sorted(matches, key=lambda pair: (pair[0].start(), -pair[0].end())):
        if (not found or found[-1].end <= match.start()) and (value := read(words, match)) is not None:
            found.append(Found(match.start(), match.end(), value))
    return found
