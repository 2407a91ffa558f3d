"""Printing saved cases."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tcbr.cli.table_options import say

if TYPE_CHECKING:
    from tcbr.retain.steps import Steps
    from tcbr.site.erasing import Erased

# A stored text must not be able to steer the terminal.
_CONTROLS = {code: " " for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}


def tell_erased(erased: Iterable["Erased"], dry_run: bool) -> None:
    count = 0
    for each in erased:
        count += 1
        say_safely("\t".join([each.ref, *dict.fromkeys(f"{text} ‹{label}›" for text, label in each.found)]))
    say(f"Cases that would change: {count}. This was a dry run." if dry_run else f"Cases changed: {count}.")


def show_case(steps: "Steps") -> None:
    book, ref = steps.records, steps.ref
    spec, record = book.spec, book.get(ref)
    case = record.case
    book.note_opened([case], steps.by)
    status = ["reviewed" if record.reviewed_at else "imported" if record.imported else "not reviewed"]
    status += [
        word
        for word, holds in [
            ("retired", case.retired),
            ("confidential", case.confidential),
            ("not approved", not case.approved),
        ]
        if holds
    ]
    parts = {
        "ref": ref,
        "status": ", ".join([*status, *record.alerts]),
        "saved": record.created_at + ("" if record.imported else f" by {record.author or 'anonymous'}"),
        "kept words": ", ".join(record.kept_words),
    }
    lines = [*parts.items(), (spec.problem.name, case.text), *case.fields.items(), *case.ratings.items()]
    for name, value in [
        *lines,
        (spec.solution.name, case.solution),
        ("outcome", case.outcome),
        ("lesson", case.lesson),
    ]:
        if value != "":
            say_safely(f"{name}: {value}")
    for event in book.history(ref):
        say_safely(f"{event.at} {event.event} by {event.by}")
        for name, old in (event.before or {}).items():
            if name != "sentences":
                say_safely(f"  {name} was: {old}")


def say_safely(text: str) -> None:
    say(text.translate(_CONTROLS))
