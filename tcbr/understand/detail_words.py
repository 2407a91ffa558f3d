"""A message's words, looked up in the lists of detail_words.yml."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from spacy.tokens import Doc

from tcbr.text.pipeline import parse
from tcbr.text.spelling import mend

LISTS: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.BaseLoader)
_STOPS = frozenset(",;!?.\n-–—")
# Looking no further than this from any word keeps a long message with no stops quick to read.
_LONGEST_CLAUSE = 14


def spelling(phrase: str) -> str:
    return " ".join(token.norm_ for token in parse(phrase))


@cache
def listed(name: str) -> frozenset[str]:
    """The entries of a list, or of all the groups of a table."""
    groups = LISTS[name].values() if isinstance(LISTS[name], dict) else [LISTS[name]]
    return frozenset(spelling(entry) for group in groups for entry in group.split(","))


@cache
def meanings(name: str) -> dict[str, str]:
    return {spelling(entry): key for key, group in LISTS[name].items() for entry in group.split(",")}


@cache
def _longest(name: str, edge: int) -> dict[str, int]:
    """For each first or last word in a list, the length of its longest entry."""
    return {entry[edge]: len(entry) for entry in sorted(map(str.split, listed(name)), key=len)}


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    return mend(word, listed("often_mistyped"))


class Words:
    """Positions are those of the `Doc`, and a position outside it holds ""."""

    def __init__(self, doc: Doc, mended: bool = True) -> None:
        self.doc = doc
        self.all = [_mended(token.norm_) if mended else token.norm_ for token in doc]
        self._spaced = [bool(token.whitespace_) for token in doc]

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, at: int) -> str:
        return self.all[at] if 0 <= at < len(self.all) else ""

    def phrase(self, start: int, end: int) -> str:
        return " ".join(self.all[start:end])

    def joined(self, at: int) -> bool:
        """Whether no space parts this token from the one before."""
        return 0 < at < len(self.all) and not self._spaced[at - 1]

    def figure(self, at: int) -> int | None:
        return int(self[at]) if self[at].isdecimal() and len(self[at]) <= 6 else None

    def after(self, at: int, name: str) -> int:
        """The end of the list's longest entry that starts here, or else the same position."""
        end = min(at + _longest(name, 0).get(self[at], 0), len(self.all))
        while end > at and self.phrase(at, end) not in listed(name):
            end -= 1
        return max(at, end)

    def before(self, at: int, name: str) -> int:
        """The start of the list's longest entry that ends here, or else the same position."""
        start = max(at - _longest(name, -1).get(self[at - 1], 0), 0)
        while start < at and self.phrase(start, at) not in listed(name):
            start += 1
        return min(at, start)

    def starts(self, at: int, *names: str) -> bool:
        return any(self.after(at, name) > at for name in names)

    def follows(self, at: int, *names: str) -> bool:
        return any(self.before(at, name) < at for name in names)

    def after_all(self, at: int, name: str) -> int:
        limit = at + _LONGEST_CLAUSE
        while at < limit and (end := self.after(at, name)) > at:
            at = end
        return at

    def before_all(self, at: int, name: str) -> int:
        limit = at - _LONGEST_CLAUSE
        while at > limit and (start := self.before(at, name)) < at:
            at = start
        return at

    def holds(self, start: int, end: int, name: str) -> bool:
        return any(at < self.after(at, name) <= end for at in range(start, end))

    def meaning(self, at: int, name: str) -> tuple[str, int]:
        """What a table gives for the entry that starts here, and its end. With no entry it gives ""."""
        end = self.after(at, name)
        return meanings(name).get(self.phrase(at, end), ""), end

    def number(self, at: int) -> tuple[int | None, int]:
        """A whole number in figures or in words, and its end."""
        if self[at].isdecimal():
            return self.figure(at), at + 1
        word, end = self.meaning(at, "numbers")
        if word and int(word) >= 20:
            unit, later = self.meaning(end + (self[end] == "-"), "numbers")
            if unit and 0 < int(unit) < 10:
                return int(word) + int(unit), later
        return (int(word) if word else None), end

    def is_stop(self, at: int) -> bool:
        """Whether a clause ends here. The marks inside "14.15", "a.m" and "x-ray" end nothing."""
        if self[at] in (".", "-", "–") and self.joined(at) and self.joined(at + 1):
            return self[at] == "." and self[at + 1].isalpha() and len(self[at + 1]) > 1
        return not self[at] or self[at] in _STOPS

    def clause(self, start: int, end: int) -> tuple[int, int]:
        """The bounds of the clause around some words."""
        first, last = start, end
        while start - first < _LONGEST_CLAUSE and not self._parts_clauses(first - 1):
            first -= 1
        while last - end < _LONGEST_CLAUSE and not self._parts_clauses(last):
            last += 1
        return first, last

    def _parts_clauses(self, at: int) -> bool:
        return self.is_stop(at) or self[at] in ("and", "but", "then")

    def is_rejected(self, start: int, end: int) -> bool:
        """Whether these words are the wrong half of "7 not 6", "change 6 to 7" or "6 should be 7"."""
        return (
            self.follows(start, "rejecting")
            or self.starts(end, "was_wrong")
            or (self[end] in ("to", "for") and self.holds(max(0, start - 6), start, "changing"))
        )
