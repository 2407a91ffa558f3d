"""Group a message's tokens into terms: aspects, scores, the words that join them, and prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Span

from tcbr.spec import Spec
from tcbr.text.spelling import mend
from tcbr.understand.ratings.figures import find_figures
from tcbr.understand.ratings.lexicon import Meaning, Role, at_level, lexicon, phrase_at

PADDING = (Role.FILLER, Role.COURTESY, Role.IS)
_NUMBERED_LIST = re.compile(r"1[.)] ?\D.*\b2[.)] ?\D", re.DOTALL)
_LIST_MARK = re.compile(r"\d[.)] ?[^\W\d]")


@dataclass(kw_only=True)
class Term(Meaning):
    span: Span


def read_terms(opening: Span, spec: Spec, asking: str | None) -> list[Term]:
    terms = list(_look_up(opening, spec, asking))
    edge = Term(Role.STOP, span=opening[:0])
    telling = [edge, *(term for term in terms if term.role not in PADDING), edge]
    for before, term, after in zip(telling, telling[1:], telling[2:], strict=False):
        _fit_to_neighbours(before, term, after, spec)
    # "Excellent" answers the question, and "change room to poor" is an order. Any other verdict is a remark.
    roles = {term.role for term in terms}
    answers = Role.CHANGE in roles or not roles & {Role.ASPECT, Role.ALL, Role.REST, Role.FIGURE}
    for term in terms:
        term.is_remark |= term.role is Role.VERDICT and (not answers or bool(roles & {Role.IS, Role.PROSE}))
    return terms


def _look_up(opening: Span, spec: Spec, asking: str | None) -> Iterator[Term]:
    table, names = lexicon(spec.attributes, spec.scale, asking), {one.name for one in spec.attributes}
    # A short word is one slip away from too many others, in English and in other languages.
    spellings = {phrase for phrase, meaning in table.items() if len(phrase) >= (4 if meaning.aspect else 6)}
    # Names are tried first, as a slip may be equally near a name and its alias.
    words = [t.norm_ if t.norm_ in table else mend(mend(t.norm_, names), spellings) for t in opening]
    figures = {span.start: (span.end, rating) for span, rating in find_figures(opening, spec.scale)}
    is_list, start = _NUMBERED_LIST.match(opening.text), 0
    while start < len(words):
        phrase, end = phrase_at(words, start, table)
        # The marks that turn a digit into an emoji are tokens of their own.
        meaning = table.get(phrase) or Meaning(Role.FILLER if phrase in "\ufe0f\u20e3" else Role.PROSE)
        if is_list and _LIST_MARK.match(opening[start : start + 3].text):
            meaning, end = Meaning(Role.STOP), start + 2
        elif start in figures and figures[start][0] >= end:
            end, rating = figures[start]
            meaning = Meaning(Role.FIGURE, rating=rating)
        yield Term(**vars(meaning), span=opening[start:end])
        start = end


def _fit_to_neighbours(before: Term, term: Term, after: Term, spec: Spec) -> None:
    general, middle = spec.attributes[0].name, at_level(3, spec.scale)
    between = {token.norm_ for token in term.span.doc[before.span.end : term.span.start]}
    qualifies_aspect = after.span.start == term.span.end and after.role is Role.ASPECT
    match term.role:
        case Role.DASH if before.role is Role.ASPECT and after.role in (Role.FIGURE, Role.VERDICT):
            term.role = Role.FILLER
        case Role.ASPECT if qualifies_aspect and term.aspect in (general, after.aspect):
            # "Hotel staff" and "overall experience" each name one aspect.
            term.role = Role.FILLER
        case Role.ASPECT if before.span.text.lower() == "same as":
            before.aspect, term.role = term.aspect, Role.FILLER
        case Role.FIGURE if before.role is Role.NOT:
            term.role = Role.DENIED
        case Role.FIGURE if term.span[0].text == "*" and (before.role is not Role.ASPECT or between):
            # Asterisks are also bullets, and hide swearing.
            term.role = Role.FILLER if len(term.span) == 1 else Role.PROSE
        case Role.FIGURE if qualifies_aspect and before.role is not Role.ASPECT:
            # "5 star service" is praise, but "a 4 star hotel" is its class and not her opinion.
            term.is_remark = term.span[-1].norm_ in ("star", "*") and after.span.text.lower() != general
            term.role = Role.PROSE if term.is_remark and after.aspect == general else term.role
        case Role.VERDICT if between & {"be", "been", "want"} or before.role is Role.TOO:
            # "It should be great" and "too good" do not say what she found.
            term.role = Role.PROSE
        case Role.VERDICT if before.role is Role.NOT:
            term.rating = at_level(2, spec.scale) if (term.rating or 0) >= middle else middle
        case Role.VERDICT if before.role is Role.FIGURE and not term.span[0].is_alpha:
            # A face beside a figure adds nothing to it.
            term.role = Role.FILLER
        case Role.VERDICT if re.match(r"(?i)ok(ay)?\b.*\d", term.span.doc.text) and term.span.start == 0:
            # In "ok, room 4", the first word only starts the answer.
            term.role = Role.COURTESY
