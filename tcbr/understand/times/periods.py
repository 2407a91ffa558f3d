"""The days that a search is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from dateutil.relativedelta import relativedelta
from spacy.tokens import Doc

from tcbr.understand.claims import Claim
from tcbr.understand.detail_words import Words
from tcbr.understand.times.clocks import count_at
from tcbr.understand.times.days import DAY, day_at

_LENGTHS = {
    "days": relativedelta(days=1),
    "weeks": relativedelta(weeks=1),
    "fortnights": relativedelta(weeks=2),
    "months": relativedelta(months=1),
    "quarters": relativedelta(months=3),
    "years": relativedelta(years=1),
}


@dataclass(frozen=True)
class _Period:
    start: int
    end: int
    first: date
    last: date


def read_period(doc: Doc, now: datetime) -> Claim[tuple[date, date]] | None:
    """The first and last day that a search names. "Before March" starts at `date.min`."""
    words, today = Words(doc), now.date()
    periods = _periods(words, today)
    if not (period := next(periods, None)):
        return None
    first, last, end = period.first, period.last, period.end
    article = period.start - (words[period.start - 1] == "the")
    start = words.before(article, "period_lead_ins")
    lead, link = words.phrase(start, article), words.after(end, "range_links")
    if link > end and (other := next(periods, None)) and other.start == link + (words[link] == "the"):
        last, end = other.last, other.end
        if first > last:
            # In "November to February" the start is read as it stood at the end.
            first = min(last, (_period_at(words, period.start, last) or period).first)
    elif lead in ("since", "after"):
        first, last = (first if lead == "since" else last + DAY), today
    elif lead in ("before", "until", "up to"):
        first, last = date.min, (first - DAY if lead == "before" else last)
    elif words.phrase(period.start, end) in ("last night", "last nights"):
        last = today
    return Claim((doc[start:end],), (first, max(first, min(last, today))))


def _periods(words: Words, today: date) -> Iterator[_Period]:
    at = 0
    while at < len(words):
        if period := _period_at(words, at, today):
            yield period
        at = period.end if period else at + 1


def _period_at(words: Words, at: int, today: date) -> _Period | None:
    if (day := day_at(words, at, today, asked=False)) and day.dates:
        return _Period(at, day.end, day.dates[-1], day.dates[-1])
    return _month_or_year(words, at, today) or _rolling(words, at, today) or _calendar(words, at, today)


def _month_or_year(words: Words, at: int, today: date) -> _Period | None:
    last = words[at] == "last"
    month, end = words.meaning(at + last, "months")
    cued = last or words.follows(at, "period_cues")
    if not month:
        plural = len(words[at - 1]) > 3 and words[at - 1].endswith("s")
        year = words.figure(at) or 0
        if (cued or plural) and 1980 <= year <= today.year and not words.starts(at + 1, "measures"):
            return _Period(at, at + 1, date(year, 1, 1), date(year, 12, 31))
        return None
    year_at = end + (words[end] == "of")
    if 1900 <= (year := words.figure(year_at) or 0) < 2100:
        end = year_at + 1
    elif words.phrase(year_at, year_at + 2) in ("last year", "this year"):
        year, end = today.year - (words[year_at] == "last"), year_at + 2
    elif words.starts(at, "not_times") or (len(words[at]) == 3 and not cued):
        return None
    else:
        year = today.year - (int(month) > today.month or (int(month) == today.month and last))
    first = date(year, int(month), 1)
    return _Period(at, end, first, first + _LENGTHS["months"] - DAY)


def _rolling(words: Words, at: int, today: date) -> _Period | None:
    """A period that ends today, such as "the last 30 days" or "the past week"."""
    if words[at] not in ("last", "past", "previous"):
        return None
    count, unit_at = (3, at + 2) if words[at + 1] == "few" else count_at(words, at + 1)
    unit, end = words.meaning(unit_at, "period_lengths")
    if not unit or not (count or words[at] == "past" or words.phrase(at - 1, at + 1) == "the last"):
        return None
    count = min(count or 1, 999)
    length = _LENGTHS[unit] * count if unit in _LENGTHS else relativedelta(days=-(-count // 24))
    return _Period(at - (words[at - 1] == "this"), end, today - length, today)


def _calendar(words: Words, at: int, today: date) -> _Period | None:
    if words[at] not in ("this", "last", "previous", "the"):
        return None
    if words[at + 1] in ("weekend", "weekends") and (words[at], words[at + 1]) != ("the", "weekends"):
        first = today - (today.weekday() - 5) % 7 * DAY
        first -= 7 * DAY * (words[at] == "last" and today.weekday() >= 5)
        return _Period(at, at + 2, first, first + DAY)
    unit, end = words.meaning(at + 1, "period_lengths")
    starts = {
        "weeks": today - today.weekday() * DAY,
        "months": today.replace(day=1),
        "quarters": date(today.year, today.month - (today.month - 1) % 3, 1),
        "years": date(today.year, 1, 1),
    }
    if unit not in starts or words[at] == "the":
        return None
    first = starts[unit] if words[at] == "this" else starts[unit] - _LENGTHS[unit]
    return _Period(at, end, first, first + _LENGTHS[unit] - DAY)
