"""The word lists of `words.yml`, as patterns."""

import re
from pathlib import Path

import yaml

WORDS = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())


def any_of(*lists: str) -> str:
    """A pattern for any entry as whole words, the longest first. "n't" needs no space before it."""
    entries = sorted((entry.strip() for words in lists for entry in words.split(",")), key=len, reverse=True)
    choices = "|".join(re.escape(entry).replace(r"\*", r"\w*") for entry in entries)
    return rf"(?:\b|(?=n't))(?i:{choices})(?!\w)"


def denied(words: str) -> str:
    """A pattern for any entry that comes soon after a "not"."""
    return rf"(?i:\b(?:no|not|never|wont|didnt)|n['’]t) (?:\w+ ){{0,3}}{any_of(words)}"


def finder(*lists: str) -> re.Pattern[str]:
    return re.compile(any_of(*lists))


POINTS = {name: finder(point["words"]) for name, point in WORDS["points"].items()}
SIGNS = POINTS | {name: finder(WORDS["points"][name]["words"], its) for name, its in WORDS["signs"].items()}
WHOLES = {name: point["within"] for name, point in WORDS["points"].items() if "within" in point}
GRAVE = frozenset(WORDS["grave"])
_ANY_POINT = finder(*(point["words"] for point in WORDS["points"].values()))
_DIRT = finder(WORDS["dirt"])


def is_about_dirt(point: str, complaint: str) -> bool:
    return point in WORDS["cleanable"] and bool(_DIRT.search(complaint))


def points_in(text: str) -> set[str]:
    """The longest phrase wins, so "room service" is not about the room."""
    found = _ANY_POINT.findall(text)
    return {name for words in found for name, pattern in POINTS.items() if pattern.fullmatch(words)}
