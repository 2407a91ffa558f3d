"""Make and change single sentences, with their blanks and marks following the words."""

import re
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate

from tcbr.cases import Origin, Sentence, Span
from tcbr.text.sentences import split_sentences

_STOPS = tuple(".!?…。！？؟۔।")


def own_sentences(text: str) -> list[Sentence]:
    return [Sentence(_closed(part), "typed") for part in split_sentences(text)]


def fill_blank(sentence: Sentence, value: str) -> Sentence:
    """Fill the first blank. With no blank or no value, nothing changes.

    The wording is still the suggestion's, so a picked sentence stays picked and is no fresh evidence.
    """
    value = " ".join(value.split())
    if not sentence.blanks or not value:
        return sentence
    blank = min(sentence.blanks, key=lambda span: span.start)
    # Asked to fill "taken at [time]", people answer "at 6am".
    lead, _, rest = value.partition(" ")
    if rest and sentence.text[: blank.start].lower().split()[-1:] == [lead.lower()]:
        value = rest
    if sentence.text[blank.end :].startswith("."):
        value = value.removesuffix(".") or value
    return replace(splice(sentence, blank.start, blank.end, value), origin=sentence.origin)


def splice(sentence: Sentence, start: int, end: int, words: str) -> Sentence:
    shift = len(words) - (end - start)
    spans = tuple(
        span if span.end <= start else _moved(span, shift)
        for span in sentence.spans
        if span.end <= start or span.start >= end
    )
    text = sentence.text[:start] + words + sentence.text[end:]
    return replace(sentence, text=text, spans=spans, origin=_origin_once_edited(sentence))


def retype(sentence: Sentence, text: str) -> Sentence:
    """Give the sentence a new text. A span survives where its words do."""
    text = _closed(" ".join(text.split()))
    if text == _closed(sentence.text):
        return sentence
    spans: tuple[Span, ...] = ()
    if sentence.spans:
        old, new = (re.findall(r"\w+|\W", version) for version in (sentence.text, text))
        old_at, new_at = (list(accumulate(map(len, words), initial=0)) for words in (old, new))
        spans = tuple(
            _moved(span, new_at[to] - old_at[source])
            for source, to, size in SequenceMatcher(None, old, new).get_matching_blocks()
            for span in sentence.spans
            if old_at[source] <= span.start and span.end <= old_at[source + size]
        )
    origin = sentence.origin if _only_fills_blanks(sentence, text) else _origin_once_edited(sentence)
    return replace(sentence, text=text, spans=spans, origin=origin)


def _closed(text: str) -> str:
    """The text with a closing stop, without which it would run into the next sentence."""
    return text if text.rstrip("\"'”’»)]").endswith(_STOPS) else text.rstrip(",;: ") + "."


def _only_fills_blanks(sentence: Sentence, text: str) -> bool:
    if not sentence.blanks:
        return False
    edges = [0, *sorted(edge for blank in sentence.blanks for edge in (blank.start, blank.end)), None]
    wording = _closed(sentence.text)
    first, *between, last = (wording[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    # Each atomic group takes the first fit, so a long text cannot make the search backtrack.
    middle = "".join(f"(?>.+?{re.escape(part)})" for part in between)
    return re.fullmatch(f"{re.escape(first)}{middle}.+{re.escape(last)}", text) is not None


def _moved(span: Span, shift: int) -> Span:
    return replace(span, start=span.start + shift, end=span.end + shift)


def _origin_once_edited(sentence: Sentence) -> Origin:
    return "typed" if sentence.origin == "typed" else "edited"
