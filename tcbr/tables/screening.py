"""Take the identifiers out of every text of a file's cases."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tcbr.cases import Case
from tcbr.retain.texts import reworded
from tcbr.safety.identifiers import Redaction, redact_all, sparing_place_names
from tcbr.spec import Detail, Spec
from tcbr.tables.parsing import ParsedCase

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?")
# A reference looks like a hospital number, so only these show that its column holds something else.
_NEVER_A_REF = {"name", "email", "nhs number"}


def screened(spec: Spec, rows: Sequence[ParsedCase], pipeline: str, again: bool) -> Iterator[Case]:
    """The cases, in order.

    The prose of our own export was screened when it was stored, and holds the words that people put back.
    So it is screened only if `again` is set.
    """
    values = dict.fromkeys(
        (detail, value)
        for row in rows
        for detail in spec.fields
        if (value := row.case.fields.get(detail.name)) and _is_free_text(spec, detail, value)
    )
    refs = [row.case.ref for row in rows if re.search("[ @]", row.case.ref)]
    texts = [*(value for _, value in values), *refs]
    for row in rows:
        texts += _prose(spec, row.case) if again or not row.exported else ()
    # One call serves the whole file, whose texts share the name model's time.
    results = redact_all(texts, pipeline)
    fields = {(detail.name, value): _field(detail, value, next(results)) for detail, value in values}
    personal = {ref for ref in refs if _NEVER_A_REF & {each.label for each in next(results).removals}}

    def prose(_part: str, text: str) -> str:
        return text and next(results).text

    def field(name: str, value: str) -> str:
        return fields.get((name, value), value)

    for row in rows:
        case = reworded(spec, row.case, prose if again or not row.exported else _unchanged, field)
        yield replace(case, ref="") if case.ref in personal else case


def _prose(spec: Spec, case: Case) -> list[str]:
    """The texts that are not empty, in the order in which they are reworded."""
    found: list[str] = []

    def note(_part: str, text: str) -> str:
        found.append(text)
        return text

    reworded(spec, case, note, _unchanged)
    return [text for text in found if text]


def _unchanged(_part: str, text: str) -> str:
    return text


def _is_free_text(spec: Spec, detail: Detail, value: str) -> bool:
    if spec.divided_by == "hotel" and detail == spec.field_of("place"):
        # A hotel is a business, and its name and street tell its branches apart.
        return False
    return value not in detail.choices and not (detail.type == "time" and _ISO_TIME.fullmatch(value))


def _field(detail: Detail, value: str, result: Redaction) -> str:
    return (sparing_place_names(value, result) if detail.type == "place" else result).text
