"""Times of day, told apart from doses, readings and bed numbers."""

from dataclasses import dataclass, replace

from tcbr.understand.detail_words import Words

NOON, WHOLE_DAY = 12 * 60, 24 * 60


@dataclass(frozen=True)
class Clock:
    """`minutes` count from midnight. There are two when it could be morning or evening."""

    start: int
    end: int
    minutes: tuple[int, ...]
    # Words such as "am" and "noon" fix the half of the day, where "06:30" may yet be "in the evening".
    fixed: bool = False
    # The form is one that only a time takes, as "6am" and "six o'clock" are.
    plain: bool = False
    meal: bool = False
    # "Midnight on Monday" may be at either end of Monday.
    midnight: bool = False


def clock_at(words: Words, at: int, asked: bool, beside_a_day: bool) -> Clock | None:
    if meal := _meal(words, at):
        return meal
    if not (clock := _spoken(words, at) or _face(words, at)):
        return None
    clock = _start_of_range(words, clock) or clock
    return clock if _is_time(words, clock, asked, beside_a_day) else None


def _meal(words: Words, at: int) -> Clock | None:
    hours, end = words.meaning(at, "meals")
    end += bool(hours) and words[end] == "time"
    if hours and (words[end - 1].endswith("time") or words[at - 1] in ("at", "during", "around", "over")):
        return Clock(at, end, tuple(int(hour) * 60 for hour in hours.split()), fixed=True, meal=True)
    return None


def count_at(words: Words, at: int) -> tuple[int | None, int]:
    count, end = words.meaning(at, "counts")
    return (int(count), end) if count else words.number(at)


def duration_at(words: Words, at: int) -> tuple[int, int]:
    """The minutes in "an hour and a half", "2h 10m" or "quarter of an hour", and the end. Else 0."""
    fraction, end = words.meaning(at, "fractions")
    if fraction:
        return int(fraction), end
    count, end = count_at(words, at)
    if count is None:
        return 0, at
    if words.starts(end, "minute_words"):
        return count, end + 1
    minutes = count * 60
    if words[end] == "." and len(words[end + 1]) <= 2 and words[end + 1].isdecimal():
        minutes, end = round(float(f"{count}.{words[end + 1]}") * 60), end + 2
    elif words.phrase(end, end + 3) == "and a half":
        minutes, end = minutes + 30, end + 3
    if not words.starts(end, "hour_words"):
        return 0, at
    if words.phrase(end + 1, end + 4) == "and a half":
        return minutes + 30, end + 4
    more, unit = words.number(end + 1 + (words[end + 1] == "and"))
    return (minutes + more, unit + 1) if more and words.starts(unit, "minute_words") else (minutes, end + 1)


def _spoken(words: Words, at: int) -> Clock | None:
    """A time such as "ten past 9", "half seven" or "half an hour before midnight"."""
    offset, end = duration_at(words, at)
    bare = not offset
    if bare:
        number, end = words.number(at)
        offset = number if number and number < 60 else 0
    direction, hour_at = words.meaning(end, "clock_directions")
    if not offset or not (direction or words.phrase(at, end) == "half"):
        return None
    if not (hour := _face(words, hour_at)):
        return None
    # "From 10 to 11" and "2 to 3" are ranges, and "change 5 to 7" is a correction.
    ranging = words[at - 1] in ("from", "between") or words.is_rejected(at, end) or hour.minutes[0] % 60
    if bare and direction == "to" and (words[end] == "of" or ranging or (offset % 5 and offset < 13)):
        return None
    shift = -offset if direction == "to" else offset
    minutes = tuple(sorted((minute + shift) % WHOLE_DAY for minute in hour.minutes))
    return replace(hour, start=at, minutes=minutes, plain=hour.plain or words[end] == "past")


def _face(words: Words, at: int) -> Clock | None:
    """An hour with any minutes, and whatever follows to say which half of the day it is in."""
    named, end = words.meaning(at, "named_hours")
    if named:
        return Clock(at, end, (int(named) * 60,), fixed=True, plain=True, midnight=named == "0")
    if not (read := _hour_and_minute(words, at)):
        return None
    hour, minute, end, all_day = read
    plain = ":" in words.all[at:end] or "h" in words.all[at:end] or words.starts(end, "oclock")
    end = words.after(end, "oclock")
    if words.starts(end, "hour_marks") and (all_day or plain) and (end - at > 1 or len(words[at]) > 2):
        plain, end = True, end + 1
    half, later = words.meaning(words.after(end, "time_tails") + (words[end] == "."), "meridiems")
    if words[end] == "." and not words.joined(end + 1):
        half = ""
    # "9a" is also a ward, so one letter does not make a plain time as "am" does.
    letter = not half and words[end] in ("a", "p") and words.joined(end)
    if letter:
        half, later = f"{words[end]}m", end + 1
    named, named_end = words.meaning(end, "named_hours")
    if named and hour in (0, 12):
        half, later = "am" if named == "0" else "pm", named_end
    if hour > 24 or minute > 59 or (hour == 24 and minute) or (half == "am" and hour > 12):
        return None
    if half:
        minute += hour % 12 * 60 + NOON * (half == "pm")
        return Clock(at, later, (minute,), fixed=True, plain=plain or not letter, midnight=named == "0")
    if all_day or not 0 < hour <= 12:
        return Clock(at, end, (hour % 24 * 60 + minute,), plain=plain, midnight=hour == 24)
    return Clock(at, end, (hour % 12 * 60 + minute, hour % 12 * 60 + minute + NOON), plain=plain)


