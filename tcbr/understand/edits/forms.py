"""Match a clause against the forms in words.yml."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tcbr.revise.operations import Edit
from tcbr.understand.edits.words import MARKS, WORDS, Words, phrase_ends, spelt, trim, without_closers

Parts = dict[str, Words]

_FORMS = {name: [form.split() for form in forms] for name, forms in WORDS["forms"].items()}


@dataclass(frozen=True, slots=True)
class Step:
    """What one clause asks for. `keeps` holds the sentences to keep when the others are to go."""

    edits: Sequence[Edit] = ()
    keeps: Sequence[int] = ()
    inferred: bool = False


class Unclear(Exception):
    """The edit is understood, but impossible or ambiguous. The message is for the person."""

    inferred = False


def matches(name: str, clause: Words) -> Iterator[Parts]:
    """Each way in which a form of that name covers the clause, as the words of each named part."""
    spoken, dictated = without_closers(clause), without_closers(clause, dictated=True)
    for form in _FORMS[name]:
        yield from _match(form, {"<text>": dictated, ":": clause}.get(form[-1], spoken), 0)


def _match(form: list[str], words: Words, at: int) -> Iterator[Parts]:
    if not form:
        if at == len(words):
            yield {}
        return
    part, rest = form[0].removesuffix("?"), form[1:]
    name = part.strip("<>{}")
    before_marks = at
    while at < len(words) and words[at].norm_ in MARKS and not _ends(part, words, at):
        at += 1
    if part.startswith("<"):
        ends = range(at + 1 if rest else max(len(words), at + 1), len(words) + 1)
        # The old words may hold a "to" of their own, so the longest that the draft has are meant.
        for end in reversed(ends) if name == "old" else ends:
            for parts in _match(rest, words, end):
                yield {name: trim(words[at:end]) if rest else words[at:end], **parts}
        return
    for end in _ends(part, words, at):
        for parts in _match(rest, words, end):
            yield {name: words[at:end], **parts}
    if form[0].endswith("?"):
        yield from _match(rest, words, before_marks)


def _ends(part: str, words: Words, at: int) -> list[int]:
    if part.startswith("{"):
        return phrase_ends(words, part[1:-1], at)
    return [at + 1] if at < len(words) and spelt(words[at].norm_) == part else []
