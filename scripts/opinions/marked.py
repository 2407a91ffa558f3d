"""The marked reviews that the tagger learns from. README.md explains the marks."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from tcbr.text.bert import TONE_MODEL

SIGNS = {"+": "praise", "~": "reservation", "-": "complaint"}
_HERE = Path(__file__).parent
_MARK = re.compile(r"\[(?P<sign>[+~-])(?P<point>[a-z_-]+) |[\[\]{}]")


class Span(NamedTuple):
    start: int
    end: int
    tone: str
    point: str


class Marked(NamedTuple):
    text: str
    opinions: list[Span]
    staff: list[range]


def parse(line: str) -> Marked:
    opinions, staff, shift = [], [], 0
    for mark in _MARK.finditer(line):
        at, shift = mark.start() - shift, shift + len(mark[0])
        if mark["sign"]:
            opened = at, SIGNS[mark["sign"]], mark["point"].replace("_", " ")
        elif mark[0] == "]":
            opinions.append(Span(opened[0], at, *opened[1:]))
        elif mark[0] == "{":
            named = at
        elif mark[0] == "}":
            staff.append(range(named, at))
        else:
            raise ValueError(f"A bracket has no sign and point: {line}")
    return Marked(_MARK.sub("", line), opinions, staff)


def reviews() -> list[str]:
    return [line for file in sorted(_HERE.glob("reviews/*.txt")) for line in _lines(file)]


def extracts() -> list[str]:
    return _lines(_HERE / "extracts.txt")


def digest() -> str:
    """It is kept with the weights, so that a test can tell when they are out of date."""
    return hashlib.sha256(repr((TONE_MODEL.revision, reviews(), extracts())).encode()).hexdigest()


def _lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").splitlines()
