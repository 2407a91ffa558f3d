"""From a new problem to a draft: gather the neighbours' actions, adapt them, choose, put in order."""

from math import fsum
from pathlib import Path

from threadpoolctl import ThreadpoolController

from tcbr.cases import Draft, Problem, Sentence
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.reuse.actions.action import Action, read_action
from tcbr.reuse.actions.adapt import Adapter
from tcbr.reuse.actions.expectation import expected_keywords
from tcbr.reuse.actions.grounds import Grounds
from tcbr.reuse.actions.neighbours import Neighbour, Neighbourhood, counted_keywords
from tcbr.reuse.actions.select import ActionChooser, Candidate, first_that_fit
from tcbr.reuse.actions.split import shortenings
from tcbr.reuse.actions.taken import Taken
from tcbr.reuse.actions.usage import Usage
from tcbr.reuse.actions.wording import awkwardness, is_cut_short, stands_alone, stutters
from tcbr.text.details import find_details
from tcbr.text.glossary import Glossary
from tcbr.text.keywords import keywords

_THREADS = ThreadpoolController()
_MOST_BLANKS = 3
# Each of these faults raises how much a sentence must add to the draft's cosine to be offered.
_BLANK, _MARK, _AWKWARD, _CONDITIONAL = 0.002, 0.006, 0.01, 0.015
# "No injury" is the outcome of checking for one, so it does not rule out the check.
_CHECKED_FOR = frozenset(keywords("injury harm pain damage leak defect allergy"))


class ActionComposer:
    def __init__(self, index: Index, cache: Path | None = None, **options: object) -> None:
        if options:
            raise TcbrError(f"The default method takes no options. Remove: {', '.join(options)}.")
        self._index = index
        self._usage = Usage(index)

    def uses_kinds(self) -> bool:
        if not self._usage.describes(self._index):
            self._usage = Usage(self._index)
        return bool(self._index.spec.kinds) and self._usage.kinds_fit

    def draft(self, problem: Problem, seed: int = 0) -> Draft:
        """The seed is unused, because a record of actions needs no variety of wording."""
        asked = problem if self.uses_kinds() else Problem(problem.text)
        near = Neighbourhood(self._index, asked, self._usage.is_terse)
        if not near.members:
            return Draft()
        taken = Taken(near.members, self._index.glossary)
        offers = _Offers(near, taken, self._index.glossary, self._usage, problem.avoid)
        if near.kind:
            chosen = first_that_fit(offers.grounded(Grounds(self._index, problem, near)))
        else:
            # The matrices are small, and waking BLAS's threads for them doubles a draft's time.
            with _THREADS.limit(limits=1):
                expected = expected_keywords(near, self._usage)
                chosen = ActionChooser(offers.actions, offers.prepare, expected).choose(len(near.members))
        chosen.sort(key=lambda candidate: taken.position(candidate.supporters))
        return Draft(tuple(candidate.sentence for candidate in chosen), len(near.members) if chosen else 0)


class _Offers:
    """The neighbours' distinct actions, each from the nearest case that took it."""

    def __init__(
        self, near: Neighbourhood, taken: Taken, glossary: Glossary, usage: Usage, avoid: frozenset[str]
    ) -> None:
        self._near, self._taken, self._glossary = near, taken, glossary
        self._denied = near.denied - _CHECKED_FOR
        self._adapter = Adapter(near, glossary, usage)
        self._refused = [read_action(glossary, text) for text in avoid]
        self._seen = set(avoid)
        offers: dict[str, tuple[Action, Neighbour]] = {}
        for _, _, action, neighbour in taken.takings:
            if action.text not in offers:
                offers[action.text] = action, neighbour
                for shortened in shortenings(action.text):
                    offers.setdefault(shortened, (read_action(glossary, shortened), neighbour))
        self.actions = [action for action, _ in offers.values()]
        self._sources = [source for _, source in offers.values()]

    def grounded(self, grounds: Grounds) -> list[Candidate]:
        """The actions that the report gives grounds for. Those that the nearest cases took come first."""
        votes = {member.case.ref: member.similarity**2 for member in self._near.members}
        found = (
            self.prepare(at)
            for at, (action, source) in enumerate(zip(self.actions, self._sources, strict=True))
            if grounds.support(action, {source.case.ref, *self._taken.supporters(action, set())})
        )
        # Adapting can cost an action its support, as when it names an item that the report does not.
        kept = [each for each in found if each and grounds.support(each.action, each.supporters.keys())]

        def rank(each: Candidate) -> tuple[float, ...]:
            """Of two wordings, the better has more of the report's words, or else is the commoner."""
            echoed = len(each.keywords.keys() & self._near.problem_keywords.keys())
            usual = sum(theirs.text == each.action.text for theirs in each.supporters.values())
            return not each.sentence.spans, fsum(map(votes.__getitem__, each.supporters)), echoed, usual

        return sorted(kept, key=rank, reverse=True)

    def prepare(self, at: int) -> Candidate | None:
        action, source, near = self.actions[at], self._sources[at], self._near
        if not self._suits(action):
            return None
        sentence = self._adapter.adapt(action.text, source)
        words = counted_keywords(_without_blanks(sentence))
        if sentence.text in self._seen or len(sentence.blanks) > _MOST_BLANKS or not words:
            return None
        if stutters(sentence.text) and not stutters(action.text):
            return None
        self._seen.add(sentence.text)
        # A case that says "back into the wheelchair" does not support "back onto the trolley".
        items = {d.value for d in find_details(sentence.text) if d.kind == "item"}
        items -= near.problem_keywords.keys()
        supporters = {source.case.ref: action} | self._taken.supporters(action, items)
        cost = sum(_BLANK if span.kind == "blank" else _MARK for span in sentence.spans)
        cost += _AWKWARD * awkwardness(action) + _CONDITIONAL * near.is_conditional(supporters)
        return Candidate(
            Sentence(sentence.text, sources=tuple(supporters), spans=sentence.spans, support=len(supporters)),
            action,
            supporters,
            words,
            cost,
        )

    def _suits(self, action: Action) -> bool:
        echoes = action.keywords.keys() == self._near.problem_keywords.keys()
        return (
            stands_alone(action)
            and not echoes
            and self._denied.isdisjoint(action.gist)
            and not is_cut_short(action, self._glossary, self._near.words())
            and not any(action.says(other) for other in self._refused)
        )


def _without_blanks(sentence: Sentence) -> str:
    text = sentence.text
    for span in reversed(sentence.blanks):
        text = text[: span.start] + text[span.end :]
    return text
