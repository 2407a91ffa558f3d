"""Cut a message into clauses, and tell "hi, I'd like to leave a review" from the review itself."""

import re
from itertools import dropwhile, groupby

from tcbr.text.spelling import mend
from tcbr.understand.ratings.lexicon import WORDS, Role, phrase_at
from tcbr.understand.ratings.terms import Term

_BREAKS = (Role.STOP, Role.COMMA, Role.DASH, Role.BUT)
_ONE_WORD = re.compile(r"\w+-\w+|\d+\S\d+")  # "3-night", "2:30", "1,200"
_GROUPS = {phrase: group for group, listed in WORDS["requests"].items() for phrase in listed.split(", ")}


def split_clauses(terms: list[Term]) -> list[list[Term]]:
    return [list(run) for breaks, run in groupby(terms, _ends_a_clause) if not breaks]


def _ends_a_clause(term: Term) -> bool:
    around = term.span.doc[max(term.span.start - 1, 0) : term.span.end + 1]
    return term.role in (*_BREAKS, Role.BECAUSE) and not _ONE_WORD.fullmatch(around.text)


def after_clause(clause: list[Term], terms: list[Term]) -> list[Term]:
    return list(dropwhile(lambda term: term.role in _BREAKS, terms[terms.index(clause[-1]) + 1 :]))


def without_request(terms: list[Term]) -> list[Term]:
    """What follows the first clauses, if they only greet or ask for a review."""
    rest, asked = terms, False
    for clause in split_clauses(terms):
        if "prose" in (groups := _request_groups(clause)):
            break
        asked |= "asks" in groups
        polite = all(term.role is Role.COURTESY for term in clause)
        # "We checked out" is part of a request only if a request follows it.
        if "asks" in groups or groups == {"greetings"} or (asked and polite):
            rest = after_clause(clause, terms)
    return rest


def _request_groups(clause: list[Term]) -> set[str]:
    """The lists under `requests` that the clause's words come from. An unlisted word counts as "prose"."""
    words = [mend(token.norm_, _GROUPS) for term in clause for token in term.span]
    groups, start = set(), 0
    while start < len(words):
        phrase, start = phrase_at(words, start, _GROUPS)
        groups.add(_GROUPS.get(phrase, "prose"))
    return groups
