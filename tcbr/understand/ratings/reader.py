"""Part a message into ratings and her own words. Whatever is not plainly a rating stays hers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from types import MappingProxyType

from spacy.tokens import Doc

from tcbr.spec import Spec
from tcbr.understand.claims import Strength
from tcbr.understand.ratings.clauses import Clause, split_clauses, start_of, text_of, words_left
from tcbr.understand.ratings.lexicon import Role
from tcbr.understand.ratings.pairs import SCORES, Pair, pair_up
from tcbr.understand.ratings.requests import count_opening_clauses
from tcbr.understand.ratings.scores import Progress, RatingsReading, assign, rate
from tcbr.understand.ratings.terms import Term, read_terms

# In a longer message a figure is one detail among many, so all of it is kept and the rating is asked for.
_MOST_WORDS_OF_PROSE = 25
_MOST_WORDS = 60
_MOST_TOKENS = 200
_OPENING_TOKENS = 40
_UNCLEAR = "I couldn't tell which rating that is for. You can name it, as in “{name} {score}”."


def read_ratings(
    doc: Doc,
    spec: Spec,
    asking: str | None = None,
    given: Mapping[str, int] = MappingProxyType({}),
    last: str | None = None,
) -> RatingsReading:
    """A bare score is for the aspect just asked about, and a bare correction is for the `last` one rated."""
    names = [attribute.name for attribute in spec.attributes]
    progress = Progress(spec, asking if asking in names else None, given, last if last in names else None)
    if len(doc) > _MOST_TOKENS or sum(token.is_alpha for token in doc) > _MOST_WORDS:
        terms = read_terms(doc[:_OPENING_TOKENS], spec, None)
        clauses = split_clauses(terms)
        opening = count_opening_clauses(clauses[:-1])
        start = terms[start_of(clauses[opening], terms)].span.start if opening else 0
        return RatingsReading(words=doc[start:].text)
    terms = read_terms(doc[:], spec, progress.asking)
    if all(term.role in (Role.COURTESY, Role.STOP, Role.COMMA) for term in terms):
        return RatingsReading()
    if reading := _read_whole(terms, progress):
        return reading
    clauses = split_clauses(terms)
    if opening := count_opening_clauses(clauses):
        if opening == len(clauses):
            return RatingsReading()
        terms = terms[start_of(clauses[opening], terms) :]
    reading = _read_whole(terms, progress) if opening else None
    return reading or _read_among_prose(terms, progress) or RatingsReading(words=text_of(terms))


def _read_whole(terms: Sequence[Term], progress: Progress) -> RatingsReading | None:
    """The reading of a message that holds nothing but ratings."""
    pairs = pair_up(terms)
    roles = {term.role for term in terms}
    if not pairs or (Role.VERDICT in roles and _reports_a_promise(terms)):
        return None
    scores = assign(pairs, progress)
    if scores is None or not (scores or Role.CHANGE in roles or Role.DONE in roles):
        if roles & {Role.VERDICT, Role.TOO} or not roles & set(SCORES):
            return None
        return RatingsReading(doubt=_UNCLEAR.format(name=progress.names[0], score=progress.spec.scale.high))
    # "Excellent" answers the question, and "change room to poor" is an order. Any other verdict is a remark.
    answers = all(pair.is_bare for pair in pairs) and Role.IS not in roles and len(pairs) == 1
    stated = answers or (Role.CHANGE in roles and Role.IS not in roles)
    reading = rate(scores, progress, Strength.STATED if stated else Strength.INFERRED)
    reopened = [name for pair in pairs if pair.terms[0].role is Role.CHANGE for name in pair.aspects]
    remarks = any(term.meaning.describes or (term.role is Role.VERDICT and not stated) for term in terms)
    words = text_of(terms) if remarks else ""
    return replace(reading, reopened=tuple(name for name in reopened if name not in scores), words=words)


def _reports_a_promise(terms: Sequence[Term]) -> bool:
    """True of "it should be a great stay", which says what she expected and not what she found."""
    hedged = any(
        term.span.text.lower() in ("be", "been", "said", "should", "want", "would") for term in terms
    )
    return hedged and any(term.role in (Role.IS, Role.ASPECT) for term in terms)


def _read_among_prose(terms: list[Term], progress: Progress) -> RatingsReading | None:
    """The reading of a short message in which some clauses are only ratings."""
    clauses = split_clauses(terms)
    runs = [(rates, list(run)) for rates, run in groupby(clauses, _may_rate)]
    prose = [term for rates, run in runs if not rates for clause in run for term in clause]
    if not prose or sum(token.is_alpha for term in prose for token in term.span) > _MOST_WORDS_OF_PROSE:
        return None
    pairs: list[Pair] = []
    cut: list[Clause] = []
    for run in (run for rates, run in runs if rates):
        first, end = terms.index(run[0][0]), terms.index(run[-1][-1]) + 1
        found = pair_up(terms[first:end])
        if found and _stands_apart(found, terms[:first], terms[end:], prose, progress.asking):
            pairs += found
            cut += [clause for clause in run if not any(map(_is_a_remark, clause))]
    scores = assign(pairs, progress)
    if not scores or not any(term.role is Role.FIGURE for clause in cut for term in clause):
        return None
    reading = rate(scores, progress, Strength.INFERRED)
    # Beside prose, a figure that is off the scale is a room number or a price.
    return None if reading.doubt else replace(reading, words=words_left(terms, clauses, cut))


def _may_rate(clause: Clause) -> bool:
    roles = {term.role for term in clause}
    return Role.PROSE not in roles and bool(roles & {*SCORES, Role.DENIED, Role.CORRECTION, Role.HESITATION})


def _is_a_remark(term: Term) -> bool:
    return term.role is Role.VERDICT or term.meaning.describes


def _stands_apart(
    pairs: list[Pair], before: list[Term], after: list[Term], prose: list[Term], asking: str | None
) -> bool:
    """Whether the ratings mean the same whatever the prose around them says."""
    score = pairs[0].score
    if score is None or (after and after[0].span.text == "?"):
        return False
    if any(pair.sweep for pair in pairs):
        # In "all 5s but the room was filthy", the prose takes the room out of "all".
        return not any(term.role is Role.ASPECT for term in prose)
    if pairs[0].is_bare and score.role is Role.FIGURE:
        # In "the room was tiny so 2", the figure may be for the room whatever was asked.
        if any(term.role is Role.ASPECT and term.meaning.aspect != asking for term in before):
            return False
        return score.span.text.lower() != "one" and not (before and any(term in prose for term in after))
    # "We had the annexe, room 5, for a week" goes on around the figure.
    enclosed = all(side and side[edge].role is not Role.STOP for side, edge in ((before, -1), (after, 0)))
    return len(pairs) > 1 or len(score.span) > 1 or not enclosed
