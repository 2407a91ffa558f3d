"""Part a message into ratings and her own words. Whatever is not plainly a rating stays hers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from spacy.tokens import Doc

from tcbr.spec import Spec
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.ratings.clauses import after_clause, split_clauses, without_request
from tcbr.understand.ratings.lexicon import WORDS, Role
from tcbr.understand.ratings.pairs import CORRECTING, SCORES, Pair, Progress, assign, pair_up
from tcbr.understand.ratings.terms import Term, read_terms

# In a longer message a figure is one detail among many, so all of it is kept and the rating is asked for.
_MOST_UNLISTED_WORDS = 16
_MOST_TOKENS = 120
_UNCLEAR = "I couldn't tell which rating that is for. You can name it, as in “{name} {score}”."


@dataclass(slots=True)
class RatingsReading:
    """`reopened` aspects are to be asked again. `words` belong in her review, and `doubt` in the reply."""

    ratings: dict[str, Claim[int]] = field(default_factory=dict)
    skipped: tuple[str, ...] = ()
    reopened: tuple[str, ...] = ()
    words: str = ""
    doubt: str = ""


def read_ratings(
    doc: Doc,
    spec: Spec,
    asking: str | None = None,
    given: Mapping[str, int] | None = None,
    last: str | None = None,
) -> RatingsReading:
    """A bare score is for the aspect just asked about, and a bare correction is for the `last` one rated."""
    progress = Progress([one.name for one in spec.attributes], spec.scale, asking, given or {}, last)
    terms = read_terms(doc[:_MOST_TOKENS], spec, asking)
    rest = without_request(terms)
    if len(doc) > _MOST_TOKENS or sum(term.role is Role.PROSE for term in rest) > _MOST_UNLISTED_WORDS:
        return RatingsReading(words=_text_from(rest or terms))
    if all(term.role in (Role.COURTESY, Role.STOP, Role.COMMA) for term in rest):
        return RatingsReading()
    # The opening of "room rating? 4" only looks like a request, so the whole message is tried first.
    reading = _read_whole(terms, progress) or _read_whole(rest, progress) or _read_among_prose(rest, progress)
    return reading or RatingsReading(words=_text_from(rest))


def _read_whole(terms: list[Term], progress: Progress) -> RatingsReading | None:
    """The reading of a message that holds nothing but ratings."""
    pairs, roles = pair_up(terms), {term.role for term in terms}
    scores = assign(pairs, progress)
    if scores is None and not roles & {Role.VERDICT, Role.TOO}:
        return RatingsReading(doubt=_UNCLEAR.format(name=progress.names[0], score=progress.scale.high))
    if scores is None or not pairs or not (scores or roles & {Role.CHANGE, Role.DONE, Role.REST}):
        return None
    words = _text_from(terms) if any(term.is_remark for term in terms) else ""
    reading = _rate(scores, progress, words)
    reopened = (name for pair in pairs if Role.CHANGE in pair.corrects for name in pair.aspects)
    reading.reopened = tuple(name for name in reopened if name not in scores)
    return None if words and _may_be_a_room_number(pairs) else reading


def _read_among_prose(terms: list[Term], progress: Progress) -> RatingsReading | None:
    """The reading of a short message in which some clauses are only ratings."""
    pairs, words = [], terms
    for run in (list(run) for rates, run in groupby(split_clauses(terms), _may_rate) if rates):
        start, end = terms.index(run[0][0]), terms.index(run[-1][-1]) + 1
        found = pair_up(terms[start:end])
        if found and _stands_apart(found, terms[:start], terms[end:], progress.asking):
            pairs += found
            # Only an opening answer is cut, as in "2, it was cold". "Service 1." may be a sentence of hers.
            answers = start == 0 and terms[end:] and (len(found) > 1 or terms[end].role is not Role.STOP)
            if answers and not any(term.is_remark or term.span.text == "." for term in terms[:end]):
                words = after_clause(run[-1], terms)
    scores = assign(pairs, progress)
    if not scores or not any(score.role is Role.FIGURE for score in scores.values()):
        return None
    reading = _rate(scores, progress, _text_from(words))
    # Beside prose, a figure that is off the scale is a room number or a price.
    return None if reading.doubt or _may_be_a_room_number(pairs) else reading


def _may_rate(clause: list[Term]) -> bool:
    roles = {term.role for term in clause}
    return Role.PROSE not in roles and bool(roles & (SCORES | CORRECTING))


def _stands_apart(pairs: list[Pair], before: list[Term], after: list[Term], asking: str | None) -> bool:
    """Whether the ratings mean the same whatever the prose around them says."""
    score = pairs[0].score
    if score is None or (after and after[0].span.text == "?"):
        return False
    if any(pair.sweeps for pair in pairs):
        # In "all 5s but the room was filthy", the prose takes the room out of "all".
        prose = (clause for clause in split_clauses(before) + split_clauses(after) if not _may_rate(clause))
        return not any(term.role is Role.ASPECT for clause in prose for term in clause)
    if pairs[0].aspects or score.role is not Role.FIGURE:
        return True
    # In "the room was tiny so 2", the figure may be for the room whatever was asked.
    elsewhere = any(term.role is Role.ASPECT and term.aspect != asking for term in before)
    enclosed = before and len(score.span) == 1 and any(term.role is Role.PROSE for term in after)
    # "A solid 3 star" is a class of hotel, and "one" may begin a list.
    is_class = score.span[-1].norm_ == "star" and score.rating != 1
    return not (elsewhere or enclosed or is_class or score.span.text.lower() == "one")


def _may_be_a_room_number(pairs: list[Pair]) -> bool:
    """True of "Room 1. It was damp" and "the annexe, room 5, for a week", but not "room 2, it was damp"."""
    figures = [pair.score.span for pair in pairs if pair.score and pair.score.role is Role.FIGURE]
    if len(figures) != 1 or len(figures[0]) > 1 or figures[0].start == 0:
        return False
    noun = figures[0][0].nbor(-1)
    return noun.norm_ in WORDS["numbered"].split(", ") and (noun.i > 0 or noun.doc[2:3].text in ".!\n")


def _rate(scores: Mapping[str, Term], progress: Progress, words: str) -> RatingsReading:
    low, high, reading = progress.scale.low, progress.scale.high, RatingsReading(words=words)
    for name in filter(scores.__contains__, progress.names):
        score = scores[name]
        copied = progress.given.get(score.aspect or progress.last or "")
        rating = copied if score.role is Role.SAME else score.rating
        if score.role in (Role.SKIP, Role.DONE):
            reading.skipped += (name,)
        elif rating is None:
            reading.doubt = f"Ratings go from {low} to {high}, so I can't use {score.span!s:.20} for {name}."
        else:
            strength = Strength.INFERRED if score.is_remark else Strength.STATED
            reading.ratings[name] = Claim((score.span,), rating, strength)
    return reading


def _text_from(terms: list[Term]) -> str:
    return terms[0].span.doc[terms[0].span.start :].text if terms else ""
