"""Finding the phrases of the sign lists in a message. words.yml explains how a phrase is written."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from tcbr.text.negation import DENIED, PAST, SUPPOSED, Context, plain
from tcbr.text.spelling import first_guess

Match = re.Match[str]

_FIGURE = r"\d+(?:[.:/]\d+)?"
_NAME_WITH_DIGIT = r"\b(?:s[ap][o0]2|o2|news2)"
_MARK = r"[.,;:!?\n()+%=/]|(?<!\w)-|-(?!\w)"
_TOKEN = re.compile(rf"{_NAME_WITH_DIGIT}|{_FIGURE}|\b[a-z]/[a-z]\b|[^\W\d_]+|{_MARK}")
# "Ward K2" is no potassium, nor "batch HR5Q22" a pulse. "Ward K 7" and "new batch HR150" may well be.
_LABELLED_CODE = re.compile(
    r"\b(ward|bed|bay|room|block|unit) k\d+\b(?![.,]\d)"
    r"|\b(batch|barcode|tag|serial|lot|model)(?: no| number)?\W{1,3}[a-z]+\d[a-z-]+\d[\w-]*"
)
_SAME_MARKS = {"!": ".", "\n": ".", ";": ".", "(": ",", ")": ","}
_DASHES = re.compile("[‐-―−]")
_SENTENCE_ENDS = (".", "?")

_PHRASE_PART = re.compile(r"<[\w ]+>|[][()|,]|[^][()|,\s]+")
_WORD = r"(?!(?:no|not|nil|never|without|but|isnt|wasnt|hasnt|didnt|doesnt|denies) )\w\S* "
# Each word of a message is followed by one space, and so is each word of a pattern.
_SYNTAX = {
    "[": "(?:",
    "]": ")",
    "(": "(?:",
    ")": ")?",
    "|": "|",
    ",": "|",
    "...": f"(?:{_WORD}){{0,4}}?",
    "<later>": r"(?:[\w,]\S* ){0,10}?",
    "<word>": _WORD,
    "<number>": r"\d\S* ",
    # "0800" and "14:30" are times, and so are not figures.
    "<figure>": r"\d{1,3}(?:[./]\d+)? ",
    "<ten or more>": r"[1-9]\d+ ",
    "<year>": r"(?:19|20)\d\d ",
    "<doing>": r"\w{2,}ing ",
    "<done>": r"\w{2,}ed ",
    "<start>": r"(?<!\w )",
    "<end>": r"(?!\w)",
    "<comma>": ", ",
    "<dash>": "[-:=] ",
    "<query>": r"\? ",
    "<mark>": r"[^\w ] ",
}
# A shorter sign is one slip from too many names: "Milena" and "melena".
_SHORTEST_MENDED = 7
_LOOK_BACK = 80


@cache
def load(name: str) -> dict[str, Any]:
    source = Path(__file__).with_name(f"{name}.yml").read_bytes()
    return dict(yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def expression(phrases: str) -> str:
    """A regular expression for any of the phrases."""
    return "(?:" + "".join(map(_translate, _PHRASE_PART.findall(phrases))) + ")"


def _translate(part: str) -> str:
    if part in _SYNTAX:
        return _SYNTAX[part]
    if part.startswith("<"):
        return expression(load("words")["lists"][part[1:-1]])
    return re.escape(part.removesuffix("*")) + (r"\w* " if part.endswith("*") else " ")


@cache
def _pattern(phrases: str, ending: str = "") -> re.Pattern[str]:
    return re.compile(rf"(?<!\S){expression(phrases)}{ending}")


@cache
def _vocabulary() -> frozenset[str]:
    phrases = " ".join(f"{sign.get('says')} {sign.get('absent', '')}" for sign in load("signs")["signs"])
    whole_words = re.findall(rf"\b[a-z]{{{_SHORTEST_MENDED},}}\b(?!\*)", phrases)
    return frozenset(whole_words + load("words")["spellings"].split())


@lru_cache(maxsize=5_000)
def _mend(word: str) -> str:
    """Reads "unresponsve" as "unresponsive". A real word is never changed."""
    if word in _vocabulary() or len(word) < _SHORTEST_MENDED - 1:
        return word
    return first_guess(word, _vocabulary().__contains__) or word


def _sentences(text: str) -> Iterator[list[str]]:
    sentence: list[str] = []
    words = plain(_DASHES.sub("-", unicodedata.normalize("NFKC", text)))
    for token in _TOKEN.findall(_LABELLED_CODE.sub(r"\1\2", words)):
        sentence.append(_SAME_MARKS.get(token) or _mend(token))
        if sentence[-1] in _SENTENCE_ENDS:
            yield sentence
            sentence = []
    yield sentence


def _tells_of_now(sentence: list[str]) -> bool:
    return bool(_pattern(load("words")["present"]).search(" ".join([*sentence, ""])))


def _without_search(sentence: list[str]) -> list[str]:
    """The sentence less its first clause, if that asks about past cases."""
    text = " ".join([*sentence, ""])
    asking = _pattern(load("words")["asking"]).match(text)
    if not asking or _tells_of_now(sentence):
        return sentence
    return text[asking.end() :].partition(", ")[2].split()


class Message:
    """A message in lower case, with slips mended and questions about past cases left out.

    With `only_now`, so is each sentence that has no word for the present.
    """

    def __init__(self, text: str, only_now: bool = False) -> None:
        sentences = (each for each in _sentences(text) if not only_now or _tells_of_now(each))
        words = [word for sentence in sentences for word in _without_search(sentence)]
        self.text = " ".join([*words, ""])
        self._context = Context(words)
        self._starts = [0, *accumulate(len(word) + 1 for word in words)]
        self._last_endings: dict[str, int] = {}

    def find(self, phrases: str, unless: str = "") -> Iterator[Match]:
        """Each place where one of the phrases stands, and no phrase of `unless` overlaps it."""
        exceptions = None
        for found in _pattern(phrases).finditer(self.text):
            if exceptions is None:
                exceptions = [each.span() for each in self.find(unless)] if unless else []
            if not any(start < found.end() and found.start() < end for start, end in exceptions):
                yield found

    def at(self, position: int, phrases: str) -> Match | None:
        return _pattern(phrases).match(self.text, position)

    def is_only(self, phrases: str) -> bool:
        return bool(_pattern(phrases).fullmatch(self.text))

    def before(self, position: int, phrases: str) -> Match | None:
        return _pattern(phrases, r"\Z").search(self.text, max(0, position - _LOOK_BACK), position)

    def is_under(self, found: Match, *kinds: str) -> bool:
        """Whether a cue of one of these kinds governs the words."""
        start, end = (bisect_left(self._starts, position) for position in found.span())
        return self._context.governs(start, end, *kinds)

    def is_so(self, found: Match) -> bool:
        """Whether the words are not denied, supposed or long past. What is only doubted may well be so."""
        return not self.is_under(found, DENIED, SUPPOSED, PAST)

    def has_ended(self, found: Match, until: str) -> bool:
        """Whether the message goes on to say, with one of those endings, that the danger has passed."""
        if until not in self._last_endings:
            words = load("words")
            relapse = max((each.start() for each in self.find(words["relapse"])), default=-1)
            endings = (each for each in self.find(_endings(until)) if each.start() > relapse)
            starts = (each.start() for each in endings if not self.before(each.start(), words["not yet"]))
            self._last_endings[until] = max(starts, default=-1)
        return self._last_endings[until] >= found.end()


@cache
def _endings(until: str) -> str:
    lists = load("words")["endings"]
    return ", ".join(list(lists.values())[: list(lists).index(until) + 1])
