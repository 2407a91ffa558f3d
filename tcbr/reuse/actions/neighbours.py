"""The cases near a new problem."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from tcbr.cases import Case, Problem
from tcbr.retrieve.index import Index
from tcbr.reuse.actions.lenders import find_lenders, is_typical
from tcbr.text.keywords import keywords
from tcbr.text.negation import FINDINGS, NOT

# How many cases are retrieved, and how many may offer actions. Terse solutions soon repeat each other,
# so more of them only cost time. With a kind, the far cases are needed to show when an action is not taken.
_MANY, _FEW = (80, 50), (40, 24)
# A neighbour needs this share of the best case's similarity, or this similarity outright. The second limit
# keeps an identical case from shutting out all the others.
_NEAR_BEST, _NEAR = 0.36, 0.24
# A case keeps this share of its similarity if it reports a finding that the new problem denies, or the
# reverse.
_CONTRADICTED = 0.6
# These are the limits in `_is_close`.
_MOST_OF_PROBLEM, _SIGNIFICANT, _TOPIC_COUNTS, _POOLED = 0.6, 0.32, 3, 3


@dataclass(slots=True)
class Neighbour:
    """`problem` holds the glossary's terms. `problem_keywords` and `solution` hold plain keywords."""

    case: Case
    similarity: float
    problem: frozenset[str]
    problem_keywords: dict[str, int]
    solution: dict[str, int]

    @property
    def is_whole(self) -> bool:
        """Picked sentences are no evidence, so a case with some shows just a part of what was done."""
        return not self.case.sentences or all(each.origin != "picked" for each in self.case.sentences)


class Neighbourhood:
    """`members` are best first, and there are none when nothing is close.

    `retrieved` also holds farther cases. They offer no actions, but help to predict the solution's keywords.
    """

    def __init__(self, index: Index, problem: Problem, is_terse: bool) -> None:
        self.text = problem.text
        self.problem_keywords = Counter(keywords(problem.text))
        self.terms = frozenset(index.query_terms(problem.text))
        self.weights = {term: index.weight(term) for term in sorted(self.terms)}
        self.denied = frozenset(term[1:] for term in self.terms if term[0] == NOT) - self.terms
        self._denied_findings = self.denied & FINDINGS
        self._findings = [(term, NOT + term) for term in self.terms & FINDINGS]
        self.kind = index.kind_of(problem)
        to_retrieve, most = _FEW if is_terse and not self.kind else _MANY
        found = []
        for match in (find_lenders if self.kind else Index.nearest)(index, problem, to_retrieve):
            case, terms = match.case, frozenset(index.case_terms(match.case))
            similarity = match.similarity * (_CONTRADICTED if self._contradicts(terms) else 1)
            found.append(
                Neighbour(case, similarity, terms, _keyword_set(case.text), counted_keywords(case.evidence))
            )
        self.retrieved = sorted(
            _with_suggested_cases_capped(found), key=lambda neighbour: -neighbour.similarity
        )
        least = min(_NEAR, _NEAR_BEST * self.retrieved[0].similarity) if found else 0
        near = [neighbour for neighbour in self.retrieved[:most] if neighbour.similarity >= least]
        self.members = near if self._is_close(index, near) else []
        if self.kind and (self.members or is_typical(index.spec, problem, [n.case for n in near])):
            # The far cases of a kind are needed too, to show which actions depend on what happened.
            self.members = self.retrieved[:most]
        self._by_ref = {member.case.ref: member for member in self.members}
        self._problem_holders = Counter(chain.from_iterable(member.problem for member in self.members))
        self.solution_holders = Counter(chain.from_iterable(member.solution for member in self.members))
        self._foreign: dict[str, bool] = {}

    def is_conditional(self, supporters: Collection[str]) -> bool:
        """Whether the cases that took an action all share a term that the new problem lacks.

        If blood sugar was checked only after insulin errors, it should not be suggested for a sedative error.
        """
        if len(supporters) < 2:
            return False
        first, *rest = (self._by_ref[ref].problem for ref in supporters)
        conditions = (first - self.terms).intersection(*rest)
        return any(2 * self._problem_holders[term] <= 3 * len(supporters) for term in conditions)

    def is_foreign(self, word: str) -> bool:
        """Whether solutions hold a keyword only because their own problems do, and the new one lacks it."""
        if word in self.terms or word in self.problem_keywords:
            return False
        if word not in self._foreign:
            echoes = sum(word in m.problem_keywords for m in self.members if word in m.solution)
            self._foreign[word] = 3 * echoes > 2 * self.solution_holders[word]
        return self._foreign[word]

    def words(self) -> Iterator[str]:
        """Every word of the neighbours' solutions, in lower case."""
        return (word for member in self.members for word in member.case.evidence.lower().split())

    def reusable(self, word: str) -> bool:
        """CR2N: are the cases whose solutions hold the keyword, on average, as near as the rest?"""
        holders = [member.similarity for member in self.members if word in member.solution]
        others = [member.similarity for member in self.members if word not in member.solution]
        return bool(holders) and sum(holders) * len(others) >= sum(others) * len(holders)

    def _contradicts(self, theirs: frozenset[str]) -> bool:
        for finding, denied in self._findings:
            if denied in theirs and finding not in theirs:
                return True
        return not theirs.isdisjoint(self._denied_findings)

    def _is_close(self, index: Index, near: list[Neighbour]) -> bool:
        """Whether some case holds most of the problem, or shares too much with it for chance.

        Similarity alone will not do. Long texts never reach a high one, and a large case base always
        has a short case that shares one rare word with anything. So it is scaled by the root of the
        number of telling terms shared, and one term is never enough.
        """
        weights, glossary = self.weights, index.glossary
        # The glossary adds "error" for "wrong", but the two must count as one shared word.
        implied = set(glossary.problem_terms(self.text)) - set(glossary.terms(self.text))
        on_topic: set[str] = set()
        for rank, neighbour in enumerate(near):
            shared = self.terms & neighbour.problem
            if shared and sum(map(weights.__getitem__, shared)) >= _MOST_OF_PROBLEM * sum(weights.values()):
                return True
            telling = {term for term in shared if glossary.emphasis(term) >= 1}
            count = sum(_TOPIC_COUNTS if term in glossary.topics else 1 for term in telling)
            if rank < _POOLED and not telling.isdisjoint(glossary.topics):
                # Terms shared with the nearest cases on one topic are pooled, such as "shouted" in one and
                # "threw" in another.
                telling = on_topic = on_topic | telling
            if len(telling - implied) > 1 and neighbour.similarity * count**0.5 >= _SIGNIFICANT:
                return True
        return False


def _with_suggested_cases_capped(found: list[Neighbour]) -> list[Neighbour]:
    """Keep a case that was saved from suggestions from ranking above those written from scratch."""
    whole = [n.similarity for n in found if n.is_whole]
    cap = max(_NEAR, *whole) if whole else 1
    return [
        neighbour if neighbour.similarity <= cap else replace(neighbour, similarity=cap)
        for neighbour in found
    ]


@lru_cache(maxsize=50_000)
def _keyword_set(text: str) -> dict[str, int]:
    return dict.fromkeys(keywords(text), 1)


@lru_cache(maxsize=50_000)
def counted_keywords(text: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for word in keywords(text):
        counts[word] = counts.get(word, 0) + 1
    return counts
