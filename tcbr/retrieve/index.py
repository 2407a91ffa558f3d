"""The live, in-memory case base, for both kinds of problem."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from tcbr.cases import Case, Match, Problem
from tcbr.retrieve.net import Net
from tcbr.retrieve.ranking import best_rows
from tcbr.retrieve.ratings import RatingTable
from tcbr.spec import KIND, Spec
from tcbr.text.glossary import Glossary, load_glossary
from tcbr.text.keywords import TOKEN, keyword
from tcbr.text.negation import NOT
from tcbr.text.spelling import respell

_MOST_TYPOS = 12


class Index:
    """`cases` is by reference, oldest first. `version` goes up on every change."""

    def __init__(self, spec: Spec, cases: Iterable[Case] = ()) -> None:
        self.spec = spec
        self.glossary = load_glossary(spec.glossary)
        self.version = 0
        self._cases: dict[str, Case] = {}
        self._row_of: dict[str, int] = {}
        self._rows: list[Case | None] = []
        self._unusable = np.zeros(0, np.intp)
        self._kind_numbers: dict[str, int] = {}
        self._kinds = np.zeros(0, np.int32)
        self._usable_rows: dict[str, NDArray[np.float32]] = {}
        self._problems = Net(self.glossary.emphasis)
        self._ratings = RatingTable(spec)
        self.add(cases)

    @property
    def cases(self) -> Mapping[str, Case]:
        return self._cases

    def add(self, cases: Iterable[Case]) -> None:
        """Add cases. One with a known reference replaces the old one."""
        new = {case.ref: case for case in cases}
        if not new:
            return
        self._drop_rows(new)
        self._cases.update(new)
        self._row_of.update((ref, row) for row, ref in enumerate(new, len(self._rows)))
        self._rows += new.values()
        numbers = self._kind_numbers
        kinds = [numbers.setdefault(case.fields.get(KIND, ""), len(numbers)) for case in new.values()]
        self._kinds = np.append(self._kinds, np.array(kinds, np.int32))
        self._exclude_from_drafts(
            [self._row_of[ref] for ref, case in new.items() if not case.evidence.strip()]
        )
        if self.spec.kind == "text":
            self._problems.add(map(self.case_terms, new.values()))
        else:
            self._ratings.add(case.ratings for case in new.values())
        self.version += 1

    def remove(self, refs: Iterable[str]) -> None:
        known = [ref for ref in refs if self._cases.pop(ref, None)]
        if known:
            self._drop_rows(known)
            self.version += 1

    def nearest(self, problem: Problem, k: int = 10) -> list[Match]:
        """The k most similar cases that a draft may draw on, best first and then newest first.

        If the problem has a kind, they are all of that kind.
        """
        if self.spec.kind == "text":
            scores = self._problems.activate(self.query_terms(problem.text))
        else:
            scores = self._ratings.similarity(problem.ratings)
        scores *= self._usable(self.kind_of(problem))
        rows = best_rows(scores, k)
        found = zip(rows.tolist(), scores[rows].tolist(), strict=True)
        return [Match(case, score if score < 1 else 1.0) for row, score in found if (case := self._rows[row])]

    def kind_of(self, problem: Problem) -> str:
        return problem.fields.get(KIND, "") if self.spec.kinds else ""

    def newest(self, kind: str, k: int) -> list[Case]:
        """The last k cases of a kind that a draft may draw on, newest first."""
        rows = np.flatnonzero(self._usable(kind))[::-1][:k]
        return [case for row in rows.tolist() if (case := self._rows[row])]

    def case_terms(self, case: Case) -> list[str]:
        return problem_terms(self.glossary, case)

    def query_terms(self, text: str) -> list[str]:
        """The terms of a new problem, its typos mended."""
        terms = self.glossary.problem_terms(text)
        if all(self._frequency(term) or not term[-1].isalpha() for term in self._problems.unknown(terms)):
            return terms
        mended = self._respelled(text)
        return terms if mended == text else self.glossary.problem_terms(mended)

    def weight(self, term: str) -> float:
        """How much a term tells one problem from another."""
        return self._problems.weight(term)

    def _drop_rows(self, refs: Iterable[str]) -> None:
        rows = [self._row_of.pop(ref) for ref in refs if ref in self._row_of]
        for row in rows:
            self._rows[row] = None
        self._exclude_from_drafts(rows)
        if self.spec.kind == "text":
            self._problems.remove(rows)

    def _exclude_from_drafts(self, rows: list[int]) -> None:
        self._unusable = np.append(self._unusable, np.array(rows, np.intp))
        self._usable_rows.clear()

    def _usable(self, kind: str) -> NDArray[np.float32]:
        """1 for each row that a draft of this kind may draw on, and otherwise 0. No kind means any."""
        if kind not in self._usable_rows:
            usable = (self._kinds == self._kind_numbers.get(kind, -1)) | (not kind)
            usable[self._unusable] = False
            self._usable_rows[kind] = usable.astype(np.float32)
        return self._usable_rows[kind]

    def _frequency(self, term: str) -> int:
        net = self._problems
        return net.frequency(term) or net.frequency(NOT + term) or term in self.glossary.keywords

    def _respelled(self, text: str) -> str:
        words = dict.fromkeys(TOKEN.findall(text))
        unknown = [word for word in words if (term := keyword(word)) and not self._frequency(term)]
        meant = {word: respell(word, self._frequency) for word in unknown[:_MOST_TYPOS]}
        return TOKEN.sub(lambda found: meant.get(found[0], found[0]), text) if meant else text


def problem_terms(glossary: Glossary, case: Case) -> list[str]:
    """A text problem's terms, from its stored analysis if it has one."""
    return case.analysis.split() or glossary.problem_terms(case.text)
