"""The dates and moments that some pieces of a time could stand for."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from tcbr.understand.times.clocks import NOON, WHOLE_DAY, Clock
from tcbr.understand.times.days import DAY, Day
from tcbr.understand.times.mentions import Moment, Part, Piece

# A night shift still says "today" and "this evening" after midnight.
_SHIFT_ENDS = 8
_CLOCK_DRIFT = timedelta(minutes=5)
# Each part of the day starts at an hour and lasts some hours. Six "at night" can be either six.
_PARTS = {
    "am": (0, 12),
    "pm": (12, 12),
    "morning": (0, 12),
    "afternoon": (11.5, 9),
    "evening": (13, 12),
    "night": (18, 13),
}


def is_within(minute: int, part: str) -> bool:
    start, length = _PARTS[part]
    return (minute - start * 60) % WHOLE_DAY < length * 60


def is_past(value: date, now: datetime) -> bool:
    return value.timestamp() <= now.timestamp() if isinstance(value, datetime) else value <= now.date()


def readings(pieces: Sequence[Piece], now: datetime, given: date | None) -> list[date]:
    """Every value that fits, future ones included. There is none if the pieces contradict one another."""
    days = [piece for piece in pieces if isinstance(piece, Day)]
    clocks = [piece for piece in pieces if isinstance(piece, Clock)]
    clocks = [clock for clock in clocks if not clock.meal] or clocks
    parts = [piece.part for piece in pieces if isinstance(piece, Day | Part) and piece.part]
    dates = _dates(days)
    values: list[date] = [p.moment.astimezone(now.tzinfo) for p in pieces if isinstance(p, Moment)]
    if values and not clocks:
        return values + [day for day in dates if day not in (now.date(), *map(_day_of, values))]
    if not clocks and isinstance(given, datetime):
        minute = given.hour * 60 + given.minute
        if not all(is_within(minute, part) for part in parts):
            # "It was pm" turns the clock round, but "it was the evening" may be any time that evening.
            values += [] if parts[0] in ("am", "pm") else dates or [given.date()]
        clocks = [Clock(0, 0, (minute, (minute + NOON) % WHOLE_DAY) if parts else (minute,))]
    if not clocks:
        return _whole_days(dates, parts, now)
    nightly = any(day.part in ("night", "evening") for day in days)
    for clock in clocks:
        minutes = _minutes(clock, parts, given)
        if not dates and not given:
            today = [_moment(now.date(), minute, now) for minute in minutes]
            past = [moment for moment in today if is_past(moment, now)]
            values += past or [_moment(now.date() - DAY, minute, now) for minute in minutes]
        for day in dates or ([_day_of(given)] if given else []):
            values += [moment for minute in minutes for moment in _on(day, minute, clock, nightly, now)]
    return values


def _day_of(value: date) -> date:
    return value.date() if isinstance(value, datetime) else value


def _dates(days: list[Day]) -> list[date]:
    """In "Friday 18th" the weekday only bears the date out."""
    dates = [found for day in days if not day.weekday for found in day.dates]
    weekdays = {found.weekday() for found in dates}
    named = [found for day in days if day.weekday for found in day.dates]
    return dates + [found for found in named if found.weekday() not in weekdays]


def _whole_days(dates: list[date], parts: list[str], now: datetime) -> list[date]:
    if not dates:
        return [now.date() - DAY] if "night" in parts else []
    late = now.hour < _SHIFT_ENDS and bool({"afternoon", "evening"} & set(parts))
    return [day - DAY if late and day == now.date() else day for day in dates]


def _minutes(clock: Clock, parts: list[str], given: date | None) -> list[int]:
    fitting = [minute for minute in clock.minutes if all(is_within(minute, part) for part in parts)]
    if not fitting and parts == ["night"] * len(parts):
        return list(clock.minutes)
    if not fitting and not clock.fixed and clock.minutes[0] < NOON:
        return [m + NOON for m in clock.minutes[:1] if all(is_within(m + NOON, part) for part in parts)]
    if len(fitting) > 1 and isinstance(given, datetime):
        # A bare hour keeps its half of the day, unless the other is nearer: 11am corrected to "1".
        old = given.hour * 60 + given.minute
        nearest = min(fitting, key=lambda minute: (abs(minute - old), minute // NOON != old // NOON))
        return [nearest] if nearest // NOON == old // NOON else fitting
    return fitting


def _on(day: date, minute: int, clock: Clock, nightly: bool, now: datetime) -> list[datetime]:
    today = now.date()
    if day < today and nightly and minute < NOON:
        # The small hours of Tuesday night are on Wednesday.
        return [_moment(day + DAY, minute, now)]
    if day < today and minute == 0 and clock.midnight:
        return [_moment(day, 0, now), _moment(day + DAY, 0, now)]
    if day == today and now.hour < _SHIFT_ENDS and minute >= NOON and (nightly or len(clock.minutes) == 1):
        return [_moment(day - DAY, minute, now)]
    return [_moment(day, minute, now)]


def _moment(day: date, minute: int, now: datetime) -> datetime:
    """Going through the timestamp settles the hour that a change of the clocks skips or repeats."""
    clock = time(*divmod(minute, 60))
    stamps = [datetime.combine(day, clock.replace(fold=fold), now.tzinfo).timestamp() for fold in (0, 1)]
    past = [stamp for stamp in stamps if stamp <= now.timestamp() + _CLOCK_DRIFT.total_seconds()]
    return datetime.fromtimestamp(min(max(past), now.timestamp()) if past else stamps[0], now.tzinfo)
