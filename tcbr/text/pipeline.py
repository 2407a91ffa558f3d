"""The one spaCy pipeline, which turns a message into a `Doc`."""

import re

from spacy.lang.en import English
from spacy.tokens import Doc

# spaCy's own rules keep "1,2" and "14:30" whole but split "wed" and "id", which suits neither times nor
# lists. Here a token is a word, a run of digits, a redaction mark, a line break or one other character.
_TOKEN = re.compile(r"(‹[^‹›\n]{1,30}›|[^\W\d_]+(?:['’][^\W\d_]+)*|\d+|[^ ])( ?)")
_SPACES = re.compile(r"[^\S\n]+")
_APOSTROPHES = str.maketrans("", "", "'’")

VOCAB = English().vocab


def parse(text: str) -> Doc:
    """The text's tokens, with single spaces between words.

    A token's `norm_` is lower case with no apostrophe, so "Didn’t" and "didnt" match alike.
    """
    tokens = _TOKEN.findall(_SPACES.sub(" ", text).strip())
    doc = Doc(VOCAB, [word for word, _ in tokens], [bool(space) for _, space in tokens])
    for token in doc:
        token.norm_ = token.lower_.translate(_APOSTROPHES) or token.text
    return doc
