"""Every mention of a time in a message, and how closely each is tied to the event."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import IntEnum

from tcbr.text.english import parts_of_speech
from tcbr.understand.detail_words import Words
from tcbr.understand.times.clocks import Clock, clock_at, duration_at, is_labelled
from tcbr.understand.times.days import Day, day_at

_LONGEST_TIMESTAMP = 18


class Tie(IntEnum):
    REJECTED = 0
    OTHER_EVENT = 1
    LOOSE = 2
    EVENT = 3


@dataclass(frozen=True)
class Moment:
    start: int
    end: int
    moment: datetime


@dataclass(frozen=True)
class Part:
    start: int
    end: int
    part: str


Piece = Moment | Day | Clock | Part


@dataclass
class Mention:
    """Pieces that run on from one another, with their lead-in: "at about 6 yesterday evening"."""

    start: int
    end: int
    pieces: list[Piece] = field(default_factory=list)
    tie: Tie = Tie.LOOSE


def find_mentions(words: Words, now: datetime, asked: bool) -> list[Mention]:
    mentions: list[Mention] = []
    at = 0
    while at < len(words):
        last = mentions[-1] if mentions else None
        beside_a_day = bool(last and at - last.end == (words[at - 1] == ",") and not _has(last, Clock))
        if not (piece := _piece_at(words, at, now, asked, beside_a_day)):
            at = max(at + 1, words.after(at, "not_times"))
            continue
        start, at = words.before_all(piece.start, "time_lead_ins"), words.after_all(piece.end, "time_tails")
        if last and _runs_on(words, last, piece, start):
            last.end = at
            last.pieces.append(piece)
        else:
            mentions.append(Mention(max(start, last.end if last else 0), at, [piece]))
    for mention in mentions:
        mention.tie = _tie(words, mention, asked)
        # An answer that opens with a time needs no verb to tie it to the event.
        if asked and mentions[0].start == 0 and mention.tie == Tie.LOOSE:
            mention.tie = Tie.EVENT
    return mentions


def _has(mention: Mention, kind: type) -> bool:
    return any(isinstance(piece, kind) for piece in mention.pieces)


def _runs_on(words: Words, last: Mention, piece: Piece, start: int) -> bool:
    if start <= last.end:
        return True
    parted = start == last.end + 1 and words[last.end] in (",", "-", "(")
    return parted and not _has(last, type(piece)) and not words.is_rejected(last.start, last.end)


def _piece_at(words: Words, at: int, now: datetime, asked: bool, beside_a_day: bool) -> Piece | None:
    if words.starts(at, "not_times") or not words[at].isalnum():
        return None
    piece = _timestamp(words, at, now) or _ago(words, at, now, asked) or day_at(words, at, now.date(), asked)
    return piece or clock_at(words, at, asked, beside_a_day) or _part(words, at, now, asked or beside_a_day)


def _timestamp(words: Words, at: int, now: datetime) -> Moment | None:
    if words[at][:2] not in ("19", "20") or words[at + 1] != "-" or ":" not in words.all[at + 6 : at + 8]:
        return None
    for end in range(min(len(words), at + _LONGEST_TIMESTAMP), at + 7, -1):
        # "2026-12-28 7:20 pm" is a date and a clock time, which are read apart.
        if words.starts(end, "meridiems") or not words[end - 1].isalnum():
            continue
        with suppress(ValueError):
            moment = datetime.fromisoformat(words.doc[at:end].text.upper())
            return Moment(at, end, moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo))
    return None


def _ago(words: Words, at: int, now: datetime, asked: bool) -> Moment | None:
    if words.starts(at, "just_now"):
        return Moment(at, words.after(at, "just_now"), now)
    if asked and at == 0 and words[end := words.after_all(0, "now_lead_ins")] == "now":
        return Moment(0, end + 1, now) if words.is_stop(end + 1) else None
    minutes, end = duration_at(words, at)
    end = words.after(end, "time_tails")
    if minutes and words[end] in ("ago", "back"):
        # The sum is done in UTC, since the clocks may have changed in between.
        return Moment(at, end + 1, now.astimezone(UTC) - timedelta(minutes=minutes))
    return None


def _part(words: Words, at: int, now: datetime, expected: bool) -> Part | Day | None:
    if words[at] == "earlier" and (words.is_stop(at + 1) or words[at + 1] in ("on", "and", "when")):
        return Day(at, at + 1, (now.date(),))
    half, end = words.meaning(at, "meridiems")
    if half and expected and not words[at - 1].isdecimal():
        return Part(at, end, half) if words.is_stop(end) or words.starts(end, "after_a_time") else None
    part, end = words.meaning(at, "parts_of_day")
    # In "evening meds were late" the word describes something else.
    stands_alone = words.is_stop(end) or words.starts(end, "after_a_time") or words[end].isdecimal()
    introduced = words.follows(at, "time_lead_ins") or words[at] == "overnight"
    return Part(at, end, part) if part and (stands_alone or introduced or expected) else None


def _tie(words: Words, mention: Mention, asked: bool) -> Tie:
    start, end = mention.start, mention.end
    if words.is_rejected(start, end) and (asked or words[start - 1] in ("not", "of", "than")):
        return Tie.REJECTED
    first, last = words.clause(start, end)
    if words.follows(start - (words[start - 1] in (":", ".")), "birth") or words.follows(start, "birth"):
        return Tie.OTHER_EVENT
    # In "admitted Monday fell Tuesday" the nearest verb before a time is the one that it belongs to.
    for at in range(start + 1, first, -1):
        if words.follows(at, "history_or_plan") and not (asked and words.before(at, "history_or_plan") == 0):
            return Tie.OTHER_EVENT
        if words.follows(at, "events"):
            return Tie.EVENT
        if words.follows(at, "follow_up") and at <= start + (words[start] in ("at", "@")):
            # "Bloods done at 6 were mislabelled" opens with the event itself.
            opens = first == 0 and not words.holds(0, min(len(words), last + 14), "events")
            return Tie.LOOSE if opens else Tie.OTHER_EVENT
    if words.holds(start, last, "events"):
        return Tie.EVENT
    return Tie.OTHER_EVENT if first and words.holds(end, last, "follow_up") and not asked else Tie.LOOSE


def unread(words: Words, mentions: list[Mention], chosen: list[Mention], asked: bool) -> list[int]:
    """The words that look like part of the chosen time, but that no mention holds."""
    taken = {at for mention in mentions for at in range(mention.start, mention.end)}
    near: set[int] = set()
    for mention in chosen:
        after = words.after_all(mention.end, "time_lead_ins")
        after += words[after] in ("or", "/", ":", "+", "-") or (
            words[after] == "." and words.joined(after + 1)
        )
        near |= {mention.start - 1, after}
    found = {at for at in near - taken if _looks_like_time(words, at) or (asked and _is_garbled(words, at))}
    for start in (mention.start for mention in chosen if words[mention.start] in ("before", "after")):
        if words.follows(start, "minute_words", "hour_words", "day_lengths"):
            found.add(start - 1)
    if asked:
        # Further off, a word counts only in a clause that is about the time or about nothing else.
        for at in set(range(len(words))) - taken:
            if _looks_like_time(words, at):
                first, last = words.clause(at, at + 1)
                if last - first <= 5 or any(first <= mention.start < last for mention in chosen):
                    found.add(at)
    return sorted(found)


def _is_garbled(words: Words, at: int) -> bool:
    word = words[at]
    known = word in parts_of_speech() or words.starts(at, "after_a_time", "opener_filler", "rejecting")
    return len(word) > 4 and word.isalpha() and not known and len(words) < 8


def _looks_like_time(words: Words, at: int) -> bool:
    if words.starts(at, "not_times"):
        return False
    if not words[at].isdecimal():
        month = words.starts(at, "months") and not words.starts(at, "also_plain_words")
        return month or words.starts(at, "time_words")
    start, end = at, at + 1
    while words.joined(start) and start > at - 8 and words[start - 1] not in (",", "\n", "(", "@"):
        start -= 1
    while words.joined(end) and end < at + 8 and not words[end].isalpha() and not words.is_stop(end):
        end += 1
    if words[start][:1].isalpha() or is_labelled(words, start) or words.starts(end, "measures"):
        return False
    # A figure before an ordinary word counts that thing, as in "2 staff".
    more = ("after_a_time", "days_back", "weekdays", "meridiems", "ordinal_marks", "clock_directions")
    return not words[end].isalpha() or words.joined(end) or words.starts(end, *more)
