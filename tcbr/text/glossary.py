"""Text to terms: keywords after a case base's glossary and negation have been applied.

The glossary holds the similarity arcs of the Case Retrieval Net. They are followed once, as a text
is read, so a query pays nothing for them.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tcbr.text.details import CIRCUMSTANCES
from tcbr.text.keywords import TOKEN, keyword, keywords, without_redactions
from tcbr.text.negation import CUES, OR, Concept, negate

SIGNS_OF = "signs of "
_PIECE = re.compile(rf"{TOKEN.pattern}|[.,;:!?()\n]", re.IGNORECASE)
_FAINT, _STRONG = 0.4, 1.4
_BREAK = "."
_MARKERS = dict.fromkeys([*".,;:!?()\n", "but", "so", "then", "because"], _BREAK) | {"or": OR, "nor": OR}


@lru_cache(maxsize=200_000)
def _read(piece: str) -> str:
    return _MARKERS.get(piece.lower()) or keyword(piece)


class Glossary:
    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        self.words = frozenset(
            word.lower() for group in groups for entry in group for word in TOKEN.findall(entry)
        )
        self.keywords = frozenset(filter(None, map(keyword, self.words)))
        self._same: dict[Concept, Concept] = {}
        self._longest: dict[str, int] = {}
        self._signs: dict[str, list[tuple[list[str], list[str]]]] = {}
        for group in groups:
            if group and not group[0].startswith(SIGNS_OF):
                phrases = [phrase for entry in group if (phrase := tuple(keywords(entry)))]
                for phrase in phrases:
                    self._same[phrase] = phrases[0]
                    self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))
        for group in groups:
            if group and group[0].startswith(SIGNS_OF):
                topic = self.terms(group[0].removeprefix(SIGNS_OF))
                for sign in filter(None, map(self.terms, group[1:])):
                    self._signs.setdefault(sign[0], []).append((sign, topic))
        self.topics = frozenset(
            term for signs in self._signs.values() for _, topic in signs for term in topic
        )

    def emphasis(self, term: str) -> float:
        """How much a term matters, apart from its rarity.

        A time is rare but unimportant, and "fall" is the reverse.
        """
        if term in self.topics:
            return _STRONG
        return _FAINT if term[0].isdigit() or term[-1].isdigit() or term in CIRCUMSTANCES else 1

    def terms(self, text: str) -> list[str]:
        """What a text says, each thing under the first name that the glossary gives it."""
        return [term for concept in self._concepts(text, []) for term in concept]

    def problem_terms(self, text: str) -> list[str]:
        """`terms`, with what they point to: "slid" adds "fall", and "needle stick" keeps "needle"."""
        spelled: list[tuple[Concept, Concept]] = []
        terms = [term for concept in self._concepts(text, spelled) for term in concept]
        implied = [
            word for phrase, name in spelled if name[0] in terms for word in phrase if word not in CUES
        ]
        for at, term in enumerate(terms):
            for sign, topic in self._signs.get(term, ()):
                if terms[at : at + len(sign)] == sign:
                    implied += topic
        return terms + [term for term in dict.fromkeys(implied) if term not in terms]

    def _concepts(self, text: str, spelled: list[tuple[Concept, Concept]]) -> Iterator[Concept]:
        """Read clause by clause, noting in `spelled` each phrase that was renamed."""
        words = [*filter(None, map(_read, _PIECE.findall(without_redactions(text)))), _BREAK]
        clause: list[Concept] = []
        negated = False
        at = 0
        while at < len(words):
            word, size = words[at], 1
            if word == _BREAK:
                yield from (c for c in (negate(clause) if negated else clause) if c[0] != OR)
                clause, negated = [], False
            else:
                concept: Concept = (word,)
                for length in range(self._longest.get(word, 0), 0, -1):
                    if (phrase := tuple(words[at : at + length])) in self._same:
                        concept, size = self._same[phrase], length
                        if size > 1:
                            spelled.append((phrase, concept))
                        break
                negated = negated or concept[0] in CUES
                clause.append(concept)
            at += size


@lru_cache(maxsize=32)
def load_glossary(groups: tuple[tuple[str, ...], ...]) -> Glossary:
    return Glossary(groups)
