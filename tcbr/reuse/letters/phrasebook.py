"""The past sentences that may be said in one letter, and which of them would sound best next."""

import math
import random
import re
import zlib
from collections import Counter, defaultdict
from typing import NamedTuple

from tcbr.cases import Case, Problem, Sentence
from tcbr.retrieve.translation import TranslationModel
from tcbr.reuse.letters.phrases import SINGULAR, SLOT, Phrase, house_words, phrase_sources
from tcbr.reuse.letters.review import Review, mood_of
from tcbr.reuse.letters.suitability import is_borne_out, suits_mood
from tcbr.reuse.papers.space import terms

_LATELY = 20
# A reply to a review in this mood says this many times more about the voice to use.
_ALIKE = 6
_OPENING = 11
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
    """What all hotels' replies teach. `stars` names the field that holds a review's stars."""

    model: TranslationModel
    phrases: dict[Phrase, list[Case]]
    oddities: Counter[Phrase]
    stars: str


class Phrasebook:
    """`said` counts the keywords of the letter so far, and `done` has what its sentences did."""

    def __init__(
        self, learned: Learned, problem: Problem, review: Review, own: list[Case], ends: list[Sentence]
    ) -> None:
        self.said, self.done, self.openings = Counter[str](), set[str](), set[str]()
        self.triples = set[tuple[str, ...]]()
        self.ends = Counter(term for sentence in ends for term in terms(sentence.text))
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

    def best(self, phrases: list[Phrase]) -> Phrase | None:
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

    def say(self, phrase: Phrase, text: str, part: str) -> Sentence:
        self.said.update(terms(text))
        self.triples |= _triples(text)
        self.openings.add(text[:_OPENING])
        self.done |= phrase.acts
        cases = self.sources[phrase]
        return Sentence(text, attribute=part, sources=tuple(c.ref for c in cases[:-6:-1]), support=len(cases))


def _triples(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))
