"""The phrases of `words.yml` and of a spec, and what each means."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml

from tcbr.spec import Attribute
from tcbr.text.pipeline import parse

WORDS = yaml.load((Path(__file__).parent / "words.yml").read_bytes(), yaml.BaseLoader)
_LONGEST_PHRASE = 4

Phrase = tuple[str, ...]
Listed = TypeVar("Listed")


class Role(StrEnum):
    """The part that a phrase plays. The grammar in `pairs.py` is written in these letters."""

    ASPECT = "A"
    ALL = "L"
    REST = "R"
    FIGURE = "N"
    VERDICT = "V"
    SKIP = "K"
    SAME = "M"
    TOO = "T"
    DONE = "Z"
    DENIED = "d"
    NOT = "n"
    CHANGE = "e"
    CORRECTION = "c"
    HESITATION = "o"
    EXCEPT = "x"
    BUT = "b"
    BECAUSE = "y"
    FOR = "f"
    AND = "&"
    DASH = "-"
    COMMA = ","
    STOP = ";"
    GIVE = "g"
    IS = "i"
    COURTESY = "h"
    FILLER = "_"
    PROSE = "P"


@dataclass(frozen=True, slots=True)
class Meaning:
    """`value` is a figure out of `top` (0 if she did not say), or else a `level` from 1 to 5.

    A phrase that `describes` the stay, as "spotless" does, is her own words as well as a score.
    """

    role: Role
    aspect: str = ""
    value: float = 0
    top: float = 0
    level: int = 0
    describes: bool = False


def phrases(listed: str) -> Iterator[Phrase]:
    return (tuple(entry.split()) for entry in listed.split(", "))


def longest_match(
    words: Sequence[str], start: int, table: Mapping[Phrase, Listed]
) -> tuple[Listed | None, int]:
    """The entry of the longest phrase at `start`, and where it ends."""
    for end in range(min(start + _LONGEST_PHRASE, len(words)), start, -1):
        if (phrase := tuple(words[start:end])) in table:
            return table[phrase], end
    return None, start + 1


@cache
def lexicon(attributes: tuple[Attribute, ...], asking: str | None) -> dict[Phrase, Meaning]:
    asked = {"any"}.union(*({one.name, *one.aliases} for one in attributes if one.name == asking))
    graded = [(levels, Role.VERDICT, True) for key, levels in WORDS["descriptions"].items() if key in asked]
    graded += [(WORDS["verdicts"], Role.VERDICT, False), (WORDS["marks"], Role.FIGURE, False)]
    table: dict[Phrase, Meaning] = {(",",): Meaning(Role.COMMA), ("\n",): Meaning(Role.STOP)}
    for role, listed in WORDS["roles"].items():
        table |= dict.fromkeys(phrases(listed), Meaning(Role[role.upper()]))
    for levels, role, describes in graded:
        for level, listed in levels.items():
            table |= dict.fromkeys(phrases(listed), Meaning(role, level=int(level), describes=describes))
    # Names come last, so that one attribute's alias cannot hide another's name.
    called = [(alias, one.name) for one in attributes for alias in one.aliases]
    for alias, name in called + [(one.name, one.name) for one in attributes]:
        for spelling in (alias, alias.replace("_", " ")):
            table[tuple(token.norm_ for token in parse(spelling))] = Meaning(Role.ASPECT, name)
    return table
