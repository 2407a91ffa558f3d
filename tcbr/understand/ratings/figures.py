"""Scores written as figures or stars: "4", "4s", "three and a half", "8/10", "80%", "★★★☆☆"."""

import re
from collections.abc import Iterator

from spacy.tokens import Span

from tcbr.spec import Scale
from tcbr.understand.ratings.lexicon import WORDS

_NUMBERS = {word: number for number, word in enumerate(WORDS["numbers"].split(", "))}
_NUMBER = rf"(?:\d+(?!\d)|\b(?a:{'|'.join(_NUMBERS)})(?=e?s\b|\b))"
_STAR = r"(?:[⭐★🌟*]\ufe0f?)"
_UNIT = rf"(?:(?:['’e]?s|[ -]*stars?)\b|\ ?{_STAR}(?!\ufe0f|\ ?{_STAR}))?"
_FIGURE = re.compile(
    rf"""(?P<stars>{_STAR}(?:\ ?(?:{_STAR}|☆))*)
    | (?P<whole>{_NUMBER}) (?:(?P<decimal>\.\d\d?(?!\d)) | (?P<half>\ ?½|\ 1/2|\ and\ a\ half))? {_UNIT}
      (?: \ ?(?P<percent>%)
        # "5/4/3/5" is a row of scores, and "4/5/2026" is a date.
        | (?<!\d/\d) \ ?(?:/|out\ of|outta|of)\ ? (?P<top>{_NUMBER}) (?!\ ?/\ ?\d) {_UNIT} )?""",
    re.IGNORECASE | re.VERBOSE,
)
_USUAL_TOPS = (5, 10, 20, 100)


def find_figures(opening: Span, scale: Scale) -> Iterator[tuple[Span, int | None]]:
    """Each figure in the opening of a message, and its rating unless it is off the scale."""
    for match in _FIGURE.finditer(opening.text):
        if span := opening.doc.char_span(*match.span()):
            value = _number(match["whole"]) if match["whole"] else len(re.findall(_STAR, match["stars"]))
            value += 0.5 if match["half"] else float(match["decimal"] or 0)
            yield span, _on_scale(value, 100 if match["percent"] else _number(match["top"] or "0"), scale)


def _number(typed: str) -> float:
    return float(_NUMBERS.get(typed.lower(), typed))


def _on_scale(value: float, top: float, scale: Scale) -> int | None:
    if not top:
        return int(value + 0.5) if scale.low <= value <= scale.high else None
    # "11/10" is praise, but "7/5" is more likely a slip or a date.
    if top not in (scale.high, *_USUAL_TOPS) or value > (top if top < 10 else 1.2 * top):
        return None
    return min(max(int(value * scale.high / top + 0.5), scale.low), scale.high)
