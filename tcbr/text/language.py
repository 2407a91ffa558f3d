"""Whether a text is in a language other than English, and which."""

import re
import unicodedata

from tcbr.text.english import parts_of_speech
from tcbr.text.keywords import STOP_WORDS, keyword, without_redactions

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_CODE = re.compile(r"\b[a-z]*\d[a-z\d]*", re.IGNORECASE)
_NAME = re.compile(r"(?<=[a-z,] )(?:[A-Z][^\W\dA-Z_]+\b ?(?:(?:de|del|la|di|du|van|von) (?=[A-Z]))?)+")
# Another language must beat English by this much in log likelihood. Slang such as "brekkie yum" does not.
_MARGIN = 15
# Slang is seldom taken for one of these, so they need less.
_LIKELIEST, _HEAD_START = ("de", "es", "fr", "it", "nl", "pt"), 9
# "Lovely crème brûlée" is English, as one word in this many is English alone, by this much in log likelihood.
_ONE_IN, _WORD_MARGIN = 5, 4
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
    if unknown < 2 or 3 * unknown <= len(words):
        return "en"
    scores = {code: its + _HEAD_START * (code in _LIKELIEST) for code, its in _likelihoods(text).items()}
    likeliest = max(scores, key=scores.__getitem__)
    if scores[likeliest] - scores["en"] <= _MARGIN:
        return "en"
    each_word = (_likelihoods(f" {word} ") for word in words if _is_english(word))
    english_alone = sum(its["en"] - its[likeliest] > _WORD_MARGIN for its in each_word)
    return "en" if _ONE_IN * english_alone >= len(words) else likeliest


def _likelihoods(text: str) -> dict[str, float]:
    # Its model takes a second to load, and English text seldom needs it.
    import py3langid

    return dict(py3langid.rank(text.lower()))


def _is_english(word: str) -> bool:
    return word in STOP_WORDS or word in parts_of_speech() or keyword(word) in ("", "no", "not")
