"""Decide which score goes with which aspect.

People write "room 4", "4 for the room" and "room and value both 4", often in one message. Every term must
belong to one of the forms below. The grouping that crosses least punctuation wins, and a tie is no reading.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise

from tcbr.spec import Scale
from tcbr.understand.ratings.lexicon import Role
from tcbr.understand.ratings.terms import PADDING, Term

SCORES = {Role.FIGURE, Role.VERDICT, Role.SKIP, Role.SAME, Role.TOO, Role.DONE}
CORRECTING = {Role.CORRECTION, Role.HESITATION, Role.CHANGE, Role.DENIED}

# These patterns match the letters of `Role`, a letter for each term.
_LIST = "A(?:[,&]{1,2}A)*"
_TARGET = f"(?:{_LIST}L?|[LR](?:[xb]{_LIST})?)"
_SCORE = "(?:n?V|[NKMT])"
_FORM_COSTS = {
    re.compile(f"f?{_TARGET}(?:nd|[-,;cob])*{_SCORE}"): 0,  # "room and value 4", "room isn't 5, it's 4"
    re.compile(f"{_SCORE}(?:(?:nd)?f|-?){_TARGET}"): 0,  # "4 for the room", "poor service"
    re.compile(f"{_SCORE}|Z"): 4,  # "4", "that's all"
    re.compile(f"(?:x|ef?){_LIST}"): 5,  # "except value", "change room"
    re.compile("nd|[-,;&xbycoe]"): 0,  # what stands between pairs
}
_CROSSING_COSTS = {Role.COMMA: 1, Role.DASH: 1, Role.STOP: 2, Role.EXCEPT: 1, Role.BUT: 1}


@dataclass(frozen=True, slots=True)
class Pair:
    """A pair that `sweeps` is about "all" or "the rest", and its `aspects` are the exceptions."""

    score: Term | None
    aspects: list[str]
    sweeps: Role | None
    corrects: set[Role]


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the questions about the aspects in `names` have got."""

    names: list[str]
    scale: Scale
    asking: str | None
    given: Mapping[str, int]
    last: str | None


def pair_up(terms: list[Term]) -> list[Pair]:
    """The pairs that account for every term, or none."""
    telling = [term for term in terms if term.role not in PADDING]
    shape = "".join(term.role for term in telling)
    pairs, reached = [], 0
    for start, end in pairwise(_cheapest_cuts(shape)):
        score = next((term for term in telling[start:end] if term.role in SCORES), None)
        aspects = [term.aspect for term in telling[start:end] if term.role is Role.ASPECT]
        if score or aspects:
            sweep = re.match("[^A]*?([LRZ])", shape[start:end])
            # The signs of a correction come before the score, except in "3, not 2".
            signs = shape[reached:end] + ("d" if re.match("[-,]?nd", shape[end:]) else "")
            pairs.append(Pair(score, aspects, Role(sweep[1]) if sweep else None, CORRECTING & set(signs)))
            reached = end
    return pairs


def _cheapest_cuts(shape: str) -> list[int]:
    # For each place, the ways to reach it. The two cheapest are enough to show a tie.
    ways = [[(0, [0])], *([] for _ in shape)]
    for start, end in combinations(range(len(shape) + 1), 2):
        for form, price in _FORM_COSTS.items():
            if ways[start] and form.fullmatch(shape, start, end):
                price += sum(_CROSSING_COSTS.get(Role(letter), 0) for letter in shape[start + 1 : end])
                ways[end] += [(cost + price, [*cuts, end]) for cost, cuts in sorted(ways[start])[:2]]
    best = [cuts for cost, cuts in ways[-1] if cost == min(ways[-1])[0]]
    return best[0] if len(best) == 1 else []


def assign(pairs: list[Pair], progress: Progress) -> dict[str, Term] | None:
    """The score that each aspect ends up with, or None if a score has no clear aspect."""
    scored = [(pair, pair.score) for pair in pairs if pair.score]
    unrated = [name for name in progress.names if name not in progress.given]
    row = [score for pair, score in scored if not (pair.aspects or pair.sweeps or pair.corrects)]
    for order in (progress.names, unrated):
        # "4 5 5 3 4 3" has one score for each aspect, but "3-4" is a range and "good, good" is a remark.
        if len(order) == len(row) == len(pairs) > 2 and all(one.role is not Role.VERDICT for one in row):
            return dict(zip(order, row, strict=True))
    excepted = {name for pair in pairs if pair.sweeps or not pair.score for name in pair.aspects}
    named: dict[str, Term] = {}
    swept: dict[str, Term] = {}
    subjects: list[str] = []
    previous: Term | None = None
    for pair, score in scored:
        in_passing = score.role is Role.VERDICT and not pair.corrects
        earlier = {named[name].role for name in pair.aspects if name in named}
        if score.role in (Role.SAME, Role.TOO):
            score = named.get(score.aspect, score) if score.aspect else previous or score
        if pair.sweeps:
            anew = pair.sweeps is Role.ALL and not unrated and score.role is not Role.SKIP
            subjects = [name for name in (progress.names if anew else unrated) if name not in excepted]
            swept = dict.fromkeys(subjects, score) | swept
        elif in_passing and (Role.FIGURE in earlier or (not pair.aspects and len(scored) > 1)):
            # A figure says it better, and a lone "great" among other scores may be small talk.
            continue
        else:
            if pair.aspects or not previous:
                subjects = pair.aspects or _subject_of_first(score, pair.corrects, progress)
            elif not pair.corrects and previous.role is not Role.VERDICT:
                # Only "room 4, no wait 3" and "the staff were excellent, 5" go on about the same aspect.
                return None
            if not subjects or (in_passing and earlier):
                return None
            named |= dict.fromkeys(subjects, score)
        previous = score
    return None if any(one.role is Role.TOO for one in (swept | named).values()) else swept | named


def _subject_of_first(score: Term, corrects: set[Role], progress: Progress) -> list[str]:
    if corrects and progress.last and score.role in (Role.FIGURE, Role.VERDICT):
        # "Sorry, 1" may correct the last rating or answer the question, so she is asked which.
        unclear = corrects == {Role.HESITATION} and progress.asking not in (None, progress.last)
        return [] if unclear else [progress.last]
    return [progress.asking] if progress.asking else []
