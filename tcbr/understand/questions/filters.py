"""The readers of a question's filters. Each claims its words, and gives its filters by name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from tcbr.text.hotel_names import telling_words
from tcbr.text.keywords import keyword, keywords
from tcbr.understand.detail_words import ENDS, NUMBER, Match, any_of, meaning, number
from tcbr.understand.place_names import PLAIN_KINDS, Level, Place, find_places
from tcbr.understand.questions.kinds import find_kinds, is_part_of_kind
from tcbr.understand.questions.words import TAKEN, Question
from tcbr.understand.times.periods import find_periods
from tcbr.understand.wards import split_place

Value = TypeVar("Value")
Read = dict[str, Any]

_NAME_WORD, _LONGEST_NAME = re.compile(r"[^\W_]+"), 8
_CLOCK = r"(?:\d\d?(?:[:.]\d\d)? <meridiems>|\d\d?:\d\d |<named_hours>)"
_FOUR_FIGURES = r"[0-2]\d[03]0 "
_WEEKDAY = "(?:<weekdays>|(?:mon|tues|wednes|thurs|fri|satur|sun)days )"
_WARD_NUMBER = r"\d{1,3}[a-z]? (?![:.]\d|<measures>|<meridiems>)"
_NEXT_WARD = "(?:, |and |or |& |/ |\\+ |<comparing>|with )+"
# What may follow a level of harm. Any other word makes it part of a topic, as in "low blood sugar".
_AFTER_A_GRADE = f"(?={ENDS}|{TAKEN}|<question_words>|<groupings>|<comparing>|per |/)"


def read_periods(words: Question) -> Read:
    found = find_periods(words)
    for start, end, _ in found:
        # In "yesterday morning" the part of the day is left for the reader of hours.
        part = words.follows(end, "(?<!last.)<shifts>")
        words.claim(start, part.start() if part else end)
    return {"periods": _each_once(period.value for period in found)}


def read_hours(words: Question) -> Read:
    """Hours by the clock. They are read before the days, which would take "2000" for a year."""
    ranges = f"(?:between |from )?(?P<start>{_CLOCK})<range_links>(?P<end>{_CLOCK})"
    figures = f"(?:between |from )?(?P<start>{_FOUR_FIGURES})<range_links>(?P<end>0\\d[03]0 )"
    hours = [(_time(m["start"]), _time(m["end"])) for shape in (ranges, figures) for m in words.take(shape)]
    for match in words.take(f"(?P<side>after|before) (?P<time>{_CLOCK})"):
        time = _time(match["time"])
        if time == "00:00":
            words.unread.append(words.typed(*match.span()))
        hours.append((time, "24:00") if match["side"] == "after" else ("00:00", time))
    return {"hours": _each_once(hours)}


def _time(text: str) -> str:
    if named := meaning("named_hours", text):
        return "12:00" if named == "noon" else "00:00"
    figures = re.sub(r"\D", "", text)
    hour, minute = (int(figures), 0) if len(figures) < 3 else divmod(int(figures), 100)
    if half := re.search("[ap]", text):
        hour = hour % 12 + 12 * (half[0] == "p")
    return f"{hour:02}:{minute:02}"


def read_shifts(words: Question) -> Read:
    # A guest's "three nights" or "noise at night" is about her stay, not the time of her review.
    if words.spec.task != "incident":
        return {}
    paired = "(?:days?(?= (?:<comparing>|or |and |/ )nights? ))|(?<=vs.)days?|(?<=or.)days?|(?<=and.)days?"
    names = [match["name"] for match in words.take(f"(?P<name><shifts>|(?:{paired}) )(?!<of_a_shift>)")]
    hours = [tuple((meaning("shifts", name) or meaning("shifts", "daytime")).split("-")) for name in names]
    days = [int(day) for m in words.take("<parts_of_week>") for day in meaning("parts_of_week", m[0])]
    named = f"(?!sat on )(?P<first>{_WEEKDAY})(?:(?:to|-) (?P<last>{_WEEKDAY}))?"
    for match in words.take(named):
        # A day that the reader of periods left has two dates that it could be.
        if lead := words.follows(match.start(), "last|this"):
            words.unread.append(words.typed(lead.start(), match.end()))
        first, last = (
            int(meaning("weekdays", (match[end] or match["first"])[:3])) for end in ("first", "last")
        )
        days += [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return {"weekdays": _each_once(sorted(days))} | ({"hours": _each_once(hours)} if hours else {})


def read_places(words: Question, known: Mapping[str, str], own_wards: Sequence[str]) -> Read:
    wards: list[tuple[int, int, str]] = []
    spots = []
    for match in words.take("<own_ward>"):
        if own_wards or len(known) == 1:
            wards += [(*match.span(), ward) for ward in own_wards or known]
        else:
            words.unread.append(words.typed(*match.span()))
    if words.spec.task == "incident":
        for match in words.take(f"(?:wards?|wds?|w) (?:{_WARD_NUMBER}{_NEXT_WARD})+{_WARD_NUMBER}"):
            wards += [(*match.span(), split_place(each)[0]) for each in re.findall(r"\d+[a-z]?\b", match[0])]
        for place in (place for place in find_places(words) if _is_filter(words, place, known)):
            words.claim(place.start, place.end)
            if place.level == Level.AREA:
                wards.append((place.start, place.end, split_place(place.name)[0]))
            else:
                spots.append(place.key)
    wards += _named_wards(words, known)
    if len({spot.rpartition(" ")[0] for spot in spots}) > 1:
        words.unread.append(", ".join(spots))
    return _kept_and_excluded(words, "wards", wards) | {"spots": _each_once(spots)}


def _is_filter(words: Question, place: Place, known: Mapping[str, str]) -> bool:
    """A ward, bay or department narrows a search, where a bathroom or a bed is a topic."""
    if place.kind in ("rooms", "grounds") or place.level == Level.BED:
        return False
    if place.kind == "named":
        return bool(place.introduced and keyword(place.key)) or place.key in known
    came_from = words.follows(place.start, "<case_words>(?:from|for)")
    is_sent_there = place.elsewhere and place.kind != "numbered" and words.follows(place.start, "to")
    return bool(came_from or place.introduced or (place.kind in PLAIN_KINDS and not is_sent_there))


def _named_wards(words: Question, known: Mapping[str, str]) -> list[tuple[int, int, str]]:
    """Wards and hotels by the site's own names however spaced, or by a start of one that no other shares."""
    whole, started = {}, defaultdict(set)
    for ward, name in known.items():
        parts = telling_words(name)
        if parts and not meaning("numbered_places", parts[0]):
            whole["".join(parts)] = ward
            for length in range(1, len(parts)):
                started["".join(parts[:length])].add(ward)
    said, found = [each for each in _NAME_WORD.finditer(words.text) if telling_words(each[0])], []
    for length in range(_LONGEST_NAME, 0, -1):
        for first, last in zip(said, said[length - 1 :], strict=False):
            name = words.text[first.start() : last.end()]
            key = "".join(telling_words(name))
            wards = {whole[key]} if key in whole else started.get(key)
            if not wards or TAKEN in name or not keywords(name):
                continue
            # "Pharmacy errors" and "the harbour was noisy" name no place.
            is_plain = (
                (key not in whole and length == 1) or meaning("services", name) or meaning("grounds", name)
            )
            if is_plain and not words.follows(first.start(), "(?:at |for |on |and |<comparing>)(?:the )?"):
                continue
            start = words.before(first.start(), "(?:the (?:ward |hotel )?|ward |hotel )")
            end = words.after(last.end() + words.text.startswith(" ", last.end()), "<ward_words>|hotel")
            words.unread += [words.typed(start, end)] if len(wards) > 1 else []
            words.claim(start, end)
            found.append((start, end, min(wards)))
    return found


