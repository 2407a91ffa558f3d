"""A review in another language as rough English, word by word, which is enough to read its opinions from.

Each file in `glosses/` is model-written. A line has an English rendering, a colon and what it renders.
"""

import re
from functools import cache
from pathlib import Path

from tcbr.text.accents import without_accents

_LISTS = {path.stem: path for path in Path(__file__).with_name("glosses").glob("*.txt")}
_TOKEN = re.compile(r"[^\W_]+|[.,;:!?()\n]")
_LONGEST_PHRASE = 8
# With less of it known, the text is in a neighbouring language, or too much of its sense would be lost.
_LEAST_KNOWN = 0.6


def glossed(review: str, language: str) -> str:
    """Unlisted words are left out, and so are names. A language with no list gives nothing."""
    if language not in _LISTS:
        return ""
    renderings, tokens = _renderings(language), _tokens(review)
    english, at, unknown = [], 0, 0
    while at < len(tokens):
        phrases = (tokens[at : at + size] for size in range(_LONGEST_PHRASE, 0, -1))
        if phrase := next((each for each in phrases if each in renderings), ()):
            english.append(f" {renderings[phrase]}")
        elif tokens[at].isalpha():
            unknown += 1
        else:
            english.append(" " * tokens[at].isalnum() + tokens[at])
        at += len(phrase) or 1
    return "".join(english).strip() if unknown <= (1 - _LEAST_KNOWN) * sum(map(str.isalpha, tokens)) else ""


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(without_accents(text.casefold()).replace("œ", "oe")))


@cache
def _renderings(language: str) -> dict[tuple[str, ...], str]:
    lines = (line.partition(":") for line in _LISTS[language].read_text(encoding="utf-8").splitlines())
    return {_tokens(entry): english for english, _, entries in lines for entry in entries.split(",")}
