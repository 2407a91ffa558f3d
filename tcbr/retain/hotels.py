"""One key for every spelling of a hotel's name."""

import re

from tcbr.text.accents import without_accents

_SAYS_NOTHING = frozenset(("the", "hotel", "and"))


def hotel_key(name: str) -> str:
    """ "The Sea View Hotel" and "Seaview" agree. Any other word, such as a branch's town, tells two apart."""
    letters = without_accents(name.casefold())
    words = re.findall(r"[^\W_]+", letters)
    return "".join([word for word in words if word not in _SAYS_NOTHING] or words or letters.split())
