"""Methods that retrieve one case and offer its solution unchanged."""

from pydantic import Field

from tcbr.cases import Draft, Problem
from tcbr.retrieve.translation import TranslationModel
from tcbr.reuse.papers.method import Method, Options, verbatim
from tcbr.reuse.papers.space import DIGITS, Scores, space_of, terms


class BestMatch(Method):
    """The Case Retrieval Net without similarity arcs, as the thesis ran it (3.1.1, 6.2)."""

    name = "crn"

    def fit(self) -> None:
        self.problems = space_of(tuple(case.text for case in self.cases))

    def propose(self, problem: Problem) -> Draft:
        similarity = self.problems.similarity(terms(problem.text))
        return self.reuse(similarity) if similarity.any() else Draft()

    def reuse(self, similarity: Scores) -> Draft:
        return verbatim(self.cases[similarity.argmax()])


class TranslationOptions(Options):
    iterations: int = Field(5, ge=1, le=100)
    smoothing: float = Field(0.2, gt=0, lt=1)


class BestTranslation(Method):
    """The solution most likely to translate into the problem (Lamontagne, section 4)."""

    name = "ibm1"
    accepts = TranslationOptions

    def fit(self) -> None:
        # A solution with no keywords holds only the empty word, which would make it the best match for any
        # common problem.
        self.cases = [case for case in self.cases if terms(case.evidence)] or self.cases
        pairs = [(terms(case.text), terms(case.evidence)) for case in self.cases]
        self.model = TranslationModel(pairs, self.options.iterations)
        self.solutions = self.model.count([solution for _, solution in pairs])

    def propose(self, problem: Problem) -> Draft:
        asked = [term for term in terms(problem.text) if term in self.model.problem_words]
        if not asked:
            return Draft()
        likelihood = self.model.log_likelihood(asked, self.solutions, self.options.smoothing)
        return verbatim(self.cases[likelihood.round(DIGITS).argmax()])
