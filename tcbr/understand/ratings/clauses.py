"""Cut a message into clauses, and put back together those that are her own words."""

from collections.abc import Sequence
from itertools import groupby

from tcbr.understand.ratings.lexicon import Role
from tcbr.understand.ratings.terms import Term

Clause = list[Term]
_BREAKS = (Role.STOP, Role.COMMA, Role.DASH, Role.BUT, Role.BECAUSE)


def split_clauses(terms: Sequence[Term]) -> list[Clause]:
    return [list(run) for breaks, run in groupby(terms, _ends_a_clause) if not breaks]


def _ends_a_clause(term: Term) -> bool:
    mark = term.span[0]
    around = mark.doc[max(mark.i - 1, 0) : mark.i + 2].text
    # "3-night", "2:30" and "1,200" are each one word.
    joins = len(around.split()) == 1 and (mark.text == "-" or around.replace(mark.text, "").isdigit())
    return term.role in _BREAKS and not (joins and 0 < mark.i < len(mark.doc) - 1)


def start_of(clause: Clause, terms: list[Term]) -> int:
    """Where a clause begins. "So disappointed" and "because of the noise" need the word before them."""
    start = terms.index(clause[0])
    needed = start and (terms[start - 1].span.text.lower() == "so" or clause[0].span[0].norm_ == "of")
    return start - 1 if needed and terms[start - 1].role is Role.BECAUSE else start


def words_left(terms: list[Term], clauses: list[Clause], cut: list[Clause]) -> str:
    """The clauses that were not cut, with the punctuation between them and at their end."""
    parts = []
    for run in (list(run) for is_cut, run in groupby(clauses, cut.__contains__) if not is_cut):
        start = 0 if run[0] is clauses[0] else start_of(run[0], terms)
        end = terms.index(run[-1][-1]) + 1
        closers = (".", "!", "?", "…", ")" if "(" in text_of(terms[start:end]) else "")
        while end < len(terms) and terms[end].span.text in closers:
            end += 1
        parts.append(text_of(terms[start:end]).strip())
    # Parts that a rating stood between must not run together.
    return " ".join([part if part[-1] in ".!?…" else f"{part}." for part in parts[:-1]] + parts[-1:])


def text_of(terms: Sequence[Term]) -> str:
    return terms[0].span.doc[terms[0].span.start : terms[-1].span.end].text
