"""Names found by a trained spaCy pipeline, where a site configures one."""

from functools import cache
from typing import TYPE_CHECKING

from tcbr.errors import TcbrError
from tcbr.safety.identifiers.patterns import Span
from tcbr.safety.identifiers.tokens import spans_of, tokenise

if TYPE_CHECKING:
    from spacy.language import Language


def find_people(text: str, kept: set[int], pipeline: str) -> list[Span]:
    inside = {
        offset
        for entity in _load(pipeline)(text).ents
        if entity.label_ in ("PERSON", "PER")
        for offset in range(entity.start_char, entity.end_char)
    }
    tokens = tokenise(text, kept)
    # General pipelines take drugs and eponyms for people, so the ward's own words still stay.
    people = {
        at
        for at, token in enumerate(tokens)
        if token.start in inside and not (token.word.never or token.word.term)
    }
    return spans_of(tokens, people)


@cache
def _load(pipeline: str) -> "Language":
    import spacy

    try:
        return spacy.load(pipeline)
    except OSError as error:
        raise TcbrError(
            f"The spaCy pipeline {pipeline!r} could not be loaded. "
            "Install it, or give its folder in TCBR_NAMES_PIPELINE, or unset that variable."
        ) from error
