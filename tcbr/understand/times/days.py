"""Days named in a message. A date without a year is the latest one gone."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta
from spacy.tokens import Doc

from tcbr.understand.detail_words import ENDS, Match, Words, meaning, number
from tcbr.understand.times.clocks import COUNT, is_labelled

DAY = timedelta(days=1)
# Said on 29 December, "30/12" is more likely a slip than an event of a year ago.
_OLDEST_WITHOUT_A_YEAR = 335 * DAY

_PART = "(?:(?!<not_times>)(?P<part><parts_of_day>))?"
_FIGURES = r"(?<!\d[/.:-])(?P<day>\d\d?)(?P<mark>[/.-])(?P<month>\d\d?)"
_DAY_MONTH = r"(?P<day>\d\d?) <ordinal_marks>?(?:of |[/-])?(?P<month><months>)"
_MONTH_DAY = r"(?P<month><months>)(?:the |\. )?(?P<day>\d\d?) <ordinal_marks>?(?!<meridiems>|[:.]\d)"
# After a date, "1930" and "2045" are times of day.
_YEAR = r"(?:[,/-]? (?P<year>20[0-3]\d|(?<=[/-])\d\d))?"
_WEEKS_BEFORE = f"(?:(?P<weeks>{COUNT})(?:weeks?|wks?) (?:ago )?(?:on )?)?"
_DAYS_AGO = f"(?P<count>{COUNT})(?P<length><day_lengths>)(?:ago|back) "
_THIS_OR_LAST = "(?:this|(?P<last>last)) (?=<parts_of_day>)|this (?=<meridiems>)|this shift "
_WEEKDAY = "(?:last week (?:on|,)?|last|this|next)? (?P<name><weekdays>)(?:(?:of )?last week )?"


class DatedWords(Words):
    def __init__(self, doc: Doc, now: datetime, asked: bool = False) -> None:
        super().__init__(doc, asked)
        self.now, self.today = now, now.date()


class Day(NamedTuple):
    """There are no `dates` when the words fix no day. A day with a `doubt` must be asked about."""

    dates: tuple[date, ...]
    part: str = ""
    # The small hours of "Tuesday night" are on Wednesday, but "yesterday" names a date.
    runs_past_midnight: bool = False
    weekday: bool = False
    doubt: str = ""


def _day(match: Match, *dates: date) -> Day:
    part = meaning("parts_of_day", match["part"])
    return Day(dates, part, runs_past_midnight=part in ("evening", "night", "overnight"))


def _is_cued(words: Words, match: Match) -> bool:
    """Whether the words around mark a date. On a ward "3/12" is also three months, and "7/10" a score."""
    led = words.follows(match.start(), r"(?:<date_cues>|<weekdays>|<months>(?:and|to)) (?:the)?")
    timed = words.match(match.end(), r",? (?:(?:at|@) \d+|\d{4}|\d+(?=\S)) (?!<measures>)")
    return bool(led or timed or match["part"] or (match.start() == 0 and match[0][0].isdecimal()))


def _date(words: DatedWords, match: Match) -> Day:
    named, today = match.groupdict(), words.today
    day, month = int(match["day"]), number(meaning("months", named.get("month")) or named.get("month"))
    if named.get("mark") and day <= 12 < month:
        day, month = month, day
    if year := named.get("year"):
        months = [(int(year) + 2000 * (len(year) == 2), month)]
    elif named.get("month"):
        months = [(today.year, month), (today.year - 1, month)]
    else:
        months = [(other.year, other.month) for other in (today - relativedelta(months=n) for n in range(3))]
    for in_year, in_month in months:
        with suppress(ValueError):
            if (found := date(in_year, in_month, day)) <= today or year:
                slip = not year and today - found > _OLDEST_WITHOUT_A_YEAR
                return _day(match, found)._replace(doubt="That is in the future." if slip else "")
    return Day((), doubt="There is no such day.")


def _if_cued(words: DatedWords, match: Match) -> Day | None:
    cued = words.asked or _is_cued(words, match)
    return _date(words, match) if cued and not is_labelled(words, match.start()) else None


def _figures(words: DatedWords, match: Match) -> Day | None:
    # "3.12" and "10-11" are also times, so they are dates only if they cannot be, or a time follows.
    day, timed = int(match["day"]), words.match(match.end(), r"(?:at|@)? \d+")
    no_time = int(match["month"]) <= 12 and (day > 24 or (match["mark"] == "-" and (timed or day > 12)))
    return _if_cued(words, match) if match["mark"] == "/" or no_time else None


def _with_month(words: DatedWords, match: Match) -> Day | None:
    unsure = words.holds(*match.span(), r"(?<!st.|nd.|rd.|th.|of.)<also_plain_words>")
    return _if_cued(words, match) if unsure or is_labelled(words, match.start()) else _date(words, match)


def _holiday(words: DatedWords, match: Match) -> Day:
    found = date.fromisoformat(f"{words.today.year}-{meaning('named_days', match['name'])}")
    return _day(match, found - relativedelta(years=found > words.today))


def _counted_back(words: DatedWords, match: Match) -> Day:
    named = meaning("days_back", match["name"])
    back = 1 if match["last"] else number(match["count"]) * number(meaning("day_lengths", match["length"]))
    day = _day(match, words.today - int(named or back) * DAY)
    return day._replace(runs_past_midnight=False) if named else day


def _night(words: DatedWords, match: Match) -> Day:
    back = number(match["count"] or meaning("nights_back", match[0]))
    return Day((words.today - back * DAY,), "overnight", runs_past_midnight=True)


def _weekday(words: DatedWords, match: Match) -> Day | None:
    if words.match(match.start(), "<also_plain_words>"):
        # "Sat on the floor" names no day, even in an answer.
        alone = words.asked and words.match(match.end(), rf"{ENDS}|\d+|at|about")
        if not (alone or _is_cued(words, match)) or words.follows(match.start(), "pt|patient|he|she|was"):
            return None
    in_week = words.today.weekday() - int(meaning("weekdays", match["name"]))
    back = in_week + 7 if "last week" in match[0] else in_week % 7
    backs = [back - 7 if match[0].startswith("next") else back + 7 * number(match["weeks"])]
    if match[0].startswith("last"):
        # Said on a Tuesday, "last Monday" is as likely to be eight days ago as yesterday.
        backs = {0: [7], 1: [8, 1]}.get(back, backs)
    return _day(match, *(words.today - back * DAY for back in backs))._replace(weekday=True)


DAY_SHAPES = {
    rf"(?P<year>(?:19|20)\d\d)[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?) {_PART}": _date,
    rf"{_FIGURES}(?P=mark)(?P<year>(?:19|20)?\d\d) {_PART}": _date,
    rf"{_FIGURES} (?!<measures>|<meridiems>|<readings>|pain |dose |obs |:|[/.-]\d){_PART}": _figures,
    f"{_DAY_MONTH}{_YEAR} {_PART}": _with_month,
    f"{_MONTH_DAY}{_YEAR} {_PART}": _with_month,
    rf"(?P<day>\d\d?) <ordinal_marks>(?={ENDS}|\d|<after_a_time>){_PART}": _if_cued,
    f"(?P<name><named_days>){_PART}": _holiday,
    f"{_WEEKS_BEFORE}{_WEEKDAY}{_PART}": _weekday,
    f"<nights_back>|(?P<count>{COUNT})nights? (?:ago|back)": _night,
    f"(?:{_DAYS_AGO}|(?P<name><days_back>)|{_THIS_OR_LAST}){_PART}": _counted_back,
    "<vague_days>": lambda words, match: Day((), doubt="I could not tell which day that was."),
}
