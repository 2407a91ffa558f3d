"""A last check on a yes, since saving on a misread reply is worse than asking again."""

from spacy.tokens import Doc

_RESERVATIONS = "not dont doesnt isnt wasnt wrong incorrect but though although except instead rather unless"


def has_reservation(doc: Doc) -> bool:
    return not set(_RESERVATIONS.split()).isdisjoint(token.norm_ for token in doc)
