"""The part of a first message that tells what happened."""

from spacy.tokens import Doc

from tcbr.understand.detail_words import Words
from tcbr.understand.place_names import find_places
from tcbr.understand.times.clocks import clock_at

_EDGE = " \n,;:-–—"
_UNTELLING = ("opener_filler", "greetings", "forms")
_ACCOUNT_WORDS = 4


def description_in(doc: Doc) -> str:
    """What happened, as typed and without the request to log it. It is "" if the message tells nothing."""
    text, tells = _without_requests(Words(doc))
    return text if tells else ""


def topic_in(doc: Doc) -> str:
    """What a bare request is about: "a fall" for "report a fall". It is "" if there is an account."""
    text, tells = _without_requests(Words(doc))
    return "" if tells else text.rstrip(".!?")


def _without_requests(words: Words) -> tuple[str, bool]:
    """What is left of the message, and whether that is an account rather than a topic."""
    opening = words.after(0, "greetings")
    while opening and words[opening] and words.is_stop(opening):
        opening += 1
    at = start = opening
    stretches = []
    while at < len(words):
        if request := _request_at(words, at, start):
            stretches.append((start, request[0]))
            at = start = _after_link(words, request[1])
        else:
            at += 1
    framed = bool(stretches)
    stretches.append((start, len(words)))
    if not any(_content(words, *stretch) for stretch in stretches):
        return "", False
    tells = not framed or any(_content(words, *stretch) for stretch in stretches[:-1])
    tells = tells or _is_account(words, *stretches[-1])
    # Once there is an account, a time beside it belongs to it.
    kept = [
        words.doc[start:end].text.strip(_EDGE)
        for start, end in stretches
        if _content(words, start, end) or words.holds(start, end, "opener_times")
    ]
    return " ".join([part if part[-1] in ".!?" else f"{part}." for part in kept[:-1]] + kept[-1:]), tells


def _content(words: Words, start: int, end: int) -> list[int]:
    found = []
    while start < end:
        later = max(words.after(start, name) for name in (*_UNTELLING, "opener_times"))
        if later == start and any(map(str.isalnum, words[start])):
            found.append(start)
        start = max(later, start + 1)
    return found


def _after_form(words: Words, at: int) -> int:
    noun = words.after_all(at, "form_adjectives")
    return words.after_all(noun, "forms") if words.starts(noun, "forms") else at


def _request_at(words: Words, at: int, earliest: int) -> tuple[int, int] | None:
    """The bounds of a request whose verb is here. "Failed to record the dose" is none."""
    verb, form_verb = words.after(at, "logging"), words.after(at, "form_verbs")
    end = max(words.after(at, "whole_requests"), _after_form(words, verb) if verb > at else at)
    if form_verb > at and (form := _after_form(words, form_verb)) > form_verb:
        last_word = words.is_stop(form + 1) or words.starts(form + 1, "request_links")
        end = form + (words[form] == "in" and last_word)
    # "This" is the object in "log this: …", but not in "write up this morning's fall".
    if end == verb > at and not words.starts(verb + 1, "opener_times"):
        end = words.after(verb, "request_objects")
    heading = words.after_all(_after_form(words, at), "request_tails")
    if at == earliest and _after_form(words, at) > at and (words.is_stop(heading) or words[heading] == ":"):
        return (at, heading) if not _content(words, 0, at) else None
    if end == at:
        return None
    names_form = end > verb
    start = max(earliest, words.before_all(at, "request_leads"))
    end = words.after_all(end, "request_tails")
    first = max(earliest, words.clause(start, end)[0])
    opens_clause = not _content(words, first, start)
    opens_message = opens_clause and start < 20 and not _content(words, 0, start)
    ends_clause = words.is_stop(end) or words[end] == ":"
    has_object = words.starts(end, "form_adjectives") or words[end] in ("that", "pt", "patient")
    if words.holds(start, at, "wishes"):
        own = opens_clause or "i" in words.all[start:at]
        # "Told to record obs hourly" is about nursing, not about this report.
        nursing = words[at] in ("record", "document") and not has_object
        asks = (opens_message and not nursing) or (own and (names_form or ends_clause))
    elif opens_message and words[at - 1] not in ("the", "a", "had", "did", "was"):
        # "Report broken equipment" asks, and "report was lost" tells.
        short = len(words) - end <= 2 and not words.starts(end, "opener_filler")
        asks = names_form or ends_clause or has_object or short or words[end - 1] == "up"
    else:
        asks = opens_clause and start == at == first and names_form and ends_clause
    return (start, end) if asks else None


def _after_link(words: Words, at: int) -> int:
    while words[at] and (words.is_stop(at) or words[at] == ":"):
        at += 1
    at = words.after(at, "request_links")
    return at + (words[at] == ":")


def _is_account(words: Words, start: int, end: int) -> bool:
    """Whether the words after a request tell what happened, where "a skin tear" only names it."""
    places = [place for place in find_places(words) if place.start >= start]
    in_places = {at for place in places for at in range(place.start, place.end)}
    content = [at for at in _content(words, start, end) if at not in in_places]
    if not content:
        return False
    if places and any(clock_at(words, at, asked=False, beside_a_day=False) for at in content):
        return True
    # A verb that comes first only describes the topic, as in "a broken hoist".
    verbs = [
        at
        for at in range(start, end)
        if words.starts(at, "opener_events") or (len(words[at]) > 4 and words[at].endswith(("ed", "ing")))
    ]
    subject = content[0] if words[start] not in ("i", "we") else start
    return any(at > subject for at in verbs) or len(content) + len(places) >= _ACCOUNT_WORDS
