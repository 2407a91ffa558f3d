"""Answers that take no reasoning. A figure means little unless it beats these."""

from dataclasses import replace

from tcbr.cases import Draft, Problem, Sentence, Span
from tcbr.reuse.papers.best_match import BestMatch
from tcbr.reuse.papers.method import Method, verbatim
from tcbr.reuse.papers.space import space_of


class Constant(Method):
    """The most typical solution, whatever the problem."""

    name = "constant"

    def fit(self) -> None:
        typical = space_of(tuple(case.evidence for case in self.cases)).by_centrality()
        self._answer = verbatim(self.cases[typical[0]])

    def propose(self, problem: Problem) -> Draft:
        return self._answer


class Echo(Method):
    """The problem itself, offered as the solution."""

    name = "echo"

    def fit(self) -> None:
        pass

    def propose(self, problem: Problem) -> Draft:
        return Draft((Sentence(describe(problem)),))


class AllAdapt(BestMatch):
    """The best match with every word marked *adapt*."""

    name = "all-adapt"

    def propose(self, problem: Problem) -> Draft:
        if self.index.spec.kind == "text":
            best = super().propose(problem)
        else:
            best = next((verbatim(match.case) for match in self.index.nearest(problem, 1)), Draft())
        marked = (replace(s, spans=(Span(0, len(s.text), "adapt"),)) for s in best.sentences)
        return replace(best, sentences=tuple(marked))


def describe(problem: Problem) -> str:
    return problem.text or ", ".join(f"{name} {rating}" for name, rating in problem.ratings.items())


BASELINES: dict[str, type[Method]] = {method.name: method for method in (Constant, Echo, AllAdapt)}
