"""Whether a text is in a language other than English, and which."""

import re
import unicodedata

from tcbr.text.english import parts_of_speech
from tcbr.text.keywords import STOP_WORDS, keyword, without_redactions

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_NAME = re.compile(r"(?<=[a-z,] )(?:[A-Z][^\W\dA-Z_]+\b ?(?:(?:de|del|la|di|du|van|von) (?=[A-Z]))?)+")
# Another language must beat English by this much in log likelihood. Slang such as "brekkie yum" does not.
_MARGIN = 15
# Slang is seldom taken for one of these, so they need less.
_LIKELIEST, _HEAD_START = ("de", "es", "fr", "it", "nl", "pt"), 9
_MOST_CHARACTERS = 2000


def is_foreign(text: str) -> bool:
    """Names and a borrowed word or two are no sign of it, and one word in Latin letters is too little."""
    text = without_redactions(text)[:_MOST_CHARACTERS]
    letters = "".join(_WORD.findall(text))
    if 2 * sum(not unicodedata.name(c, "").startswith("LATIN") for c in letters if c > "z") > len(letters):
        return True
    words = [word for word in _WORD.findall(_NAME.sub("", text).lower()) if len(word) > 1]
    unknown = sum(not _is_english(word) for word in words)
    if unknown < 2 or 3 * unknown <= len(words):
        return False
    scores = _scores(text)
    return bool(max(scores.values()) - scores["en"] > _MARGIN)


def language_of(text: str) -> str:
    """The two-letter code of the likeliest language."""
    scores = _scores(text[:_MOST_CHARACTERS])
    return max(scores, key=scores.__getitem__)


def _scores(text: str) -> dict[str, float]:
    # Its model takes a second to load, and English text seldom gets this far.
    import py3langid

    return {code: score + _HEAD_START * (code in _LIKELIEST) for code, score in py3langid.rank(text.lower())}


def _is_english(word: str) -> bool:
    return word in STOP_WORDS or word in parts_of_speech() or keyword(word) in ("", "no", "not")
