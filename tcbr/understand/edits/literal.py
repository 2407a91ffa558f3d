"""Text after `2:`, `add:` or `rewrite:`, which is taken as typed and never read as an edit."""

from tcbr.revise.operations import Append, Edit, Retype, Rewrite
from tcbr.understand.edits.draft import Draft
from tcbr.understand.edits.forms import Parts, Unclear, matches
from tcbr.understand.edits.numbers import read_numbers
from tcbr.understand.edits.words import Words, among, in_figure, openings, text_of

_LONGEST_HEADING = 8


def split_literal(words: Words, draft: Draft) -> tuple[Words, list[Edit]]:
    """The words before the first such heading, and the edits that the headings make."""
    headings: list[tuple[int, int, Parts]] = []
    for colon, token in enumerate(words):
        if token.text == ":" and not in_figure(token):
            for start in range(max(colon - _LONGEST_HEADING, 0), colon):
                if parts := _heading(words, start, colon, draft, first=not headings):
                    headings.append((start, colon, parts))
                    break
    edits: list[Edit] = []
    ends = [start for start, _, _ in headings] + [len(words)]
    for (_, colon, parts), end in zip(headings, ends[1:], strict=True):
        if not (text := text_of(words[colon + 1 : end])):
            raise Unclear("Type the new words after the colon.")
        if "numbers" in parts:
            edits += [Retype(index, text) for index in draft.numbered(parts["numbers"]) or ()]
        else:
            edits.append(Append(text) if "add" in parts else Rewrite(text))
    return words[: ends[0]], edits


def _heading(words: Words, start: int, colon: int, draft: Draft, first: bool) -> Parts | None:
    """Inside literal text, only a new line can begin another heading."""
    heading = words[start : colon + 1]
    new_line = start == 0 or words[start - 1].text == "\n"
    new_clause = first and (words[start - 1].text in ",.;" or among(words[start - 1], "joiner"))
    if not (new_line or new_clause) or any(token.text in "\n:" for token in heading[:-1]):
        return None
    for rest in openings(heading) if first else [heading]:
        for parts in matches("literal", rest):
            if "numbers" not in parts:
                return parts
            # In "remove 1, 2: too vague", the 2 belongs to the list.
            listed = not new_line and start > 1 and words[start - 2].text.isdecimal()
            if len(read_numbers(parts["numbers"], draft.count) or ()) == 1 and not listed:
                return parts
    return None
