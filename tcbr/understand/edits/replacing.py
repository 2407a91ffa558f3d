"""Clauses with an old side, which the draft holds, and a new side to put in its place."""

from collections.abc import Iterator

from tcbr.revise.operations import Retype, Rewrite
from tcbr.understand.edits.draft import Draft, Place, Step, best
from tcbr.understand.edits.placing import dictated
from tcbr.understand.edits.words import GRAMMAR, Words, command, has, opened, pieces, skip, text_of, trim

_LONGEST_SIDE = 14
_LONGEST_CONTRAST = 5
_CLAUSE = ("subject", "auxiliary", "negation")
_REJECTING = ("versus", "negation", "unwanted", "citing")
_PROPOSING = ("say", "becomes", "was", "word", "request", "asked")


def replace(clause: Words, draft: Draft) -> Step | None:
    for old, new, verbatim in _sides(skip(clause, "mark", "opener", "joiner")):
        if len(old) > _LONGEST_SIDE or not (old := trim(old, "unwanted", "joiner", "closer", "afterthought")):
            continue
        if step := _change_words(old, trim(new, "word", "closer", "afterthought"), verbatim, draft):
            return step
        # One word is more likely meant for part of a sentence, and "the spa" is less than "the spa bit".
        if " " in (text := dictated(new, draft)) and old[0].start < new[0].start and not has(new, "instead"):
            named = trim(skip(old, "versus", "request", "preposition"), "only", "joiner")
            if has(named, "whole") and not skip(named, "remove", "whole"):
                return Step([Rewrite(text)])
            if len(found := draft.referred(named) if has(named, "noun") else draft.numbered(named)) == 1:
                return Step([Retype(min(found), text)])
    return None


def _sides(words: Words) -> Iterator[tuple[Words, Words, bool]]:
    """Each way to part a clause into old and new, and whether the new words are to be taken as typed."""
    changed = command(words, "change", "make")
    for at, pivot in enumerate(() if changed or command(words, "remove") else words):
        if pivot.plays("versus", "citing"):
            yield words[at + 1 :], words[:at], False
    # The old words may hold a "to" of their own, so the longest that the draft has are meant.
    for at, pivot in reversed(list(enumerate(changed))):
        if pivot.plays("to", "say"):
            yield changed[:at], changed[at + 1 :], True
        elif command(words, "make") and pivot.text.istitle():
            yield changed[:at], changed[at:], True
    for at, pivot in enumerate(words[: _LONGEST_SIDE + 1]):
        old, new = words[:at], words[at + 1 :]
        proposes = pivot.plays("say") and has(old, *_REJECTING, "noun", "figure", "whole")
        corrects = pivot.plays("was") and has(old, *_REJECTING) and not has(old, "because")
        # "The spa should be free" is an opinion.
        opines = not has(old[-1:], "description", "noun", "figure") and has(
            trim(new[-2:])[-1:], "description"
        )
        if proposes or (pivot.plays("becomes") and (pivot.plays("to") or not opines)):
            yield old, new, pivot.plays("to") or has(old[:1], "citing", "versus")
        elif corrects or (pivot.plays("mark") and has(old[:1], "versus")):
            yield old, new, False


def _change_words(old: Words, new: Words, verbatim: bool, draft: Draft) -> Step | None:
    """The old words are the longest ending of their side that the draft holds."""
    at = next((at for at in range(len(old)) if not old[at].plays("determiner") and draft.places(old[at:])), 0)
    context = draft.telling([word for word in old[:at] if not word.plays(*_REJECTING, *_PROPOSING)])
    if not new or (at and not draft.telling(old[at:])) or has(old[:at], "noun") or (verbatim and context):
        return None
    fits = []
    for place in draft.places(old[at:])[:_LONGEST_SIDE]:
        core = (_as_typed if verbatim or has(new, "quotation") else _contrasted)(new, place, draft)
        if core and not core[0].plays("wish") and context <= draft.topics[place.sentence]:
            fits.append((-len(core), place.sentence, (place, core)))
    return _fitted(*chosen, draft) if (chosen := best(fits)) else None


