"""Text to terms: keywords after a case base's glossary and negation have been applied.

The glossary holds the similarity arcs of the Case Retrieval Net. They are followed once, as a text
is read, so a query pays nothing for them.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, count

from tcbr.text.details import CIRCUMSTANCES
from tcbr.text.keywords import TOKEN, keyword, keywords, without_redactions
from tcbr.text.negation import CUES, DENIED, DENYING, FILLERS, FINDINGS, NOT, Context, Scope, plain

Concept = tuple[str, ...]

SIGNS_OF = "signs of "
_PIECE = re.compile(rf"{TOKEN.pattern}|[.,;:!?()\n/=]|-(?= )")
_FAINT, _STRONG = 0.4, 1.4
_BREAK = "."
_MARKERS = dict.fromkeys([*".,;:!?()\n", "but", "so", "then", "because", "or", "nor"], _BREAK)
_MARKERS |= dict.fromkeys("/=-", "")


@lru_cache(maxsize=200_000)
def _read(piece: str) -> str:
    return _MARKERS.get(piece, keyword(piece))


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
        return list(chain.from_iterable(self._concepts(text, [])))

    def problem_terms(self, text: str) -> list[str]:
        """`terms`, with what they point to: "slid" adds "fall", and "needle stick" keeps "needle"."""
        spelled: list[tuple[Concept, Concept]] = []
        terms = list(chain.from_iterable(self._concepts(text, spelled)))
        implied = [
            word for phrase, name in spelled if name[0] in terms for word in phrase if word not in CUES
        ]
        for at in compress(count(), map(self._signs.__contains__, terms)):
            for sign, topic in self._signs[terms[at]]:
                if terms[at : at + len(sign)] == sign:
                    implied += topic
        return terms + [term for term in dict.fromkeys(implied) if term not in terms] if implied else terms

    def _concepts(self, text: str, spelled: list[tuple[Concept, Concept]]) -> list[Concept]:
        """What each word stands for, noting in `spelled` each phrase that was renamed.

        A phrase's concept stands at its first word. Its other words, like stop words, stand for nothing.
        """
        pieces = _PIECE.findall(without_redactions(text).lower())
        read = list(map(_read, pieces))
        if "'" in text or "’" in text:
            pieces = list(map(plain, pieces))
        concepts: list[Concept] = [(word,) if word and word != _BREAK else () for word in read]
        words, places = list(filter(None, read)), list(compress(count(), read))
        in_phrases: set[int] = set()
        for at in compress(count(), map(self._longest.__contains__, words)):
            for length in range(0 if places[at] in in_phrases else self._longest[words[at]], 0, -1):
                if (phrase := tuple(words[at : at + length])) in self._same:
                    if len(phrase) > 1:
                        spelled.append((phrase, self._same[phrase]))
                        for place in places[at : at + length]:
                            in_phrases.add(place)
                            concepts[place] = ()
                    concepts[places[at]] = self._same[phrase]
                    break
        if not DENYING.isdisjoint(pieces):
            context = Context(pieces, lambda at: not FINDINGS.isdisjoint(concepts[at]), only_denials=True)
            for scope in context.scopes:
                # The glossary may have a name for the denial itself, as "unwitnessed" is for "not witnessed".
                if scope.kind == DENIED and scope.cue.start not in in_phrases:
                    _deny(scope, concepts, pieces)
        return concepts


def _deny(scope: Scope, concepts: list[Concept], pieces: list[str]) -> None:
    """Fold a cue into what it denies. A finding keeps only its marked form, and other words keep both."""
    for start, _, end in scope.items:
        named = [at for at in range(start, end) if concepts[at]]
        if named and not FINDINGS.isdisjoint(concepts[named[-1]]):
            for at in named:
                concepts[at] = () if pieces[at] in FILLERS else _marked(concepts[at])
            continue
        # The denied word may lie past a stop word, as in "not by the bed".
        at = named[-1] if named else end - 1
        while at < len(pieces) - 1 and not _read(pieces[at]):
            at += 1
        concepts[at] = _marked(concepts[at]) + concepts[at]
    if scope.items:
        concepts[scope.cue.start : scope.cue.stop] = [()] * len(scope.cue)


def _marked(concept: Concept) -> Concept:
    return tuple(NOT + term for term in concept if term[0] != NOT)


@lru_cache(maxsize=32)
def load_glossary(groups: tuple[tuple[str, ...], ...]) -> Glossary:
    return Glossary(groups)
