"""Find the sentences and words of a draft that a message speaks of."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from spacy.tokens import Token

from tcbr.cases import Sentence
from tcbr.revise.operations import Splice
from tcbr.text.pipeline import parse
from tcbr.text.sentences import capital
from tcbr.text.spelling import mend
from tcbr.understand.edits.forms import Unclear
from tcbr.understand.edits.numbers import read_numbers
from tcbr.understand.edits.words import WORDS, Words, among, in_figure, meaning, text_of, trim

GRAMMAR = ("subject", "determiner", "preposition", "auxiliary", "light")
_RELATED = {meaning(word): set(map(meaning, names.split(", "))) for word, names in WORDS["related"].items()}

Found = TypeVar("Found")


@dataclass(frozen=True, slots=True)
class Place:
    """Tokens `start` to `end` of one sentence."""

    index: int
    start: int
    end: int


class Draft:
    """The sentences as they were seen. Words are looked for only in those that `within` names."""

    def __init__(self, sentences: Sequence[Sentence], within: Iterable[int] | None = None) -> None:
        self.texts = [sentence.text for sentence in sentences]
        self.count = len(sentences)
        self.within = list(range(self.count) if within is None else within)
        self.tokens: list[Words] = [list(parse(text)) for text in self.texts]
        self.meanings = [[meaning(token.norm_) for token in tokens] for tokens in self.tokens]
        self.topics = list(map(_topics, self.tokens))
        self._vocabulary = {token.norm_ for tokens in self.tokens for token in tokens}
        self._mended: dict[str, str] = {}

    def meaning(self, token: Token) -> str:
        if token.norm_ not in self._mended:
            self._mended[token.norm_] = meaning(mend(token.norm_, self._vocabulary))
        return self._mended[token.norm_]

    def telling(self, words: Words) -> set[str]:
        """The meanings of the words that could tell one sentence from another."""
        kept = [t for t in words if t.text[0].isalnum() and not among(t, *GRAMMAR, "noun", "negation")]
        return set(map(self.meaning, [token for token in kept if not among(token, "broad")] or kept))

    def numbered(self, words: Words) -> list[int] | None:
        indexes = read_numbers(words, self.count)
        for index in indexes or ():
            if not 0 <= index < self.count:
                missing = f"is no sentence {index + 1}" if index >= -1 else "are not so many sentences"
                raise Unclear(f"There {missing}.")
        return indexes

    def named(self, words: Words) -> int | None:
        """The sentence that holds every telling word. One word more may be a fact that the draft lacks."""
        wanted = self.telling(words)
        fits = [index for index in self.within if wanted and wanted <= self.topics[index]]
        said = {token.norm_ for token in words if not among(token, *GRAMMAR)}
        return best([(len(said & {t.norm_ for t in self.tokens[index]}), index, index) for index in fits])

    def referred(self, words: Words) -> list[tuple[int, Words]] | None:
        """Each sentence in a list such as "3 and the spa bit", with the words that name it, if any do."""
        if indexes := self.numbered(words):
            return [(index, []) for index in indexes]
        at = next((at for at, token in enumerate(words) if at and token.norm_ in ("and", "or", ",", "&")), 0)
        index = self.named(words)
        # "The location and staff bits" is a list, unless one sentence speaks of both.
        broad = {self.meaning(token) for token in words if at and among(token, "broad")}
        if index is not None and broad <= self.topics[index]:
            return [(index, words)]
        first = self.referred(words[:at]) if at else None
        others = first and self.referred(trim(words[at + 1 :]))
        return first + others if first and others else None

    def places(self, words: Words, within: Collection[int] | None = None) -> list[Place]:
        """Where the words stand. Places with the very words win over places with their synonyms."""
        wanted, found = list(map(self.meaning, words)), []
        for index in (within or self.within) if words else ():
            line, tokens = self.meanings[index], self.tokens[index]
            for start in range(len(line)) if wanted[0] in self.topics[index] else ():
                end = start + len(wanted)
                beside = [*tokens[start - 1 : start], *tokens[end : end + 1]]
                if line[start:end] == wanted and not any(map(in_figure, beside)):
                    found.append(Place(index, start, end))
        said = text_of(words).lower()
        return [place for place in found if text_of(self.words(place)).lower() == said] or found

    def place(self, words: Words, within: Collection[int] | None = None) -> Place | None:
        return best([(0, place.index, place) for place in self.places(words, within)])

    def words(self, place: Place) -> Words:
        return self.tokens[place.index][place.start : place.end]

    def splice(self, place: Place, words: str) -> Splice:
        """Put the words in the place, keeping the sentence's capital letter and "a" or "an" right."""
        tokens, start, end = self.tokens[place.index], place.start, place.end
        if not words and end < len(tokens) and (start == 0 or tokens[end].text[0].isalnum()):
            words, end = tokens[end].text, end + 1
        if start and words[:1].isalpha() and tokens[start - 1].norm_ in ("a", "an"):
            start -= 1
            words = f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"
        if start == 0 and tokens[0].text[0].isupper():
            words = capital(words)
        # The tokens were read with single spaces, so their own offsets may not be the text's.
        text, ends = self.texts[place.index], [0]
        for token in tokens[:end]:
            ends.append(text.index(token.text, ends[-1]) + len(token))
        first = ends[start + 1] - len(tokens[start]) if words else ends[start]
        return Splice(place.index, first, ends[end], words)


def _topics(tokens: Words) -> set[str]:
    """What a sentence can be named by. Its "x-ray" and "care plan" may be typed as one word."""
    words = [token.norm_ for token in tokens if token.text != "-"]
    meanings = set(map(meaning, [*words, *map("".join, pairwise(words))]))
    return meanings.union(*(_RELATED.get(word, ()) for word in meanings))


def best(fits: Collection[tuple[int, int, Found]]) -> Found | None:
    """Of fits given as a score, a sentence's index and a thing, the best. A tie needs a question."""
    top = max((score for score, _, _ in fits), default=0)
    found = [(index, thing) for score, index, thing in fits if score == top]
    if len(found) < 2:
        return next((thing for _, thing in found), None)
    *others, last = sorted({index + 1 for index, _ in found})
    if not others:
        raise Unclear(f"Those words are in sentence {last} more than once.")
    raise Unclear(f"That could mean sentence {', '.join(map(str, others))} or {last}.")