def read_kinds(words: Question) -> Read:
    # A kind called "other" is named only as such.
    vague = [kind.name for kind in words.spec.kinds if not keyword(kind.name)]
    shape = f'(?:kind|type|category|as) "?{any_of(vague)}'
    found = [(*match.span(), vague[0]) for match in words.take(shape)] if vague else []
    named = find_kinds(words.text, words.spec)
    parts = [
        words.typed(each.start, each.end) for each in named if is_part_of_kind(words.text, each, words.spec)
    ]
    for start, end, kind in named:
        found.append((start, end + words.text.startswith(" ", end), kind))
        words.claim(start, end)
    read = _kept_and_excluded(words, "kinds", found)
    return read | ({"called": parts[0]} if parts and len(found) == len(read["kinds"]) == 1 else {})


def _kept_and_excluded(words: Question, name: str, found: Iterable[tuple[int, int, str]]) -> Read:
    kept, excluded, after = [], [], None
    for start, end, value in sorted(found):
        if words.is_excluded(start, after):
            excluded.append(value)
            after = end
        else:
            kept.append(value)
    return {name: _each_once(kept), f"not_{name}": _each_once(excluded)}


def read_grades(words: Question) -> Read:
    field = words.spec.field_of("choice")
    if field is None:
        return {}
    levels = [choice.lower() for choice in field.choices]
    is_harm = all(meaning("grades", level) == level for level in levels)
    other_names = (
        "|<formal_grades>|deaths?|died|fatalities|(?:no|nil|zero|without|high)(?= -? (?:harm|injury))"
    )
    name = f"(?:{any_of(levels)}{other_names if is_harm else ''}) "
    of = f"(?:-? (?:<harm_words>|severity |{any_of([field.name])}))"
    chosen: list[int] = []
    for match in words.take(f"{of}?(?:<harm_links>|of )?{_bounded(name, of)}(?:(?<=harm.)|{_AFTER_A_GRADE})"):
        said = match["value"].strip()
        level = meaning("grades", said) or ("fatal" if said.startswith(("death", "fatal")) else "none")
        if (level := said if said in levels else level) in levels:
            # A serious incident is a severe one or worse.
            chosen += _range(match, levels.index(level), 0, len(levels) - 1, upwards=said == "serious")
        else:
            words.unread.append(words.typed(*match.span()))
    if is_harm and not chosen and words.has("<any_harm>"):
        chosen = [at for at, level in enumerate(levels) if level != "none"]
    return {"grades": tuple(field.choices[at] for at in sorted(set(chosen)))}


