"""Choose the few actions whose words together come nearest the expected solution."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tcbr.cases import Sentence
from tcbr.reuse.actions.action import Action
from tcbr.reuse.actions.expectation import as_matrix, numbered

_MOST_ACTIONS, _MOST_WORDS = 8, 74
# A sentence must add this much to the draft's cosine to be offered. An action that only one case took must
# add more, and more again if the neighbours agree on something else.
_SENTENCE, _LONE, _DISSENTING = 0.002, 0.004, 0.008
# An action that this share of the neighbours took is offered whether or not it adds to the fit.
_COMMON = 0.3
# Counting an action's support is slow, so common actions are sought only among this many best fits.
_LIKELIEST = 8
_BREVITY = 0.8
_SWAPS = 2
_ALL = slice(None)
# Some actions' keyword counts together, their product with the expected solution, and with themselves.
_Total = tuple[NDArray[np.float32], float, float]


@dataclass(frozen=True, slots=True)
class Candidate:
    """An action as it would be offered. `supporters` has each case's own wording of it, by reference."""

    sentence: Sentence
    action: Action
    supporters: Mapping[str, Action]
    keywords: Mapping[str, int]
    cost: float

    def narrows(self, other: "Candidate") -> bool:
        """Whether it is a particular way of doing the other action, which several cases chose."""
        narrower = other.action.gist < self.action.gist and len(self.action.verbs) <= 1
        return narrower and 1 < len(self.supporters) < len(other.supporters)

    def repeats(self, other: "Candidate") -> bool:
        """Whether the two say the same.

        Similar actions that cases seldom take together are one action, reworded.
        """
        if self.action.says(other.action) or other.action.says(self.action):
            return True
        if self.keywords.keys() <= other.keywords.keys() or other.keywords.keys() <= self.keywords.keys():
            return True
        if not self.action.resembles(other.action):
            return False
        ours, theirs = self.supporters, other.supporters
        both = sum(ours[ref] is not theirs[ref] for ref in ours.keys() & theirs.keys())
        return 4 * both < min(len(ours), len(theirs))


