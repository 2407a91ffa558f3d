"""Decide which score goes with which aspect.

People write "room 4", "4 for the room" and "room and value both 4", often in one message. Every term must
belong to one of the forms below. The grouping that crosses least punctuation wins, and a tie is no reading.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tcbr.understand.ratings.lexicon import Role
from tcbr.understand.ratings.terms import PADDING, Term

SCORES = (Role.FIGURE, Role.VERDICT, Role.SKIP, Role.SAME, Role.TOO, Role.DONE)
_MOST_TERMS = 120

# These patterns match the letters of `Role`, a letter for each term.
_LIST = "A(?:[,&]{1,2}A)*"
_TARGET = f"(?:{_LIST}L?|[LR](?:[xb]{_LIST})?)"
_SCORE = "(?:n?V|[NKMT])"
_FORM_COSTS = {
    re.compile(f"f?{_TARGET}(?:nd|[-,;cob])*{_SCORE}"): 0,  # "room and value 4", "room isn't 5, it's 4"
    re.compile(f"(?:{_SCORE}(?:nd)?f|(?:n?V|[NKT])-?){_TARGET}"): 0,  # "4 for the room", "poor service"
    re.compile(f"{_SCORE}|Z"): 4,  # "4", "that's all"
    re.compile(f"(?:x|ef?){_LIST}"): 5,  # "except value", "change room"
}
_BETWEEN_PAIRS = re.compile("nd|[-,;&xbycoe]")
_CROSSING_COSTS = {Role.COMMA: 1, Role.DASH: 1, Role.STOP: 2, Role.EXCEPT: 1, Role.BUT: 1}


@dataclass(frozen=True, slots=True)
class Pair:
    """A score and what it is for. `lead` and `trail` hold the roles between it and the neighbouring pairs."""

    terms: tuple[Term, ...]
    lead: str
    trail: str

    @property
    def score(self) -> Term | None:
        return next((term for term in self.terms if term.role in SCORES), None)

    @property
    def aspects(self) -> list[str]:
        return [term.meaning.aspect for term in self.terms if term.role is Role.ASPECT]

    @property
    def sweep(self) -> Role | None:
        """Whether the pair is about "all" or "the rest". Its aspects are then the exceptions."""
        first = next(
            (term.role for term in self.terms if term.role in (Role.ASPECT, Role.ALL, Role.REST)), None
        )
        return None if first is Role.ASPECT else first

    @property
    def is_bare(self) -> bool:
        return not self.aspects and not self.sweep


def pair_up(terms: Sequence[Term]) -> list[Pair]:
    """The pairs that account for every term, or none."""
    telling = [term for term in terms if term.role not in PADDING]
    shape = "".join(term.role for term in telling)
    if Role.PROSE in shape or len(shape) > _MOST_TERMS:
        return []
    # For each place: the cheapest cost of reaching it, and at most two of the groupings at that cost.
    best: dict[int, tuple[int, set[tuple[tuple[int, int], ...]]]] = {0: (0, {()})}
    for start in range(len(shape)):
        if start not in best:
            continue
        cost, groupings = best[start]
        steps = [(gap.end(), cost, groupings)] if (gap := _BETWEEN_PAIRS.match(shape, start)) else []
        for form, price in _FORM_COSTS.items():
            longest = form.match(shape, start)
            for end in range(start + 1, longest.end() + 1 if longest else 0):
                if form.fullmatch(shape, start, end):
                    crossed = sum(_CROSSING_COSTS.get(term.role, 0) for term in telling[start:end])
                    steps.append((end, cost + price + crossed, {(*one, (start, end)) for one in groupings}))
        for end, total, found in steps:
            if end not in best or total < best[end][0]:
                best[end] = total, found
            elif total == best[end][0]:
                best[end] = total, set(sorted(best[end][1] | found)[:2])
    _, groupings = best.get(len(shape), (0, set()))
    if len(groupings) != 1:
        return []
    (grouping,) = groupings
    edges = [0, *(edge for group in grouping for edge in group), len(shape)]
    gaps = [shape[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [Pair(tuple(telling[slice(*group)]), *gaps[at : at + 2]) for at, group in enumerate(grouping)]
