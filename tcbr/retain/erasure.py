"""Taking an identifier out of every text of a case, and knowing it again in an older copy of that case."""

import hashlib
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Update, select, update

from tcbr.cases import Case
from tcbr.retain.records import Record
from tcbr.retain.schema import follow_ups, history
from tcbr.retain.texts import SENTENCE, reworded
from tcbr.spec import Spec

# Where an identifier starts and ends in a text, and its label.
Mark = tuple[int, int, str]
# Takes the name of a part of a case, and that part's text.
Finder = Callable[[str, str], Sequence[Mark]]
# The marks that were made, by a digest of the text that they left. This holds nothing of the identifier.
Traces = dict[str, Sequence[Mark]]


def words_finder(words: Collection[str]) -> Finder:
    """Finds whole words or phrases in any letter case, but never inside a mark."""
    phrases = sorted((r"\s+".join(map(re.escape, each.split())) for each in words), key=len, reverse=True)
    pattern = re.compile(rf"‹[^‹›]*›|(?<!\w)({'|'.join(phrases)})(?!\w)", re.IGNORECASE)
    return lambda _part, text: [(*hit.span(), "erased") for hit in pattern.finditer(text) if hit[1]]


def detector_finder(spec: Spec, kept: Collection[str], pipeline: str) -> Finder:
    """Finds what the chat would remove, if the spec removes anything."""
    # The detector is slow to import, and few commands need it.
    from tcbr.safety.identifiers import redact, sparing_place_names

    place = field.name if (field := spec.field_of("place")) else None

    def find(part: str, text: str) -> list[Mark]:
        if not spec.redact or (part == place and spec.divided_by == "hotel"):
            return []
        result = redact(text, kept, pipeline)
        result = sparing_place_names(text, result) if part == place else result
        return [(each.start, each.end, each.label) for each in result.removals]

    return find


def traces_finder(traces: Traces) -> Finder:
    """Finds what was erased before, in the texts as they stood until then."""

    def find(part: str, text: str) -> Sequence[Mark]:
        same = (marks for digest, marks in traces.items() if _digest(part, _marked(text, marks)) == digest)
        return next((marks for marks in same if marks[-1][1] <= len(text)), [])

    return find


class Eraser:
    """`found` gathers each erased text with its label, to show the person who asked."""

    def __init__(self, spec: Spec, find: Finder) -> None:
        self._spec, self._find = spec, find
        # A time or a choice is no identifier, and must stay readable.
        self._fixed = {field.name for field in spec.fields if field.type == "time" or field.choices}
        self.traces: Traces = {}
        self.found: list[tuple[str, str]] = []

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(label for _, label in self.found))

    def text(self, part: str, text: str) -> str:
        marks = [] if part in self._fixed or not text else self._find(part, text)
        erased = _marked(text, marks)
        if erased != text:
            self.traces[_digest(part, erased)] = marks
            self.found += [(text[start:end], label) for start, end, label in marks]
        return erased

    def case(self, case: Case) -> Case:
        return reworded(self._spec, case, self.text, self.text)

    def earlier(self, before: Mapping[str, Any]) -> dict[str, Any]:
        """The old values that an event of the history holds."""
        erased = {name: self.text(name, old) if isinstance(old, str) else old for name, old in before.items()}
        if sentences := before.get("sentences"):
            erased["sentences"] = [each | {"text": self.text(SENTENCE, each["text"])} for each in sentences]
        return erased


def erased_rows(connection: Connection, eraser: Eraser, casebase: str, record: Record) -> list[Update]:
    """The statements that erase from a case's history and follow-ups."""
    its = history.c.casebase == casebase, history.c.ref == record.case.ref, history.c.before.is_not(None)
    events = connection.execute(select(history.c.id, history.c.before).where(*its)).all()
    planned = connection.execute(
        select(follow_ups.c.id, follow_ups.c.text).where(follow_ups.c.case_id == record.id)
    ).all()
    return [
        *(
            update(history).where(history.c.id == key).values(before=eraser.earlier(old))
            for key, old in events
        ),
        *(
            update(follow_ups).where(follow_ups.c.id == key).values(text=eraser.text("follow-up", old))
            for key, old in planned
        ),
    ]


def _marked(text: str, marks: Sequence[Mark]) -> str:
    for start, end, label in reversed(marks):
        text = f"{text[:start]}‹{label}›{text[end:]}"
    return text


def _digest(part: str, text: str) -> str:
    return hashlib.sha256(f"{part}\0{text}".encode()).hexdigest()[:24]
