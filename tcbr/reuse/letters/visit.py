"""What a review says of the visit itself: its occasion, and whether she stayed, came before or will again."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tcbr.reuse.letters.points import LISTS
from tcbr.reuse.letters.words import any_of, denied, finder

_LODGING, _NOT_LODGING = finder(LISTS["lodging"]), finder(LISTS["not_lodging"])
_NOT_AGAIN = re.compile(f"{denied(LISTS['coming_back'])}|{any_of(LISTS['farewells'])}")
_HERE = r"(?:(?:over )?here|(?:at|in|to|of) (?:this (?:\w+ )?|the )(?:hotel|property|resort|place|lodge))"
_NTH = r"(?:second|third|fourth|fifth|sixth|\d+(?:nd|rd|th))"
_BEEN_BEFORE = re.compile(rf"\b(?:{'|'.join(LISTS['been_before'])})".format(here=_HERE, nth=_NTH))
_WHOSE = r"(?:\w+[ -](?:years?|yrs?)(?:[ -]old)? )?(?:[\w';]+ ){0,2}"
_HERS = rf"\b(?:my|our|celebrat(?:e|ed|ing)|organi[sz]ed?|hosted) ({_WHOSE})(?:wedding (?=anniversary))?"
_OCCASION = re.compile(rf"{_HERS}({'|'.join(LISTS['occasions'])})\b(?! anniversary)")
_OUTSIDER = finder(LISTS["outsiders"])


class Visit(NamedTuple):
    """One who `may_be_visitor` may have come only for a meal."""

    occasion: str | None
    may_be_visitor: bool
    has_been_before: bool
    will_not_return: bool


def read_visit(review: str, points: Iterable[str], faulted: Iterable[str]) -> Visit:
    text = review.lower().replace("’", "'")
    may_be_diner = bool({*points} & {*LISTS["visiting"]}) and not _LODGING.search(text)
    was_turned_away = bool({*faulted} & {*LISTS["turned_away"]})
    return Visit(
        occasion=_occasion(text),
        may_be_visitor=may_be_diner or was_turned_away or bool(_NOT_LODGING.search(text)),
        has_been_before=bool(_BEEN_BEFORE.search(text)),
        will_not_return=bool(_NOT_AGAIN.search(text)),
    )


def _occasion(text: str) -> str | None:
    """A guest at someone else's wedding did not choose the hotel for it."""
    found = [word for whose, word in _OCCASION.findall(text) if not _OUTSIDER.search(whose)]
    return next((name for word, name in LISTS["occasions"].items() if word in found), None)
