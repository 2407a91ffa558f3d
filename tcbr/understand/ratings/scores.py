"""Turn pairs into ratings on the case base's scale, in the light of what has been asked and given."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tcbr.spec import Scale, Spec
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.ratings.lexicon import Meaning, Role
from tcbr.understand.ratings.pairs import Pair
from tcbr.understand.ratings.terms import Term

_CORRECTING = {Role.CORRECTION, Role.HESITATION, Role.CHANGE, Role.DENIED}
_SHORTEST_ROW = 3


@dataclass(frozen=True, slots=True)
class RatingsReading:
    """`reopened` aspects are to be asked again. `words` belong in her review, and `doubt` in the reply."""

    ratings: dict[str, Claim[int]] = field(default_factory=dict)
    skipped: tuple[str, ...] = ()
    reopened: tuple[str, ...] = ()
    words: str = ""
    doubt: str = ""


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the questions have got."""

    spec: Spec
    asking: str | None
    given: Mapping[str, int]
    last: str | None

    @property
    def names(self) -> list[str]:
        return [attribute.name for attribute in self.spec.attributes]

    @property
    def unrated(self) -> list[str]:
        return [name for name in self.names if name not in self.given]


def assign(pairs: Sequence[Pair], progress: Progress) -> dict[str, Term] | None:
    """The score that each aspect ends up with, or None if a score has no clear aspect."""
    scored = [(pair, score) for pair in pairs if (score := pair.score)]
    if row := _row(pairs, progress):
        return dict(zip(row, (score for _, score in scored), strict=True))
    named: dict[str, Term] = {}
    swept: dict[str, Term] = {}
    excepted = {name for pair in pairs if pair.sweep or not pair.score for name in pair.aspects}
    subjects: list[str] = []
    previous: Term | None = None
    for pair, score in scored:
        if score.role is Role.SAME and score.meaning.aspect:
            score = named.get(score.meaning.aspect, score)
        elif score.role in (Role.SAME, Role.TOO) and previous:
            score = previous
        elif score.role is Role.TOO:
            return None
        if pair.sweep or score.role is Role.DONE:
            whole = pair.sweep is Role.ALL and not progress.unrated and score.role is not Role.SKIP
            subjects = [
                name for name in (progress.names if whole else progress.unrated) if name not in excepted
            ]
            swept = dict.fromkeys(subjects, score) | swept
        elif pair.aspects:
            subjects = pair.aspects
            # Two verdicts on one aspect are two remarks, and a figure says it better than either.
            if score.role is Role.VERDICT and not _CORRECTING & set(pair.lead):
                if any(_disagree(named[name], score) for name in subjects if name in named):
                    return None
                subjects = [name for name in subjects if name not in named]
            named |= dict.fromkeys(subjects, score)
        elif score.role is Role.VERDICT and len(scored) > 1 and not _CORRECTING & set(pair.lead):
            # Among other scores, a lone "great" may be small talk.
            continue
        else:
            subjects = _subjects_of_bare(pair, previous, subjects, progress)
            if not subjects:
                return None
            named |= dict.fromkeys(subjects, score)
        previous = score
    return swept | named


def _disagree(earlier: Term, verdict: Term) -> bool:
    return earlier.role is Role.VERDICT and earlier.meaning.level != verdict.meaning.level


def _row(pairs: Sequence[Pair], progress: Progress) -> list[str]:
    """The aspects that "4 5 5 3 4 3" stands for, if there is one score for each."""
    if len(pairs) < _SHORTEST_ROW or any(not pair.is_bare or _CORRECTING & set(pair.lead) for pair in pairs):
        return []
    if any(pair.terms[-1].role not in (Role.FIGURE, Role.SKIP) for pair in pairs):
        return []
    return next((order for order in (progress.names, progress.unrated) if len(order) == len(pairs)), [])


def _subjects_of_bare(
    pair: Pair, previous: Term | None, subjects: list[str], progress: Progress
) -> list[str]:
    corrects = _CORRECTING & set(pair.lead)
    if previous:
        # "Room 4, no wait 3" and "the staff were excellent, 5" go on about the same aspect.
        return subjects if corrects or previous.role is Role.VERDICT else []
    if Role.DENIED in pair.trail:
        corrects.add(Role.DENIED)
    if corrects and progress.last and pair.terms[-1].role in (Role.FIGURE, Role.VERDICT):
        # "Sorry, 1" may correct the last rating or answer the question, so she is asked which.
        unclear = corrects == {Role.HESITATION} and progress.asking not in (None, progress.last)
        return [] if unclear else [progress.last]
    return [progress.asking] if progress.asking else []


def rate(scores: Mapping[str, Term], progress: Progress, verdicts: Strength) -> RatingsReading:
    scale = progress.spec.scale
    ratings, skipped, doubt = {}, [], ""
    for name in filter(scores.__contains__, progress.names):
        score = scores[name]
        if score.role in (Role.SKIP, Role.DONE):
            skipped.append(name)
        elif score.role is Role.SAME:
            if (source := score.meaning.aspect or progress.last or "") in progress.given:
                ratings[name] = Claim((score.span,), progress.given[source])
            else:
                doubt = "There is no earlier rating to copy."
        elif (rating := _on_scale(score.meaning, scale)) is None:
            typed = score.span.text[:20]
            doubt = (
                doubt or f"Ratings go from {scale.low} to {scale.high}, so I can't use {typed} for {name}."
            )
        else:
            strength = verdicts if score.role is Role.VERDICT else Strength.STATED
            strength = Strength.INFERRED if score.meaning.describes else strength
            ratings[name] = Claim((score.span,), rating, strength)
    return RatingsReading(ratings, tuple(skipped), doubt=doubt)


def _on_scale(score: Meaning, scale: Scale) -> int | None:
    if score.level:
        return _round_half_up(scale.low + (score.level - 1) / 4 * (scale.high - scale.low))
    if not score.top:
        return _round_half_up(score.value) if scale.low <= score.value <= scale.high else None
    # "11/10" is praise, but "7/5" is more likely a slip or a date.
    if score.value > score.top and (score.top < 10 or score.value > 1.2 * score.top):
        return None
    return min(max(_round_half_up(score.value * scale.high / score.top), scale.low), scale.high)


def _round_half_up(value: float) -> int:
    return math.floor(value + 0.5)
