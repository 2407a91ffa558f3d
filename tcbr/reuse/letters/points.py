"""What a guest may write about, from `points.yml`."""

from pathlib import Path

import yaml

from tcbr.reuse.letters.words import finder

LISTS = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())
POINTS = {name: finder(point["words"]) for name, point in LISTS["points"].items()}
SIGNS = POINTS | {name: finder(LISTS["points"][name]["words"], its) for name, its in LISTS["signs"].items()}
WHOLES = {name: point["within"] for name, point in LISTS["points"].items() if "within" in point}
GRAVE = frozenset(LISTS["grave"])
_ANY_POINT = finder(*(point["words"] for point in LISTS["points"].values()))
_DIRT = finder(LISTS["dirt"])


def is_about_dirt(point: str, complaint: str) -> bool:
    return point in LISTS["cleanable"] and bool(_DIRT.search(complaint))


def points_in(text: str) -> set[str]:
    """The longest phrase wins, so "room service" is not about the room."""
    found = _ANY_POINT.findall(text)
    return {name for words in found for name, pattern in POINTS.items() if pattern.fullmatch(words)}
