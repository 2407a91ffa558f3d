"""Whether similar problems really have similar solutions here (2.3.1), and which cases spoil it."""

import random
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

import numpy as np

from tcbr.cases import Case, Match, Problem
from tcbr.evaluate.metrics import cosine
from tcbr.retrieve.index import Index
from tcbr.reuse.papers.space import Scores, TermSpace, space_of, terms, top
from tcbr.spec import Spec

NEIGHBOURS = 3
EXAMINED = 2_000
CHAINED = 500
# An outlier's neighbours are at least CLOSE to it and agree with each other at least as well as AGREED. Its
# own agreement with them is under the share ASTRAY of theirs.
CLOSE, AGREED, ASTRAY = 0.5, 0.25, 0.2


@dataclass(frozen=True, slots=True)
class Outlier:
    """A case whose neighbours agree with each other on a solution, but not with it."""

    ref: str
    neighbours: tuple[str, ...]
    agreement: float
    alignment: float


@dataclass(frozen=True, slots=True)
class Health:
    """Each group of `duplicates` starts with the oldest case, the one to keep."""

    examined: int
    cohesion: float
    alignment: float
    global_alignment: float
    duplicates: tuple[tuple[str, ...], ...]
    outliers: tuple[Outlier, ...]


def check_health(spec: Spec, cases: Sequence[Case], seed: int = 0) -> Health:
    """Problems are compared as the assistant retrieves them, and solutions by keyword cosine."""
    index = Index(spec, cases)
    solutions = space_of(tuple(case.evidence for case in cases))
    rows = random.Random(seed).sample(range(len(cases)), min(len(cases), EXAMINED))
    row_of = {case.ref: row for row, case in enumerate(cases)}
    cohesions, alignments, outliers = [], [], []
    for row in rows:
        case = cases[row]
        found = index.nearest(_problem(case), NEIGHBOURS + 1)
        neighbours = [match for match in found if match.case.ref != case.ref][:NEIGHBOURS]
        alike = solutions.similarity(terms(case.evidence))
        alike[row] = 0
        by_problem = [row_of[match.case.ref] for match in neighbours]
        by_solution = set(top(alike, NEIGHBOURS))
        cohesions.append(
            len(by_solution.intersection(by_problem)) / (len(by_solution.union(by_problem)) or 1)
        )
        weights = [match.similarity for match in neighbours]
        alignments.append(fmean(alike[by_problem], weights) if any(weights) else 0.0)
        if outlier := _outlier(case, neighbours, alignments[-1]):
            outliers.append(outlier)
    return Health(
        examined=len(rows),
        cohesion=fmean(cohesions),
        alignment=fmean(alignments),
        global_alignment=_global_alignment(spec, [cases[row] for row in rows[:CHAINED]]),
        duplicates=_duplicates(cases),
        outliers=tuple(sorted(outliers, key=lambda found: (found.alignment - found.agreement, found.ref))),
    )


def _problem(case: Case) -> Problem:
    return Problem(case.text, case.ratings)


def _outlier(case: Case, neighbours: Sequence[Match], alignment: float) -> Outlier | None:
    if len(neighbours) < NEIGHBOURS or neighbours[-1].similarity < CLOSE:
        return None
    theirs = [terms(match.case.evidence) for match in neighbours]
    agreement = fmean(cosine(*pair) for pair in combinations(theirs, 2))
    if agreement < AGREED or alignment > ASTRAY * agreement:
        return None
    return Outlier(case.ref, tuple(match.case.ref for match in neighbours), agreement, alignment)


def _duplicates(cases: Sequence[Case]) -> tuple[tuple[str, ...], ...]:
    """Groups of cases with the same texts and fields.

    The same words on another day or ward are another event.
    """
    same: dict[Hashable, list[str]] = defaultdict(list)
    for case in cases:
        words = tuple(" ".join(text.casefold().split()) for text in (case.text, case.evidence))
        same[words, frozenset(case.ratings.items()), frozenset(case.fields.items())].append(case.ref)
    return tuple(sorted((tuple(refs) for refs in same.values() if len(refs) > 1), key=len, reverse=True))


def _global_alignment(spec: Spec, cases: Sequence[Case]) -> float:
    """How alike adjacent solutions are when ordered by problem, as a share of when ordered by solution."""
    index = Index(spec, cases)
    row_of = {case.ref: row for row, case in enumerate(cases)}
    problems = np.zeros((len(cases), len(cases)))
    for row, case in enumerate(cases):
        for match in index.nearest(_problem(case), len(cases)):
            problems[row, row_of[match.case.ref]] = match.similarity
    space = TermSpace([terms(case.evidence) for case in cases])
    solutions = (space.unit @ space.arcs).toarray()
    reached, best = (solutions[order[:-1], order[1:]].sum() for order in map(_chain, (problems, solutions)))
    # The greedy order by solution is not always the best one.
    return float(min(1, reached / best)) if best else 0.0


def _chain(similarity: Scores) -> list[int]:
    """An order that starts at the first case and always goes to the most similar one not yet visited."""
    order = [0]
    unvisited = np.ones(len(similarity), dtype=bool)
    for _ in range(len(similarity) - 1):
        unvisited[order[-1]] = False
        order.append(int(np.where(unvisited, similarity[order[-1]], -1).argmax()))
    return order
