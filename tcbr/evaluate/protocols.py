"""Which cases are asked about, and which leave the case base meanwhile."""

import random
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tcbr.cases import Case
from tcbr.errors import TcbrError
from tcbr.reuse.papers.space import TermSpace, terms
from tcbr.spec import Spec

ProtocolName = Literal["cross-validation", "leave-one-out", "hold-out"]

QUERIES = 400
MIN_PROBLEMS = 5
MAX_REFERENCES = 4
# Every fold fits every method anew, so a larger case base runs fewer folds by default. About this many cases
# are fitted in all.
FITTED_CASES = 30_000


@dataclass(frozen=True, slots=True)
class Protocol:
    """`queries` is None to sample as the size demands, and 0 for every case.

    Problems whose cosine reaches `identical` stay on one side and give each other references.
    """

    name: ProtocolName = "cross-validation"
    folds: int = 10
    test_share: float = 0.2
    identical: float = 1.0
    queries: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        for fine, rule in (
            (self.folds >= 2, f"folds must be 2 or more, not {self.folds}"),
            (0 < self.test_share < 1, f"the test share must lie between 0 and 1, not {self.test_share}"),
            (0 < self.identical <= 1, f"identical must be above 0 and at most 1, not {self.identical}"),
            ((self.queries or 0) >= 0, f"queries must be a count, or 0 for all, not {self.queries}"),
        ):
            if not fine:
                raise TcbrError(f"Cannot evaluate: {rule}.")


@dataclass(frozen=True, slots=True)
class Query:
    """`references` are the case itself, then cases with the same problem and another solution."""

    case: Case
    references: tuple[Case, ...]


@dataclass(frozen=True, slots=True)
class Fold:
    held_out: frozenset[str]
    queries: tuple[Query, ...]


def split(spec: Spec, cases: Sequence[Case], protocol: Protocol) -> list[Fold]:
    groups = group_identical(spec, cases, protocol.identical)
    if len(groups) < MIN_PROBLEMS:
        raise TcbrError(
            f"{spec.name} has {len(groups)} different cases to learn from, and an evaluation needs "
            f"{MIN_PROBLEMS}. Add some with `tcbr import`."
        )
    chance = random.Random(protocol.seed)
    chance.shuffle(groups)
    parts = _parts(groups, protocol)
    limit = protocol.queries
    if limit is None:
        affordable = FITTED_CASES // len(cases)
        if protocol.name == "leave-one-out":
            limit = min(QUERIES, max(20, affordable))
        else:
            limit, parts = QUERIES, parts[: max(2, affordable)]
    askable = [(number, case, group) for number, part in enumerate(parts) for group in part for case in group]
    if 0 < limit < len(askable):
        askable = chance.sample(askable, limit)
    asked: dict[int, list[Query]] = defaultdict(list)
    for number, case, group in askable:
        asked[number].append(Query(case, _references(case, group)))
    return [
        Fold(frozenset(case.ref for group in parts[number] for case in group), tuple(queries))
        for number, queries in sorted(asked.items())
    ]


def group_identical(spec: Spec, cases: Sequence[Case], threshold: float = 1.0) -> list[list[Case]]:
    """Groups of cases that must be held out together, because one would give away another's solution.

    They have the same problem text or, in a ratings case base, the same solution.
    """
    same: dict[Hashable, list[Case]] = defaultdict(list)
    texts: dict[Hashable, str] = {}
    for case in cases:
        text = case.text if spec.kind == "text" else case.evidence
        key = tuple(sorted(terms(text))) or text
        same[key].append(case)
        texts[key] = text
    exact = list(same.values())
    if threshold == 1:
        return exact
    documents = [terms(text) for text in texts.values()]
    space = TermSpace(documents)
    ungrouped = np.ones(len(exact), dtype=bool)
    groups = []
    for row, document in enumerate(documents):
        if ungrouped[row]:
            near = ungrouped & (space.similarity(document) >= threshold)
            near[row] = True
            groups.append([case for other in np.flatnonzero(near) for case in exact[other]])
            ungrouped &= ~near
    return groups


def _parts(groups: list[list[Case]], protocol: Protocol) -> list[list[list[Case]]]:
    """The groups that each fold holds out."""
    if protocol.name == "leave-one-out":
        return [[group] for group in groups]
    if protocol.name == "hold-out":
        sizes = np.cumsum([len(group) for group in groups])
        enough = int(np.searchsorted(sizes, protocol.test_share * sizes[-1])) + 1
        return [groups[: min(enough, len(groups) - 1)]]
    parts: list[list[list[Case]]] = [[] for _ in range(min(protocol.folds, len(groups)))]
    filled = [0] * len(parts)
    for group in groups:
        emptiest = filled.index(min(filled))
        parts[emptiest].append(group)
        filled[emptiest] += len(group)
    return parts


def _references(case: Case, group: Sequence[Case]) -> tuple[Case, ...]:
    distinct = {terms(case.evidence): case}
    for other in group:
        if len(distinct) == MAX_REFERENCES:
            break
        distinct.setdefault(terms(other.evidence), other)
    return tuple(distinct.values())
