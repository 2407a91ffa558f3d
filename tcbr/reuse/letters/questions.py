"""Find the stored question that a message asks, whether it is one question or a whole e-mail."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

from tcbr.cases import Match, Problem
from tcbr.retrieve.index import Index
from tcbr.text.keywords import TOKEN, keywords
from tcbr.text.sentences import split_sentences

_CANDIDATES = 20
_MOST_QUESTIONS = 8
_CONTEXT_SENTENCES = 2
_WORDING_WEIGHT = 0.2
_CONTEXT_WEIGHT = 0.5
_COURTESY = re.compile(
    r"\b(?:hi|hello|dear|please|thanks|thank you|regards|(?:you|please) (?:help|advise|tell me)"
    r"|wondering|(?:like|want) to know)\b",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\b(?:it|that|this|they|them|these|those)\b", re.IGNORECASE)


def without_courtesies(text: str) -> str:
    return _COURTESY.sub("", text)


def closest_question(index: Index, message: str, threshold: float) -> Match | None:
    found = (each for reading in _readings(message) for each in _close(index, *reading, threshold))
    return max(found, key=lambda ranked: ranked[0], default=(0, None))[1]


def _readings(message: str) -> list[tuple[str, str]]:
    """The whole message and each question in it, each with the sentences before it.

    Questions are also tried alone, because the rest of a long e-mail would lower their similarity.
    """
    sentences = split_sentences(message)
    questions = [
        (text, " ".join(sentences[max(0, at - _CONTEXT_SENTENCES) : at]))
        for at, text in enumerate(sentences)
        if text.endswith("?")
    ]
    return list(dict.fromkeys([(message, ""), *questions[:_MOST_QUESTIONS]]))


def _close(index: Index, question: str, context: str, threshold: float) -> Iterator[tuple[float, Match]]:
    """Cases close enough, each with its rank.

    Closeness is the mean of the questions' similarity and the share of this one that the case mentions.
    Words of the context join the question only for a case that has them, so small talk costs nothing.
    """
    plain, context = without_courtesies(question), without_courtesies(context)
    asked = set(index.query_terms(plain))
    around = set(index.query_terms(context)) - asked
    # "Is it safe?" asks about something that was said before.
    leans = bool(around) and len(keywords(plain)) < 2 and bool(_POINTS_BACK.search(plain))
    wording = _word_pairs(question)
    queries = [f"{context} {plain}", plain] if around else [plain]
    matches = {m.case.ref: m for query in queries for m in index.nearest(Problem(query), _CANDIDATES)}
    for match in matches.values():
        stored = set(index.case_terms(match.case))
        held = set(index.glossary.problem_terms(f"{match.case.text}\n{match.case.evidence}"))
        shared = around & stored
        if asked.isdisjoint(held) or (leans and around.isdisjoint(held)):
            continue
        terms = asked | shared
        if around:
            match = Match(match.case, _cosine(index, terms, stored))
        closeness = (match.similarity + _mass(index, terms & held) / _mass(index, terms)) / 2
        if closeness >= threshold:
            # "What are the symptoms" and "what if I have symptoms" differ only in stop words, so those count
            # here.
            alike = len(wording & _word_pairs(match.case.text)) / (len(wording) or 1)
            fitting = _mass(index, shared) / _mass(index, terms) if asked <= held else 0
            yield closeness + _WORDING_WEIGHT * alike + _CONTEXT_WEIGHT * fitting, match


def _mass(index: Index, terms: set[str], power: int = 1) -> float:
    return math.fsum(index.weight(term) ** power for term in terms)


def _cosine(index: Index, first: set[str], second: set[str]) -> float:
    return _mass(index, first & second, 2) / math.sqrt(_mass(index, first, 2) * _mass(index, second, 2))


def _word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(TOKEN.findall(text.lower())))
