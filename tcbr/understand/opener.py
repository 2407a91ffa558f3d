"""The part of a first message that tells what happened."""

from collections.abc import Iterator

from spacy.tokens import Doc

from tcbr.understand.detail_words import ENDS, STOP, Match, Words, scan
from tcbr.understand.place_names import find_places
from tcbr.understand.times.clocks import CLOCK_SHAPES

_ACCOUNT_WORDS = 4
_FORM = "<form_adjectives>{0,4}<forms>{1,4}"
_NAMES_FORM = f"<whole_requests>|<logging>{_FORM}|<form_verbs>{_FORM}(?:in (?={ENDS}|<request_links>))?"
# "This" is the object in "log this: …", but not in "write up this morning's fall".
_VERB = "<logging>(?P<it><request_objects>(?!<opener_times>))?"
_REQUEST = f"(?:(?P<form>{_NAMES_FORM})|{_VERB})<request_tails>*"
_HEADING = f"{_FORM}<request_tails>*(?={ENDS}|:)"
_LINK = f"(?:{STOP} |: )*<request_links>?:?"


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
    opening = words.after(0, f"<greetings>(?:{STOP} )*")
    start = words.after(opening, f"{_HEADING}{_LINK}")
    stretches = [(start, start)] if start > opening else []
    for _, end, lead in scan(words, {_REQUEST: _start_of_request}):
        if end > start:
            stretches.append((start, max(start, lead)))
            start = words.after(end, _LINK)
    stretches.append((start, len(words.text)))
    telling = [stretch for stretch in stretches if any(_content(words, *stretch))]
    if not telling:
        return "", False
    tells = len(stretches) == 1 or telling != stretches[-1:] or _is_account(words, start)
    # Once there is an account, a time beside it belongs to it.
    kept = [each for each in stretches if each in telling or words.holds(*each, "<opener_times>")]
    *parts, last = (words.span(*stretch).text.strip(" \n,;:-–—") for stretch in kept)
    return " ".join([*(part if part[-1] in ".!?" else f"{part}." for part in parts), last]), tells


def _content(words: Words, start: int, end: int) -> Iterator[int]:
    shape = r"<greetings>|<opener_times>|<opener_filler>|<forms>|(?P<content>[^\W\d]+|\d+)"
    return (word.end() for word in words.find(shape, start, end) if word["content"])


def _start_of_request(words: Words, match: Match) -> int | None:
    """Where the request starts whose verb is here. "Failed to record the dose" is none."""
    verb, end = match.span()
    start = words.before(verb, "<request_leads>+")
    first, _ = words.clause(start, end)
    opens_clause = not any(_content(words, first, start))
    opens_message = start < 100 and not any(_content(words, 0, start))
    whole, ends_clause = match["form"] or match["it"], words.match(end, f"{ENDS}|:")
    has_object = words.match(end, "<form_adjectives>|that|pt|patient")
    if words.holds(start, verb, "<wishes>"):
        # "Told to record obs hourly" is about nursing, not about this report.
        nursing = words.match(verb, "record|document") and not has_object
        own = opens_clause or words.holds(start, verb, "i")
        asks = (opens_message and not nursing) or (own and (whole or ends_clause))
    elif opens_message and not words.follows(verb, "the|a|had|did|was"):
        # "Report broken equipment" asks, and "report was lost" tells.
        short = words.match(end, r"(?!<opener_filler>)(?:\w+\b\W? ){1,2}$") or words.follows(end, "up")
        asks = whole or ends_clause or has_object or short
    else:
        asks = verb == first and whole and ends_clause
    return start if asks else None


def _is_account(words: Words, start: int) -> bool:
    """Whether the words after a request tell what happened, where "a skin tear" only names it."""
    places = [place for place in find_places(words) if place.end > start]
    ends = _content(words, start, len(words.text))
    content = [end for end in ends if not any(place.start < end <= place.end for place in places)]
    if not content:
        return False
    # A verb that comes first only describes the topic, as in "a broken hoist".
    subject = words.after(start, "i|we") if words.match(start, "i|we") else content[0]
    acted = words.holds(subject, len(words.text), r"<opener_events>|\w{3,}ed|\w{2,}ing")
    return acted or len(content) + len(places) >= _ACCOUNT_WORDS or bool(places and scan(words, CLOCK_SHAPES))
