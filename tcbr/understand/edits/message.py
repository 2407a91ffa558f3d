"""Read a message as edits. Each clause must be an edit, a courtesy or the reason for a removal."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from spacy.tokens import Doc

from tcbr.cases import Sentence
from tcbr.revise.operations import Append, Edit, Remove, Reorder, Retype, Rewrite, Splice
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.edits.draft import Draft, Step, Unclear, best
from tcbr.understand.edits.placing import add, dictated, move, split_literal
from tcbr.understand.edits.removing import deny, removed_words, select
from tcbr.understand.edits.replacing import amend, replace
from tcbr.understand.edits.words import LONGEST_EDIT, Words, body, command, has, pieces, read_words, skip

_MOST_PIECES = 10


def read_edits(doc: Doc, sentences: Sequence[Sentence]) -> Claim[tuple[Edit, ...]] | None:
    """The claim covers the whole message. It is INFERRED if any of its edits is deduced from a statement."""
    draft = Draft(sentences)
    try:
        spoken, literal = split_literal(read_words(doc), draft)
        steps = _read_steps(spoken, draft)
    except Unclear as doubt:
        return Claim((doc[:],), None, doubt=str(doubt))
    if steps is None:
        return None
    edits = list(dict.fromkeys([*(edit for step in steps for edit in step.edits), *literal]))
    kept = {index for step in steps for index in step.keeps}
    # In "keep 1 and 2, remove 3" she has said which to remove, and "keep 2 but add…" may be all of them.
    if any(step.prunes for step in steps) and all(kept.issuperset(step.removed) for step in steps):
        if len(kept) < (2 if edits else 1):
            return None
        edits += [Remove(index) for index in range(draft.count) if index not in kept]
    if not edits or clash(edits):
        return None
    inferred = any(step.inferred for step in steps)
    return Claim((doc[:],), tuple(edits), Strength.INFERRED if inferred else Strength.STATED)


def clash(edits: Sequence[Edit]) -> bool:
    """Whether two edits want the same words or the same place."""
    orders, additions = (sum(isinstance(edit, kind) for edit in edits) for kind in (Reorder, Append))
    stretches = sorted(
        (edit.index, edit.start, edit.end) if isinstance(edit, Splice) else (edit.index, 0, float("inf"))
        for edit in edits
        if isinstance(edit, Remove | Retype | Splice)
    )
    overlap = any(first[0] == second[0] and second[1] < first[2] for first, second in pairwise(stretches))
    return overlap or orders > 1 or (orders == 1 and additions > 1) or Rewrite in map(type, edits[1:])


def _read_steps(words: Words, draft: Draft) -> list[Step] | None:
    """Take the longest run of pieces that is an edit, again and again."""
    if len(cut := pieces(words)) > _MOST_PIECES or (words and words[-1].end > LONGEST_EDIT):
        return None
    # Dictated text runs on only as far as the next instruction.
    limits = [at for at, piece in enumerate(cut) if _instructs(piece)] + [len(cut)]
    steps: list[Step] = []
    unread: Words = ()
    verb: Words = ()
    at = 0
    while at < len(cut):
        for end in range(next(limit for limit in limits if limit > at), at, -1):
            run = [word for piece in cut[at:end] for word in piece]
            if steps and _excuses(run, steps[-1], draft):
                step, run = None, []
                break
            step = _remove_that(run, unread, steps, draft) or read_clause(run, draft)
            # In "change left to right and 4 to 2", the verb serves both.
            if step := step or (replace([*verb, *body(run)], draft) if verb else None):
                break
        at = end
        if step and unread and not _leads_to(unread, run, step, draft):
            return None
        if step:
            steps, unread, verb = [*steps, step], (), [word for word in body(run)[:1] if word.plays("change")]
        elif skip(body(run), "praise", "aside", "request", "addressing", "opener"):
            if unread or _instructs(run) or has(run, "instead"):
                return None
            unread = run
    return None if unread else steps


def read_clause(words: Words, draft: Draft) -> Step | None:
    step = move(words, draft) or add(words, draft) or replace(words, draft) or select(words, draft)
    # A statement that fits no one sentence is no edit, and neither is a question.
    if not step and words[-1].text != "?":
        with suppress(Unclear):
            step = deny(words, draft) or amend(body(words), draft) or _also(words, draft)
    return step


def _also(clause: Words, draft: Draft) -> Step | None:
    """More of her own words, marked as such: "also told the son", "we also rang his wife"."""
    words = skip(clause, "mark", "opener", "joiner")
    lead = clause[: len(clause) - len(words) + 2 * has(words[:1], "self")]
    if not has(lead, "also") or _instructs(clause) or command(clause, "say") or has(words[:4], "versus"):
        return None
    return Step([Append(text)], inferred=True) if (text := dictated(words, draft)) else None


def _instructs(piece: Words) -> bool:
    words = body(piece)
    removes = removed_words(piece) is not None and (len(words) == 1 or command(piece, "remove", "take"))
    numbered = has(words[:1], "figure") and has(words[1:2], "becomes")
    return bool(removes or numbered or command(piece, "change", "add", "keep", "reorder"))


def _remove_that(run: Words, unread: Words, steps: list[Step], draft: Draft) -> Step | None:
    """A removal that leans on what came before it: "we had no balcony, so take that out"."""
    if (named := removed_words(run)) is None or skip(named, "it", "fragment", "pronoun"):
        return None
    said = draft.telling(unread)
    index = best([(len(shared), i, i) for i in draft.within if (shared := said & draft.topics[i])])
    if index is not None:
        return Step([Remove(index)])
    # The instruction confirms what was only deduced.
    return Step(steps.pop().edits) if steps and steps[-1].removed else None


def _leads_to(unread: Words, run: Words, step: Step, draft: Draft) -> bool:
    """Whether words before an instruction only say why a sentence goes: "we came by train, so drop 4"."""
    about_it = any(draft.telling(unread) & draft.topics[index] for index in step.removed)
    # "Gave codeine, so remove 3" also tells what was done instead.
    reports = has(skip(body(unread), "self")[:1], "past") and not has(unread, "negation", "excuse")
    return bool(step.removed) and not step.inferred and (about_it or (has(run[:2], "so") and not reports))


def _excuses(words: Words, step: Step, draft: Draft) -> bool:
    """Whether words after a removal tell nothing new. Any others may be a fact, which must not be lost."""
    said = draft.telling([word for word in words if not word.plays("told", "excuse", "refusal", "joiner")])
    return has(words, "negation", "refusal", "excuse") and any(said <= draft.topics[i] for i in step.removed)
