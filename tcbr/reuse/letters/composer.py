"""A reply to a review, put together from the sentences of past replies.

The review decides which parts the letter needs. Past sentences that would be untrue of this case are pruned,
and each part takes the one that the review most calls for (Lamontagne's Model 1), in the hotel's own voice.
"""

from collections import defaultdict

from tcbr.cases import Case, Draft, Problem
from tcbr.errors import TcbrError
from tcbr.retrieve.translation import TranslationModel
from tcbr.reuse.letters.ends import greeting, signature
from tcbr.reuse.letters.phrasebook import Learned, Phrasebook
from tcbr.reuse.letters.phrases import oddities, phrase_sources
from tcbr.reuse.letters.review import read_review, stars_of
from tcbr.reuse.letters.writer import Writer
from tcbr.reuse.papers.method import Method, Options
from tcbr.reuse.papers.space import terms

_NEWEST, _NEWEST_OWN = 2000, 300
_MAX_LINKS = 1_000_000


class LetterOptions(Options):
    stars: str = "overall"
    sender: str = "hotel"


class LetterComposer(Method):
    name = "letter"
    accepts = LetterOptions

    def draft(self, problem: Problem, seed: int = 0) -> Draft:
        # Whoever sent a letter signed all of it. Leaving out its picked sentences, as other methods do, would
        # leave nothing to a hotel that sends its drafts unchanged.
        if self._fitted != self.index.version:
            self.cases = [c for c in self.index.cases.values() if c.approved and not c.retired and c.solution]
            self.fit()
            self._fitted = self.index.version
        return super().draft(problem, seed)

    def fit(self) -> None:
        self.cases.sort(key=lambda case: case.fields.get("date", ""))
        self.by_sender: dict[str, list[Case]] = defaultdict(list)
        for case in self.cases:
            if not case.sample:
                self.by_sender[case.fields.get(self.options.sender, "").strip().casefold()].append(case)
        newest = self.cases[-_NEWEST:]
        self.learned = Learned(
            TranslationModel([(terms(c.text), terms(c.solution)) for c in newest], 5, _MAX_LINKS),
            phrase_sources(newest, in_plural=True),
            oddities(phrase_sources(cases[-_NEWEST_OWN:]) for cases in self.by_sender.values()),
            self.options.stars,
        )

    def propose(self, problem: Problem) -> Draft:
        stars = problem.fields.get(self.options.stars, "").strip()
        sender = problem.fields.get(self.options.sender, "").strip()
        if not (given := stars_of(stars)) and stars:
            raise TcbrError(f"{self.options.stars} is {stars[:20]!r}, but stars go from 1 to 5.")
        if not (review := read_review(problem.text, given, problem.fields)):
            return Draft()
        own = self._own(sender.casefold())[-_NEWEST_OWN:]
        others = self.cases[-_NEWEST_OWN:]
        top = greeting(own, others)
        foot = signature(own, others, sender, problem.fields.get("signature", ""))
        book = Phrasebook(self.learned, problem, review, own, [*top, *foot])
        body = list(Writer(book, review, sender, foot).body())
        refs = {ref for sentence in body for ref in sentence.sources}
        return Draft((*top, *body, *foot), neighbours=len(refs)) if refs else Draft()

    def _own(self, sender: str) -> list[Case]:
        """Where only one hotel is ever named, the replies that name none are its too."""
        if len({*self.by_sender, sender} - {""}) <= 1:
            return [case for case in self.cases if not case.sample]
        return self.by_sender.get(sender, []) if sender else []
