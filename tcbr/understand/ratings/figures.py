"""Scores written as figures or stars: "4", "4s", "three and a half", "8/10", "80%", "★★★☆☆"."""

from collections.abc import Sequence

from tcbr.spec import Scale
from tcbr.understand.ratings.lexicon import WORDS, Meaning, Phrase, Role, longest_match, phrases

STARS = frozenset("⭐★🌟*")
NUMBERS = {
    word: number
    for key in ("numbers", "plural_numbers")
    for number, (word,) in enumerate(phrases(WORDS[key]))
}
_HALVES = dict.fromkeys(phrases("½, and a half, 1 / 2"), True)
_UNITS = dict.fromkeys([*phrases("s, ' s, ’ s, star, stars, - star"), *((star,) for star in STARS)], True)
_OUT_OF = dict.fromkeys(phrases("/, out of, outta, of"), True)
_USUAL_TOPS = (5, 10, 20, 100)


def figure_at(words: Sequence[str], start: int, scale: Scale) -> tuple[Meaning, int] | None:
    """The figure that begins at `start`, and where it ends."""
    if words[start] in STARS:
        return _row_of_stars(words, start)
    value, end = _number(words, start), start + 1
    if value is None:
        return None
    if _word(words, end) == "." and _word(words, end + 1).isdecimal() and len(words[end + 1]) <= 2:
        value, end = value + float(f"0.{int(words[end + 1][0])}"), end + 2
    elif (after := _past(words, end, _HALVES)) > end:
        value, end = value + 0.5, after
    if _word(words, end + 1) not in STARS:
        end = _past(words, end, _UNITS)
    if _word(words, end) == "%":
        return Meaning(Role.FIGURE, value=value, top=100), end + 1
    after = _past(words, end, _OUT_OF)
    top = _number(words, after) if after > end else None
    # "5/4/3/5" is a row of scores, and "4/5/2026" is a date.
    in_a_row = _word(words, start - 2).isdecimal() and words[start - 1] == "/"
    in_a_row |= _word(words, after + 1) == "/" and _word(words, after + 2).isdecimal()
    if top and top in (scale.high, *_USUAL_TOPS) and not in_a_row:
        return Meaning(Role.FIGURE, value=value, top=top), _past(words, after + 1, _UNITS)
    return Meaning(Role.FIGURE, value=value), end


def _row_of_stars(words: Sequence[str], start: int) -> tuple[Meaning, int]:
    end = start
    while _word(words, end) in (words[start], "☆"):
        end += 1
    return Meaning(Role.FIGURE, value=words[start:end].count(words[start])), end


def _number(words: Sequence[str], at: int) -> float | None:
    word = _word(words, at)
    return float(word) if word.isdecimal() and len(word) < 10 else NUMBERS.get(word)


def _past(words: Sequence[str], at: int, optional: dict[Phrase, bool]) -> int:
    found, end = longest_match(words, at, optional)
    return end if found else at


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if 0 <= at < len(words) else ""
