"""The phrases of `words.yml` and of a spec, and what each means."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import yaml

from tcbr.spec import Attribute, Scale
from tcbr.text.pipeline import parse

WORDS = yaml.load((Path(__file__).parent / "words.yml").read_bytes(), yaml.BaseLoader)
_LONGEST_PHRASE = 4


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
    IS = "i"
    COURTESY = "h"
    FILLER = "_"
    PROSE = "P"


@dataclass
class Meaning:
    """A figure off the scale has no `rating`. A remark, such as "spotless", is her own words as well."""

    role: Role
    aspect: str = ""
    rating: int | None = None
    is_remark: bool = False


def phrase_at(words: list[str], start: int, listed: Container[str]) -> tuple[str, int]:
    """The longest listed phrase that begins there, or else the one word, and where it ends."""
    ends = range(min(start + _LONGEST_PHRASE, len(words)), start, -1)
    end = next((end for end in ends if " ".join(words[start:end]) in listed), start + 1)
    return " ".join(words[start:end]), end


def at_level(level: int, scale: Scale) -> int:
    return int(scale.low + (level - 1) / 4 * (scale.high - scale.low) + 0.5)


@cache
def lexicon(attributes: tuple[Attribute, ...], scale: Scale, asking: str | None) -> dict[str, Meaning]:
    asked = {"any"}.union(*({one.name, *one.aliases} for one in attributes if one.name == asking))
    graded = [(levels, Role.VERDICT, True) for key, levels in WORDS["descriptions"].items() if key in asked]
    graded += [(WORDS["verdicts"], Role.VERDICT, False), (WORDS["marks"], Role.FIGURE, False)]
    table = {",": Meaning(Role.COMMA), "\n": Meaning(Role.STOP)}
    for role, listed in WORDS["roles"].items():
        table |= dict.fromkeys(listed.split(", "), Meaning(Role[role.upper()]))
    for levels, role, is_remark in graded:
        for level, listed in levels.items():
            meaning = Meaning(role, rating=at_level(int(level), scale), is_remark=is_remark)
            table |= dict.fromkeys(listed.split(", "), meaning)
    # Names come last, so that one attribute's alias cannot hide another's name.
    called = [(alias, one.name) for one in attributes for alias in one.aliases]
    for alias, name in called + [(one.name, one.name) for one in attributes]:
        table[" ".join(token.norm_ for token in parse(alias.replace("_", " ")))] = Meaning(Role.ASPECT, name)
    return table
