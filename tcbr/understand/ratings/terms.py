"""Group a message's tokens into terms: aspects, scores, the words that join them, and prose."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import inf
from unicodedata import category

from spacy.tokens import Span, Token

from tcbr.spec import Spec
from tcbr.text.spelling import mend
from tcbr.understand.ratings.figures import NUMBERS, STARS, figure_at
from tcbr.understand.ratings.lexicon import Meaning, Phrase, Role, lexicon, longest_match

PADDING = (Role.FILLER, Role.COURTESY, Role.IS, Role.GIVE)
# A short word is one slip away from too many others, in English and in other languages.
_SHORTEST_MENDED = {Role.ASPECT: 4, Role.VERDICT: 6, Role.ALL: 6, Role.EXCEPT: 6}


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    span: Span
    meaning: Meaning

    @property
    def role(self) -> Role:
        return self.meaning.role

    def recast(self, role: Role) -> "Term":
        return Term(self.span, replace(self.meaning, role=role))


def read_terms(span: Span, spec: Spec, asking: str | None) -> list[Term]:
    terms = list(_look_up(span, spec, lexicon(spec.attributes, asking)))
    telling = [at for at, term in enumerate(terms) if term.role not in PADDING]
    before = edge = Term(span[:0], Meaning(Role.STOP))
    for at, after in zip(telling, [*(terms[at] for at in telling[1:]), edge], strict=False):
        before = terms[at] = _in_context(terms[at], before, after, spec.attributes[0].name)
    return terms


def _look_up(span: Span, spec: Spec, table: Mapping[Phrase, Meaning]) -> Iterator[Term]:
    # The marks that turn a star or a digit into an emoji are tokens of their own.
    tokens = [token for token in span if category(token.text[0]) not in ("Mn", "Me") or len(token) > 1]
    spellings = {key[0] for key, one in table.items() if len(key[0]) >= _SHORTEST_MENDED.get(one.role, inf)}
    words = [token.norm_ for token in tokens]
    words = [word if (word,) in table or word in NUMBERS else mend(word, spellings) for word in words]
    list_marks = _list_marks(tokens)
    start = 0
    while start < len(words):
        meaning, end = longest_match(words, start, table)
        figure = figure_at(words, start, spec.scale)
        if start in list_marks:
            meaning, end = Meaning(Role.STOP), start + 2
        elif figure and figure[1] >= end:
            meaning, end = figure
            if end > start + 2 and words[start + 1] == "." and tokens[start + 1].whitespace_:
                # "Room 4. 5 for service" holds a full stop, not a decimal point.
                meaning, end = figure_at(words[: start + 1], start, spec.scale) or figure
        last = tokens[end].i if end < len(tokens) else span.end
        yield Term(span.doc[tokens[start].i : last], meaning or Meaning(Role.PROSE))
        start = end


def _list_marks(tokens: list[Token]) -> list[int]:
    """Where "1." and "2." number the items of a list that opens the message."""
    marks: list[int] = []
    for at, token in enumerate(tokens[:-2]):
        numbers_an_item = tokens[at + 1].text in ".)" and tokens[at + 2].is_alpha
        if token.text == str(len(marks) + 1) and numbers_an_item and (marks or at == 0):
            marks.append(at)
    return marks if len(marks) > 1 else []


def _in_context(term: Term, before: Term, after: Term, general: str) -> Term:
    """Give a term the role that its neighbours show it to have. `general` is the first attribute."""
    touches_next = after.span.start == term.span.end and after.role is Role.ASPECT
    match term.role:
        case Role.DASH if before.role is Role.ASPECT and after.role in (Role.FIGURE, Role.VERDICT):
            return term.recast(Role.FILLER)
        case Role.ASPECT if touches_next and term.meaning.aspect in (general, after.meaning.aspect):
            # "Hotel staff" and "overall experience" each name one aspect.
            return term.recast(Role.FILLER)
        case Role.ASPECT if before.role is Role.ASPECT and "of" in _between(before, term):
            # "Cleanliness of the room" is about cleanliness.
            return term.recast(Role.FILLER)
        case Role.SAME if after.role is Role.ASPECT and term.span[-1].norm_ == "as":
            return Term(term.span, replace(term.meaning, aspect=after.meaning.aspect))
        case Role.ASPECT if before.role is Role.SAME and before.meaning.aspect:
            return term.recast(Role.FILLER)
        case Role.CORRECTION if before.role is Role.ASPECT and term.span.text.lower() == "said":
            # "The staff said 5" reports what someone else said.
            return term.recast(Role.PROSE)
        case Role.FIGURE if term.span[0].text == "*" and (
            before.role is not Role.ASPECT or _between(before, term)
        ):
            # Asterisks are also bullets, and hide swearing.
            return term.recast(Role.FILLER if len(term.span) == 1 else Role.PROSE)
        case Role.FIGURE if before.role is Role.NOT:
            return term.recast(Role.DENIED)
        case Role.VERDICT if before.role is Role.NOT:
            return Term(term.span, replace(term.meaning, level=2 if term.meaning.level >= 3 else 3))
        case Role.VERDICT if before.role is Role.FIGURE and not term.span[0].is_alpha:
            # A face beside a figure adds nothing to it.
            return term.recast(Role.FILLER)
        case Role.VERDICT if term.span.text.lower() in ("ok", "okay") and _opens_figures(term):
            return term.recast(Role.COURTESY)
        case Role.FIGURE if touches_next and before.role is not Role.ASPECT and _is_a_star_class(term):
            # "A 4 star hotel" is its class and not her opinion, while "5 star service" is praise.
            if after.meaning.aspect == general and after.span.text.lower() != general:
                return term.recast(Role.PROSE)
            return Term(term.span, replace(term.meaning, describes=term.span[-1].norm_ == "star"))
    return term


def _between(first: Term, second: Term) -> list[str]:
    return [token.norm_ for token in first.span.doc[first.span.end : second.span.start] if token.is_alpha]


def _is_a_star_class(term: Term) -> bool:
    return term.span[0].text not in STARS and term.span[-1].norm_ in ("star", "*")


def _opens_figures(term: Term) -> bool:
    return term.span.start == 0 and any(token.is_digit for token in term.span.doc)