def _as_typed(new: Words, place: Place, draft: Draft) -> Words:
    """The words, unless they run into another clause or seem meant for a rating or a detail."""
    if has(new, "quotation"):
        return () if skip(new[:-1], *_PROPOSING) else opened(new[-1:])
    old = draft.words(place)
    # A lone figure is a sentence's number or a rating, unless it is changed for another figure.
    lone = has(old, "figure") != has(new, "figure") and not (skip(old, "figure") and skip(new, "figure"))
    runs_on = any(p[0].plays("mark") or len(p) > 3 or draft.places(p[1:2]) for p in pieces(new)[1:])
    says_more = runs_on or has(new[1:-1], "subject") or has(new, "whole_sentence")
    return () if lone or says_more or not skip(old, "answer") else opened(new)


def _contrasted(words: Words, place: Place, draft: Draft) -> Words:
    """The new words of "we told the son not the wife", less those that the sentence says already."""
    old, words = draft.words(place), opened(skip(words, *_PROPOSING))
    elsewhere = set(draft.meanings[place.sentence]) - set(map(draft.meaning, old))
    grammar = {*GRAMMAR, "told"} - old[0].roles
    known = {
        w for w in words if w.plays(*grammar) or (draft.meaning(w) in elsewhere and not w.plays("figure"))
    }
    fresh = [at for at, word in enumerate(words) if word not in known]
    if not fresh or len(pieces(words)) > 1 or words[-1].plays(*_CLAUSE):
        return ()
    new, before = words[fresh[0] : fresh[-1] + 1], words[: fresh[0]][-1:]
    # The word after "we" is a verb, and the "call" of "on call doctor" is part of a name.
    cut_short = has(before, "self") or (has(before, "told") and not has(before, "past"))
    # After "was" or "very", only a description or an amount fits.
    linked = has(draft.lines[place.sentence][: place.start][-1:], "be", "intensifier")
    misfit = linked and not has(new, "description", "figure")
    return new if can_stand_for(new, old) and not (cut_short or misfit) else ()


def can_stand_for(new: Words, old: Words) -> bool:
    """Whether the phrases are of one kind. "Doctor not informed" is no contrast."""
    is_phrase = 0 < len(new) <= _LONGEST_CONTRAST and not has(new, *_CLAUSE, "light")
    longer = has(new[1:], "determiner", "preposition") and not has(old, "determiner", "preposition")
    return bool(old and is_phrase and not longer and _kinds(new) & _kinds(old))


def _kinds(words: Words) -> set[str]:
    if len(words) == 1 and (narrow := words[0].roles & {"figure", "side", "unit"}):
        return narrow
    kinds = {"thing", "description"}
    return {"figure", *kinds} if has(words, "figure") else words[-1].roles & kinds


def _fitted(place: Place, new: Words, draft: Draft) -> Step | None:
    """Make the replacement without doubling the word on either side, or losing a unit."""
    line, (index, start, end) = draft.lines[place.sentence], place
    if len(new) > 1:
        meanings, first, last = draft.meanings[index], draft.meaning(new[0]), draft.meaning(new[-1])
        start -= first in meanings[:start][-1:] or has(line[:start][-1:], *new[0].roles & {"determiner"})
        end += last in meanings[end : end + 1] or has(line[end : end + 1], *new[-1].roles & {"unit"})
    elif has(new, "figure") and end - start == 2 and line[start].plays("figure"):
        end -= 1
    if line[end - 1].plays("figure") and has(line[end : end + 1], "unit") and not new[-1].plays("figure"):
        return None
    return Step([draft.splice(Place(index, start, end), text_of(new))])


def amend(words: Words, draft: Draft) -> Step | None:
    """A statement that repeats a sentence's words, with another figure or side: "it was the right thumb"."""
    words = opened(skip(words, *_PROPOSING))
    marked = [word for word in words if word.plays("figure", "side")]
    if len(marked) != 1 or has(words, "negation") or len(pieces(words)) > 1:
        return None
    new, after = marked[0], list(map(draft.meaning, words[words.index(marked[0]) :][1:2]))
    context = draft.telling([word for word in words if word is not new]) - {"every"}
    fits = [
        (0, index, Place(index, at, at + 1))
        for index in draft.within
        for at, old in enumerate(draft.lines[index] if context and context <= draft.topics[index] else ())
        if old.roles & new.roles & {"figure", "side"} and old.norm != new.norm
        if (draft.meanings[index][at + 1 : at + 2] == after if after else ":" in old.text and ":" in new.text)
    ]
    return Step([draft.splice(place, new.text)], inferred=True) if (place := best(fits)) else None
