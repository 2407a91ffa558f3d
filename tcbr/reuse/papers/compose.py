"""How to reuse: a solution for a set of ratings, built from aligned sentences (4.2)."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from tcbr.cases import Case, Draft, Problem, Sentence
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.reuse.papers.align import Aligner
from tcbr.reuse.papers.entities import labelled
from tcbr.reuse.papers.method import Method, Options
from tcbr.reuse.papers.space import TermSpace
from tcbr.text.keywords import keywords


class SeedOptions(Options):
    seeds: dict[str, list[str]] | None = None
    entities: bool = False


class NeighbourOptions(SeedOptions):
    k: int = Field(25, ge=1)


class Composer(Method):
    accepts: ClassVar[type[Options]] = SeedOptions

    def __init__(self, index: Index, cache: Path | None = None, **options: Any) -> None:
        super().__init__(index, cache, **options)
        in_spec = {attribute.name: attribute.seeds for attribute in index.spec.attributes}
        seeds = self.options.seeds or in_spec
        if unknown := sorted(set(seeds) - set(in_spec)):
            raise TcbrError(f"There are seeds for {unknown[0]!r}, which is not one of: {', '.join(in_spec)}.")
        self.aligner = Aligner(seeds)
        if not self.aligner.attributes:
            raise TcbrError(f"{self.name} needs seeds. List some under each attribute in the spec.")

    def fit(self) -> None:
        self._aligned: dict[str, dict[str, list[str]]] = {}

    def wanted(self, problem: Problem) -> list[str]:
        return [attribute for attribute in self.aligner.attributes if attribute in problem.ratings]

    def neighbours(self, problem: Problem, k: int) -> list[Case]:
        return [match.case for match in self.index.nearest(problem, k)]

    def sentences(self, case: Case, attribute: str) -> list[Sentence]:
        if case.ref not in self._aligned:
            self._aligned[case.ref] = self.aligner.align(case.evidence)
        found = [
            Sentence(text, attribute=attribute, sources=(case.ref,), support=1)
            for text in self._aligned[case.ref].get(attribute, ())
        ]
        return list(map(labelled, found)) if self.options.entities else found

    def assemble(self, sentences: Iterable[Sentence], neighbours: int) -> Draft:
        """A sentence aligned to two attributes is offered once."""
        distinct: dict[str, Sentence] = {}
        for sentence in sentences:
            distinct.setdefault(sentence.text, sentence)
        return Draft(tuple(distinct.values()), neighbours)


class Base(Composer):
    """Algorithm 4.1: the best match's aligned sentences."""

    name = "base"

    def propose(self, problem: Problem) -> Draft:
        best = self.neighbours(problem, 1)
        found = (s for case in best for name in self.wanted(problem) for s in self.sentences(case, name))
        return self.assemble(found, len(best))


class Transformational(Composer):
    """Algorithm 4.2: each attribute's sentences come from the first neighbour with the closest value."""

    name = "xfrm"
    accepts = NeighbourOptions

    def propose(self, problem: Problem) -> Draft:
        neighbours = self.neighbours(problem, self.options.k)
        found = []
        for name in self.wanted(problem):
            # The thesis kept only cases aligned to every attribute. Here others are passed over.
            able = [case for case in neighbours if name in case.ratings and self.sentences(case, name)]
            if able:
                gaps = [abs(case.ratings[name] - problem.ratings[name]) for case in able]
                found += self.sentences(able[gaps.index(min(gaps))], name)
        return self.assemble(found, len(neighbours))


class Compositional(Composer):
    """Algorithm 4.4: for each rating, the prototype of the neighbours' sentences with that rating."""

    name = "comp-k"
    accepts: ClassVar[type[Options]] = NeighbourOptions

    def propose(self, problem: Problem) -> Draft:
        cases = self.pool(problem)
        found = []
        for name in self.wanted(problem):
            ranked = self.prototypes(cases, name, problem.ratings[name])
            if sentence := next((s for s in ranked if s.text not in problem.avoid), None):
                found.append(sentence)
        return self.assemble(found, len(cases))

    def pool(self, problem: Problem) -> Sequence[Case]:
        return self.neighbours(problem, self.options.k)

    def prototypes(self, cases: Sequence[Case], name: str, value: int) -> list[Sentence]:
        """The sentences for one rating, the most typical first."""
        group = [s for case in cases if case.ratings.get(name) == value for s in self.sentences(case, name)]
        return [group[row] for row in TermSpace([keywords(s.text) for s in group]).by_centrality()]


class CompositionalOverAll(Compositional):
    """COMP_N: prototypes of the whole case base, which are the same for every query."""

    name = "comp-n"
    accepts = SeedOptions

    def fit(self) -> None:
        super().fit()
        self._prototypes: dict[tuple[str, int], list[Sentence]] = {}

    def pool(self, problem: Problem) -> Sequence[Case]:
        return self.cases

    def prototypes(self, cases: Sequence[Case], name: str, value: int) -> list[Sentence]:
        if (name, value) not in self._prototypes:
            self._prototypes[name, value] = super().prototypes(cases, name, value)
        return self._prototypes[name, value]
