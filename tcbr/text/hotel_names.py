"""One key for every spelling of a hotel's name."""

import re

from tcbr.text.accents import without_accents

_WORD = re.compile(r"[^\W_]+")
_SAYS_NOTHING = frozenset(("the", "hotel", "and"))


def hotel_key(name: str) -> str:
    """The Sea View Hotel and Seaview agree. Any other word, such as a branch's town, tells two apart."""
    letters = without_accents(name.casefold())
    return "".join(telling_words(name) or _WORD.findall(letters) or letters.split())


def telling_words(name: str) -> list[str]:
    return [word for word in _WORD.findall(without_accents(name.casefold())) if word not in _SAYS_NOTHING]
