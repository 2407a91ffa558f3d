"""Clauses that say which sentences or words go, or which stay."""

from tcbr.revise.operations import Remove
from tcbr.understand.edits.draft import Draft, Place, Step, Unclear
from tcbr.understand.edits.words import GRAMMAR, Words, body, command, has, opened, pieces, skip, trim

_KEEPING = ("keep", "only", "approved", "all", "auxiliary", "subject", "light", "request")


def removed_words(clause: Words) -> Words | None:
    """The words that say what is to go, wherever the cue is. They are empty in a bare "delete"."""
    words, taken = body(clause), body(command(clause, "take"))
    if has(words[-1:], "out") and (taken or has(words[-2:-1], "figure", "noun")):
        return (taken or words)[:-1]
    if has(words[-1:], "unwanted") or (len(words) == 1 and has(words, "remove")):
        return words[:-1]
    return trim(command(clause, "remove"), "closer", "afterthought") or None


def select(clause: Words, draft: Draft) -> Step | None:
    """Remove or keep what is named. An exception turns either into the other."""
    removed = removed_words(clause)
    words = removed or body(clause)
    rest = skip(removed or clause, *_KEEPING, "praise", "mark", "opener")
    # An exception needs something before it, and "but" is one only after "all".
    excepts = has(rest[:1], "except") and (rest[0].norm != "but" or has(words, "all"))
    if excepts and rest != skip(clause, "mark"):
        excepted = trim(body(rest[1:]), "auxiliary", "approved")
        return _keep(excepted, draft) if removed else _remove(excepted, draft)
    if removed and has(words[:1], "all") and has(rest[:1], "later") and (found := draft.referred(rest[1:])):
        return Step(keeps=range(max(found) + 1), prunes=True)
    if removed and not skip(words, "rest"):
        return Step(prunes=True)
    if removed:
        return _remove_words(words, draft) or _remove(words, draft)
    if kept := command(clause, "keep"):
        return _keep(trim(kept, *_KEEPING, "closer", "afterthought"), draft)
    # "Just the spa" may be the start of anything, and "the spa was fine" is an opinion.
    named, only = trim(words, *_KEEPING), has(clause, "only")
    chooses = (only or has(words[-1:], "approved")) and (has(named, "noun") or draft.numbered(named))
    return _keep(named, draft, prunes=only) if chooses else None


def deny(clause: Words, draft: Draft) -> Step | None:
    """A statement that says no more than that a sentence is untrue: "we didn't use the spa"."""
    words = body(clause)
    # An opening "no" is the denial, if there is no other.
    if words and not has(words, "negation"):
        words = [*clause[: clause.index(words[0])][-1:], *words]
    negations, name = [w for w in words if w.plays("negation")], [w for w in words if not w.plays("negation")]
    if len(negations) != 1 or has(words, "unwilling", "side") or has(words[:1], "forbidding"):
        return None
    # "Not 3" removes 3, but not in "remove 2, not 3".
    points = has(words, "doing") or (words[0].norm == "not" and clause[0].start == 0)
    if points and (indexes := draft.numbered(trim(name, "subject", "auxiliary", "light"))):
        return Step([Remove(index) for index in indexes])
    # "The patient not the family" is a contrast, even where it could not be made.
    contrasts = has(negations, "versus") and not has(words[words.index(negations[0]) :][1:2], "past", "light")
    # "The shuttle wasn't free" does not deny that "The free shuttle ran on time".
    describes = len(name) > 1 and name[-1].plays("description") and draft.places([name[-1], name[-2]])
    if contrasts or describes or len(pieces(words)) > 1 or not skip(name, "broad", *GRAMMAR):
        return None
    for line in (draft.lines[index] for index in draft.referred(name)):
        # "No injuries" is the finding of "Checked for injuries". Half of "Cut and dressed" may be true.
        finding = negations[0].norm == "no" and has(line, "looking") and not has(name, "looking")
        if finding or has(line, "negation", "conjunction") or has(name, "figure"):
            return None
    step = _remove([word for word in name if not word.plays("auxiliary")], draft)
    return step and Step(step.edits, inferred=True)


def _keep(words: Words, draft: Draft, prunes: bool = True) -> Step | None:
    found = {} if has(words, "negation") else draft.referred(words)
    return Step(keeps=list(found), prunes=prunes) if found else None


def _remove(words: Words, draft: Draft) -> Step | None:
    for index, name in (found := draft.referred(words)).items():
        line = draft.lines[index]
        tail = next((line[at:] for at in range(1, len(line)) if line[at].plays("part_mark")), ())
        # "With spill kit" is only the end of its sentence, and "the spa wasn't open" is a statement.
        is_tail = name and not has(name, "pronoun") and draft.telling(name) <= draft.telling(tail)
        if is_tail or (has(name, "auxiliary", "negation") and not has(name, "noun")):
            return None
    return Step([Remove(index) for index in found]) if found else None


def _remove_words(words: Words, draft: Draft) -> Step | None:
    """Words go, and not their sentence, if they are quoted, called words or only a description."""
    describes = len(words) == 1 and has(words, "description") and not has(words, "thing", "past", "edge")
    wanted = describes or has(words[:1], "quotation", "word", "intensifier", "quantity")
    if not (wanted and (place := draft.place(trim(opened(skip(words, "word")))))):
        return None
    line, (index, start, end) = trim(draft.lines[place.sentence]), place
    if start == 0 and end == len(line):
        return Step([Remove(index)])
    if has(line[end : end + 1], "conjunction") and (start == 0 or line[start - 1].plays("auxiliary")):
        end += 1
    elif end == len(line) and line[start - 1].plays("conjunction", "auxiliary", "determiner", "preposition"):
        raise Unclear("That would leave half a sentence.")
    return Step([draft.splice(Place(index, start, end), "")])
