"""A search as typed, split into its topic and its filters."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

from tcbr.text.pipeline import parse
from tcbr.understand.claims import claimed_tokens
from tcbr.understand.detail_words import NUMBER, STOP, Words
from tcbr.understand.place_names import PLAIN_KINDS, Level, Place, find_places
from tcbr.understand.times import read_period

_LONGEST_SEARCH = 4000
# A reference is a code rather than English, so it is known by its shape.
_OWN_REF = re.compile(r"\b(?:sample-[a-z]{2,8}|inc|rev)-\d{1,12}\b", re.I)
# Imported references take any shape, so one counts only as the whole topic. "covid-19" is too short.
_OTHER_REF = re.compile(r"(?:no\.? ?|inc|rev)?(\d{1,12})|[a-z]{1,8}[-/]?\d[\d/-]{2,16}", re.I)
_LATEST = f"(?:last|latest) (?:few |{NUMBER})(?=<case_words>)"
_ASKING = f"<question_phrases>|<question_people>(?=<question_verbs>)|{_LATEST}"
# A word inside "check-in" or "A&E" frames nothing.
_FRAME = r"(?:<question_words>|(?P<opening><question_starts>))(?!(?<!\s)[-&/]\w)"
_WORD = rf"(?P<stop>{STOP}|{_ASKING})|(?P<phrase><question_exceptions>)|{_FRAME}|(?P<word>\w+(?:[-&/]\w+)*%?)"


@dataclass(frozen=True)
class Query:
    """`text` is "" when there is no topic. `first` and `last` are inclusive."""

    text: str
    first: date | None = None
    last: date | None = None
    place: str | None = None
    ref: str | None = None


def read_query(text: str, now: datetime) -> Query:
    if match := _OWN_REF.search(text):
        return Query("", ref=match[0].upper())
    words = Words(parse(text[:_LONGEST_SEARCH]))
    period = read_period(words.doc, now)
    first, last = period.value if period and period.value else (None, None)
    taken = claimed_tokens([period] if period else [])
    places: dict[Level, str] = {}
    for place in find_places(words):
        span = words.span(words.before(place.start, "from|for"), place.end)
        if span[-1].i not in taken and _is_filter(words, place):
            places.setdefault(place.level, place.name)
            taken.update(range(span.start, span.end))
    topic = _topic(words, taken)
    if not taken and (match := _OTHER_REF.fullmatch(topic)):
        return Query("", ref=match[1] or topic.upper())
    where = ", ".join(places[level] for level in sorted(places))
    return Query(topic, None if first == date.min else first, last, where or None)


def _is_filter(words: Words, place: Place) -> bool:
    """A ward, bay or department narrows a search, where a bathroom or a bed is a topic."""
    if place.kind in ("rooms", "grounds") or place.level == Level.BED:
        return False
    came_from = words.follows(place.start, "<case_words>(?:from|for)")
    return bool(came_from or place.introduced or (place.kind in PLAIN_KINDS and not place.elsewhere))


def _topic(words: Words, taken: set[int]) -> str:
    """Each clause, without the words at either end that only frame the question."""
    free = (word for word in words.find(_WORD) if word.lastgroup and words.token(word.start()) not in taken)
    clauses = []
    for is_stop, group in groupby(free, lambda word: bool(word["stop"])):
        clause = list(group)
        if not is_stop and (first := next((word for word in clause if not word["opening"]), None)):
            span = words.span(first.start(), clause[-1].end())
            clauses.append("".join(token.text_with_ws for token in span if token.i not in taken).strip())
    return " ".join(clauses)
