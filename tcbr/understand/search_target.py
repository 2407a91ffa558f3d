"""Which case base a question is about, and whether it carries on from the last one."""

from collections.abc import Sequence
from itertools import pairwise

from spacy.tokens import Doc

from tcbr.spec import Spec

# After any other word, a case base's name is a topic: "delayed medical reviews".
_INTRODUCES_NAME = frozenset(("search", "find", "show", "me", "any", "list", "many", "guest", "hotel"))
_SAYS = frozenset(("say", "said", "think", "thought", "written", "wrote", "complain", "complained"))
_FOLLOW_UPS = (["and"], ["what", "about"], ["how", "about"], ["same", "for"])


def read_target(doc: Doc, specs: Sequence[Spec]) -> tuple[Spec | None, str]:
    """The case base in "search reviews: noise" or "any recipes with leeks", and the rest of the question.

    A question that names none is about incidents.
    """
    by_task = {spec.task: spec for spec in reversed(specs)}
    for spec in specs:
        for start in (t.idx for t in doc if t.i == 0 or doc[t.i - 1].norm_ in _INTRODUCES_NAME):
            name, colon, topic = doc.text[start:].partition(":")
            if colon and name.strip().lower() in spec.names:
                return spec, f"search:{topic}"
            name, _, topic = doc.text[start:].partition(" ")
            if name.lower() == spec.name and spec.task != "incident":
                return spec, f"search: {topic}"
    about_guests = any(first.norm_ == "guests" and second.norm_ in _SAYS for first, second in pairwise(doc))
    return by_task.get("review" if about_guests else "incident"), doc.text


def is_follow_up(doc: Doc) -> bool:
    words = [token.norm_ for token in doc[:2]]
    return any(words[: len(opening)] == opening for opening in _FOLLOW_UPS)
