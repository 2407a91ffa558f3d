"""Named entities as generic labels (7.2). Each label is a blank, so the chat asks for the new value."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tcbr.cases import Sentence, Span
from tcbr.text.details import find_details, find_names

_CURRENCY = re.compile(r" ?(?:dollars?|euros?|pounds?|francs?|yen|cents?|pesos?|usd|gbp|eur)\b", re.I)
_BEFORE_PLACE = re.compile(r"\b(?:in|at|near|from|of|on|around)(?: the)? $", re.I)


def labelled(sentence: Sentence) -> Sentence:
    text, spans, at = "", [], 0
    for start, end, label in sorted(_entities(sentence.text)):
        if start >= at:
            text += sentence.text[at:start]
            spans.append(Span(len(text), len(text) + len(label) + 2, "blank", label))
            text += f"[{label}]"
            at = end
    return replace(sentence, text=text + sentence.text[at:], spans=tuple(spans))


def _entities(text: str) -> Iterator[tuple[int, int, str]]:
    for detail in find_details(text):
        if detail.kind in ("date", "time"):
            yield detail.start, detail.end, detail.kind
        elif detail.kind == "number" and (currency := _CURRENCY.match(text, detail.end)):
            yield detail.start, currency.end(), "price"
        elif detail.kind == "number" and text[detail.start] in "$£€":
            yield detail.start, detail.end, "price"
    for name in find_names(text, ()):
        before = text[max(0, name.start - 12) : name.start]
        yield name.start, name.end, "place" if _BEFORE_PLACE.search(before) else "name"
