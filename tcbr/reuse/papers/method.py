"""What the papers' methods share: checked options, and following the live case base."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tcbr.cases import Case, Draft, Problem, Sentence
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.text.sentences import split_sentences


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Method(ABC):
    """A subclass names its options, learns in `fit` and answers in `propose`."""

    name: ClassVar[str]
    accepts: ClassVar[type[Options]] = Options

    def __init__(self, index: Index, cache: Path | None = None, **options: Any) -> None:
        self.index = index
        self.options: Any = self._checked(options)
        self._fitted: int | None = None

    def draft(self, problem: Problem, seed: int = 0) -> Draft:
        """The papers' methods are deterministic, so `seed` changes nothing."""
        if self._fitted != self.index.version:
            self.cases = [case for case in self.index.cases.values() if case.evidence]
            self.fit()
            self._fitted = self.index.version
        proposed = self.propose(problem) if self.cases else Draft()
        typed = [Sentence(text, origin="typed") for text in problem.own]
        offered = [sentence for sentence in proposed.sentences if sentence.text not in problem.avoid]
        return Draft((*typed, *offered), proposed.neighbours)

    @abstractmethod
    def fit(self) -> None:
        """Learn from `self.cases`."""

    @abstractmethod
    def propose(self, problem: Problem) -> Draft: ...

    def _checked(self, options: dict[str, Any]) -> Options:
        try:
            return self.accepts(**options)
        except ValidationError as error:
            first = error.errors()[0]
            option = str(first["loc"][0])
            if first["type"] != "extra_forbidden":
                raise TcbrError(
                    f"{self.name} cannot use {option}={options[option]!r}. {first['msg']}."
                ) from error
            known = ", ".join(self.accepts.model_fields) or "none"
            raise TcbrError(f"{self.name} has no option {option!r}. Its options: {known}.") from error


def verbatim(case: Case) -> Draft:
    """A case's solution, offered as it stands."""
    sentences = (Sentence(text, sources=(case.ref,), support=1) for text in split_sentences(case.evidence))
    return Draft(tuple(sentences), neighbours=1)
