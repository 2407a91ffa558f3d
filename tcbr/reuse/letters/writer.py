"""The body of one letter: which parts this review calls for, each as a past sentence."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from tcbr.cases import Sentence
from tcbr.reuse.letters.naming import joined
from tcbr.reuse.letters.passages import blank
from tcbr.reuse.letters.phrasebook import Phrasebook
from tcbr.reuse.letters.phrases import SLOT, Phrase
from tcbr.reuse.letters.points import GRAVE, LISTS
from tcbr.reuse.letters.review import Review
from tcbr.reuse.letters.suitability import CUES
from tcbr.reuse.letters.words import WORDS, finder
from tcbr.reuse.papers.space import terms

_MOST_STAFF = 6
_HER_REVIEW = frozenset(terms("feedback review comments"))
_AGAIN = finder("again, once more")


class Writer:
    def __init__(self, book: Phrasebook, review: Review, hotel: str, signature: list[Sentence]) -> None:
        self.book, self.review, self.hotel = book, review, hotel.title().split()
        self.signed = re.findall(r"\w+", " ".join(sentence.text for sentence in signature).title())

    def body(self) -> Iterator[Sentence]:
        review, mood = self.review, self.review.mood
        if review.visit.occasion and mood == "happy" and not review.aggrieved:
            yield from self._frame("thanks", review.visit.occasion)
        yield from self._part("thanks", {"glad", "cheer"}, CUES["telling"] if review.aggrieved else None)
        if review.liked_stay and not review.praised:
            yield from self._part("glad", set(), CUES["returned"])
        yield from self._points(list(review.praised), "praised")
        yield from self._staff()
        if review.aggrieved and GRAVE.issuperset(review.regretted):
            yield from self._part("sorry", set(), CUES["partial"]) or [blank("your apology", "sorry")]
        yield from self._points(review.regretted, "faulted")
        yield from self._points(
            [point for point in review.faulted if point not in review.regretted], "faulted"
        )
        # A letter that has named her points needs no padding.
        if review.aggrieved:
            yield from self._part("act", set(), CUES["resolute"])
        elif review.has_other_complaints and not review.faulted:
            yield from self._part("note", {"act"})
        elif not (review.praised or review.faulted):
            yield from self._part("cheer", set())
        is_lost = mood == "unhappy" or (mood == "mixed" and review.visit.will_not_return)
        yield from self._part("close", set(), CUES["humble"] if is_lost else None)

    def _part(self, act: str, also: set[str], prefer: re.Pattern[str] | None = None) -> list[Sentence]:
        """A sentence that does this, unless the letter already has. It may `also` do what is still undone."""
        allowed = {act, *also} - self.book.done
        fitting = [
            phrase
            for phrase in self.book.sources
            if act in phrase.acts and phrase.acts <= allowed and not phrase.points and SLOT not in phrase.text
            if act == "close" or not _AGAIN.search(phrase.text)
        ]
        fresh = [p for p in fitting if _HER_REVIEW.isdisjoint(self.book.said.keys() & terms(p.text))]
        # Cheer is only padding, so it is left out if it would speak of her review again.
        phrase = self.book.best(_preferring(fresh if fresh or act == "cheer" else fitting, prefer))
        return [self.book.say(phrase, phrase.text, act)] if phrase else []

    def _staff(self) -> list[Sentence]:
        # The reader may take a word of the hotel's name for a person's.
        named = [name for name in self.review.staff if name not in self.hotel]
        # Whoever signs the letter cannot pass her thanks on to himself, however she spells his name.
        staff = [name for name in named if not get_close_matches(name.split()[-1], self.signed, cutoff=0.85)]
        is_signer_named, words = staff != named, WORDS["reply"]
        names = joined([*staff, words["colleagues"]]) if len(staff) <= _MOST_STAFF else words["all_named"]
        return self._frame("cheer", names, is_signer_named) if named else []

    def _frame(self, act: str, names: str, is_personal: bool = False) -> list[Sentence]:
        frames = [p for p in self.book.sources if act in p.acts and SLOT in p.text]
        phrase = self.book.best([p for p in frames if bool(CUES["personal"].search(p.text)) == is_personal])
        return [self.book.say(phrase, phrase.text.replace(SLOT, names), act)] if phrase else []

    def _points(self, points: list[str], how: str) -> Iterator[Sentence]:
        """Sentences written about these very points, or one about others with these put in their place."""
        left = list(points)
        unused = [phrase for phrase in self.book.sources if phrase.points or SLOT in phrase.text]
        while left:
            fitting = [phrase for phrase in unused if self._answers(phrase, how)]
            plain = [LISTS["points"][point][how] for point in left]
            names = [
                (self.review.praised if how == "praised" else self.review.faulted)[point] for point in left
            ]
            exact = [p for p in fitting if SLOT not in p.text and p.points <= set(left)]
            # No stock phrase will do for a theft or an illness.
            frames = [p for p in fitting if SLOT in p.text and not p.points and GRAVE.isdisjoint(left)]
            # A sentence for each point would read like a form.
            if frames:
                exact = [p for p in exact if p.points == set(left) and names == plain]
            if how == "faulted":
                frames = self._true_frames(frames, left)
            elif welcomes := [p for p in frames if CUES["returned"].search(p.text)]:
                exact, frames = [], welcomes
            fresh = [p for p in exact + frames if not p.acts & self.book.done & {"sorry", "note"}]
            if not (phrase := self.book.best(fresh or exact + frames)):
                yield blank(f"your answer about {joined(names)}", how)
                return
            yield self.book.say(phrase, phrase.text.replace(SLOT, joined(names)), how)
            unused.remove(phrase)
            left = [point for point in left if phrase.points and point not in phrase.points]

    def _true_frames(self, frames: list[Phrase], points: list[str]) -> list[Phrase]:
        """The frames that say rightly whether these complaints are her first, her last, or mere remarks."""
        review, is_later = self.review, bool(self.review.regretted) and points != self.review.regretted
        has_more = review.has_other_complaints and points[-1] == [*review.faulted][-1]
        # An unhappy guest is owed an apology for her whole stay.
        has_more |= review.mood == "unhappy" and "sorry" not in self.book.done
        for cue, fits in {"further": is_later, "open_ended": has_more}.items():
            frames = [p for p in frames if bool(CUES[cue].search(p.text)) == fits] or frames
        # A remark may have been no complaint, so nothing is promised.
        return [p for p in frames if (p.acts == {"note"}) == review.only_remarks] or frames

    def _answers(self, phrase: Phrase, how: str) -> bool:
        if phrase.acts & {"close", "thanks"}:
            return False
        if how == "praised":
            whole = (self.review.mood != "happy" or self.review.aggrieved) and CUES["whole_stay"].search(
                phrase.text
            )
            return "glad" in phrase.acts and not phrase.contrite and not whole
        is_owed = self.review.aggrieved and "sorry" not in self.book.done
        return not phrase.warm and bool(phrase.acts & ({"sorry"} if is_owed else {"sorry", "note", "act"}))


def _preferring(phrases: list[Phrase], cue: re.Pattern[str] | None) -> list[Phrase]:
    return [phrase for phrase in phrases if cue and cue.search(phrase.text)] or phrases
