"""Telling a guest's call for help from her account of a stay."""

from spacy.tokens import Doc

_LONGEST_PLEA = 15
_PAST = frozenset(("was", "wasnt", "were", "werent", "had", "hadnt", "did", "didnt", "stayed", "stay"))


def is_about_now(doc: Doc) -> bool:
    """Whether the message is short and in the present, as "smoke in the corridor, fire!" is."""
    return sum(token.is_alpha for token in doc) <= _LONGEST_PLEA and not any(t.norm_ in _PAST for t in doc)
