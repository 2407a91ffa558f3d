"""Clauses that dictate new text, or move a sentence."""

from tcbr.revise.operations import Append, Reorder, Retype, Rewrite
from tcbr.understand.edits.draft import Draft, Place
from tcbr.understand.edits.forms import Parts, Step, matches
from tcbr.understand.edits.numbers import read_numbers
from tcbr.understand.edits.replacing import same_kind
from tcbr.understand.edits.words import Words, among, has, is_past, is_quoted, starts, text_of, trim, unquoted

INSTRUCTIONS = ("remove", "change", "add", "instruction")


def rewrite(parts: Parts, draft: Draft) -> Step | None:
    text = _dictated(parts["text"], draft)
    return Step([Rewrite(text)]) if text else None


def retype(parts: Parts, draft: Draft) -> Step | None:
    which, words = parts["which"], parts["text"]
    # One word is more likely meant for part of the sentence, and "the spa" alone names words, not a sentence.
    if len(trim(words)) < 2 or not (text := _dictated(words, draft)):
        return None
    index = _one(which, draft) if has(which, "noun") or read_numbers(which, draft.count) else None
    return None if index is None else Step([Retype(index, text)])


def append(parts: Parts, draft: Draft) -> Step | None:
    words = parts["text"]
    text = _text(words) if "that" in parts else _dictated(words, draft)
    # In "add obs done after 2", the figure may be a sentence or a time.
    placed = (has(trim(words)[-2:-1], "beside") or "between" in text.split()[-4:]) and read_numbers(
        trim(words)[-1:], draft.count
    )
    return Step([Append(text)]) if text and ("that" in parts or not placed) else None


def also(parts: Parts, draft: Draft) -> Step | None:
    """More of her own words, marked as such: "also told the son", "we also rang his wife"."""
    words = parts["text"]
    if "also" not in parts and not (among(words[0], "subject") and has(words[1:2], "also")):
        return None
    if starts(words, *INSTRUCTIONS, "take", "say", "opener") or is_contrast(words):
        return None
    text = _dictated(words, draft)
    return Step([Append(text)]) if text else None


def insert(parts: Parts, draft: Draft) -> Step | None:
    text = _dictated(parts["text"], draft)
    if "at_edge" in parts:
        at = 0 if has(parts["at_edge"], "top") else draft.count
    elif _names_a_sentence(parts["numbers"], parts["text"]) and (indexes := draft.numbered(parts["numbers"])):
        at = indexes[0] + (not has(parts["beside"], "earlier"))
    else:
        return None
    order = [] if at == draft.count else [Reorder((*range(at), draft.count))]
    return Step([Append(text), *order]) if text else None


def insert_words(parts: Parts, draft: Draft) -> Step | None:
    if not (is_quoted(parts["new"]) or len(parts["new"]) == 1):
        return None
    if not (place := draft.place(unquoted(parts["old"]))):
        return None
    old, new = text_of(draft.words(place)), text_of(unquoted(parts["new"]))
    if not has(parts["beside"], "earlier"):
        return Step([draft.splice(place, f"{old} {new}")])
    old = old.lower() if old.istitle() and not place.start else old
    return Step([draft.splice(place, f"{new} {old}")])


def extend(parts: Parts, draft: Draft) -> Step | None:
    indexes = _names_a_sentence(parts["numbers"], parts["new"]) and draft.numbered(parts["numbers"])
    if not indexes or len(indexes) > 1 or not (tokens := trim(draft.tokens[indexes[0]])):
        return None
    last = Place(indexes[0], tokens[-1].i, tokens[-1].i + 1)
    return Step([draft.splice(last, f"{tokens[-1].text} {text_of(unquoted(parts['new']))}")])


def move(parts: Parts, draft: Draft) -> Step | None:
    if (index := _one(parts["which"], draft)) is None:
        return None
    order = [other for other in range(draft.count) if other != index]
    if "place" in parts:
        at = 0 if has(parts["place"], "top") else len(order)
    elif (other := _one(parts["other"], draft)) is not None and other != index:
        at = order.index(other) + (not has(parts["beside"], "earlier"))
    else:
        return None
    return Step([Reorder((*order[:at], index, *order[at:]))])


def swap(parts: Parts, draft: Draft) -> Step | None:
    pair = [read_numbers(parts[name], draft.count) for name in ("which", "other")]
    # "Swap 15 with 10" is about figures in a sentence.
    if not all(pair) or (has(parts["and_with"], "to") and draft.places(parts["which"])):
        return None
    first, second = _one(parts["which"], draft), _one(parts["other"], draft)
    if first is None or second is None:
        return None
    return Step([Reorder(tuple({first: second, second: first}.get(at, at) for at in range(draft.count)))])


def is_contrast(words: Words) -> bool:
    """Whether the words are like "sofa not hammock", whatever the draft says."""
    return any(
        max(len(parts["new"]), len(parts["old"])) <= 3
        and not has(parts["new"], "auxiliary", "subject")
        and not is_past(parts["new"][0])
        and not is_past(parts["old"][-1])
        and same_kind(parts["new"], parts["old"])
        for parts in matches("bare_contrast", words)
    )


def _dictated(words: Words, draft: Draft) -> str:
    """The words as text, unless they are a wish about the text: "something shorter"."""
    if not trim(words) or among(words[0], "wish") or read_numbers(trim(words), draft.count):
        return ""
    # Words after a closing quotation mark say something about the text.
    return "" if words[0].text in '"“' and not is_quoted(trim(words)) else _text(words)


def _text(words: Words) -> str:
    """The question mark of "can you add…?" belongs to the request."""
    requested = has(list(words[0].doc[: words[0].i]), "request")
    return text_of(unquoted(words)).rstrip(",;?" if requested else ",;")


def _one(words: Words, draft: Draft) -> int | None:
    found = draft.referred(words)
    return found[0][0] if found and len(found) == 1 else None


def _names_a_sentence(number: Words, text: Words) -> bool:
    """Whether a closing figure is surely no part of the text, as the 4 of "add oxygen raised to 4" is."""
    return is_quoted(text) or has(number, "noun") or number[0].i < text[0].i
