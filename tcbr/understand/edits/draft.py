"""Find the sentences and words of a draft that a message speaks of."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple, TypeVar

from tcbr.cases import Sentence
from tcbr.revise.operations import Edit, Remove, Splice
from tcbr.text.keywords import keyword
from tcbr.text.pipeline import parse
from tcbr.text.sentences import capital
from tcbr.text.spelling import mend
from tcbr.understand.edits.words import GRAMMAR, LISTS, WORDS, Word, Words, has, opened, single_words, trim

_GROUPS = [LISTS["told"], *(line.split(", ") for line in WORDS["synonyms"])]
_SYNONYMS = {keyword(word) or word: keyword(group[0]) for group in _GROUPS for word in group}
_PADDING = ("padding", "noun", "list_mark", "mark")

Found = TypeVar("Found")


class Unclear(Exception):
    """The edit is understood, but impossible or ambiguous. The message is for the person."""


@dataclass(slots=True)
class Step:
    """What one clause asks for. If any clause `prunes`, the sentences that no clause `keeps` are removed."""

    edits: Sequence[Edit] = ()
    keeps: Sequence[int] = ()
    prunes: bool = False
    inferred: bool = False

    @property
    def removed(self) -> list[int]:
        return [edit.index for edit in self.edits if isinstance(edit, Remove)]


class Place(NamedTuple):
    sentence: int
    start: int
    end: int


class Draft:
    """The sentences as they were seen. Words are looked for only in those that `within` names."""

    def __init__(self, sentences: Sequence[Sentence], within: Iterable[int] | None = None) -> None:
        self.texts = [sentence.text for sentence in sentences]
        self.count = len(sentences)
        self.within = list(range(self.count) if within is None else within)
        self.lines = [[w for w in single_words(parse(text), text) if w.text != "-"] for text in self.texts]
        self._mend = cache(partial(mend, vocabulary={word.norm for line in self.lines for word in line}))
        self.meanings = [list(map(self.meaning, line)) for line in self.lines]
        self.topics = list(map(self._topics, self.lines))

    def meaning(self, word: Word) -> str:
        """What a word is compared by, so that "rang" finds "informed" and "two" finds "2"."""
        return _stem(str(value(word) or self._mend(word.norm)))

    def telling(self, words: Words) -> set[str]:
        """The meanings of the words that could tell one sentence from another."""
        kept = [w for w in opened(words) if w.text[0].isalnum() and not w.plays(*GRAMMAR, "noun", "negation")]
        return set(map(self.meaning, [word for word in kept if not word.plays("broad")] or kept))

    def numbered(self, words: Words) -> list[int]:
        indexes = read_numbers(words, self.count)
        if missing := [index + 1 for index in indexes if not 0 <= index < self.count]:
            raise Unclear(f"There is no sentence {missing[0]}." if missing[0] > 0 else "No sentence fits.")
        return indexes

    def referred(self, words: Words) -> dict[int, Words]:
        """Each sentence in a list such as "3 and the spa bit", with the words that name it, if any do."""
        if indexes := self.numbered(trim(words, "subject", "auxiliary", "light")):
            return dict.fromkeys(indexes, ())
        at = next((at for at, word in enumerate(words) if at and word.plays("list_mark")), 0)
        wanted, said = self.telling(words), {word.norm for word in words if not word.plays(*GRAMMAR)}
        # "The location and staff bits" is a list, unless one sentence speaks of both.
        wanted |= {self.meaning(word) for word in words if at and word.plays("broad")}
        fitting = [index for index in self.within if wanted and wanted <= self.topics[index]]
        fits = [(len(said & {word.norm for word in self.lines[index]}), index, index) for index in fitting]
        if (index := best(fits)) is not None:
            return {index: words}
        first = self.referred(words[:at]) if at and not has(words[at:], "negation") else {}
        others = first and self.referred(trim(words[at + 1 :], "list_mark"))
        return first | others if others else {}

    def places(self, words: Words) -> list[Place]:
        """Where the words stand. Places with the very words win over places with their synonyms."""
        words = [word for word in opened(words) if word.text != "-"]
        wanted, typed = list(map(self.meaning, words)), [word.norm for word in words]
        found = [
            Place(index, start, start + len(wanted))
            for index in self.within
            if wanted and self.topics[index].issuperset(wanted)
            for start, meaning in enumerate(self.meanings[index])
            if meaning == wanted[0] and self.meanings[index][start : start + len(wanted)] == wanted
        ]
        return [place for place in found if [word.norm for word in self.words(place)] == typed] or found

    def place(self, words: Words) -> Place | None:
        return best([(0, place.sentence, place) for place in self.places(words)])

    def words(self, place: Place) -> Words:
        return self.lines[place.sentence][place.start : place.end]

    def splice(self, place: Place, text: str) -> Splice:
        """Put the text in the place, keeping the sentence's capital letter and "a" or "an" right."""
        line, start, end = self.lines[place.sentence], place.start, place.end
        if not text and end < len(line) and (start == 0 or line[end].text[0].isalnum()):
            text, end = line[end].text, end + 1
        if start and text[:1].isalpha() and line[start - 1].norm in ("a", "an"):
            start -= 1
            text = f"{'an' if text[0].lower() in 'aeiou' else 'a'} {text}"
        if start == 0 and line[0].text[0].isupper():
            text = capital(text)
        first = line[start].start if text else line[start - 1].end
        return Splice(place.sentence, first, line[end - 1].end, text)

    def _topics(self, line: Words) -> set[str]:
        """What a sentence can be named by. Its "x-ray" and "care plan" may be typed as one word."""
        norms = [word.norm for word in line]
        related = [name for norm in norms for name in WORDS["related"].get(norm, ())]
        return {*map(self.meaning, line), *map(_stem, [*map("".join, pairwise(norms)), *related])}


