"""How like some lay words a case is: by the chance that the two share a kind, and by what they mean."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from math import log

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from tcbr.cases import Case
from tcbr.spec import KIND, Kind, Spec
from tcbr.text.encoder import encode
from tcbr.text.keywords import keyword

KindsOf = Callable[[str], Mapping[str, float]]

# What the nearest example's cosine and the logarithm of a kind's size add to the logarithm of its chance.
_BY_EXAMPLE, _BY_SIZE = 25.0, 0.5
# What a case's cosine adds to the chance that it shares the words' kind.
_BY_MEANING = 1.0
# Words that have nothing to do with a ward, such as "zeppelin", are this near to no example and no case.
_NEAR = 0.35
# So many words describe something, however far it is from every example.
_DESCRIPTION = 3
# The encoder runs outside Python's lock, so cases that are new to it are read side by side.
_READERS = ThreadPoolExecutor(4, "encoder")


class Likeness:
    """`sizes` counts the cases of each kind that could be shown."""

    def __init__(self, spec: Spec, words: str, kinds_of: KindsOf, sizes: Mapping[str, int]) -> None:
        self._spec, self._kinds_of, self._vector = spec, kinds_of, encode([words])[0]
        self._is_description, chances = len(words.split()) >= _DESCRIPTION, kinds_of(words)
        # A kind with a name such as "other" is where anything unknown ends up.
        kinds = [kind for kind in spec.kinds if kind.name in chances and keyword(kind.name)]
        # A few words are too little for the classifier, yet "robbed" is plainly near "stolen".
        self._nearness = {kind.name: float((_examples(kind) @ self._vector).max()) for kind in kinds}
        scores = {
            name: log(chances[name]) + _BY_EXAMPLE * nearness + _BY_SIZE * log(sizes[name])
            for name, nearness in self._nearness.items()
            if sizes.get(name)
        }
        self.kinds: dict[str, float] = (
            dict(zip(scores, softmax([*scores.values()]), strict=True)) if scores else {}
        )

    def in_order(self, cases: Sequence[Case]) -> list[Case]:
        """Each case is encoded, so give a few dozen at most."""
        cosines = self._cosines(cases)
        return sorted(cases, key=lambda case: -self._shared_kind(case) - _BY_MEANING * cosines[case.text])

    def near(self, cases: Sequence[Case], names_a_kind: bool) -> list[Case]:
        """In order, those of the likeliest kind and any others whose own meaning is near."""
        if not self.kinds:
            return self.in_order(cases)
        kind = max(self.kinds, key=self.kinds.__getitem__)
        meant = kind if names_a_kind or self._is_description or self._nearness[kind] >= _NEAR else None
        cosines = self._cosines(cases)
        return self.in_order([c for c in cases if self._kind(c) == meant or cosines[c.text] >= _NEAR])

    def _shared_kind(self, case: Case) -> float:
        """A stored kind may have been inferred, so the text has an equal say."""
        by_text = sum(self.kinds.get(kind, 0) * chance for kind, chance in self._kinds_of(case.text).items())
        return (self.kinds.get(self._kind(case), 0) + by_text) / 2

    def _kind(self, case: Case) -> str:
        return self._spec.kind_called(case.fields.get(KIND, "")) or ""

    def _cosines(self, cases: Sequence[Case]) -> dict[str, float]:
        texts = [case.text for case in cases]
        vectors = _READERS.map(encode, ([text] for text in texts))
        return {text: float(vector @ self._vector) for text, [vector] in zip(texts, vectors, strict=True)}


def read_ahead(spec: Spec, cases: Iterable[Case], kinds_of: KindsOf) -> None:
    """Read the kinds' examples and these cases now, so that no search has to wait for them."""
    for kind in spec.kinds:
        _examples(kind)
    for case in cases:
        encode([case.text])
        kinds_of(case.text)


@lru_cache(maxsize=64)
def _examples(kind: Kind) -> NDArray[np.float32]:
    return encode([kind.name, *kind.aliases, *kind.examples])
