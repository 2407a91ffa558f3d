"""How a case base uses words, learned from an even sample of its cases."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from math import hypot

from tcbr.retrieve.index import Index
from tcbr.reuse.actions.action import PARTIES
from tcbr.reuse.actions.edits import particulars
from tcbr.reuse.actions.lenders import kinds_fit
from tcbr.text.details import find_actor
from tcbr.text.keywords import keyword, keywords

_SAMPLE = 500
_TERSE_WORDS = 20
_LOWER_CASE = re.compile(r"(?<![\w.@/])[a-z]{2,}\b(?![.@]\w)")
_MID_SENTENCE = re.compile(r"(?<=[a-z] )[A-Z][a-z]+\b")


class Usage:
    """`details` gives an action's details and names. A word that is seen in lower case is not a name.

    `usual` is the mean solution, and `usual_square` its squared length.
    """

    def __init__(self, index: Index) -> None:
        self._size = len(index.cases)
        sample = list(index.cases.values())[:: 1 + self._size // _SAMPLE]
        self.kinds_fit = kinds_fit(index, sample)
        text = "\n".join(f"{case.text}\n{case.evidence}" for case in sample)
        words = set(_LOWER_CASE.findall(text))
        proper = {w.lower() for w in _MID_SENTENCE.findall(text) if keyword(w) not in PARTIES} - words
        glossary, ordinary = index.glossary, index.glossary.words | words
        self.details = lru_cache(maxsize=20_000)(
            lambda action: (*find_actor(action, proper), *particulars(action, glossary, ordinary))
        )
        self.is_terse = sum(len(case.evidence.split()) for case in sample) <= _TERSE_WORDS * len(sample)
        self.usual: dict[str, float] = defaultdict(float)
        for case in sample:
            counts = Counter(keywords(case.evidence))
            length = hypot(*counts.values())
            for word, count in counts.items():
                self.usual[word] += count / length / len(sample)
        self.usual_square = sum(share**2 for share in self.usual.values())

    def describes(self, index: Index) -> bool:
        """Whether the case base is still within a twentieth of the size it had."""
        return abs(len(index.cases) - self._size) <= self._size // 20
