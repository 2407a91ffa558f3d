"""Read a message as edits. It is read whole or not at all."""

from collections.abc import Sequence
from itertools import combinations

from spacy.tokens import Doc

from tcbr.cases import Sentence
from tcbr.revise.operations import Append, Edit, Remove, Reorder, Retype, Rewrite, Splice
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.edits.clauses import read_steps
from tcbr.understand.edits.draft import Draft
from tcbr.understand.edits.forms import Unclear
from tcbr.understand.edits.literal import split_literal


def read_edits(doc: Doc, sentences: Sequence[Sentence]) -> Claim[tuple[Edit, ...]] | None:
    """The claim covers the whole message. It is INFERRED if any of its edits is deduced from a statement."""
    draft = Draft(sentences)
    try:
        spoken, literal = split_literal(list(doc), draft)
        steps = read_steps(spoken, draft)
    except Unclear as doubt:
        return Claim((doc[:],), None, Strength.INFERRED if doubt.inferred else Strength.STATED, str(doubt))
    if steps is None:
        return None
    edits = list(dict.fromkeys([*(edit for step in steps for edit in step.edits), *literal]))
    kept = {index for step in steps for index in step.keeps}
    # In "keep 1 and 2, remove 3", she has said which to remove.
    if kept and not any(isinstance(edit, Remove) for edit in edits):
        edits += [Remove(index) for index in range(draft.count) if index not in kept]
    if not edits or clash(edits):
        return None
    inferred = any(step.inferred for step in steps)
    return Claim((doc[:],), tuple(edits), Strength.INFERRED if inferred else Strength.STATED)


def clash(edits: Sequence[Edit]) -> bool:
    """Whether two edits want the same words or the same place."""
    orders = sum(isinstance(edit, Reorder) for edit in edits)
    if orders > 1 or (orders and sum(isinstance(edit, Append) for edit in edits) > 1):
        return True
    if any(isinstance(edit, Rewrite) for edit in edits[1:]):
        return True
    return any(
        first.index == second.index and not _apart(first, second)
        for first, second in combinations([e for e in edits if isinstance(e, Remove | Retype | Splice)], 2)
    )


def _apart(first: Edit, second: Edit) -> bool:
    if not (isinstance(first, Splice) and isinstance(second, Splice)):
        return False
    return first.end <= second.start or second.end <= first.start
