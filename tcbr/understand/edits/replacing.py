"""Clauses that put new words in place of a draft's words."""

from tcbr.text.english import parts_of_speech
from tcbr.understand.edits.draft import GRAMMAR, Draft, Place, best
from tcbr.understand.edits.forms import Parts, Step
from tcbr.understand.edits.words import (
    LISTS,
    WORDS,
    Words,
    among,
    has,
    in_figure,
    is_figure,
    is_past,
    is_phrase,
    is_quoted,
    meaning,
    pieces,
    text_of,
    unquoted,
)

ALTERNATIVES = {word: line for line in WORDS["alternatives"] for word in line.split(", ")}
UNITS = frozenset(map(meaning, LISTS["unit"]))
_LONGEST_CONTRAST = 5


def replace(parts: Parts, draft: Draft) -> Step | None:
    """An instruction that gives the old words and the new: "change doctor to registrar"."""
    old, new = unquoted(parts["old"]), unquoted(parts["new"])
    within = draft.numbered(parts["numbers"]) if "numbers" in parts else draft.within
    if not (old and new and within) or not (is_quoted(parts["new"]) or _is_one_phrase(new, draft)):
        return None
    # A lone figure is a sentence's number or a rating, unless it is changed for another figure.
    lone_figure = any(
        _is_number(a) and not any(map(is_figure, b[:2])) for a, b in ((old, new[:1]), (new, old))
    )
    if not is_quoted(parts["old"]) and (_is_answer(old) or lone_figure):
        return None
    place = draft.place(old, within) or draft.place(_bare(old), within)
    return _fitted(place, new, draft) if place else None


def contrast(parts: Parts, draft: Draft) -> Step | None:
    """The new words come amid others that the sentence already implies: "we told the son not the wife"."""
    old, new = _bare(unquoted(parts["old"])), unquoted(parts["new"])
    if not old or not new or len(pieces(new)) > 1 or among(new[-1], "auxiliary", "subject", "negation"):
        return None
    if is_phrase(new, "opener", "remove") or among(new[0], "wish"):
        return None
    # "The spa should be free" is an opinion, and "service should be good" may be a rating.
    if "should" in parts and (_is_answer(old) or "a" in kinds(new) - kinds(old)):
        return None
    fits = [
        (-len(core), place.index, (place, core))
        for place in draft.places(old)
        if (core := _new_words(new, place, draft)) and _can_stand_for(core, place, draft)
    ]
    chosen = best(fits)
    return _fitted(*chosen, draft) if chosen else None


def amend(parts: Parts, draft: Draft) -> Step | None:
    """A statement that repeats a sentence's words, with another figure or side: "it was the right thumb"."""
    words = parts["statement"]
    marked = [at for at, t in enumerate(words) if is_figure(t) or in_figure(t) or t.norm_ in ALTERNATIVES]
    if (
        not marked
        or marked[-1] - marked[0] >= len(marked)
        or has(words, "negation")
        or len(pieces(words)) > 1
    ):
        return None
    new, after = words[marked[0] : marked[-1] + 1], words[marked[-1] + 1 :]
    context = draft.telling([*words[: marked[0]], *after]) - {"every"}
    found = []
    for index in draft.within:
        for place in _details(index, draft) if context <= draft.topics[index] else ():
            old, following = draft.words(place), draft.meanings[index][place.end : place.end + 1]
            if ALTERNATIVES.get(old[0].norm_) != ALTERNATIVES.get(new[0].norm_):
                continue
            same_next = bool(after) and following == [draft.meaning(after[0])]
            clock_times = bool(context) and all(":" in text_of(figure) for figure in (old, new))
            side = new[0].norm_ in ALTERNATIVES and not after and "it_was" in parts
            if same_next or clock_times or side:
                found.append((0, index, place))
    if any(text_of(draft.words(place)).lower() == text_of(new).lower() for _, _, place in found):
        return None
    chosen = best(found)
    return Step([draft.splice(chosen, text_of(new))]) if chosen else None


def same_kind(new: Words, old: Words) -> bool:
    """Whether one phrase could stand for the other. "Doctor not informed" is no contrast."""
    if any(map(is_figure, old)) or any(map(is_figure, new)):
        return any(map(is_figure, new)) == any(map(is_figure, old)) or len(old) > 1
    return bool(kinds(new) & kinds(old))


def kinds(words: Words) -> set[str]:
    """Whether the phrase can be a noun, "n", or a description, "a". An unknown word is a noun."""
    if is_past(words[-1]) or among(words[-1], "approved"):
        return {"a"}
    return set(parts_of_speech().get(words[-1].norm_, "n")) & {"n", "a"} or {"n"}


