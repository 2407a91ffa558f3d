"""Tell "hi, I'd like to leave a review" from the review itself."""

from collections.abc import Sequence

from tcbr.text.spelling import mend
from tcbr.understand.ratings.lexicon import WORDS, Role, longest_match, phrases
from tcbr.understand.ratings.terms import Term

_GROUPS = {phrase: group for group, listed in WORDS["requests"].items() for phrase in phrases(listed)}
_SPELLINGS = {phrase[0] for phrase in _GROUPS if len(phrase) == 1 and len(phrase[0]) > 4}


def _groups_of(clause: Sequence[Term]) -> set[str]:
    """The lists under `requests` that the clause's words come from. An unlisted word counts as "prose"."""
    typed = [token.norm_ for term in clause for token in term.span]
    words = [word if (word,) in _GROUPS else mend(word, _SPELLINGS) for word in typed]
    groups, start = set(), 0
    while start < len(words):
        group, start = longest_match(words, start, _GROUPS)
        groups.add(group or "prose")
    return groups


def count_opening_clauses(clauses: Sequence[Sequence[Term]]) -> int:
    """How many of the first clauses only greet or ask for a review."""
    count, asked = 0, False
    for number, clause in enumerate(clauses, start=1):
        groups = _groups_of(clause)
        if "prose" in groups:
            break
        asked |= "asks" in groups
        polite = all(term.role is Role.COURTESY for term in clause)
        # "We checked out" is part of a request only if a request follows it.
        if "asks" in groups or groups == {"greetings"} or (asked and polite):
            count = number
    return count
