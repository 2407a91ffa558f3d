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
