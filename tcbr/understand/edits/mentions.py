"""Suggestions that a person's own words speak of by number: "she refused 3"."""

from spacy.tokens import Token

from tcbr.understand.edits.draft import GRAMMAR, Draft
from tcbr.understand.edits.words import MARKS, Words, among, has, in_figure, is_figure, is_phrase


def read_mentions(words: Words, draft: Draft) -> dict[int, int]:
    """The index of the suggestion that each such figure means, by the figure's place in the message."""
    found: dict[int, int] = {}
    for at, token in enumerate(words):
        if not could_be_suggestion(token, draft):
            continue
        before, after = words[max(at - 2, 0) : at], words[at + 1 : at + 2]
        opens = not before or before[-1].text in MARKS or among(before[-1], "joiner", "list_mark")
        is_subject = has(after, "auxiliary", "negation", "refusal", "after_suggestion")
        ends = not after or after[0].text in MARKS or has(after, "joiner", "list_mark", *GRAMMAR)
        counts_nothing = (is_subject or ends) and not has(after, "counted")
        in_list = opens and len(before) == 2 and before[0].i in found
        starts_clause = opens and is_subject and not any(map(is_figure, before))
        is_object = has(before[-1:], "before_suggestion") or is_phrase(before, "before_suggestion")
        # "Number 3" is a suggestion, but "bed number 3" is not.
        labelled = has(before[-1:], "label") and all(
            word.text in MARKS or among(word, "joiner", "before_suggestion") for word in before[:-1]
        )
        if starts_clause or (counts_nothing and (in_list or is_object or labelled)):
            found[token.i] = int(token.text) - 1
    return found


def could_be_suggestion(token: Token, draft: Draft) -> bool:
    """Whether it is a whole number in range, and no part of "2.5", "3pm" or "1:1"."""
    if not (token.text.isdecimal() and len(token) < 4 and 0 < int(token.text) <= draft.count):
        return False
    beside = list(token.doc[max(token.i - 1, 0) : token.i + 2])
    attached = not token.whitespace_ and beside[-1] != token and beside[-1].text not in ",.;!)\n"
    return not attached and not any(map(in_figure, beside))
