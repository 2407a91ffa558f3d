"""The parts of a message that choose suggestions or leave them out: "1 and 3", "all but 2", "not 4"."""

from dataclasses import dataclass, field
from itertools import pairwise

from tcbr.understand.edits.draft import Draft
from tcbr.understand.edits.forms import Unclear, matches
from tcbr.understand.edits.mentions import could_be_suggestion
from tcbr.understand.edits.numbers import read_numbers
from tcbr.understand.edits.replacing import UNITS
from tcbr.understand.edits.words import (
    Words,
    among,
    has,
    is_figure,
    is_filler,
    is_past,
    meaning,
    openings,
    pieces,
    trim,
)

LONGEST_CLAUSE = 30
# Past this many pieces, a message is a narrative and the rest of it is her own words.
MOST_PIECES = 40
_LONGEST_LIST = 8
_WHICH_FIGURES = "I cannot tell which suggestions you mean."


@dataclass
class Choice:
    """`others` holds the pieces of the message that choose nothing."""

    chosen: list[int] = field(default_factory=list)
    left_out: set[int] = field(default_factory=set)
    none: bool = False
    others: list[Words] = field(default_factory=list)


def read_choice(words: Words, draft: Draft) -> Choice:
    choice = Choice()
    if _is_numbered_list(words):
        return Choice(others=[words])
    cut = [part for piece in pieces(words) for part in _cut_after_numbers(piece, draft)]
    own: Words = []
    at = 0
    while at < min(len(cut), MOST_PIECES):
        for end in range(min(at + _LONGEST_LIST, len(cut)), at, -1):
            run = [token for piece in cut[at:end] for token in piece]
            # "Didn't do 3 as she was asleep" is worth keeping whole, as her own words.
            explained = end < len(cut) and has(cut[end][:2], "because") and has(run, "negation")
            if len(run) <= LONGEST_CLAUSE and not explained and _note(run, own, choice, draft):
                own = []
                break
        else:
            if not own and _is_doubtful(cut[at], choice, draft):
                raise Unclear(_WHICH_FIGURES)
            choice.others.append(cut[at])
            own = own if is_filler(cut[at]) else cut[at]
        at = end
    choice.others += cut[at:]
    return choice


def _note(run: Words, own: Words, choice: Choice, draft: Draft) -> bool:
    """Note what the run chooses, if anything. `own` holds her own words, if they come straight before it."""
    opening = not (own or choice.chosen or choice.left_out)
    for words in openings(run):
        if opening and any(matches("pick_none", words)):
            choice.none = True
            return True
        # Later in a message, "all done" is a remark.
        left_out = _all_but(words, draft) if opening else None
        if left_out is not None or (choice.left_out and any(matches("pick_rest", words))):
            choice.chosen += range(draft.count)
            choice.left_out.update(left_out or ())
            return True
        for name, note in (("leave_out", choice.left_out.update), ("pick", choice.chosen.extend)):
            for parts in matches(name, words):
                indexes = read_numbers(parts["numbers"], draft.count)
                if indexes and not (
                    own and len(parts) == 1 and _carries_on(own, run, indexes, choice, draft)
                ):
                    if name == "pick" and _is_hedged(run):
                        raise Unclear(_WHICH_FIGURES)
                    note(draft.numbered(parts["numbers"]) or ())
                    return True
    return False


def _is_hedged(run: Words) -> bool:
    """Whether it is like "1 or 2", or "no 2", which may be number 2 or not 2."""
    return any(word.norm_ in ("or", "no") and is_figure(following) for word, following in pairwise(run))


def _all_but(words: Words, draft: Draft) -> list[int] | None:
    """The exceptions, if the words choose everything."""
    for parts in matches("pick_all", words):
        if "which" in parts:
            if not has(parts["which"], "negation", "subject") and (found := draft.referred(parts["which"])):
                return [index for index, _ in found]
        elif "count" not in parts or read_numbers(parts["count"], 0) == [draft.count - 1]:
            return []
    return [] if draft.count == 2 and any(matches("pick_both", words)) else None


def _carries_on(own: Words, run: Words, indexes: list[int], choice: Choice, draft: Draft) -> bool:
    """Whether bare figures belong to her own words, as in "obs at 2 and 4" or "pain score checked, 2"."""
    if not all(0 <= index < draft.count and index not in choice.chosen for index in indexes):
        return True
    if run[0].text in ".\n" or has(run[:2], "also"):
        return False
    after_figure = is_figure(own[-1]) or any(is_figure(t) and not t.whitespace_ for t in own[-2:])
    lone = len(indexes) == 1 and not choice.chosen and not has(run, "joiner")
    return after_figure or lone or run[0].text in ":-("


def _cut_after_numbers(piece: Words, draft: Draft) -> list[Words]:
    """Part "1 yes 2 no" and "1 2 told the doctor", which have no marks to part them."""
    cuts = [0]
    for at, token in enumerate(piece[:LONGEST_CLAUSE]):
        head = [word for word in trim(piece[cuts[-1] : at]) if not among(word, "joiner")]
        if not head or not head[0].text.isdecimal():
            continue
        if token.text.isdecimal() and among(head[-1], "done", "not_done"):
            head.pop()
        elif among(token, "auxiliary", "done", "refusal") or not (among(token, "subject") or is_past(token)):
            continue
        if read_numbers(head, draft.count):
            cuts.append(at)
    return [piece[start:end] for start, end in zip(cuts, [*cuts[1:], len(piece)], strict=True)]


def _is_doubtful(piece: Words, choice: Choice, draft: Draft) -> bool:
    """Whether it opens like the 4 of "1 and 4 doctor informed", which is no amount and not plainly a pick."""
    *_, words = openings(piece[:LONGEST_CLAUSE])
    if len(words) < 2 or not could_be_suggestion(words[0], draft):
        return False
    following = words[1]
    amount = among(following, "counted", "range_mark") or meaning(following.norm_) in UNITS
    if among(following, "auxiliary", "negation", "refusal"):
        # In "1, 2 and 3 were refused", nothing shows where the refused ones begin.
        return bool(choice.chosen) and among(piece[0], "list_mark")
    if amount or following.norm_.endswith("s"):
        return False
    return bool(choice.chosen) or among(following, "after_suggestion") or following.text.isdecimal()


def _is_numbered_list(words: Words) -> bool:
    """Whether she numbers her own steps: "1. made area safe 2. timed the seizure"."""
    steps = [
        number.text
        for number, mark, word in zip(words, words[1:], words[2:], strict=False)
        if number.text.isdecimal() and mark.text in ".)" and word.is_alpha and not among(word, "joiner")
    ]
    return steps[:2] == ["1", "2"] and words[0].text == "1"
