"""A message as words, each with the roles that words.yml gives it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, pairwise
from pathlib import Path

import yaml
from spacy.tokens import Doc

from tcbr.text.english import parts_of_speech
from tcbr.text.pipeline import parse
from tcbr.text.spelling import mend

WORDS = yaml.safe_load(Path(__file__).with_name("words.yml").read_bytes())
LISTS: dict[str, list[str]] = {role: text.split(", ") for role, text in WORDS["roles"].items()}
GRAMMAR = ("mark", "subject", "determiner", "preposition", "auxiliary", "light")
OPENERS = ("mark", "opener", "joiner")
# A message with this many pieces is a narrative, and the rest of it is not cut up.
_MOST_PIECES = 18

_ROLES: dict[tuple[str, ...], set[str]] = {("\n",): {"mark"}}
for _role, _entries in LISTS.items():
    for _entry in _entries:
        _ROLES.setdefault(tuple(token.norm_ for token in parse(_entry)), set()).add(_role)
_PHRASE_STARTS = {phrase[:2] for phrase in _ROLES}
_PHRASE_SIZES = range(max(map(len, _ROLES)), 1, -1)
_MENDABLE = {"please", "sentence", "instead", "take", *LISTS["remove"], *LISTS["change"], *LISTS["add"]}
# Past this many characters a message holds no instruction, so the slow search for typos and quotes stops.
LONGEST_EDIT = 600
_COMPOUND = re.compile(r"\d+(?:[.:]\d+)*|[A-Za-z]&[A-Za-z]+")
_CLOSING_QUOTES = {'"': '"', "“": "”", "'": "'", "‘": "’"}
# These part "remove 5 she refused", "1 yes 2 no", "all bar 2" and "fine actually take it out".
_RUN_ONS = (("figure", "subject"), ("verdict", "figure"), ("all", "except"), ("afterthought", "take"))


@dataclass(slots=True, eq=False)
class Word:
    """A word, such as "bed", "A&E" or "14:30". A listed phrase or a quotation has its words as `parts`."""

    text: str
    norm: str
    start: int
    end: int
    spaced: bool
    roles: set[str]
    parts: Sequence["Word"] = ()

    def plays(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)


Words = Sequence[Word]


@lru_cache(maxsize=10_000)
def _roles_of(norm: str) -> set[str]:
    """A word's listed roles, and those that its part of speech gives. An unknown word is a thing."""
    listed, kinds = _ROLES.get((norm,), set()), parts_of_speech().get(norm, "")
    if "i" in kinds and not norm.endswith(("s", "ing")) and not listed & {"side", "thing"}:
        return listed | {"past", "description"}
    by_kind = {role for kind, role in (("a", "description"), ("n", "thing")) if kind in kinds}
    return listed | (by_kind or {"figure" if norm[0].isdecimal() else "thing"})


def single_words(doc: Doc, text: str) -> list[Word]:
    """The words of a text that was parsed as `doc`, which may have lost some of its spaces."""
    seen, end, words = 0, 0, []
    for token in doc:
        start = text.index(token.text, seen)
        seen = start + len(token)
        if start >= end:
            whole = _COMPOUND.match(text, start)
            norm, end = (whole[0].lower(), whole.end()) if whole else (token.norm_, seen)
            if start < LONGEST_EDIT:
                norm = WORDS["slips"].get(norm) or mend(norm, _MENDABLE)
            words.append(Word(text[start:end], norm, start, end, text.startswith(" ", end), _roles_of(norm)))
    return words


def read_words(doc: Doc) -> list[Word]:
    """Each quotation and each longest listed phrase is one word, so that nothing inside it is a cue."""
    singles, words, at = single_words(doc, doc.text), [], 0
    norms = tuple(word.norm for word in singles)
    while at < len(singles):
        sizes = _PHRASE_SIZES if norms[at : at + 2] in _PHRASE_STARTS else ()
        whole = parts = singles[at : at + next((n for n in sizes if norms[at : at + n] in _ROLES), 1)]
        roles = _ROLES.get(norms[at : at + len(whole)], set())
        quote = _CLOSING_QUOTES.get(norms[at]) if singles[at].start < LONGEST_EDIT else None
        if quote and quote in norms[at + 2 : LONGEST_EDIT]:
            whole = singles[at : norms.index(quote, at + 2) + 1]
            roles, parts = {"quotation"}, whole[1:-1]
        at += len(whole)
        if len(whole) > 1:
            whole = [Word(text_of(whole), "", whole[0].start, whole[-1].end, whole[-1].spaced, roles, parts)]
        words += whole
    return words


def opened(words: Words) -> list[Word]:
    return [part for word in words for part in word.parts or (word,)]


def text_of(words: Words) -> str:
    return "".join(word.text + " " * word.spaced for word in words).strip()


def has(words: Words, *roles: str) -> bool:
    return any(word.plays(*roles) for word in words)


def skip(words: Words, *roles: str) -> Words:
    return list(dropwhile(lambda word: word.plays(*roles), words))


def trim(words: Words, *roles: str) -> Words:
    return skip(skip(words, "mark", *roles)[::-1], "mark", *roles)[::-1]


def body(words: Words) -> Words:
    """The words, less the courtesies around them."""
    return skip(skip(words, *OPENERS)[::-1], "mark", "closer", "afterthought")[::-1]


def without_closers(words: Words) -> Words:
    """A last "sorry" or "thanks" may be part of dictated text, unless a comma sets it apart."""
    for at in range(len(skip(words[::-1], "mark", "closer", "afterthought")), len(words)):
        if words[at].plays("closer") or (words[at].plays("afterthought") and words[at - 1].plays("mark")):
            return trim(words[:at])
    return words


def command(words: Words, *verbs: str) -> Words:
    """The words after such a verb, if it is said to the bot. "We put the rails up" is not."""
    rest = skip(words, *OPENERS, "request", "addressing", "end")
    lead = words[: len(words) - len(rest) + 1]
    narrates = has(lead, "self") and not has(lead, "request", "add", "keep")
    return rest[1:] if has(rest[:1], *verbs) and not narrates else ()


def pieces(words: Words) -> list[Words]:
    """The words, cut before each mark or joiner, and where clauses often run on without one."""
    found: list[list[Word]] = [list(words[:1])]
    for last, word in pairwise(words):
        joins = word.plays("joiner", "mark") and (word.spaced or word.text not in "-–+&")
        cuts = joins and not last.plays("joiner", "mark", "request", "asked")
        if len(found) < _MOST_PIECES and (cuts or word.plays(*[b for a, b in _RUN_ONS if a in last.roles])):
            found.append([])
        found[-1].append(word)
    return list(found) if words else []
