"""Words with their capitals and the gaps between them."""

import re
from dataclasses import dataclass

from tcbr.safety.identifiers.lexicon import Word, look_up, words
from tcbr.safety.identifiers.patterns import Span

_LETTERS = r"[^\W\d_][\u0300-\u036f]?"
_CAMEL = re.compile("(?!Mac|Van|Fitz)[A-Z][a-z]{2,}[A-Z]")
_MARKER = re.compile("‹[a-z ]{1,20}›")
_TOKEN = re.compile(
    rf"""‹[a-z\ ]{{1,20}}›
    | (?P<word>(?:{_LETTERS}){{1,30}}+(?:(?:-|['’](?!s\b))(?:{_LETTERS}){{1,30}}+){{0,3}}+)
      (?:['’]s\b)?(?!\w|-\d)
    | \w+""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(slots=True)
class Token:
    word: Word
    start: int
    end: int  # before any possessive ending
    gap: str  # what parts it from the token before
    capital: bool = False  # written Like This
    shouted: bool = False  # written LIKE THIS, in text that is not
    camel: bool = False  # written LikeThis, as brands are

    @property
    def opens(self) -> bool:
        """Whether the token starts a sentence, where a capital is no evidence of a name."""
        return any(mark in self.gap for mark in ".!?:\n")

    @property
    def joined(self) -> bool:
        return self.gap in (" ", "  ", "\xa0")

    @property
    def initial(self) -> bool:
        return len(self.word.key) == 1 and self.word.key.isalpha()


_EDGE = Token(Word("", never=True), 0, 0, "\n")


def tokenise(text: str, kept: set[int]) -> list[Token]:
    """Two empty tokens stand at each end, so that every word has neighbours."""
    tokens = [_EDGE, _EDGE]
    all_capitals = _MARKER.sub("", text).isupper()
    done = 0
    for match in _TOKEN.finditer(text):
        gap = text[done : match.start()] if done else "\n"
        written = match["word"]
        if written is None or match.start() in kept:
            key = "" if written else match[0].lower()
            tokens.append(Token(Word(key, never=True), match.start(), match.end(), gap))
            done = match.end()
            continue
        upper = written.isupper()
        # "CDs", "Hb" and "Rx" are abbreviations, though a few short names have the same shape.
        short_form = written[:-1].isupper() and written.lower() not in words("syllables")
        capital = written[0].isupper() and not upper and not short_form
        done = match.end("word")
        shouted = upper and not all_capitals
        camel = capital and _CAMEL.match(written) is not None
        tokens.append(Token(look_up(written), match.start(), done, gap, capital, shouted, camel))
    return [*tokens, _EDGE, _EDGE]


def spans_of(tokens: list[Token], named: set[int]) -> list[Span]:
    spans: list[Span] = []
    for at in sorted(named):
        start = spans.pop().start if at - 1 in named and follows(tokens, at) else tokens[at].start
        spans.append(Span(start, tokens[at].end, "name"))
    return spans


def follows(tokens: list[Token], at: int) -> bool:
    """Whether only characters that can stand inside a name part this token from the last."""
    return tokens[at].joined or (tokens[at - 1].initial and tokens[at].gap in (".", ". "))
