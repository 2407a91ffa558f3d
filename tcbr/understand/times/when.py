"""The time of an event, chosen from every time that a message mentions."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from spacy.tokens import Doc

from tcbr.understand.claims import Claim, Strength
from tcbr.understand.detail_words import Words
from tcbr.understand.times.clocks import NOON, Clock, clock_at
from tcbr.understand.times.days import Day
from tcbr.understand.times.mentions import Mention, Moment, Part, Piece, Tie, find_mentions, unread
from tcbr.understand.times.moments import is_past, is_within, readings

# An older date in an account is history, such as a date of birth.
_OLDEST_EVENT = timedelta(days=366)
# Said on 29 December, "30/12" is more likely a slip than an event of a year ago.
_OLDEST_WITHOUT_A_YEAR = timedelta(days=335)
_MOST_CANDIDATES = 4
_SHORT_ANSWER = 8


def read_when(doc: Doc, now: datetime, asked: bool = False, given: str | None = None) -> Claim[str] | None:
    """The time of the event in ISO 8601, or its date when no time of day was given. Never in the future.

    `asked` means that the message answers "When?" or corrects it, so a bare "3/12" or "630" counts.
    A new clock time keeps the day of `given`, and a new day keeps its clock time.
    """
    words = Words(doc)
    mentions = find_mentions(words, now, asked)
    chosen, uncertain = _choose(words, [m for m in mentions if asked or not _is_remote(m, now.date())])
    rejected = [mention for mention in mentions if mention.tie == Tie.REJECTED]
    stray = unread(words, mentions, chosen, asked) if chosen or len(doc) <= _SHORT_ANSWER else []
    pieces = [piece for mention in chosen for piece in mention.pieces]
    old = _given(given, now)
    values = readings(pieces, now, old) if pieces else []
    # In an account, "overnight" is the night just gone, but "at night" and "in the morning" may be any.
    undated = not values or all(words[mention.start] == "at" for mention in chosen)
    if undated and not (stray or (asked and pieces)) and all(isinstance(piece, Part) for piece in pieces):
        return None
    if uncertain:
        values += readings([*pieces, *(piece for mention in uncertain for piece in mention.pieces)], now, old)
    past = sorted({_iso(value) for value in values if is_past(value, now)})
    spans = [doc[mention.start : mention.end] for mention in chosen + rejected]
    strength = Strength.STATED if asked else Strength.INFERRED
    if stray:
        spans += [doc[at : at + 1] for at in stray]
        doubt, past = "I could read only part of that time.", []
    elif doubt := _doubtful_day(pieces, now.date()):
        past = []
    elif len(past) == 1:
        return Claim(tuple(spans), past[0], strength)
    elif past:
        doubt = (
            "That could be morning or evening."
            if _half_a_day_apart(past)
            else "I can read that in more than one way."
        )
    else:
        doubt = "That is in the future." if values else "I could not tell what day and time that was."
    return Claim(tuple(spans), None, strength, doubt, tuple(past[:_MOST_CANDIDATES]))


def choose_time(doc: Doc, candidates: Sequence[str]) -> str | None:
    """The one candidate that a reply such as "pm", "in the morning" or "the later one" picks."""
    words = Words(doc)
    ordered = sorted(candidates)
    minutes = {value: int(value[11:13]) * 60 + int(value[14:16]) for value in ordered if "T" in value}
    fitting, picked, at = set(ordered), False, 0
    while at < len(words):
        part, end = max(words.meaning(at, "meridiems"), words.meaning(at, "parts_of_day"))
        if clock := clock_at(words, at, asked=True, beside_a_day=False):
            meant, end = {value for value in minutes if minutes[value] in clock.minutes}, clock.end
        elif part:
            meant = {value for value in minutes if is_within(minutes[value], part)}
        elif words.starts(at, "earlier") or words.starts(at, "later"):
            meant = set(ordered[:1] if words.starts(at, "earlier") else ordered[-1:])
            end = max(words.after(at, "earlier"), words.after(at, "later"))
        else:
            # Any other word may change the sense, as "Monday" does in "Monday morning".
            end = max(words.after(at, name) for name in ("time_lead_ins", "rejecting", "around_a_pick"))
            if end == at and words[at].isalnum():
                return None
            at = max(end, at + 1)
            continue
        rejected = words.is_rejected(words.before_all(at, "time_lead_ins"), end)
        fitting, picked, at = fitting - meant if rejected else fitting & meant, True, end
    return fitting.pop() if picked and len(fitting) == 1 else None


def _choose(words: Words, mentions: list[Mention]) -> tuple[list[Mention], list[Mention]]:
    """The mentions that give the event's time, and those that may or may not add to it."""
    usable = [mention for mention in mentions if mention.tie >= Tie.LOOSE]
    best = max((mention.tie for mention in usable if _kinds(mention) != {Part}), default=Tie.LOOSE)
    chosen = [mention for mention in usable if mention.tie >= best and _kinds(mention) != {Part}]
    if not chosen:
        return usable, []
    known = set().union(*map(_kinds, chosen))
    clauses = {words.clause(mention.start, mention.end)[0] for mention in chosen}
    added, uncertain = [], []
    for mention in usable:
        if mention in chosen or Moment in known or _kinds(mention) & (known | {Moment}):
            continue
        first, last = words.clause(mention.start, mention.end)
        bare = words.after_all(first, "opener_filler") >= mention.start and last == mention.end
        sets_the_scene = mention.start == 0 or words.follows(mention.start - 1, "labels")
        if first in clauses or bare or sets_the_scene or mention.tie == Tie.EVENT:
            added.append(mention)
        elif _kinds(mention) != {Part}:
            uncertain.append(mention)
    return chosen + added, uncertain


def _kinds(mention: Mention) -> set[type]:
    return {type(piece) for piece in mention.pieces}


def _is_remote(mention: Mention, today: date) -> bool:
    """Whether a mention in an account is of long ago or of a day to come."""
    dates = [found for piece in mention.pieces if isinstance(piece, Day) for found in piece.dates]
    planned = mention.tie < Tie.EVENT and any(found > today for found in dates)
    return planned or (Clock not in _kinds(mention) and any(today - found > _OLDEST_EVENT for found in dates))


def _doubtful_day(pieces: list[Piece], today: date) -> str:
    for day in (piece for piece in pieces if isinstance(piece, Day)):
        if not day.dates:
            return day.doubt
        if day.dates[0] > today or (day.yearless and today - day.dates[0] > _OLDEST_WITHOUT_A_YEAR):
            return "That is in the future."
    return ""


def _given(given: str | None, now: datetime) -> date | None:
    """An imported case may hold a time that is not ISO 8601, and then there is nothing to keep."""
    try:
        moment = datetime.fromisoformat(given or "")
    except ValueError:
        return None
    if ":" not in (given or ""):
        return moment.date()
    return moment.astimezone(now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)


def _iso(value: date) -> str:
    return (value.replace(second=0, microsecond=0) if isinstance(value, datetime) else value).isoformat()


def _half_a_day_apart(values: list[str]) -> bool:
    moments = [datetime.fromisoformat(value).replace(tzinfo=None) for value in values]
    return len(moments) == 2 and moments[1] - moments[0] == timedelta(minutes=NOON) and "T" in values[0]
