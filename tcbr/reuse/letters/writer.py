"""The body of one letter: for each part, the past sentence that this review most calls for."""

import math
import random
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from tcbr.cases import Case, Problem, Sentence
from tcbr.retrieve.translation import TranslationModel
from tcbr.reuse.letters.naming import joined
from tcbr.reuse.letters.passages import blank
from tcbr.reuse.letters.phrases import SINGULAR, SLOT, Phrase, house_words, phrase_sources
from tcbr.reuse.letters.points import GRAVE, LISTS
from tcbr.reuse.letters.review import Review, mood_of
from tcbr.reuse.letters.suitability import CUES, is_borne_out, suits_mood
from tcbr.reuse.letters.words import WORDS, finder
from tcbr.reuse.papers.space import terms

_LATELY = 20
# A reply to a review in this mood says this many times more about the voice to use.
_ALIKE = 6
_OPENING, _MOST_STAFF = 11, 6
_HER_REVIEW = frozenset(terms("feedback review comments"))
_AGAIN = finder("again, once more")
# What a sentence gains from each thing, beside its likeness to the hotel's replies in this mood.
_CALLED_FOR, _OWN_VOICE, _SUPPORT, _SAME_MOOD, _WRITTEN = 0.05, 0.03, 0.005, 0.01, 0.06
_REPETITION, _ODDITY = 0.01, 0.05
# Most sentences say "we", and an "I" among them jars.
_CHANGE_OF_PERSON = 0.04
# Courtesy that runs on is seldom well put, so each word past this many costs something.
_BRIEF, _WORDINESS = 23, 0.015
# A hotel's replies are read one under another, so among sentences this close in worth the review draws lots.
_LOTTERY = 0.02


class Learned(NamedTuple):
    """What all hotels' replies teach. `stars` and `sender` name the fields that hold those."""

    model: TranslationModel
    phrases: dict[Phrase, list[Case]]
    oddities: Counter[Phrase]
    stars: str
    sender: str