def _hour_and_minute(words: Words, at: int) -> tuple[int, int, int, bool] | None:
    """The hour, the minute, their end, and whether they are written for the 24-hour clock."""
    padded = words[at] in ("oh", "o", "zero") and words.starts(at + 1, "numbers")
    hour, end = words.number(at + padded)
    if hour is None or (words[at].isdecimal() and len(words[at]) > 4):
        return None
    padded = padded or words[at].startswith("0")
    if words[at].isdecimal() and len(words[at]) > 2:
        return *divmod(hour, 100), end, padded or len(words[at]) == 4
    if words[end] == "hundred":
        return hour, 0, end + 1, True
    marked = words[end] in (":", ".", "h", ";", "-") and words.joined(end)
    marked = words[end] == ":" or (marked and words.joined(end + 1))
    minute_at = end + marked
    zero = words[minute_at] in ("oh", "o", "zero")
    minute, later = words.number(minute_at + zero)
    two_figures = len(words[minute_at]) == 2 if words[minute_at].isdecimal() else zero or (minute or 0) >= 10
    # "10-11" is a range, and in "at 6 20 mg was given" the 20 is a dose.
    ranging = words[end] == "-" and (minute or 0) < 24 and words[at].isdecimal()
    amount = not marked and words.starts(later, "measures") and not words.starts(later, "hour_marks")
    if minute is None or not two_figures or ranging or amount or (not marked and words[later] in ("/", ":")):
        return hour, 0, end, padded
    seconds = words[later] == ":" and len(words[later + 1]) == 2 and words[later + 1].isdecimal()
    return hour, minute, later + 2 * seconds, padded


def _start_of_range(words: Words, first: Clock) -> Clock | None:
    """A range stands for its start, which takes its half of the day from the end: "2 to 3am"."""
    link = words.after(first.end, "range_links")
    if link == first.end or words.is_rejected(first.start, first.end):
        return None
    if words[first.end] == "and" and words[first.start - 1] != "between":
        return None
    if not (last := _face(words, link)):
        return None
    starts = {min(first.minutes, key=lambda start: (end - start) % WHOLE_DAY) for end in last.minutes}
    return replace(first, end=last.end, minutes=tuple(sorted(starts)), plain=first.plain or last.plain)


def is_labelled(words: Words, at: int) -> bool:
    """Whether the figure here is a bed number or a reading, as in "INR was up at 4.10"."""
    return words.follows(at, "labels") or words.follows(words.before_all(at, "reading_links"), "readings")


def _is_time(words: Words, clock: Clock, asked: bool, beside_a_day: bool) -> bool:
    at, end = clock.start, clock.end
    if words.joined(at) and words[at - 1] not in ("@", "~", "(", ",", "\n", '"', "at") and not beside_a_day:
        return words[at - 1] in (":", "-", ".", ">") and clock.fixed and not words[at - 2].isdecimal()
    if words[end] in ("/", ".", ":", ",", "-") and words.joined(end + 1) and words[end + 1].isdecimal():
        return clock.fixed
    padded = len(words[at]) > 1 and words[at].startswith("0")
    if words.follows(at, "labels"):
        # "In bed 6am" and "in bed 0300" give a time, where "bay 2 10 am" starts with the bay.
        return (clock.plain and words.joined(at + 1)) or (padded and words[at - 1] in ("bed", "ward", "room"))
    if clock.plain:
        return clock.fixed or len(words[at]) > 1 or not is_labelled(words, at)
    if words.starts(end, "measures") or words[end] == "/" or (is_labelled(words, at) and not padded):
        return False
    cue = words.before_all(at, "clock_cues")
    if cue < at and words.follows(cue, "durations") and words[cue] not in ("at", "@"):
        return False
    cued = cue < at or beside_a_day or words.starts(end, "time_tails")
    cued = cued or words.starts(words.after_all(end, "time_lead_ins"), "parts_of_day")
    ends = words.is_stop(end) or words.starts(
        end, "parts_of_day", "days_back", "weekdays", "meals", "after_a_time"
    )
    if end - at == 1 and (len(words[at]) < 3 or not words[at].isdecimal()):
        answers = asked and (words.is_stop(at - 1) or words.follows(at, "answer_cues"))
        answers = answers or (asked and words.starts(end, "days_back", "meals"))
        likely = asked or (words[at - 1] != "from" and len(clock.minutes) > 1)
        return ends and (answers or (cued and likely))
    if not words[at].isdecimal() or len(words[at]) in (1, 3):
        return (cued or asked) and (ends or end - at > 1)
    if len(words[end]) > 2 and words[end].isdecimal():
        return False
    if cued or asked or padded or words.starts(end, "scheduled") or words.follows(at - 1, "labels"):
        return True
    # With no cue, a round figure is more likely an amount.
    written_as_time = int(words[at]) % 250 != 0 if len(words[at]) == 4 else words[at + 1] == "."
    return written_as_time and (ends or words.is_stop(at - 1))
