"""Erasing identifiers from stored cases: those that a manager names, or that the detector now finds."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import Text, cast, select

from tcbr.errors import TcbrError
from tcbr.retain.answers import answer_to
from tcbr.retain.erasure import detector_finder, words_finder
from tcbr.retain.records import Records
from tcbr.retain.schema import cases
from tcbr.retain.steps import Steps
from tcbr.site.installation import Site


@dataclass(frozen=True, slots=True)
class Erased:
    """What left one case, as (text, label) pairs."""

    ref: str
    found: Sequence[tuple[str, str]]


def erase_words(site: Site, steps: Steps, words: Collection[str], dry_run: bool = False) -> list[Erased]:
    """Erase words from a case, from the cases that took a sentence from it, and from the reply to it."""
    if not words or any(sum(map(str.isalnum, each)) < 2 for each in words):
        raise TcbrError("Give each identifier as it is written, with at least two letters or digits.")
    find, everything = words_finder(words), site.records(steps.records.spec.name)
    if not (found := steps.erase(find, dry_run)):
        raise TcbrError(f"{steps.ref} and its history do not have those words. Nothing was erased.")
    erased = [Erased(steps.ref, found)]
    cites_it = cast(cases.c.sentences, Text).contains(json.dumps(steps.ref), autoescape=True)
    for ref in (record.case.ref for record in everything.where(cites_it)):
        if ref != steps.ref and (found := Steps(everything, ref, steps.by).erase(find, dry_run)):
            erased.append(Erased(ref, found))
    with site.engine.connect() as connection:
        reply = answer_to(connection, everything.read(connection, steps.ref))
    if reply and (found := Steps(site.records(reply.casebase), reply.ref, steps.by).erase(find, dry_run)):
        erased.append(Erased(reply.ref, found))
    return erased


def screen_again(site: Site, records: Records, by: str, dry_run: bool) -> Iterator[Erased]:
    """Run today's detector over every case and its history. Words that a reporter kept stay."""
    with site.engine.connect() as connection:
        stored = connection.execute(
            select(cases.c.ref, cases.c.kept_words).where(records.within).order_by(cases.c.ref)
        ).all()
    for ref, kept in stored:
        steps, find = (
            Steps(records, ref, by),
            detector_finder(records.spec, kept or (), site.settings.names_pipeline),
        )
        # The first look takes no lock, so that reports can be saved meanwhile.
        if found := steps.erase(find, dry_run=True):
            yield Erased(ref, found if dry_run else steps.erase(find))
