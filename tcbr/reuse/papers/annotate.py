"""What to reuse: each unit of the best match's solution is marked *reuse* or *adapt*.

The methods differ only in which cases give evidence and how they are weighed.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from scipy.sparse import csr_array

from tcbr.cases import Draft, Span
from tcbr.reuse.papers.best_match import BestMatch
from tcbr.reuse.papers.method import Options, verbatim
from tcbr.reuse.papers.space import DIGITS, Rows, Scores, space_of, terms, top
from tcbr.reuse.papers.units import Level, Unit, split_units

Mask = NDArray[np.bool_]

# The cosine of a phrase with a solution falls as solutions get longer, so no fixed sigma suits every
# case base. Unless one is given, it is this share of the unit's cosine with its own solution.
RELATIVE_SIGMA = 0.6


class MarkOptions(Options):
    k: int = Field(7, ge=1)
    level: Level = "keyword"
    window: int = Field(0, ge=0, le=20)
    sigma: float | None = Field(None, ge=0, lt=1)


class Annotator(BestMatch):
    accepts: ClassVar[type[Options]] = MarkOptions

    def fit(self) -> None:
        super().fit()
        self.solutions = space_of(tuple(case.evidence for case in self.cases))

    def reuse(self, similarity: Scores) -> Draft:
        best = int(similarity.argmax())
        draft = verbatim(self.cases[best])
        spans: list[list[Span]] = [[] for _ in draft.sentences]
        for unit, reusable in zip(*self.marks(best, similarity), strict=True):
            if not reusable:
                spans[unit.sentence].append(Span(unit.start, unit.end, "adapt"))
        marked = (replace(s, spans=tuple(found)) for s, found in zip(draft.sentences, spans, strict=True))
        return replace(draft, sentences=tuple(marked))

    def marks(self, row: int, similarity: Scores) -> tuple[tuple[Unit, ...], Mask]:
        """The units of one case's solution, and which of them are reusable for the query."""
        options = self.options
        units = split_units(self.cases[row].evidence, options.level, options.window)
        if not units:
            return (), np.zeros(0, dtype=bool)
        vectors = self.solutions.vectors(unit.weights for unit in units)
        sigma = options.sigma
        if sigma is None:
            with_own_solution = self.solutions.cosines(vectors, np.array([row]))
            sigma = RELATIVE_SIGMA * with_own_solution * [[len(unit.weights) > 1] for unit in units]
        witnesses = self.witnesses(row, similarity)
        holds = self.solutions.cosines(vectors, witnesses) > sigma
        return units, self.decide(holds, witnesses, similarity)

    @abstractmethod
    def witnesses(self, row: int, similarity: Scores) -> Rows:
        """The cases that give evidence about the solution of `row`."""

    def decide(self, holds: Mask, witnesses: Rows, similarity: Scores) -> Mask:
        """Reuse a unit if the witnesses that hold it are, on average, as near the query as the rest."""
        support, against = (
            (group @ similarity[witnesses]) / np.maximum(group.sum(axis=1), 1) for group in (holds, ~holds)
        )
        return _at_least_as_near(holds, support, against)


class CR2N(Annotator):
    """Algorithm 3.1: evidence comes from the k solutions nearest the retrieved one."""

    name = "cr2n"

    def witnesses(self, row: int, similarity: Scores) -> Rows:
        alike = self.solutions.similarity(terms(self.cases[row].evidence))
        # The retrieved case comes first, or k older cases with the same solution would push it out.
        alike[row] = np.inf
        return top(alike, self.options.k)


class ProblemOptions(MarkOptions):
    k: int = Field(3, ge=1)
    itself: bool = True


class ProblemCR2N(Annotator):
    """Algorithm 3.1 over the query's k nearest problems.

    The best match is the nearest and holds every unit, so it tips nearly every vote to reuse.
    `itself=False` leaves it out.
    """

    name = "cr2n-p"
    accepts = ProblemOptions

    def witnesses(self, row: int, similarity: Scores) -> Rows:
        if self.options.itself:
            return top(similarity, self.options.k)
        return top(similarity, self.options.k + 1)[1:]


class GroupingOptions(MarkOptions):
    k: int | None = Field(None, ge=1)  # type: ignore[assignment]


class CaseGrouping(Annotator):
    """Compares the groups' problem centroids, over the whole case base (2.2.3) or k neighbours (6.2)."""

    name = "cg"
    accepts = GroupingOptions

    def witnesses(self, row: int, similarity: Scores) -> Rows:
        return top(similarity, self.options.k) if self.options.k else np.arange(len(self.cases))

    def decide(self, holds: Mask, witnesses: Rows, similarity: Scores) -> Mask:
        problems = self.problems.unit[witnesses]
        # A centroid's cosine is its members' summed cosines over the length of their sum. The rest is
        # found by subtraction, since it is most of the case base.
        support = (csr_array(holds) @ problems).toarray()
        against = problems.sum(axis=0) - support
        near, far = (
            (group @ similarity[witnesses]) / np.maximum(np.linalg.norm(total, axis=1), 1e-6)
            for group, total in ((holds, support), (~holds, against))
        )
        return _at_least_as_near(holds, near, far)


class Naive(Annotator):
    """Reuses a unit that at least k solutions hold, whatever the query (6.2)."""

    name = "ns"

    def witnesses(self, row: int, similarity: Scores) -> Rows:
        return np.arange(len(self.cases))

    def decide(self, holds: Mask, witnesses: Rows, similarity: Scores) -> Mask:
        return holds.sum(axis=1) >= self.options.k


class GuidedOptions(MarkOptions):
    candidates: int = Field(3, ge=1, le=100)
    alpha: float = Field(0.75, ge=0, le=1)


class ReuseGuided(CR2N):
    """Algorithms 3.2 and 3.3: of the nearest cases, the best blend of similarity and reusable share."""

    name = "rgr"
    accepts = GuidedOptions

    def reuse(self, similarity: Scores) -> Draft:
        def utility(row: int) -> float:
            units, reusable = self.marks(row, similarity)
            share = reusable.mean() if units else 0
            return round(self.options.alpha * similarity[row] + (1 - self.options.alpha) * share, DIGITS)

        return verbatim(self.cases[max(top(similarity, self.options.candidates), key=utility)])


def _at_least_as_near(holds: Mask, support: Scores, against: Scores) -> Mask:
    """The thesis leaves empty groups undefined: no support means adapt, nobody against means reuse."""
    return holds.any(axis=1) & (support.round(DIGITS) >= against.round(DIGITS))