def read_ratings(words: Question) -> Read:
    low, high = words.spec.scale.low, words.spec.scale.high
    if not words.spec.attributes:
        return {}
    stars = f"(?:(?:/|out of) {high} |-? stars? |\\* )"
    chosen: list[int] = []
    for match in list(words.find(_bounded(NUMBER, stars))):
        is_cued = words.holds(*match.span(), stars) or words.holds(
            0, match.start(), "<rating_words>|gave|give"
        )
        is_listed = words.match(match.end(), f"(?:, |or |and |- )+{NUMBER}{stars}")
        if (is_cued or is_listed) and low <= number(match["value"]) <= high:
            words.claim(*match.span())
            chosen += _range(match, number(match["value"]), low, high)
    for match in words.take("(?P<verdict><verdicts>)(?=reviews? |ones |<rating_words>)"):
        is_low = meaning("verdicts", match["verdict"]) == "low"
        chosen += [n for n in range(low, high + 1) if (2 * n < low + high if is_low else 2 * n > low + high)]
    return {"ratings": tuple(sorted(set(chosen)))}


def _bounded(value: str, unit: str) -> str:
    """A value on a scale, with any words that make it a range: "at least moderate", "2 stars or less"."""
    before = "(?:(?P<least><at_least>)|(?P<most><at_most>)|(?P<above><more_than>)|(?P<below><less_than>))?"
    return f"{before}(?P<value>{value}){unit}?(?:(?P<up><or_more>)|(?P<down><or_less>))?{unit}?"


def _range(match: Match, value: int, low: int, high: int, upwards: bool = False) -> range:
    if match["above"] or match["least"] or match["up"] or upwards:
        return range(min(high, value + bool(match["above"])), high + 1)
    if match["below"] or match["most"] or match["down"]:
        return range(low, max(low, value - bool(match["below"])) + 1)
    return range(value, value + 1)


def _each_once(values: Iterable[Value]) -> tuple[Value, ...]:
    return tuple(dict.fromkeys(values))
