"""The days that a search is about."""

from datetime import date, datetime
from math import ceil

from dateutil.relativedelta import relativedelta
from spacy.tokens import Doc

from tcbr.understand.claims import Claim
from tcbr.understand.detail_words import Found, Match, meaning, number, scan
from tcbr.understand.times.clocks import COUNT
from tcbr.understand.times.days import DAY, DAY_SHAPES, DatedWords, Day


def read_period(doc: Doc, now: datetime) -> Claim[tuple[date, date]] | None:
    """The first and last day that a search names. "Before March" starts at `date.min`."""
    words = DatedWords(doc, now)
    if not (periods := _periods(words)):
        return None
    start, end, (first, last) = periods[0]
    lead = words.before(start, "<period_lead_ins>?(?:the)?")
    if periods[1:] and end < periods[1].start == words.after(end, "<range_links>(?:the)?"):
        _, end, (_, last) = periods[1]
        if first > last:
            # In "November to February" the start is read as it stood at the end.
            first = min(last, _periods(DatedWords(doc, now - (words.today - last)))[0].value[0])
    elif words.match(lead, "since|after"):
        first, last = (first if words.match(lead, "since") else last + DAY), words.today
    elif words.match(lead, "before|until|up to"):
        first, last = date.min, (first - DAY if words.match(lead, "before") else last)
    elif words.match(start, "last nights?"):
        last = words.today
    return Claim((words.span(lead, end),), (first, max(first, min(last, words.today))))


def _periods(words: DatedWords) -> list[Found[tuple[date, date]]]:
    found: list[Found[Day]] = scan(words, _SHAPES)
    return [Found(start, end, (day.dates[0], day.dates[-1])) for start, end, day in found if day.dates]


def _months(first: date, count: int) -> Day:
    return Day((first, first + relativedelta(months=count) - DAY))


def _month(words: DatedWords, match: Match) -> Day | None:
    month, today, last = int(meaning("months", match["month"])), words.today, match[0].startswith("last")
    year = today.year - (month > today.month - last)
    if match["year"]:
        year = number(match["year"]) or today.year - ("last" in match["year"])
    elif len(match[0].strip()) == 3 and not words.follows(match.start(), "<period_cues>"):
        return None
    return _months(date(year, month, 1), 1)


def _year(words: DatedWords, match: Match) -> Day | None:
    cued = words.follows(match.start(), r"<period_cues>|\w{3,}s") and int(match[0]) <= words.today.year
    return _months(date(int(match[0]), 1, 1), 12) if cued else None


def _rolling(words: DatedWords, match: Match) -> Day:
    """A period that ends today, such as "the last 30 days" or "the past week"."""
    count = 3 if "few" in match[0] else min(number(match["count"]) or 1, 999)
    months, days = (count * number(meaning(name, match["unit"])) for name in ("month_lengths", "day_lengths"))
    days = days if months or days else ceil(count / 24)
    return Day((words.today - relativedelta(months=months, days=days), words.today))


def _calendar(words: DatedWords, match: Match) -> Day:
    today, last = words.today, match["which"] in ("last", "previous")
    if months := number(meaning("month_lengths", match["unit"])):
        first = today - relativedelta(day=1, months=(today.month - 1) % months + months * last)
        return _months(first, months)
    monday = today - (today.weekday() + 7 * last) * DAY
    if "weekend" not in match["unit"]:
        return Day((monday, monday + 6 * DAY))
    saturday = monday + (5 if monday + 5 * DAY <= today else -2) * DAY
    return Day((saturday, saturday + DAY))


_LAST = f"(?:this )?past|the last|(?:last|previous)(?= (?:few|{COUNT}))"
_LENGTH = f"(?:few |(?P<count>{COUNT}))?(?P<unit><day_lengths>|<month_lengths>|<hour_words>)"
_OF_YEAR = r"(?:of )?(?P<year>(?:19|20)\d\d|(?:last|this) year)"
_SHAPES = {
    f"(?:{_LAST}) {_LENGTH}": _rolling,
    "(?P<which>this|last|previous|the(?= weekend )) (?P<unit>weeks?|weekends?|<month_lengths>)": _calendar,
    f"(?:last )?(?!<not_times>)(?P<month><months>)(?:{_OF_YEAR})?": _month,
    r"(?:19[89]|20\d)\d (?!<measures>)": _year,
    **DAY_SHAPES,
}
