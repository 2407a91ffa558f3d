"""The stored case that answers a question, which may be put in other words or ask for one detail of it."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, pairwise

import numpy as np
from numpy.typing import NDArray

from tcbr.cases import Case, Match, Problem
from tcbr.retrieve.index import Index
from tcbr.reuse.letters.passages import split_passages
from tcbr.reuse.letters.questions import Question
from tcbr.text.encoder import encode
from tcbr.text.keywords import TOKEN, keywords

# A case base this small is encoded whole, in a few seconds. In a larger one, words choose what is encoded.
_ENCODED_WHOLE, _CANDIDATES, _READ_CLOSELY = 300, 25, 8
_MOST_WORDS, _MOST_SENTENCES = 30, 20
_NEARLY_AS_CLOSE = 0.1
_RELATED_WORDS = (0.45, 0.75)
# The weights of likeness to the whole case and to one sentence of its answer, and of the words mentioned.
_WHOLE, _SENTENCE, _MENTIONED = 0.45, 0.35, 0.2
# "Behind the building" is like no question, so the stored question stands in for it. It counts for less as
# the answer grows to this many words.
_ANSWER_WORDS, _STANDING_IN = (0, 25), (1, 0.8)
# Over this range of likeness to the stored question, nothing else comes to matter.
_SAME_QUESTION = (0.8, 1)
# Where every case is about one virus, a question that names it is like them all. That likeness is discounted.
_COMMON_GROUND, _LEAST_LIKENESS, _USUAL_LIKENESS = 0.4, 0.15, 0.25
_SAMPLED, _FEWEST_SAMPLED = 100, 12
# What led up to a question may be about something else, so it can add only this much.
_MOST_FROM_CONTEXT = 0.15
_WORDING_WEIGHT, _CONTEXT_WEIGHT = 0.05, 0.6


def closest_case(index: Index, cases: Sequence[Case], question: Question, threshold: float) -> Match | None:
    found = (each for each in _scored(index, cases, question) if each[1].similarity >= threshold)
    return max(found, key=lambda ranked: ranked[0], default=(0, None))[1]


def closest_passages(question: Question, passages: Sequence[Sequence[str]]) -> list[int]:
    """The places of those with a sentence that is most like the question, or nearly so."""
    sentences = [(at, text) for at, passage in enumerate(passages) for text in passage][:_MOST_SENTENCES]
    likeness = encode(text for _, text in sentences) @ encode([question.gist])[0]
    return [at for at, _ in compress(sentences, likeness >= likeness.max() - _NEARLY_AS_CLOSE)]


def _scored(index: Index, cases: Sequence[Case], question: Question) -> Iterator[tuple[float, Match]]:
    """Each candidate's rank and closeness. The question is read alone, and with what led up to it."""
    readings = [question.gist, f"{question.context} {question.text}".strip()]
    common = _COMMON_GROUND * (_likeness_to_any(cases, readings) - _USUAL_LIKENESS)
    context_counts = not question.follows_another
    wording = _word_pairs(question.text)
    for case in _candidates(index, cases, readings):
        if question.leans and not _mentioned(index, question.context, case):
            continue
        alone, in_context = _closeness(index, case, readings, common)
        # "What are the symptoms" and "what if I have symptoms" differ only in stop words, so those count.
        alike = len(wording & _word_pairs(case.text)) / (len(wording) or 1)
        rank = alone + _WORDING_WEIGHT * alike + _CONTEXT_WEIGHT * in_context * context_counts
        gain = np.clip(in_context - alone, 0, _MOST_FROM_CONTEXT) * context_counts
        yield float(rank), Match(case, min(1, float(alone + gain)))


def _closeness(index: Index, case: Case, readings: list[str], common: NDArray[np.float32]) -> list[float]:
    wanted = encode(readings).T
    asked, whole = encode([case.text, _in_full(case)]) @ wanted
    sentences = encode([*chain(*split_passages(case.evidence))][:_MOST_SENTENCES]) @ wanted
    least = asked * np.interp(len(case.evidence.split()), _ANSWER_WORDS, _STANDING_IN)
    meaning = _WHOLE * np.maximum(whole, least) + _SENTENCE * np.max([*sentences, least], axis=0)
    closeness = meaning + _MENTIONED * np.array([_mentioned(index, each, case) for each in readings]) - common
    return list(closeness + (1 - closeness) * np.interp(asked, _SAME_QUESTION, (0, 1)))


def _candidates(index: Index, cases: Sequence[Case], readings: list[str]) -> list[Case]:
    if len(cases) > _ENCODED_WHOLE:
        near = (match for text in set(readings) for match in index.nearest(Problem(text), _CANDIDATES))
        cases = sorted({match.case.ref: match.case for match in near}.values(), key=lambda case: case.ref)
    stored = encode(case.text for case in cases) + encode(map(_in_full, cases))
    likeness = stored @ encode(readings).sum(axis=0)
    return [cases[at] for at in np.argsort(-likeness, kind="stable")[:_READ_CLOSELY]]


def _likeness_to_any(cases: Sequence[Case], readings: list[str]) -> NDArray[np.float32]:
    """The median for each reading. A few cases cannot show it, so the usual figure makes up the number."""
    sample = encode(map(_in_full, cases[:: len(cases) // _SAMPLED + 1])) @ encode(readings).T
    lacking = max(0, _FEWEST_SAMPLED - len(sample))
    padded = np.pad(sample, ((0, lacking), (0, 0)), constant_values=_USUAL_LIKENESS)
    return np.maximum(np.median(padded, axis=0), _LEAST_LIKENESS)


def _in_full(case: Case) -> str:
    return f"{case.text} {case.evidence}"


def _mentioned(index: Index, question: str, case: Case) -> float:
    """The share of the question's words that the case has. "Puppy" counts for most of "dog"."""
    held = set(index.glossary.problem_terms(f"{case.text}\n{case.evidence}"))
    stored = encode(_content_words(case.text))
    shares, weights = [], []
    for word in _content_words(question):
        if its := index.query_terms(word):
            likeness = 1 if held.intersection(its) else (stored @ encode([word])[0]).max(initial=0)
            shares.append(np.interp(likeness, _RELATED_WORDS, (0, 1)))
            weights.append(index.weight(its[0]))
    return float(np.average(shares, weights=weights)) if shares else 0


def _content_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(TOKEN.findall(text.lower())) if keywords(word)][:_MOST_WORDS]


def _word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(TOKEN.findall(text.lower())))
