"""The answer to "Which did you do?": the suggestions chosen, any changes to them, and her own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from spacy.tokens import Doc

from tcbr.cases import Sentence
from tcbr.revise.operations import Append, Edit, Remove, Retype, apply_edits
from tcbr.understand.claims import Claim
from tcbr.understand.edits.draft import Draft, Unclear, read_numbers, value
from tcbr.understand.edits.message import clash, read_clause
from tcbr.understand.edits.placing import split_literal
from tcbr.understand.edits.replacing import can_stand_for
from tcbr.understand.edits.words import Words, body, has, pieces, read_words, skip, trim, without_closers

_LONGEST_CLAUSE = 20
_DID = ("self", "doing", "done", "only", "be", "negation")
_WHICH_FIGURES = "I cannot tell which suggestions you mean."
# She may number her own steps: "1. made area safe 2. timed the seizure".
_OWN_LIST = re.compile(r"1[.)] ?[a-z].*\b2[.)] ?[a-z]", re.IGNORECASE | re.DOTALL)


@dataclass
class _Choice:
    """`others` holds the pieces of the message that choose nothing."""

    chosen: set[int] = field(default_factory=set)
    left_out: set[int] = field(default_factory=set)
    none: bool = False
    others: list[Words] = field(default_factory=list)


def read_picks(doc: Doc, suggestions: Sequence[Sentence]) -> Claim[tuple[Sentence, ...]] | None:
    """A contrast that fits nothing chosen is left out of the spans. None means it is all her own words."""
    draft = Draft(suggestions)
    try:
        spoken, literal = split_literal(read_words(doc), draft)
        choice = _Choice(others=[spoken]) if _OWN_LIST.match(doc[:100].text) else _read_choice(spoken, draft)
        draft.within = sorted({*choice.chosen, *(edit.index for edit in literal if isinstance(edit, Retype))})
        edits, own, unplaced = _sort_out(choice.others, draft)
        edits += [*(Append(_own_text(run, choice, draft)) for run in own), *literal]
        if not (draft.within or choice.none or literal or choice.left_out):
            return None
        if not (draft.within or choice.none or edits):
            raise Unclear("That tells me only what you did not do.")
        if clash(edits):
            raise Unclear("That changes the same words twice.")
    except Unclear as doubt:
        return Claim((doc[:],), None, doubt=str(doubt).replace("sentence", "suggestion"))
    edits += [Remove(i) for i in range(draft.count) if i not in draft.within or i in choice.left_out]
    runs = [list(run) for left, run in groupby(doc, lambda token: token.idx in unplaced) if not left]
    return Claim(tuple(doc[run[0].i : run[-1].i + 1] for run in runs), tuple(apply_edits(suggestions, edits)))


def _read_choice(words: Words, draft: Draft) -> _Choice:
    choice, cut, at = _Choice(), pieces(words), 0
    own: Words = ()
    while at < len(cut):
        for end in range(len(cut), at, -1):
            run = [word for piece in cut[at:end] for word in piece[: _LONGEST_CLAUSE + 1]]
            # "Didn't do 3 as she was asleep" is worth keeping whole, as her own words.
            explained = end < len(cut) and has(cut[end][:2], "because") and has(run, "negation")
            if len(run) <= _LONGEST_CLAUSE and not explained and _note(run, own, choice, draft):
                own = ()
                break
        else:
            if not own and _is_doubtful(cut[at], choice, draft):
                raise Unclear(_WHICH_FIGURES)
            choice.others.append(cut[at])
            own = cut[at] if body(cut[at]) else own
        at = end
    return choice


def _note(run: Words, own: Words, choice: _Choice, draft: Draft) -> bool:
    """Note what the run chooses, if anything. `own` holds her own words, if they come straight before it."""
    words = body(run)
    named = trim(words, *_DID)
    declines = any(word.plays("negation") for word in words if word not in named)
    # Later in a message, "all done" is a remark.
    if not (own or choice.chosen):
        if has(run, "none") and not skip(named, "none"):
            choice.none = True
            return True
        everything = has(named[:1], "all", "rest") or (has(named[:1], "both") and draft.count == 2)
        if everything and not declines and list(map(value, named[1:])) in ([], [draft.count]):
            choice.chosen.update(range(draft.count))
            return True
    if has(run[:2], "except") and (len(choice.chosen) == draft.count or not has(run[:2], "conjunction")):
        excepted = {} if has(words, "subject") else draft.referred(skip(words, "except", "negation"))
        choice.left_out.update(excepted)
        return bool(excepted)
    indexes = read_numbers(named, draft.count)
    if not indexes or (own and named == words and _carries_on(own, run, indexes, choice, draft)):
        return False
    # "1 or 2" is undecided, and "no 2" may be number 2 or not 2.
    if not declines and any(a.norm in ("or", "no") and b.plays("figure") for a, b in pairwise(run)):
        raise Unclear(_WHICH_FIGURES)
    (choice.left_out if declines else choice.chosen).update(draft.numbered(named))
    return True


def _carries_on(own: Words, run: Words, indexes: list[int], choice: _Choice, draft: Draft) -> bool:
    """Whether bare figures belong to her own words, as in "obs at 2 and 4" or "pain score checked, 2"."""
    after_figure = own[-1].plays("figure") or any(w.plays("figure") and not w.spaced for w in own[-2:])
    attached = after_figure or run[0].text in ":-(" or not (choice.chosen or has(run, "joiner"))
    fresh = max(indexes) < draft.count and choice.chosen.isdisjoint(indexes)
    return not fresh or (attached and run[0].text not in ".\n")


def _is_doubtful(piece: Words, choice: _Choice, draft: Draft) -> bool:
    """Whether it opens like the 4 of "1 and 4 doctor informed", which is no amount and not plainly a pick."""
    words = body(piece[:_LONGEST_CLAUSE])
    if len(words) < 2 or not _could_be_suggestion(words, draft):
        return False
    if words[1].plays("auxiliary", "negation", "refusal"):
        # In "1, 2 and 3 were refused", nothing shows where the refused ones begin.
        return bool(choice.chosen) and piece[0].plays("list_mark") and not piece[0].plays("mark")
    amount = words[1].plays("range_mark", "unit") or words[1].norm.endswith("s")
    return not amount and (bool(choice.chosen) or words[1].plays("after_suggestion", "figure", "past"))


def _could_be_suggestion(words: Words, draft: Draft) -> bool:
    """Whether the words open with a whole number in range, which is no part of "3pm" or "2 staff"."""
    figure = words[0].text.isdecimal() and 0 < (value(words[0]) or 0) <= draft.count
    return figure and not has(words[1:2], "counted") and (words[0].spaced or not skip(words[1:2], "mark"))


def _sort_out(others: list[Words], draft: Draft) -> tuple[list[Edit], list[Words], set[int]]:
    """The changes to what was chosen, each run of her own words, and where contrasts fit nothing."""
    edits: list[Edit] = []
    own: list[Words] = []
    unplaced: set[int] = set()
    for piece in others:
        readable = bool(draft.within) and len(piece) <= _LONGEST_CLAUSE
        contrast = readable and _is_contrast(body(piece))
        # A piece that carries on her own sentence is part of it, unless it is a plain contrast.
        carries_on = bool(own) and piece[0].start <= own[-1][-1].end + 1
        may_edit = contrast or (readable and (not carries_on or piece[0].text in ".;\n"))
        changes = step.edits if may_edit and (step := read_clause(piece, draft)) else ()
        # Words for a suggestion that was not chosen would vanish with it, so they stay her own.
        if changes and all(getattr(edit, "index", None) in draft.within for edit in changes):
            edits += changes
        elif contrast:
            unplaced.update(range(piece[0].start, piece[-1].end))
        elif carries_on:
            own[-1] = [*own[-1], *piece]
        elif len(piece) > _LONGEST_CLAUSE or skip(body(piece), "aside"):
            own.append(piece)
    return edits, own, unplaced


def _is_contrast(words: Words) -> bool:
    """Whether the words are like "sofa not hammock", whatever the suggestions say."""
    at = next((at for at, word in enumerate(words) if word.plays("versus")), 0)
    return len(words) <= 6 and can_stand_for(words[:at], words[at + 1 :]) and not has(words, "past")


def _own_text(run: Words, choice: _Choice, draft: Draft) -> str:
    """Her words, with a suggestion quoted in place of its number: "she refused 2 and 3", "3 was refused"."""
    words, texts = skip(without_closers(run), "mark", "link"), [""]
    for at, word in enumerate(words):
        texts.append(word.text + " " * word.spaced)
        if not (word.plays("figure") and _could_be_suggestion(words[at : at + 2], draft)):
            continue
        before, after = words[max(at - 6, 0) : at][::-1], words[at + 1 : at + 3]
        verb = skip(before, "label", "figure", "list_mark")[:2]
        is_subject = has(after[:1], "auxiliary", "negation", "refusal", "unwanted", "after_suggestion")
        opens = not skip(before[:1], "mark", "joiner") and not has(before[:2], "figure")
        ends = is_subject or not skip(after[:1], "mark", "joiner", "list_mark", "preposition", "determiner")
        if (opens and is_subject) or (ends and has(verb[:1], "before_suggestion")):
            index, quoted = int(word.text) - 1, draft.texts[int(word.text) - 1].rstrip(".")
            texts[-1 - has(before[:1], "label") :] = [f"“{quoted}”", " " * word.spaced]
            if index not in choice.chosen or has(after if opens else verb, "negation", "refusal", "unwanted"):
                choice.left_out.add(index)
    text = "".join(texts).strip()
    return text if "(" in text else text.removesuffix(")")
