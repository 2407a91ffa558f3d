"""Runs of a message's tokens, and the lists in words.yml that they are compared with."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import yaml
from spacy.tokens import Token

from tcbr.text.english import parts_of_speech
from tcbr.text.keywords import keyword
from tcbr.text.pipeline import parse
from tcbr.text.spelling import mend

Words = Sequence[Token]

WORDS = yaml.safe_load(Path(__file__).with_name("words.yml").read_bytes())
LISTS: dict[str, list[str]] = {name: text.split(", ") for name, text in WORDS["lists"].items()}
MARKS = frozenset(",.;:!?-–—()\n")
_QUOTES = frozenset("\"'“”‘’")
_ENTRIES = {name: frozenset(entries) for name, entries in LISTS.items()}
_PHRASES = {name: {tuple(t.norm_ for t in parse(entry)) for entry in LISTS[name]} for name in LISTS}
_PREFIXES = {name: {p[:size] for p in _PHRASES[name] for size in range(1, len(p) + 1)} for name in LISTS}
_MENDABLE = {"please", "sentence"}.union(*(_ENTRIES[name] for name in ("remove", "change", "add", "take")))
_LONGEST_CLOSER = max(map(len, _PHRASES["closer"] | _PHRASES["afterthought"]))
_SYNONYMS = {
    keyword(word) or word: keyword(group[0])
    for group in [LISTS["told"], *(line.split(", ") for line in WORDS["synonyms"])]
    for word in group
}


@lru_cache(maxsize=10_000)
def spelt(norm: str) -> str:
    """The word, or the instruction that it is a typo of."""
    return WORDS["slips"].get(norm) or mend(norm, _MENDABLE)


def meaning(norm: str) -> str:
    """What a word is compared by, so that "rang" finds "informed" and "two" finds "2"."""
    if norm in _ENTRIES["cardinal"]:
        return str(LISTS["cardinal"].index(norm) + 1)
    stem = keyword(norm) or norm
    return _SYNONYMS.get(stem, stem)


def among(token: Token, *lists: str) -> bool:
    # The "A" of "A&E" is no article.
    norm = token.norm_ if token.whitespace_ or token.norm_ != "a" else ""
    return any(norm in _ENTRIES[name] for name in lists)


def has(words: Words, *lists: str) -> bool:
    return any(among(token, *lists) for token in words)


def phrase_ends(words: Words, name: str, start: int = 0) -> list[int]:
    """Where each phrase of a list that begins at `start` ends, longest first."""
    ends: list[int] = []
    said: tuple[str, ...] = ()
    for at in range(start, len(words)):
        said += (spelt(words[at].norm_),)
        if said not in _PREFIXES[name]:
            break
        if said in _PHRASES[name]:
            ends.insert(0, at + 1)
    return ends


def starts(words: Words, *lists: str) -> bool:
    return any(phrase_ends(words, name) for name in lists)


def is_phrase(words: Words, *lists: str) -> bool:
    return any(len(words) in phrase_ends(words, name) for name in lists)


def trim(words: Words) -> Words:
    start, end = 0, len(words)
    while start < end and words[start].norm_ in MARKS:
        start += 1
    while start < end and words[end - 1].norm_ in MARKS:
        end -= 1
    return words[start:end]


def openings(words: Words) -> Iterator[Words]:
    """The words, and then the words without one more opener each time. "No" may be an opener or a denial."""
    while True:
        words = words[next((at for at, t in enumerate(words) if t.norm_ not in MARKS), len(words)) :]
        yield words
        if not (ends := phrase_ends(words, "opener")):
            return
        words = words[ends[0] :]


def without_closers(words: Words, dictated: bool = False) -> Words:
    """Dictated words keep a last "sorry" or "thanks", unless a comma sets it apart."""
    kept = end = len(words)
    while True:
        while end and words[end - 1].norm_ in MARKS:
            end -= 1
        for at in range(max(end - _LONGEST_CLOSER, 0), end):
            apart = not dictated or words[at - 1].norm_ in MARKS
            if is_phrase(words[at:end], "closer") or (apart and is_phrase(words[at:end], "afterthought")):
                kept = end = at
                break
        else:
            return words[: kept if dictated else end]


def is_filler(words: Words, *lists: str) -> bool:
    return any(not rest or is_phrase(rest, "aside", *lists) for rest in openings(without_closers(words)))


def is_quoted(words: Words) -> bool:
    return len(words) > 2 and words[0].text in _QUOTES and words[-1].text in _QUOTES


def unquoted(words: Words) -> Words:
    return trim(words)[1:-1] if is_quoted(trim(words)) else words


def text_of(words: Words) -> str:
    return "".join(token.text_with_ws for token in words).strip()


def is_figure(token: Token) -> bool:
    return token.norm_.isdecimal() or among(token, "cardinal")


def in_figure(token: Token) -> bool:
    """Whether the token is the mark inside "2.5" or "14:30"."""
    if token.text not in ".:" or token.whitespace_ or not 0 < token.i < len(token.doc) - 1:
        return False
    return (
        token.nbor(-1).text.isdecimal() and not token.nbor(-1).whitespace_ and token.nbor().text.isdecimal()
    )


def is_past(token: Token) -> bool:
    kinds = parts_of_speech().get(token.norm_, "")
    return "i" in kinds and not token.norm_.endswith(("s", "ing")) and token.norm_ not in ("left", "bed")


def pieces(words: Words) -> list[Words]:
    """The words, cut before each mark or joining word that stands outside quotation marks."""
    found: list[list[Token]] = []
    quoting = only_joiners = False
    for token in words:
        if token.text in '"“”':
            quoting = not quoting
        if token.text in "-–+&":
            joins = bool(token.whitespace_)
        else:
            joins = among(token, "joiner") or (token.text in MARKS and not in_figure(token))
        if not found or (joins and not quoting and not only_joiners):
            found.append([])
        found[-1].append(token)
        only_joiners = joins
    return list(found)
