"""Days named in a message. A date without a year is the latest one gone."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from tcbr.understand.detail_words import Words
from tcbr.understand.times.clocks import count_at, is_labelled

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Day:
    """There are no `dates` when the words fix no day, and `doubt` then says why."""

    start: int
    end: int
    dates: tuple[date, ...]
    part: str = ""
    doubt: str = "There is no such day."
    weekday: bool = False
    yearless: bool = False


def day_at(words: Words, at: int, today: date, asked: bool) -> Day | None:
    day = _in_figures(words, at, today, asked) or _with_month(words, at, today, asked)
    day = day or _counted_back(words, at, today) or _named(words, at, today, asked)
    if (end := words.after(at, "vague_days")) > (day.end if day else at):
        return Day(at, end, (), doubt="I could not tell which day that was.")
    if day and not day.part and not words.starts(day.end, "not_times"):
        part, end = words.meaning(day.end, "parts_of_day")
        return replace(day, end=end, part=part)
    return day


def _dated(start: int, end: int, day: int, month: int | None, year: int | None, today: date) -> Day:
    if month is None:
        months = [(other.year, other.month) for other in (today - relativedelta(months=n) for n in range(3))]
    elif year is None:
        months = [(today.year, month), (today.year - 1, month)]
    else:
        months = [(year + 2000 * (year < 100), month)]
    for number, month in months:
        with suppress(ValueError):
            if 1900 <= number < 2100 and ((found := date(number, month, day)) <= today or year is not None):
                return Day(start, end, (found,), yearless=year is None)
    return Day(start, end, ())


def _is_cued(words: Words, start: int, end: int) -> bool:
    """Whether the words around mark a date. On a ward "3/12" is also three months, and "7/10" a score."""
    lead = start - (words[start - 1] == "the")
    next_at = end + (words[end] == ",")
    timed = words[next_at] in ("at", "@") and words[next_at + 1].isdecimal()
    timed = timed or (words[next_at].isdecimal() and (len(words[next_at]) == 4 or words.joined(next_at + 1)))
    return (
        words.follows(lead, "date_cues", "weekdays")
        or (words[lead - 1] in ("and", "to") and words.follows(lead - 1, "months"))
        or (timed and not words.starts(next_at + 1, "measures"))
        or words.starts(end, "parts_of_day")
        or (lead == 0 and not words[start].isalpha())
    )


def _in_figures(words: Words, at: int, today: date, asked: bool) -> Day | None:
    first, second, mark = words.figure(at), words.figure(at + 2), words[at + 1]
    if first is None or second is None or mark not in ("/", "-", ".") or not words.joined(at + 2):
        return None
    if words.joined(at) and words[at - 1] in ("/", "-", ".", ":") and words[at - 2].isdecimal():
        return None
    third = words.figure(at + 4) if words[at + 3] == mark and words.joined(at + 4) else None
    if third is not None and len(words[at]) == 4:
        return _dated(at, at + 5, third, second, first, today)
    if len(words[at]) > 2 or len(words[at + 2]) > 2:
        return None
    day, month = (second, first) if first <= 12 < second <= 31 else (first, second)
    if third is not None:
        return _dated(at, at + 5, day, month, third, today) if len(words[at + 4]) in (2, 4) else None
    end = at + 3
    if is_labelled(words, at) or words.starts(end, "measures", "meridiems", "readings"):
        return None
    if words[end] in ("pain", "dose", "obs", ":"):
        return None
    # "3.12" and "10-11" are also times, so they are dates only if they cannot be, or a time follows.
    timed = words[end + (words[end] in ("at", "@"))].isdecimal()
    if mark != "/" and not (month <= 12 and (first > 24 or (mark == "-" and (timed or first > 12)))):
        return None
    return _dated(at, end, day, month, None, today) if asked or _is_cued(words, at, end) else None


def _with_month(words: Words, at: int, today: date, asked: bool) -> Day | None:
    """A date such as "3rd of May", "Dec 27 2026" or "the 31st"."""
    month, day_start = words.meaning(at, "months")
    day_start += bool(month) and words[day_start] in ("the", ".")
    day = words.figure(day_start)
    if day is None or len(words[day_start]) > 2 or words.follows(at, "labels"):
        return None
    end = words.after(day_start + 1, "ordinal_marks")
    ordinal = end > day_start + 1
    if month and (words.starts(end, "meridiems") or (words[end] in (":", ".") and words.joined(end + 1))):
        return None
    if not month:
        month, later = words.meaning(end + (words[end] in ("of", "-", "/")), "months")
        end = later if month else end
    if not month:
        ends = words.is_stop(end) or words[end].isdecimal() or words.starts(end, "after_a_time")
        cued = asked or _is_cued(words, at, end)
        return _dated(at, end, day, None, None, today) if ordinal and ends and cued else None
    year_at = end + (words[end] in (",", "-", "/"))
    year = words.figure(year_at)
    # After a date, "1930" and "2045" are times of day.
    if year and (2000 <= year <= today.year + 1 or (words.joined(year_at) and len(words[year_at]) == 2)):
        return _dated(at, year_at + 1, day, int(month), year, today)
    if words.holds(at, end, "also_plain_words") and not (ordinal or asked or _is_cued(words, at, end)):
        return None
    return _dated(at, end, day, int(month), None, today)


def _counted_back(words: Words, at: int, today: date) -> Day | None:
    """A day such as "2 nights ago" or "a week ago on Monday"."""
    count, unit = count_at(words, at)
    length, end = words.meaning(unit, "day_lengths")
    if not count or not length or count > 999:
        return None
    ago = words[end] in ("ago", "back")
    back, end = count * int(length) * DAY, end + ago
    if length != "1" and (anchor := _named(words, end + (ago and words[end] == "on"), today, asked=ago)):
        return Day(at, anchor.end, tuple(day - back for day in anchor.dates[-1:]), anchor.part)
    return Day(at, end, (today - back,), "night" if words[unit].startswith("night") else "") if ago else None


def _named(words: Words, at: int, today: date, asked: bool) -> Day | None:
    if words.phrase(at, at + 3) == "night before last":
        return Day(at, at + 3, (today - 2 * DAY,), "night")
    if words[at] in ("tonight", "tonite", "lastnight"):
        return Day(at, at + 1, (today - DAY * (words[at] == "lastnight"),), "night")
    if words[at] in ("this", "last"):
        part, end = words.meaning(at + 1, "parts_of_day")
        if words[at] == "this" and words[at + 1] in ("am", "pm", "shift"):
            return Day(at, at + 2, (today,), {"am": "morning", "pm": "afternoon"}.get(words[at + 1], ""))
        if part:
            return Day(at, end, (today - DAY * (words[at] == "last"),), part)
    back, end = words.meaning(at, "days_back")
    if back or words[at] in ("yesterdays", "todays"):
        return Day(at, max(end, at + 1), (today - int(back or words[at] == "yesterdays") * DAY,))
    named, end = words.meaning(at, "named_days")
    if named:
        month, day = map(int, named.split("-"))
        return _dated(at, end, day, month, None, today)
    return _weekday(words, at, today, asked)


def _weekday(words: Words, at: int, today: date, asked: bool) -> Day | None:
    week_first = words.phrase(at, at + 2) == "last week"
    last = words[at] == "last"
    name_at = at + (words[at] in ("last", "this", "next"))
    if week_first:
        name_at += 1 + (words[at + 2] in ("on", ","))
    weekday, end = words.meaning(name_at, "weekdays")
    if not weekday:
        return None
    if words.starts(at, "also_plain_words"):
        # "Sat on the floor" names no day, even in an answer.
        alone = asked and (words.is_stop(end) or words[end].isdecimal() or words[end] in ("at", "about"))
        if not (alone or _is_cued(words, at, end)) or words[at - 1] in ("pt", "he", "she", "was", "patient"):
            return None
    back = today.weekday() - int(weekday)
    week_at = end + (words[end] == "of")
    if week_first or words.phrase(week_at, week_at + 2) == "last week":
        return Day(at, end if week_first else week_at + 2, (today - (back + 7) * DAY,))
    if words[at] == "next":
        return Day(at, end, (today + (-back % 7 or 7) * DAY,))
    # Said on a Tuesday, "last Monday" is as likely to be eight days ago as yesterday.
    backs = {0: [7], 1: [8, 1]}.get(back % 7, [back % 7]) if last else [back % 7]
    return Day(at, end, tuple(today - days * DAY for days in backs), weekday=True)
