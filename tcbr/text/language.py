"""Whether a text is in a language other than English, and which."""

import re
import unicodedata
from pathlib import Path

from tcbr.text.english import parts_of_speech, read_words
from tcbr.text.keywords import STOP_WORDS, keyword, without_redactions

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_CODE = re.compile(r"\b[a-z]*\d[a-z\d]*", re.IGNORECASE)
_NAME = re.compile(r"(?<=[a-z,] )(?:[A-Z][^\W\dA-Z_]+\b ?(?:(?:de|del|la|di|du|van|von) (?=[A-Z]))?)+")
# Another language must beat English by this much in log likelihood. Slang such as "brekkie yum" does not.
_MARGIN = 15
# Slang is seldom taken for one of these, so they need less.
_LIKELIEST, _HEAD_START = ("de", "es", "fr", "it", "nl", "pt"), 9
# "Lovely crème brûlée" is English, because at least one word in this many is found in no other language.
_ENGLISH_ONLY, _ONE_IN = read_words(Path(__file__).with_name("english_only.txt")), 6
_MOST_CHARACTERS = 2000


def is_foreign(text: str) -> bool:
    return language_of(text) != "en"


def language_of(text: str) -> str:
    """Its two-letter code, or "other" if it is not in Latin letters.

    Names and borrowed words, such as a dish, leave a text English. So does one foreign word alone.
    """
    text = _CODE.sub("", without_redactions(text)[:_MOST_CHARACTERS])
    letters = "".join(_WORD.findall(text))
    if 2 * sum(not unicodedata.name(c, "").startswith("LATIN") for c in letters if c > "z") > len(letters):
        return "other"
    words = [word for word in _WORD.findall(_NAME.sub("", text).lower()) if len(word) > 1]
    unknown = sum(not _is_english(word) for word in words)
    english_only = sum(word.replace("’", "'") in _ENGLISH_ONLY for word in words)
    if unknown < 2 or 3 * unknown <= len(words) or _ONE_IN * english_only >= len(words):
        return "en"
    # Its model takes a second to load, and English text seldom gets this far.
    import py3langid

    scores = {
        code: score + _HEAD_START * (code in _LIKELIEST) for code, score in py3langid.rank(text.lower())
    }
    likeliest = max(scores, key=scores.__getitem__)
    return likeliest if scores[likeliest] - scores["en"] > _MARGIN else "en"


def _is_english(word: str) -> bool:
    return word in STOP_WORDS or word in parts_of_speech() or keyword(word) in ("", "no", "not")
