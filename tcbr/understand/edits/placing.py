"""Clauses that dictate new text, or move a sentence."""

from tcbr.revise.operations import Append, Edit, Reorder, Retype, Rewrite
from tcbr.understand.edits.draft import Draft, Place, Step, Unclear, read_numbers
from tcbr.understand.edits.words import Words, command, has, pieces, skip, text_of, trim, without_closers

_LONGEST_HEADING = 8
_MOST_COLONS = 100


def split_literal(words: Words, draft: Draft) -> tuple[Words, list[Edit]]:
    """The words before the first `2:`, `add:` or `rewrite:`, and the edits of the text typed after each."""
    headings: list[tuple[int, int]] = []
    for colon in [at for at, word in enumerate(words) if at and word.text == ":"][:_MOST_COLONS]:
        *earlier, heading = pieces(words[max(colon - _LONGEST_HEADING, 0) : colon])
        start = colon - len(skip(heading, "mark"))
        # Inside literal text only a new line begins a heading, and the 2 of "remove 1, 2: vague" is listed.
        listed = earlier and earlier[-1][-1].plays("figure") and has(heading[:2], "figure")
        if (words[start - 1].text == "\n" or not (headings or listed)) and _headed(heading, "", draft):
            headings.append((start, colon))
    ends, edits = [start for start, _ in headings] + [len(words)], []
    for (start, colon), end in zip(headings, ends[1:], strict=True):
        if not (text := text_of(words[colon + 1 : end])):
            raise Unclear("Type the new words after the colon.")
        edits.append(_headed(words[start:colon], text, draft))
    return words[: ends[0]], list(filter(None, edits))


def _headed(heading: Words, text: str, draft: Draft) -> Edit | None:
    words = skip(heading, "mark", "opener", "joiner", "request", "addressing")
    if has(words[:1], "add") and not skip(words[1:], "a_line"):
        return Append(text)
    if has(words[:1], "start_again") and not skip(words[1:], "whole", "it", "to"):
        return Rewrite(text)
    numbers = skip(words, "change")
    return Retype(draft.numbered(numbers)[0], text) if len(read_numbers(numbers, draft.count)) == 1 else None


def dictated(words: Words, draft: Draft) -> str:
    """The words as text, unless they are a wish about the text: "something shorter"."""
    words = without_closers(skip(words, "mark"))
    if has(skip(words, "determiner", "quantity")[:1], "wish") or read_numbers(words, draft.count):
        return ""
    if has(words[:1], "quotation"):
        # Words after a closing quotation mark say something about the text.
        return "" if trim(words[1:]) else text_of(words[0].parts)
    return text_of(words).rstrip(",;")


def add(clause: Words, draft: Draft) -> Step | None:
    if not (words := without_closers(skip(command(clause, "add", "say"), "mark", "a_line", "end"))):
        return None
    lead = clause[: clause.index(words[0])]
    # The question mark of "can you add…?" belongs to the request.
    words = words[:-1] if words[1:] and words[-1].text == "?" and has(lead, "request") else words
    position = [word for word in lead if word.plays("end")]
    at = max((at for at, word in enumerate(words) if word.plays("end", "beside", "into")), default=0)
    if reported := words[0].norm == "that":
        words = words[1:]
    elif at and (step := _add_inside(words[:at], words[at:], draft)):
        return step
    elif at and read_numbers(words[at + 1 :], draft.count):
        # In "add obs done after 2", the figure may be a sentence or a time.
        return None
    elif has(trim(words)[-1:], "end"):
        position, words = [words[at]], words[:at]
    # "Put pressure on it" tells what was done, and "say small" may ask for a replacement.
    echoes = has(words, "versus", "pronoun") or any(draft.telling(words[-2:]) & t for t in draft.topics)
    asked = position or (has(lead, "request", "saying") and len(words) > 2)
    if not (reported or has(lead, "add") or (asked and not echoes)) or not (text := dictated(words, draft)):
        return None
    return Step([Append(text), Reorder((draft.count,))] if has(position, "top") else [Append(text)])


def _add_inside(new: Words, position: Words, draft: Draft) -> Step | None:
    """Words for part of a sentence: 'put very before helpful', 'add "with consent" to 1'."""
    if len(new) > 1 or not (text := dictated(new, draft)):
        return None
    indexes, place = draft.numbered(position[1:]), None
    if position[0].plays("into") and len(indexes) == 1 and (size := len(trim(draft.lines[indexes[0]]))):
        place = Place(indexes[0], size - 1, size)
    elif position[0].plays("beside") and not indexes:
        place = draft.place(trim(position[1:]))
    if not place:
        return None
    old = text_of(draft.words(place))
    return Step([draft.splice(place, f"{text} {old}" if position[0].plays("earlier") else f"{old} {text}")])


def move(clause: Words, draft: Draft) -> Step | None:
    """Two sentences to swap, or a sentence and its new position."""
    pair = [word for word in trim(command(clause, "swap"), "opener") if not word.plays("with", "around")]
    # "Swap 15 with 10" is about figures in a sentence.
    if len(read_numbers(pair, draft.count)) == 2 and not (has(clause, "to") and draft.places(pair[:1])):
        first, second = draft.numbered(pair)
        return Step([Reorder(tuple({first: second, second: first}.get(at, at) for at in range(draft.count)))])
    words = trim(command(clause, "move") or (clause if has(clause, "go") else ()), "opener", "afterthought")
    at = next((at for at, word in enumerate(words) if word.plays("end", "beside")), len(words) - 1)
    found = draft.referred(trim(words[:at], "go")) if has(words[at:][:1], "end", "beside", "edge") else {}
    if len(found) == 1 and words[at].plays("beside") and len(other := draft.referred(words[at + 1 :])) == 1:
        slot = min(other) + words[at].plays("later")
    elif len(found) == 1 and words[-1].plays("end", "edge") and at == len(words) - 1:
        slot = 0 if words[at].plays("top") else draft.count
    else:
        return None
    return Step([Reorder((*(index for index in range(slot) if index not in found), *found))])
