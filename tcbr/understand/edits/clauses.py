"""Cut a message into clauses, each of which must be an edit, a courtesy or the reason for a removal."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tcbr.revise.operations import Remove, Splice
from tcbr.understand.edits import placing, removing, replacing
from tcbr.understand.edits.draft import Draft, best
from tcbr.understand.edits.forms import Parts, Step, Unclear, matches
from tcbr.understand.edits.words import (
    Words,
    among,
    has,
    is_figure,
    is_filler,
    openings,
    pieces,
    starts,
    text_of,
)

_LONGEST_EDIT = 600
_MOST_PIECES = 20
_MOST_REASONS = 2
_MOST_OPENERS = 4
_READERS: dict[str, Callable[[Parts, Draft], Step | None]] = {
    "rewrite": placing.rewrite,
    "keep": removing.keep,
    "remove_after": removing.remove_after,
    "remove_words": removing.remove_words,
    "remove": removing.remove,
    "swap": placing.swap,
    "move": placing.move,
    "replace": replacing.replace,
    "retype": placing.retype,
    "insert_words": placing.insert_words,
    "extend": placing.extend,
    "insert": placing.insert,
    "append": placing.append,
    "contrast": replacing.contrast,
    "deny": removing.deny,
    "amend": replacing.amend,
    "also": placing.also,
}
_STATEMENTS = ("deny", "amend", "also")


@dataclass
class _Clause:
    words: Words = ()
    step: Step | None = None

    @property
    def removed(self) -> list[int]:
        return [edit.index for edit in (self.step or Step()).edits if isinstance(edit, Remove)]


def read_steps(words: Words, draft: Draft) -> list[Step] | None:
    """Take the longest run of pieces that is an edit, again and again."""
    cut = pieces(words)
    if len(text_of(words)) > _LONGEST_EDIT or len(cut) > _MOST_PIECES:
        return None
    # Dictated text runs on only as far as the next instruction.
    limits = [at for at, piece in enumerate(cut) if _instructs(piece)] + [len(cut)]
    clauses = [_Clause()]
    at = 0
    while at < len(cut):
        for end in range(next(limit for limit in limits if limit > at), at, -1):
            run = [token for piece in cut[at:end] for token in piece]
            if step := _read_after(clauses, run, draft) or read_clause(run, draft):
                break
        if step or not is_filler(run, "praise"):
            clauses.append(_Clause(run, step))
        if sum(not clause.step for clause in clauses[1:]) > _MOST_REASONS:
            return None
        at = end
    for before, clause, after in zip(clauses, clauses[1:], [*clauses[2:], _Clause()], strict=False):
        if not clause.step and not _is_reason(clause.words, before, after, draft):
            return None
    return [clause.step for clause in clauses if clause.step]


def read_clause(words: Words, draft: Draft) -> Step | None:
    for clause in list(openings(words))[::-1][:_MOST_OPENERS]:
        for name, read in _READERS.items():
            inferred = name in _STATEMENTS
            if inferred and words[-1].text == "?":
                continue
            try:
                for parts in matches(name, clause):
                    if step := read(parts, draft):
                        return replace(step, inferred=inferred)
            except Unclear as doubt:
                doubt.inferred = inferred
                raise
    return None


def _instructs(piece: Words) -> bool:
    *_, words = openings(piece)
    numbered = len(words) > 2 and is_figure(words[0]) and words[1].norm_ == "should"
    return numbered or starts(words, *placing.INSTRUCTIONS) or any(matches("remove_that", words))


def _read_after(clauses: list[_Clause], run: Words, draft: Draft) -> Step | None:
    """A clause that leans on the one before: "so take that out", "delete the rest", "and left to right"."""
    *_, words = openings(run)
    last = clauses[-1]
    if any(matches("remove_that", words)):
        said = set() if last.step else draft.telling(last.words)
        index = best([(len(shared), i, i) for i in draft.within if (shared := said & draft.topics[i])])
        if index is not None:
            return Step([Remove(index)])
        denial = next((clause for clause in reversed(clauses[-2:]) if clause.step), last)
        if not (denial.step and denial.removed and (denial is last or denial.step.inferred)):
            return None
        # The instruction confirms what was only deduced.
        denial.step = replace(denial.step, inferred=False)
        return denial.step
    if last.step and last.step.keeps and any(matches("remove_rest", words)):
        return last.step
    if last.step and any(isinstance(edit, Splice) for edit in last.step.edits):
        return next(filter(None, (replacing.replace(p, draft) for p in matches("replace_more", words))), None)
    return None


def _is_reason(words: Words, before: _Clause, after: _Clause, draft: Draft) -> bool:
    """Whether unread words only say why a sentence goes. Any others may be a fact, which must not be lost."""
    if any(token.norm_ == "instead" for token in words) or _instructs(words):
        return False
    said = draft.telling([token for token in words if not among(token, "told", "refusal", "opener")])
    if after.step and not after.step.inferred and after.removed:
        therefore = any(token.norm_ == "so" for token in after.words[:2])
        if therefore or any(said & draft.topics[index] for index in after.removed):
            return True
    denies = has(words, "negation", "refusal")
    if before.step and not before.step.inferred and before.removed and has(words[:2], "because"):
        # "Because I used a flannel" says what was done instead.
        return denies or not any(token.norm_ in ("i", "we") for token in words)
    return denies and any(said <= draft.topics[index] for index in before.removed + after.removed)