class Writer:
    def __init__(
        self, learned: Learned, problem: Problem, review: Review, own: list[Case], ends: list[Sentence]
    ) -> None:
        self.review, self.said, self.done, self.openings = review, Counter[str](), set[str](), set[str]()
        self.triples = set[tuple[str, ...]]()
        self.ends = Counter(term for sentence in ends for term in terms(sentence.text))
        self.signed = re.findall(r"\w+", " ".join(sentence.text for sentence in ends).title())
        self.hotel = problem.fields.get(learned.sender, "").title().split()
        mine, house = phrase_sources(own), house_words(own) | house_words(own[-_LATELY:])
        self.sources = {
            phrase: cases
            for phrase, cases in (learned.phrases | mine).items()
            if phrase.text not in problem.avoid
            and suits_mood(phrase, review)
            and is_borne_out(phrase, review, house if phrase in mine else frozenset())
        }

        def alike(case: Case) -> bool:
            return mood_of(case.fields.get(learned.stars, "")) == review.mood

        self.voice = defaultdict[str, float](float)
        for case in own:
            counts = Counter(terms(case.solution))
            weight = (_ALIKE if alike(case) else 1) / (math.hypot(*counts.values()) or 1)
            for term, count in counts.items():
                self.voice[term] += weight * count
        self.loudness = math.hypot(*self.voice.values()) or 1
        reworded = {s.text for case in own for s in case.sentences if s.origin != "picked"}
        asked, model = terms(problem.text), learned.model
        wordings = model.count([terms(phrase.text) for phrase in self.sources])
        called_for = model.log_likelihood(asked, wordings, 0.5) / max(1, len(asked))
        lot = zlib.crc32(problem.text.encode(errors="replace"))
        self.worth = {
            phrase: _CALLED_FOR * likelihood
            + _OWN_VOICE * (phrase in mine)
            + _SUPPORT * math.log(len(cases))
            + _WRITTEN * (phrase.text in reworded or (bool(phrase.points) and cases[0].sample))
            - _WORDINESS * max(0, len(phrase.text.split()) - _BRIEF)
            - _CHANGE_OF_PERSON * bool(SINGULAR.search(phrase.text))
            - _ODDITY * learned.oddities[phrase]
            + _SAME_MOOD * any(map(alike, cases))
            + _LOTTERY * random.Random(f"{lot}{phrase.text}").random()
            for (phrase, cases), likelihood in zip(self.sources.items(), called_for, strict=True)
        }

    def body(self) -> Iterator[Sentence]:
        review, mood = self.review, self.review.mood
        if review.visit.occasion and mood == "happy" and not review.aggrieved:
            yield from self._frame("thanks", review.visit.occasion)
        yield from self._part("thanks", {"glad", "cheer"}, CUES["telling"] if review.aggrieved else None)
        if mood == "happy" and not review.praised:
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
        allowed = {act, *also} - self.done
        fitting = [
            phrase
            for phrase in self.sources
            if act in phrase.acts and phrase.acts <= allowed and not phrase.points and SLOT not in phrase.text
            if act == "close" or not _AGAIN.search(phrase.text)
        ]
        fresh = [p for p in fitting if _HER_REVIEW.isdisjoint(self.said.keys() & terms(p.text))]
        # Cheer is only padding, so it is left out sooner than thank her twice.
        phrase = self._best(_preferring(fresh if fresh or act == "cheer" else fitting, prefer))
        return [self._say(phrase, phrase.text, act)] if phrase else []

    def _staff(self) -> list[Sentence]:
        named = [name for name in self.review.staff if name not in self.hotel]
        # Whoever signs the letter cannot pass her thanks on to himself, however she spells his name.
        staff = [name for name in named if not get_close_matches(name.split()[-1], self.signed, cutoff=0.85)]
        is_signer_named, words = staff != named, WORDS["reply"]
        names = joined([*staff, words["colleagues"]]) if len(staff) <= _MOST_STAFF else words["all_named"]
        return self._frame("cheer", names, is_signer_named) if named or self.review.dwells_on_staff else []

    def _frame(self, act: str, names: str, is_personal: bool = False) -> list[Sentence]:
        frames = [p for p in self.sources if act in p.acts and SLOT in p.text]
        phrase = self._best([p for p in frames if bool(CUES["personal"].search(p.text)) == is_personal])
        return [self._say(phrase, phrase.text.replace(SLOT, names), act)] if phrase else []

    def _points(self, points: list[str], how: str) -> Iterator[Sentence]:
        """Sentences written about these very points, or one about others with these put in their place."""
        left = list(points)
        unused = [phrase for phrase in self.sources if phrase.points or SLOT in phrase.text]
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
            fresh = [p for p in exact + frames if not p.acts & self.done & {"sorry", "note"}]
            if not (phrase := self._best(fresh or exact + frames)):
                yield blank(f"your answer about {joined(names)}", how)
                return
            yield self._say(phrase, phrase.text.replace(SLOT, joined(names)), how)
            unused.remove(phrase)
            left = [point for point in left if phrase.points and point not in phrase.points]

    def _true_frames(self, frames: list[Phrase], points: list[str]) -> list[Phrase]:
        """The frames that say rightly whether these complaints are her first, her last, or mere remarks."""
        review, is_later = self.review, bool(self.review.regretted) and points != self.review.regretted
        has_more = review.has_other_complaints and points[-1] == [*review.faulted][-1]
        # An unhappy guest is owed an apology for her whole stay.
        has_more |= review.mood == "unhappy" and "sorry" not in self.done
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
        is_owed = self.review.aggrieved and "sorry" not in self.done
        return not phrase.warm and bool(phrase.acts & ({"sorry"} if is_owed else {"sorry", "note", "act"}))

    def _best(self, phrases: list[Phrase]) -> Phrase | None:
        def score(phrase: Phrase) -> float:
            words = terms(phrase.text.replace(SLOT, ""))
            letter = self.ends + self.said + Counter(words)
            likeness = sum(self.voice[term] * count for term, count in letter.items()) / self.loudness
            # Two sentences that open alike read like a form, and so do words that are said again.
            repeated = sum(self.said[term] ** 2 for term in words)
            repeated += 3 * (phrase.text[:_OPENING] in self.openings)
            repeated += 3 * len(self.triples & _triples(phrase.text))
            return (
                likeness / (math.hypot(*letter.values()) or 1) + self.worth[phrase] - _REPETITION * repeated
            )

        return max(phrases, key=score, default=None)

    def _say(self, phrase: Phrase, text: str, part: str) -> Sentence:
        self.said.update(terms(text))
        self.triples |= _triples(text)
        self.openings.add(text[:_OPENING])
        self.done |= phrase.acts
        cases = self.sources[phrase]
        return Sentence(text, attribute=part, sources=tuple(c.ref for c in cases[:-6:-1]), support=len(cases))


def _preferring(phrases: list[Phrase], cue: re.Pattern[str] | None) -> list[Phrase]:
    return [phrase for phrase in phrases if cue and cue.search(phrase.text)] or phrases


def _triples(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))
