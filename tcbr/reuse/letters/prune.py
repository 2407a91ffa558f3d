"""A reply pruned to the question (Lamontagne, section 5).

For each question of a message, take the closest case's solution and keep the subset that maximises
P(query | subset) * P(subset | solution).
"""

import re
from collections.abc import Callable, Sequence
from itertools import compress, product
from textwrap import shorten

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from tcbr.cases import Draft, Match, Problem, Sentence, Span
from tcbr.errors import TcbrError
from tcbr.retrieve.translation import TranslationModel
from tcbr.reuse.letters.matching import closest_case, closest_passages
from tcbr.reuse.letters.passages import blank, split_passages
from tcbr.reuse.letters.questions import Question, split_questions
from tcbr.reuse.papers.method import Method, Options
from tcbr.reuse.papers.space import Scores, Terms, terms

Subsets = NDArray[np.bool_]
Objective = Callable[[Subsets], Scores]

EXHAUSTIVE = 5
_MOST_STEPS = 40
_MAX_LINKS = 2_000_000
_SMOOTHING = 0.2
# With few cases, Model 1 learns mostly that every word of a reply translates into its own question, which
# cannot tell one sentence from another. So each word also translates into itself.
_SELF_TRANSLATION = 0.85
# A reply's opening usually is the answer. Keeping it adds this to the log prior, per query word.
_OPENING_BONUS = 0.4
# Below the first closeness, a whole answer is marked for checking.
_SURE, _SAME_QUESTION, _SAME_LETTER = 0.6, 0.9, 0.97
# Only a close match shows that a statement wants an answer.
_STATEMENT_MARGIN = 0.2
_MOST_QUESTIONS = 30
_QUOTED_CHARACTERS = 120
_YES_OR_NO = re.compile(r"(?:yes|no)(?=[.,!;:])", re.IGNORECASE)


class PruneOptions(Options):
    threshold: float = Field(0.47, ge=0, le=1)
    caution: float = Field(0.35, ge=0, le=1)


class Pruner(Method):
    name = "prune"
    accepts = PruneOptions

    def fit(self) -> None:
        pairs = [(terms(case.text), terms(case.evidence)) for case in self.cases]
        self.model = TranslationModel(pairs, max_links=_MAX_LINKS)

    def propose(self, problem: Problem) -> Draft:
        questions = split_questions(problem.text)
        if sum(question.asked for question in questions) > _MOST_QUESTIONS:
            raise TcbrError(f"That asks more than {_MOST_QUESTIONS} questions. Give me a part at a time.")
        if len(questions) > 1 and closest_case(self.index, self.cases, Question(problem.text), _SAME_LETTER):
            questions = [Question(problem.text)]
        said: dict[str, Sentence] = {}
        for at, question in enumerate(questions):
            if question.asked or at < _MOST_QUESTIONS:
                for sentence in self._answer(question):
                    said.setdefault(sentence.text, sentence)
        refs = {ref for sentence in said.values() for ref in sentence.sources}
        return Draft(tuple(said.values()), neighbours=len(refs)) if refs else Draft()

    def _answer(self, question: Question) -> list[Sentence]:
        """What was asked and has no answer becomes a blank, so that it cannot be overlooked."""
        threshold = self.options.threshold + _STATEMENT_MARGIN * (not question.asked)
        best = closest_case(self.index, self.cases, question, threshold)
        if best is None or not (passages := split_passages(best.case.evidence)):
            words = shorten(re.sub(r"[][]", "", question.text), _QUOTED_CHARACTERS, placeholder="…")
            return [blank(f"your answer to “{words}”")] if question.asked else []
        objective = self._objective(
            terms(question.gist), [terms("\n".join(p)) for p in passages], best.similarity
        )
        chosen = best_subset(len(passages), objective)
        # Model 1 would cut "an accessible toilet" from the answer to "is there a disabled loo?"
        chosen[closest_passages(question, passages)] = True
        return [_offered(text, best) for texts in compress(passages, chosen) for text in texts]

    def _objective(self, query: Terms, passages: Sequence[Terms], similarity: float) -> Objective:
        """`log P(query | subset) + log P(subset | solution)`, for each row of subsets."""
        asked = [
            term for term in query if term in self.model.problem_words or any(term in p for p in passages)
        ]
        known = np.array([term in self.model.problem_words for term in asked], dtype=bool)
        learned = [term for term in asked if term in self.model.problem_words]
        lengths = np.array([len(passage) + 1 for passage in passages])
        # Model 1 adds over solution words, so a subset's probabilities follow from its passages'.
        mass = _SELF_TRANSLATION * np.array(
            [[p.count(term) for term in asked] for p in passages], dtype=float
        )
        translated = self.model.translate(learned, self.model.count(passages))
        mass[:, known] += (1 - _SELF_TRANSLATION) * translated * lengths[:, None]
        floor = _SMOOTHING * mass.sum(axis=0) / lengths.sum() + 1e-12
        # The prior is the kept share of the reply, raised to a power. At a power of one per query word
        # nothing is worth deleting, which is right when the stored reply was written for this very question.
        power = len(asked) * (self.options.caution + (1 - self.options.caution) * similarity**3)

        def score(subsets: Subsets) -> Scores:
            likelihood = (1 - _SMOOTHING) * (subsets @ mass) / (subsets @ lengths)[:, None] + floor
            prior = power * np.log(subsets @ lengths / lengths.sum())
            return np.log(likelihood).sum(axis=1) + prior + _OPENING_BONUS * len(asked) * subsets[:, 0]

        return score


def best_subset(size: int, objective: Objective) -> Subsets:
    """The best non-empty subset: exhaustively if there are few, else best-first from single passages."""
    if size <= EXHAUSTIVE:
        subsets = np.array(list(product([True, False], repeat=size))[:-1])
        return subsets[objective(subsets).argmax()]
    singles = np.eye(size, dtype=bool)
    path = [np.ones(size, dtype=bool)]
    chosen = np.zeros(size, dtype=bool)
    for _ in range(min(size, _MOST_STEPS)):
        grown = singles[~chosen] | chosen
        chosen = grown[objective(grown).argmax()]
        path.append(chosen)
    return path[objective(np.array(path)).argmax()]


def _offered(text: str, match: Match) -> Sentence:
    # An opening "Yes" answered the stored question, and would be wrong if the new one is put the other way
    # round.
    verdict = _YES_OR_NO.match(text) if match.similarity < _SAME_QUESTION else None
    doubted = len(text) if match.similarity < _SURE else verdict.end() if verdict else 0
    spans = (Span(0, doubted, "adapt"),) if doubted else ()
    # List items lose their line breaks in a draft, so they need a full stop. An address must not get one.
    if (text[-1].isalnum() or text[-1] == ")") and not set(text.split()[-1]) & set("/@"):
        text += "."
    return Sentence(text, sources=(match.case.ref,), spans=spans, support=1)