def first_that_fit(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The first few candidates, with no repeats.

    "Called the doctor urgently" replaces "Informed the doctor", and "Started neuro obs" joins "Recorded obs".
    """
    chosen: list[Candidate] = []
    for new in candidates:
        repeated = [old for old in chosen if new.repeats(old)]
        if all(new.narrows(old) for old in repeated):
            kept = [old for old in chosen if old not in repeated or old.action.verbs != new.action.verbs]
            if sum(len(each.sentence.text.split()) for each in (*kept, new)) <= _MOST_WORDS:
                chosen = [*kept, new] if len(kept) < _MOST_ACTIONS else chosen
    return chosen


class ActionChooser:
    """A greedy choice, then rounds of swaps.

    Adapting an action and counting its support is slow, so `prepare` is called only for those that lead
    on their raw words. It gives None for an action that must not be offered.
    """

    def __init__(
        self,
        actions: Sequence[Action],
        prepare: Callable[[int], Candidate | None],
        expected: Mapping[str, float],
    ) -> None:
        self._prepare = prepare
        self._columns = numbered(expected)
        self._expected = np.fromiter(expected.values(), np.float32)
        self._counts = as_matrix([action.keywords for action in actions], self._columns)
        self._squares = np.einsum("ij,ij->i", self._counts, self._counts)
        self._matches = self._counts @ self._expected
        self._lengths = np.array([action.text.count(" ") + 1 for action in actions])
        self._bulk = self._lengths**_BREVITY
        self._costs = np.full(len(actions), _SENTENCE)
        prepared: dict[int, Candidate] = {}
        self._prepared = prepared
        self._same = cache(lambda row, other: prepared[row].repeats(prepared[other]))
        self._lone = _LONE
        self._totals: dict[frozenset[int], _Total] = {}

    def choose(self, neighbours: int) -> list[Candidate]:
        if not len(self._costs):
            return []
        for row in np.argsort(-self._gains([]), kind="stable")[:_LIKELIEST].tolist():
            self._ready(row)
        if any(3 * len(candidate.supporters) >= neighbours for candidate in self._prepared.values()):
            self._lone += _DISSENTING
            self._costs[[row for row, c in self._prepared.items() if len(c.supporters) == 1]] += _DISSENTING
        chosen = self._filled([])
        for _ in range(_SWAPS):
            before = chosen
            for row in before:
                if row in chosen:
                    chosen = max(chosen, self._filled([r for r in chosen if r != row], row), key=self._worth)
            if chosen is before:
                break
        for row in sorted(
            self._prepared, key=lambda row: (-len(self._prepared[row].supporters), self._costs[row])
        ):
            common = len(self._prepared[row].supporters) >= max(2, _COMMON * neighbours)
            if common and self._lengths[row] <= self._room(chosen) and not self._repeats(row, chosen):
                chosen.append(row)
        return [self._prepared[row] for row in chosen]

    def _filled(self, chosen: list[int], without: int | None = None) -> list[int]:
        """Add the action that gains most, until none gains.

        A first action is added even if it gains nothing.
        """
        barred = [] if without is None else [without]
        while len(chosen) < _MOST_ACTIONS and (row := self._best_addition(chosen, barred)) is not None:
            chosen = [*chosen, row]
        return chosen

    def _best_addition(self, chosen: list[int], barred: list[int]) -> int | None:
        """Rows that repeat a chosen action are added to `barred`."""
        gains, room = self._gains(chosen), self._room(chosen)
        # Words are limited, so after the first action a short one is worth more for the same gain.
        rates = gains / self._bulk if chosen else gains
        rates[self._lengths > room] = rates[barred] = -np.inf
        while rates[row := int(rates.argmax())] > (0 if chosen else -np.inf):
            if row in self._prepared:
                if not self._repeats(row, chosen):
                    return row
                barred.append(row)
                rates[row] = -np.inf
            elif self._ready(row) and self._lengths[row] <= room:
                rates[row] = self._gains(chosen, row) / (self._bulk[row] if chosen else 1)
            else:
                rates[row] = -np.inf
        return None

    def _gains(self, chosen: list[int], rows: int | slice = _ALL) -> NDArray[np.floating]:
        """What each of these actions would add to the cosine, less its cost."""
        so_far, match, square = self._total(chosen)
        squares = square + 2 * (self._counts[rows] @ so_far) + self._squares[rows]
        cosines = (match + self._matches[rows]) / np.sqrt(np.maximum(1, squares))
        return cosines - match / max(1, square) ** 0.5 - self._costs[rows]

    def _worth(self, chosen: list[int]) -> float:
        _, match, square = self._total(chosen)
        return float(match / max(1, square) ** 0.5 - sum(self._costs[row] for row in chosen))

    def _total(self, chosen: list[int]) -> _Total:
        if (key := frozenset(chosen)) not in self._totals:
            counts = np.add.reduce(self._counts.take(chosen, axis=0))
            self._totals[key] = counts, float(counts @ self._expected), float(counts @ counts)
        return self._totals[key]

    def _room(self, chosen: list[int]) -> int:
        return _MOST_WORDS - sum(map(self._lengths.item, chosen)) if len(chosen) < _MOST_ACTIONS else 0

    def _repeats(self, row: int, chosen: list[int]) -> bool:
        return row in chosen or any(self._same(min(row, other), max(row, other)) for other in chosen)

    def _ready(self, row: int) -> bool:
        """Put an action's adapted words and true cost in place of its raw ones."""
        candidate = self._prepare(row)
        if candidate is None:
            self._costs[row] = np.inf
            return False
        self._prepared[row] = candidate
        if candidate.keywords.items() != candidate.action.keywords.items():
            self._counts[row] = 0
            for word in candidate.keywords.keys() & self._columns.keys():
                self._counts[row, self._columns[word]] = candidate.keywords[word]
            self._squares[row] = self._counts[row] @ self._counts[row]
            self._matches[row] = self._counts[row] @ self._expected
        self._lengths[row] = candidate.sentence.text.count(" ") + 1
        self._bulk[row] = self._lengths[row] ** _BREVITY
        self._costs[row] += candidate.cost + self._lone * (len(candidate.supporters) == 1)
        return True