def _details(index: int, draft: Draft) -> list[Place]:
    """Each whole figure or side in a sentence."""
    found: list[Place] = []
    tokens = draft.tokens[index]
    for at, token in enumerate(tokens):
        if found and (in_figure(token) or in_figure(tokens[at - 1])):
            found[-1] = Place(index, found[-1].start, at + 1)
        elif is_figure(token) or token.norm_ in ALTERNATIVES:
            found.append(Place(index, at, at + 1))
    return found


def _new_words(words: Words, place: Place, draft: Draft) -> Words:
    """The words, less those at either end that are mere grammar or that the sentence says elsewhere."""
    line, old = draft.meanings[place.index], draft.words(place)
    elsewhere = {*line[: place.start], *line[place.end :]}
    kept = ("preposition",) if among(old[0], "preposition") else ()
    new = [
        at
        for at, token in enumerate(words)
        if among(token, *kept)
        or draft.meaning(token) in line[place.start : place.end]
        or not (among(token, *GRAMMAR, "told") or _is_subject(words, at) or draft.meaning(token) in elsewhere)
        or (is_figure(token) or token.norm_ in ALTERNATIVES)
    ]
    # The word after "we" is a verb, which would be a new fact.
    if not new or has(before := words[max(new[0] - 1, 0) : new[0]], "subject"):
        return []
    repeated = [draft.meaning(token) for token in before] == line[place.start - 1 : place.start]
    # Any other word before may be part of a name, as "call" is of "on call doctor".
    apart = not before or repeated or has(before, *GRAMMAR) or is_past(before[0])
    return words[new[0] : new[-1] + 1] if apart else []


def _is_subject(words: Words, at: int) -> bool:
    """Whether it is like the "staff" of "staff were rude", which a sentence need not repeat."""
    return among(words[at], "broad") and has(words[at + 1 : at + 2], "auxiliary")


def _can_stand_for(new: Words, place: Place, draft: Draft) -> bool:
    old, before = draft.words(place), draft.tokens[place.index][: place.start]
    if old[0].norm_ in ALTERNATIVES and len(old) == 1:
        return len(new) == 1 and new[0].norm_ in ALTERNATIVES
    if len(new) > _LONGEST_CONTRAST or has(new, "subject", "auxiliary", "negation", "light"):
        return False
    if has(new[1:], "determiner", "preposition") and not has(old, "determiner", "preposition"):
        return False
    if _is_number(old):
        return is_figure(new[0])
    described = has(before[-1:], "be", "intensifier") or among(old[-1], "praise") or is_past(old[-1])
    return same_kind(new, old) and ("a" in kinds(new) or not described)


def _fitted(place: Place, new: Words, draft: Draft) -> Step | None:
    """Make the replacement without doubling or losing "the" or a unit."""
    tokens, start, end = draft.tokens[place.index], place.start, place.end
    if not among(new[0], "determiner"):
        start = end - len(_bare(tokens[start:end])) if among(tokens[start], "determiner") else start
    elif has(tokens[start - 1 : start], "determiner"):
        start -= 1
    if (
        _is_number(new)
        and _is_number(tokens[start : end - 1])
        and end - start > 1
        and tokens[end - 1].is_alpha
    ):
        end -= 1
    following = draft.meanings[place.index][end : end + 1]
    if following and following[0] == draft.meaning(new[-1]) and len(new) > 1:
        end += 1
    elif _is_number(tokens[start:end]) and not _is_number(new) and following and following[0].isalpha():
        if following[0] in UNITS and draft.meaning(new[-1]) in UNITS:
            end += 1
        elif following[0] in UNITS or " " in text_of(new):
            return None
    return Step([draft.splice(Place(place.index, start, end), text_of(new))])


def _is_one_phrase(words: Words, draft: Draft) -> bool:
    """Whether the words stop short of another clause, such as the "and left to right" of a second change."""
    _, *others = pieces(words)
    return not among(words[0], "wish") and all(
        among(piece[0], "joiner") and len(piece) <= 3 and not any(draft.places([t]) for t in piece[1:2])
        for piece in others
    )


def _bare(words: Words) -> Words:
    while len(words) > 1 and words[0].norm_ == "to":
        words = words[1:]
    article = len(words) > 1 and among(words[0], "determiner") and not among(words[1], "quantity")
    return words[1:] if article else words


def _is_answer(words: Words) -> bool:
    return is_phrase(_bare(words), "answer", "it")


def _is_number(words: Words) -> bool:
    return all(is_figure(token) or in_figure(token) for token in words)