def read_numbers(words: Words, count: int) -> list[int]:
    """The indexes that "2 and 4", "1-3" or "the last two" name, if every word helps to name them."""
    found: list[int] = []
    in_range = False
    for at, word in enumerate(words):
        before, size = words[max(at - 1, 0) : at], value(words[at + 1]) if words[at + 1 :] else None
        # "One" is a number in "one and two" but not in "the last one", and "last two" is read at "last".
        pronoun = word.norm == "one" and before and not has(before, "list_mark", "noun")
        named = () if pronoun or (value(word) and has(before, "edge")) else _named_by(word, size or 1, count)
        # "2 lines" counts things and "2, no 3" takes one back, but "the last 2 lines" names sentences.
        counts = word.plays("noun") and before and before[0].text.isdecimal() and not has(words, "edge")
        if in_range and named:
            named, in_range = range(found[-1], named[-1] + 1), named[-1] < found[-1]
        elif found and word.plays("range_mark"):
            in_range = True
        elif counts or (found and word.norm == "no") or not (named or value(word) or word.plays(*_PADDING)):
            return []
        found += named
    return [] if in_range else list(dict.fromkeys(found))


def value(word: Word) -> int | None:
    if word.norm in LISTS["figure"]:
        return LISTS["figure"].index(word.norm) + 1
    return int(word.norm) if word.norm.isdecimal() and len(word.norm) <= 3 else None


def _named_by(word: Word, size: int, count: int) -> list[int] | range:
    if word.plays("edge"):
        return range(size) if word.plays("top") else range(count - size, count)
    if word.plays("penultimate"):
        return [count - 2]
    if word.plays("middle_two" if count % 2 == 0 else "middle"):
        return range((count - 1) // 2, count // 2 + 1)
    if word.plays("ordinal"):
        return [LISTS["ordinal"].index(word.norm)]
    return [] if (number := value(word)) is None else [number - 1]


def _stem(norm: str) -> str:
    stem = keyword(norm) or norm
    return _SYNONYMS.get(stem, stem)


def best(fits: Collection[tuple[int, int, Found]]) -> Found | None:
    """Of fits given as a score, a sentence's index and a thing, the best. A tie needs a question."""
    top = max((score for score, _, _ in fits), default=0)
    found = [(index, thing) for score, index, thing in fits if score == top]
    if len(found) > 1:
        numbers = " or ".join(dict.fromkeys(str(index + 1) for index, _ in found))
        part = "" if " or " in numbers else "more than one part of "
        raise Unclear(f"That could mean {part}sentence {numbers}.")
    return found[0][1] if found else None
