"""A written place as a ward and a spot within it, so that every spelling of a ward counts as one."""

import re
from collections.abc import Iterable
from functools import lru_cache

from spacy.tokens import Doc

from tcbr.text.english import parts_of_speech
from tcbr.understand.place_names import Level, Place
from tcbr.understand.places import place_parts

# Where a place names several areas, as "Medicine, Ward 7" does, the first of these is its ward.
_PRECEDENCE = ("numbered", "units", "named", "services", "grounds")
# A column headed "Ward", or an answer to "Where?", often holds the number alone.
_BARE_NUMBER = re.compile(r"0*(\d{1,3}[a-z]?)")
_WARD_WORD = re.compile(r"^(?:ward|unit) | (?:ward|unit)$")


@lru_cache(maxsize=20_000)
def split_place(place: str) -> tuple[str, str]:
    """ "W7 - Side room 1" gives ("ward 7", "side room 1"). A part that is not named is ""."""
    parts = place_parts(place)
    areas = [part for part in parts if part.level == Level.AREA]
    ward = min(areas, key=lambda part: _PRECEDENCE.index(part.kind), default=None)
    spot = ", ".join(part.key for part in parts if part.key not in ("ward", "unit", ward and ward.key))
    return _ward_key(ward) if ward else "", spot


def wards_named(doc: Doc, known: Iterable[str]) -> list[str]:
    """Those of a site's wards that an account is set on by name alone, as in "pt fell on Victoria"."""
    named = []
    for ward in known:
        for match in re.finditer(rf"\b(?i:(?:on|in) ({re.escape(ward)}))\b(?!['’-]| [A-Z][a-z])", doc.text):
            # "Slipped on oak flooring" names no ward.
            if match[1].istitle() or match[1].lower() not in parts_of_speech():
                named.append(ward)
    return list(dict.fromkeys(named))


def _ward_key(ward: Place) -> str:
    if ward.kind != "named":
        return ward.key
    # "Oak ward" and "Ward Oak" are often written as plain "Oak".
    name = _WARD_WORD.sub("", ward.key)
    number = _BARE_NUMBER.fullmatch(name)
    return f"ward {number[1]}" if number else name
