"""Finding an anonymous report's receipt code in a message, however it was typed, and answering it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Engine, Row, func, or_, select

from tcbr.retain.outcomes import standing
from tcbr.retain.schema import cases

UNKNOWN_CODE = "No report has that receipt code. Check each letter and try again."

# A group may have lost or gained a letter, but only a gap then shows where it ends.
_SHAPES = [
    re.compile(gap.join([rf"([a-z\d]{length})"] * 3) + r"\b", re.IGNORECASE)
    for length, gap in (("{4}", r"[\W_]{0,3}"), ("{3,5}", r"[\W_]{1,3}"))
]
_ONLY_A_CODE = re.compile(
    r"(?i:receipt(?: code)?:? *\S{4}[-– ]\S{3,5}[-– ]\S{4})\.?|[A-Z\d]{4}(?:-[A-Z\d]{4}){2}"
)
# A code has none of these digits, so each was a letter.
_MISREAD = str.maketrans("018", "OIB")
_ASKING = re.compile(
    r"\b(?:a|about|an|and|anonymous|any|became|been|can|check|closed|code|codes|come|for|happened|has|hello|hi"
    r"|is|it|me|my|news|of|on|outcome|please|pls|receipt|report|s|status|tell|thank|thanks|the|there|this|to"
    r"|up|update|was|what|whats|with|yet|you|look)\b|\W",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Enquiry:
    """`rest` is the message without its codes."""

    answer: str
    rest: str

    @property
    def says_more(self) -> bool:
        return bool(_ASKING.sub("", self.rest))


def read_enquiry(engine: Engine, text: str) -> Enquiry | None:
    """Answers each code in the text. One with a slip opens nothing, but could still give her away."""
    typed = list(_possible_codes(text))
    issued = _issued(engine, [groups for _, groups in typed]) if typed else []
    answers: dict[str, str] = {}
    in_a_code: set[int] = set()
    for case in issued:
        for span, groups in typed:
            right = sum(map(str.__eq__, groups, case.receipt.split("-")))
            if right >= len(groups) - 1:
                in_a_code.update(range(*span))
                answers.setdefault(case.ref, UNKNOWN_CODE)
            if right == len(groups):
                answers[case.ref] = standing(case.ref, case.outcome, case.waiting)
    if not answers:
        return None
    rest = "".join(each for at, each in enumerate(text) if at not in in_a_code)
    return Enquiry("\n".join(dict.fromkeys(answers.values())), rest.strip())


def looks_like_a_code(text: str) -> bool:
    return bool(_ONLY_A_CODE.fullmatch(text))


def _possible_codes(text: str) -> Iterator[tuple[tuple[int, int], list[str]]]:
    for word in re.finditer(r"[^\W_]+", text):
        for found in filter(None, (shape.match(text, word.start()) for shape in _SHAPES)):
            yield found.span(), [group.upper().translate(_MISREAD) for group in found.groups()]


def _issued(engine: Engine, typed: list[list[str]]) -> list[Row[Any]]:
    """With two of its three groups right, a code has its first or its second."""
    shares_a_group = or_(
        func.substr(cases.c.receipt, 1, 4).in_({groups[0] for groups in typed}),
        func.substr(cases.c.receipt, 6, 4).in_({groups[1] for groups in typed}),
    )
    # The comparison lets the index pass over the named cases, which have no code.
    query = select(*cases.c["ref", "receipt", "outcome", "waiting"]).where(
        cases.c.receipt > "", shares_a_group
    )
    with engine.connect() as connection:
        return list(connection.execute(query))
