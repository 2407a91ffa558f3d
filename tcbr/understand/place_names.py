"""Every place that a message names, and what the words before it say of it."""

from enum import IntEnum
from typing import NamedTuple

from tcbr.understand.detail_words import NUMBER_WORD, OPENS, Match, Words, meaning, number, scan

# These kinds name a place even with no "in" before them.
PLAIN_KINDS = ("numbered", "units")
Level = IntEnum("Level", "AREA BAY ROOM BED SPOT")
_LEVELS = dict.fromkeys(("ward", "theatre", "clinic"), Level.AREA) | {"bay": Level.BAY, "bed": Level.BED}


class Place(NamedTuple):
    """`start` takes in any "in the". `key` is the same however the place is spelt."""

    start: int
    end: int
    name: str
    key: str
    level: Level
    # This is "numbered", "named" or the name of a list.
    kind: str
    introduced: bool = False
    # Somebody was only going to the place, or coming from it.
    elsewhere: bool = False


def find_places(words: Words) -> list[Place]:
    return [found.value for found in scan(words, _SHAPES)]


def _place(words: Words, match: Match, name: str, key: str, level: Level, kind: str) -> Place:
    start = words.before(match.start(), "(?:<within>|<beside>)<place_articles>*|the")
    # "Seen by physio" is a person, and "on x-ray" a picture.
    introduced = words.match(
        start, "in|inside|at|near|outside" if kind == "services" else "<within>|<beside>"
    )
    elsewhere = words.follows(start, "<towards>") and not words.follows(start, "<fell_from>")
    return Place(start, match.end(), name, key, level, kind, bool(introduced), bool(elsewhere))


def _numbered(words: Words, match: Match) -> Place:
    kind = meaning("numbered_places", match["kind"])
    label = str(number(match["word"])) if match["word"] else match["label"].strip().upper()
    name = f"{kind} {label.lstrip('0') or 0}"
    return _place(words, match, name, name.lower(), _LEVELS.get(kind, Level.ROOM), "numbered")


def _listed(words: Words, match: Match) -> Place:
    kind, name = str(match.lastgroup), words.span(*match.span()).text
    if kind in ("units", "services"):
        return _place(words, match, name, meaning(kind, match[0]), Level.AREA, kind)
    name = name.lower() if " " in name else match[0].strip()
    return _place(words, match, name, name, Level.ROOM if kind == "rooms" else Level.AREA, kind)


def _named_ward(words: Words, match: Match) -> Place | None:
    led = words.follows(match.start(), f"(?:{OPENS}|<within>|<towards>|<answer_cues>)(?:the)?")
    name = words.span(*match.span()).text
    return _place(words, match, name, match["name"].strip(), Level.AREA, "named") if led else None


_AMOUNT_OR_TIME = r"[/:.]\d|(?!l |patients |pts |nurses |<rooms>)<measures>|<meridiems>|<oclock>"
_FIGURE = rf"(?:[a-wyz]?\d{{1,3}}|(?P<word>{NUMBER_WORD})) (?!{_AMOUNT_OR_TIME})"
# "In bed a lot", "on the ward a patient fell" and "in bed d/t pain" name nothing.
_LETTER = r"(?:[b-h] |a (?!(?!<within>|<numbered_places>)[a-z]))(?!(?<!\s)(?:\d|[/&.-]\w))"
_LABEL = rf"(?P<label>\d{{1,3}}[a-rt-wyz] |{_FIGURE}|{_LETTER})"
# Nor do "w 2 staff" and "leaving the ward one nurse short".
_KIND = r"(?<!/)(?!w\s|(?<=the\s)\w+ <numbers>)(?P<kind><numbered_places>)<number_marks>{0,2}"
_NAME = "(?!<not_a_name>)(?P<name>[a-z]{3,} <ward_kinds>?)"
_SHAPES = {
    f"{_KIND}{_LABEL}": _numbered,
    **{f"(?P<{k}><{k}>)(?!<of_a_place>)": _listed for k in ("units", "services", "grounds", "rooms")},
    f"{_NAME}<ward_words>(?!<of_a_place>|<number_marks>?{_LABEL})": _named_ward,
}
