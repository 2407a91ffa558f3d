"""Clauses that take sentences or words out of a draft."""

from itertools import pairwise

from tcbr.revise.operations import Edit, Remove
from tcbr.understand.edits.draft import Draft, Place
from tcbr.understand.edits.forms import Parts, Step
from tcbr.understand.edits.replacing import ALTERNATIVES, kinds
from tcbr.understand.edits.words import (
    Words,
    among,
    has,
    is_past,
    is_phrase,
    is_quoted,
    pieces,
    starts,
    trim,
    unquoted,
)


def remove(parts: Parts, draft: Draft) -> Step | None:
    if "numbers" in parts:
        indexes = draft.numbered(parts["numbers"])
        return Step([Remove(index) for index in indexes]) if indexes else None
    which = parts["which"]
    adjective = len(which) == 1 and kinds(which) == {"a"} and not is_past(which[0])
    if is_quoted(which) or ((adjective or is_phrase(which, "intensifier")) and not draft.numbered(which)):
        return remove_words({"old": which}, draft)
    found = draft.referred(which) or []
    # "All fine except the spa wasn't open" holds a statement, which is read by itself.
    if any(has(name, "auxiliary", "negation") and not has(name, "noun") for _, name in found):
        return None
    edits = [_removal(index, name, draft) for index, name in found]
    return Step([edit for edit in edits if edit]) if edits and all(edits) else None


def remove_words(parts: Parts, draft: Draft) -> Step | None:
    within = draft.numbered(parts["numbers"]) if "numbers" in parts else draft.within
    if not within or not (place := draft.place(trim(unquoted(parts["old"])), within)):
        return None
    tokens, start, end = trim(draft.tokens[place.index]), place.start, place.end
    if end - start == len(tokens):
        return Step([Remove(place.index)])
    if has(tokens[end : end + 1], "joiner") and (start == 0 or among(tokens[start - 1], "auxiliary")):
        end += 1
    elif end == len(tokens) and has(tokens[start - 1 : start], "joiner"):
        start -= 1
    elif end == len(tokens) and has(tokens[start - 1 : start], "auxiliary", "determiner", "preposition"):
        return None
    return Step([draft.splice(Place(place.index, start, end), "")])


def keep(parts: Parts, draft: Draft) -> Step | None:
    if "numbers" in parts:
        indexes = draft.numbered(parts["numbers"])
    else:
        indexes = [index for index, _ in draft.referred(parts["which"]) or ()]
    return Step(keeps=indexes) if indexes else None


def remove_after(parts: Parts, draft: Draft) -> Step | None:
    found = draft.referred(parts["which"])
    return Step(keeps=range(found[0][0] + 1)) if found and len(found) == 1 else None


def deny(parts: Parts, draft: Draft) -> Step | None:
    """A statement that says no more than that a sentence is untrue: "we didn't use the spa"."""
    words = parts["statement"]
    about_a_detail = any(token.norm_.isdecimal() or token.norm_ in ALTERNATIVES for token in words)
    if sum(among(token, "negation") for token in words) != 1 or about_a_detail or starts(words, "not"):
        return None
    if words[0].norm_ == "dont" or has(words, "unwilling") or len(pieces(words)) > 1:
        return None
    # "The patient not the family" is a contrast, even where it could not be made.
    if any(a.norm_ == "not" and among(b, "determiner", "preposition") for a, b in pairwise(words)):
        return None
    edits = []
    for index, name in draft.referred(words) or ():
        sentence = draft.tokens[index]
        if not name or has(sentence, "negation") or _denies_an_adjective(name, index, draft):
            return None
        if all(among(token, "broad") for token in name if draft.telling([token])):
            return None
        looks = {draft.meaning(token) for token in sentence if among(token, "looking")}
        if looks and not looks & draft.telling(name) and any(token.norm_ == "no" for token in words):
            return None
        edit = _removal(index, name, draft)
        # Denying one half of "Wound cleaned and dressed" leaves the other half true.
        if isinstance(edit, Remove) and any(token.norm_ in ("and", "but") for token in sentence):
            return None
        edits.append(edit)
    return Step([edit for edit in edits if edit]) if edits and all(edits) else None


def _denies_an_adjective(words: Words, index: int, draft: Draft) -> bool:
    """Whether it is like "the shuttle wasn't free", said of "The free shuttle ran on time"."""
    if len(words) < 3 or not among(words[-2], "negation"):
        return False
    return bool(draft.places([words[-1], words[-3]], [index]))


def _removal(index: int, name: Words, draft: Draft) -> Edit | None:
    """Remove the sentence, or only its last part if the name points at nothing else."""
    tokens = trim(draft.tokens[index])
    whole = any(among(token, "noun") and not among(token, "fragment", "negation") for token in name)
    marks = [at for at, token in enumerate(tokens) if at and among(token, "part_mark")]
    named = draft.telling(name)
    if whole or not marks or not named or not named <= draft.telling(tokens[marks[0] :]):
        return Remove(index)
    head, tail = tokens[: marks[-1]], tokens[marks[-1] :]
    stands_alone = has(head, "auxiliary") or any(map(is_past, head))
    if stands_alone and named <= draft.telling(tail):
        return draft.splice(Place(index, marks[-1], len(tokens)), "")
    return None
