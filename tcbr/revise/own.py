"""A person's own words, as sentences of a draft."""

from tcbr.cases import Sentence
from tcbr.text.sentences import split_sentences, with_stop


def own_sentences(text: str) -> tuple[Sentence, ...]:
    return tuple(Sentence(with_stop(part), "typed") for part in split_sentences(text))
