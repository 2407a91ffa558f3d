"""The answer to "Which did you do?": the suggestions chosen, any changes to them, and her own words."""

from collections.abc import Sequence
from itertools import groupby

from spacy.tokens import Doc, Token

from tcbr.cases import Sentence
from tcbr.revise.operations import Append, Edit, Remove, Retype, Splice, apply_edits
from tcbr.understand.claims import Claim
from tcbr.understand.edits.choices import LONGEST_CLAUSE, MOST_PIECES, read_choice
from tcbr.understand.edits.clauses import read_clause
from tcbr.understand.edits.draft import Draft
from tcbr.understand.edits.forms import Unclear
from tcbr.understand.edits.literal import split_literal
from tcbr.understand.edits.mentions import read_mentions
from tcbr.understand.edits.message import clash
from tcbr.understand.edits.placing import is_contrast
from tcbr.understand.edits.words import MARKS, Words, among, has, is_filler, openings, pieces, without_closers


def read_picks(doc: Doc, suggestions: Sequence[Sentence]) -> Claim[tuple[Sentence, ...]] | None:
    """A contrast that fits nothing chosen is left out of the spans. None means it is all her own words."""
    try:
        return _read(doc, suggestions)
    except Unclear as doubt:
        return Claim((doc[:],), None, doubt=str(doubt).replace("sentence", "suggestion"))


def _read(doc: Doc, suggestions: Sequence[Sentence]) -> Claim[tuple[Sentence, ...]] | None:
    draft = Draft(suggestions)
    spoken, literal = split_literal(list(doc), draft)
    choice = read_choice(spoken, draft)
    draft.within = sorted({*choice.chosen, *(edit.index for edit in literal if isinstance(edit, Retype))})
    edits, own, unplaced = _sort_out(choice.others, draft)
    mentions = read_mentions(own, draft)
    if not (draft.within or choice.none or mentions or literal or (choice.left_out and own)):
        if choice.left_out:
            raise Unclear("That tells me only what you did not do.")
        return None
    for piece in pieces(own):
        if has(piece, "negation", "refusal"):
            choice.left_out.update(mentions[token.i] for token in piece if token.i in mentions)

    edits += [*map(Append, _own_texts(own, mentions, draft)), *literal]
    if clash(edits):
        raise Unclear("That changes the same words twice.")
    edits += [Remove(i) for i in range(draft.count) if i not in draft.within or i in choice.left_out]
    runs = [list(run) for left, run in groupby(range(len(doc)), unplaced.__contains__) if not left]
    return Claim(tuple(doc[run[0] : run[-1] + 1] for run in runs), tuple(apply_edits(suggestions, edits)))


def _sort_out(others: list[Words], draft: Draft) -> tuple[list[Edit], Words, set[int]]:
    """The changes to what was chosen, her own words, and the places of contrasts that fit nothing."""
    edits: list[Edit] = []
    own: list[Token] = []
    unplaced: set[int] = set()
    for place, piece in enumerate(others):
        readable = bool(draft.within) and place < MOST_PIECES and len(piece) <= LONGEST_CLAUSE
        contrast = readable and is_contrast(list(openings(piece))[-1])
        # A piece that carries on her own sentence is part of it, unless it is a plain contrast.
        carries_on = bool(own) and own[-1].i + 1 == piece[0].i
        new_clause = not carries_on or piece[0].text in ".;\n"
        if changes := _changes(piece, draft) if contrast or (readable and new_clause) else ():
            edits += changes
        elif contrast:
            unplaced.update(token.i for token in piece)
        elif carries_on or len(piece) > LONGEST_CLAUSE or not is_filler(piece):
            own += piece
    return edits, own, unplaced


def _changes(piece: Words, draft: Draft) -> Sequence[Edit]:
    try:
        step = read_clause(piece, draft)
    except Unclear as doubt:
        if doubt.inferred:
            return ()
        raise
    # Words for a suggestion that was not chosen would vanish with it, so they stay her own.
    fits = step and all(
        isinstance(e, Splice | Retype | Remove) and e.index in draft.within for e in step.edits
    )
    return step.edits if step and fits else ()


def _own_texts(own: Words, mentions: dict[int, int], draft: Draft) -> list[str]:
    """Each unbroken run of her words, with suggestions quoted in place of their numbers."""
    texts = []
    for _, pairs in groupby(enumerate(own), lambda pair: pair[1].i - pair[0]):
        run = without_closers([token for _, token in pairs], dictated=True)
        start = next(
            (at for at, t in enumerate(run) if t.text not in MARKS and not among(t, "link")), len(run)
        )
        text = "".join(
            (f"“{draft.texts[mentions[token.i]].rstrip('.')}”" if token.i in mentions else token.text)
            + token.whitespace_
            for token in run[start:]
            if not (token.i + 1 in mentions and among(token, "label"))
        ).strip()
        texts.append(text if "(" in text else text.removesuffix(")"))
    return texts
