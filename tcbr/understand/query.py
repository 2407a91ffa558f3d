"""A search as typed, split into its topic and its filters."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

from tcbr.text.pipeline import parse
from tcbr.understand.detail_words import Words
from tcbr.understand.place_names import Level, Place, find_places, is_elsewhere, is_introduced, lead_in
from tcbr.understand.times import read_period

# A reference is a code rather than English, so it is known by its shape.
_OWN_REF = re.compile(r"(?:sample-[a-z]{2,8}|inc|rev)-\d{1,12}\b", re.I)
# Imported references take any shape, so one counts only as the whole topic. "covid-19" is too short.
_OTHER_REF = re.compile(r"(?:no\.? ?|inc|rev)?(\d{1,12})|[a-z]{1,8}[-/]?\d[\d/-]{2,16}", re.I)


@dataclass(frozen=True)
class Query:
    """`text` is "" when there is no topic. `first` and `last` are inclusive."""

    text: str
    first: date | None = None
    last: date | None = None
    place: str | None = None
    ref: str | None = None


def read_query(text: str, now: datetime) -> Query:
    words = Words(parse(text))
    for at in range(len(words)):
        code = words.doc[at : at + 5].text if words[at] in ("sample", "inc", "rev") else ""
        if match := _OWN_REF.match(code):
            return Query("", ref=match[0].upper())
    period = read_period(words.doc, now)
    first, last = period.value if period and period.value else (None, None)
    taken = {token.i for span in (period.spans if period else ()) for token in span}
    places: dict[Level, str] = {}
    for place in find_places(words):
        if place.start not in taken and _is_filter(words, place):
            places.setdefault(place.level, place.name)
            start = lead_in(words, place)
            taken.update(range(start - (words[start - 1] in ("from", "for")), place.end))
    topic = _topic(words, taken)
    if not taken and (match := _OTHER_REF.fullmatch(topic)):
        return Query("", ref=match[1] or topic.upper())
    where = ", ".join(places[level] for level in sorted(places))
    return Query(topic, None if first == date.min else first, last, where or None)


def _is_filter(words: Words, place: Place) -> bool:
    """A ward, bay or department narrows a search, where a bathroom or a bed is a topic."""
    if place.kind in ("rooms", "grounds") or place.level == Level.BED:
        return False
    came_from = words[place.start - 1] in ("from", "for") and words.follows(place.start - 1, "case_words")
    return came_from or is_introduced(words, place) or (place.plain and not is_elsewhere(words, place))


def _topic(words: Words, taken: set[int]) -> str:
    """Each clause, without the words at either end that only frame the question."""
    breaks = {at for at in range(len(words)) if words.is_stop(at)}
    for at in range(len(words)):
        breaks.update(range(at, words.after(at, "question_phrases")))
        if words.starts(at, "question_people") and words.starts(at + 1, "question_verbs"):
            breaks.add(at)
        if words[at] in ("last", "latest") and words.starts(at + 2, "case_words") and at not in taken:
            breaks.update((at, at + 1) if words[at + 1] == "few" or words.number(at + 1)[0] else ())
    kept: list[int] = []
    for is_break, clause in groupby((at for at in range(len(words)) if at not in taken), breaks.__contains__):
        positions = [] if is_break else list(clause)
        worded = [at for at in positions if any(map(str.isalnum, words[at]))]
        ends = [at for at in worded if not _frames(words, at, "question_words")]
        starts = [at for at in ends if not _frames(words, at, "question_starts")]
        starts += [at for at in positions if words.starts(at, "question_exceptions")]
        if starts and ends:
            kept += [at for at in positions if min(starts) <= at <= ends[-1] + (words[ends[-1] + 1] == "%")]
    held = set(kept)
    gaps = ["" if at - 1 in held and words.joined(at) else " " for at in kept]
    return "".join(gap + words.doc[at].text for gap, at in zip(gaps, kept, strict=True)).strip()


def _frames(words: Words, at: int, name: str) -> bool:
    """A word inside "check-in" or "A&E" frames nothing."""
    inside = (words[at + 1] in ("-", "&", "/") and words.joined(at + 1) and words.joined(at + 2)) or (
        words[at - 1] in ("-", "&", "/") and words.joined(at) and words.joined(at - 1)
    )
    return words.starts(at, name) and not inside
