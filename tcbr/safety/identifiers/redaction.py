"""Replaces each identifier with a marker such as ‹name›, and records what went."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tcbr.safety.identifiers.names import find_names
from tcbr.safety.identifiers.patterns import Span, find_patterns
from tcbr.safety.identifiers.trained import find_people

# Real text needs three or four passes. The limit stops a contrived text from taking quadratic time.
_MOST_PASSES = 12


@dataclass(frozen=True)
class Removal:
    """`start` and `end` are offsets in the original text."""

    start: int
    end: int
    label: str
    text: str


@dataclass(frozen=True)
class Redaction:
    text: str
    removals: tuple[Removal, ...]


def redact(text: str, keep: Collection[str] = (), pipeline: str = "") -> Redaction:
    """Words and phrases in `keep` stay, in any case. `pipeline` names a trained spaCy pipeline to help."""
    removals: list[Removal] = []
    current = text
    # One removal is evidence for the next: the word before ‹date of birth› is likely a name.
    # Going on until nothing is found also means that redacting twice changes nothing.
    for _ in range(_MOST_PASSES):
        if not (spans := _find(current, keep, pipeline)):
            break
        removals = sorted([*removals, *_in_original(spans, removals, text)], key=lambda each: each.start)
        current = _rewrite(text, removals)
    return Redaction(current, tuple(removals))


def _find(text: str, keep: Collection[str], pipeline: str) -> list[Span]:
    kept = _kept_offsets(text, keep)
    found = [span for span in find_patterns(text) if not kept.issuperset(range(span.start, span.end))]
    found = found or find_names(text, kept)
    if pipeline and not found:
        return find_people(text, kept, pipeline)
    return found


def _kept_offsets(text: str, keep: Collection[str]) -> set[int]:
    offsets: set[int] = set()
    for phrase in filter(None, map(str.strip, keep)):
        for match in re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE):
            offsets.update(range(*match.span()))
    return offsets


def _in_original(spans: list[Span], earlier: list[Removal], original: str) -> Iterator[Removal]:
    """Maps ordered spans of the rewritten text back past the markers already in it."""
    shift = passed = 0
    for start, end, label in spans:
        while passed < len(earlier) and earlier[passed].start - shift < start:
            shift += len(earlier[passed].text) - len(_marker(earlier[passed]))
            passed += 1
        yield Removal(start + shift, end + shift, label, original[start + shift : end + shift])


def _rewrite(text: str, removals: list[Removal]) -> str:
    pieces = []
    done = 0
    for removal in removals:
        pieces += [text[done : removal.start], _marker(removal)]
        done = removal.end
    return "".join(pieces) + text[done:]


def _marker(removal: Removal) -> str:
    return f"‹{removal.label}›"
