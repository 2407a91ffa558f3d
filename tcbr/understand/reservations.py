"""A last check on a yes, since saving on a misread reply is worse than asking again."""

from spacy.tokens import Doc

_RESERVATIONS = "not dont doesnt isnt wasnt wrong incorrect but though although except instead rather unless"
# Before one of these, "no" is a refusal. In "no changes" it is not.
_STARTS_A_CLAUSE = ", . ! - i id im it its we you she he they that thats this please"


def has_reservation(doc: Doc) -> bool:
    words = [token.norm_ for token in doc]
    refuses = len(words) > 1 and words[0] in ("no", "nope", "nah") and words[1] in _STARTS_A_CLAUSE.split()
    return refuses or not set(_RESERVATIONS.split()).isdisjoint(words)
