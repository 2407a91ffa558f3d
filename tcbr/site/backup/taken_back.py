"""Repeating, in a restored database, the withdrawals and erasures that were made after its backup."""

from sqlalchemy import Connection, select, update

from tcbr.errors import NotFoundError
from tcbr.retain.erasure import traces_finder
from tcbr.retain.removals import DeclinedWants, EndedRequest, Removal, file_removals, note_removal, unknown_to
from tcbr.retain.requests import STEM, end_requests, of_stem
from tcbr.retain.schema import cases, conversations, turns
from tcbr.retain.steps import Steps
from tcbr.site.installation import Site
from tcbr.site.requests import decline_again


def remove_again(site: Site) -> list[str]:
    """Returns the cases that this changed."""
    with site.engine.connect() as connection:
        removals = file_removals(connection, site.settings.home)
        since = unknown_to(connection, removals)
        stems = set(connection.scalars(select(STEM)))
    with site.store.changing(logged=False) as connection:
        for each in since:
            if isinstance(each, DeclinedWants):
                decline_again(connection, each)
            elif isinstance(each, EndedRequest) and each.stem in stems:
                end_requests(connection, site.settings.home, of_stem(each.stem), each.withdrawn)
            elif isinstance(each, Removal) and each.draft_id:
                _drop_draft(connection, each.draft_id)
            # The next backup must know that this has been done.
            note_removal(connection, each)
    names = {spec.name for spec in site.specs()}
    of_cases = (each for each in removals if isinstance(each, Removal) and each.casebase in names)
    return list(dict.fromkeys(each.ref for each in of_cases if _repeat(site, each)))


def _repeat(site: Site, removal: Removal) -> bool:
    records = site.records(removal.casebase)
    try:
        record = records.get(removal.ref)
    except NotFoundError:
        return False
    if removal.saved not in (None, record.created_at):
        return False
    steps = Steps(records, removal.ref, removal.by)
    if removal.event == "erased":
        return bool(steps.erase(traces_finder(removal.traces)))
    steps.withdraw()
    return True


def _drop_draft(connection: Connection, draft_id: str) -> None:
    """End a conversation that had yet to save a review since withdrawn, so that the gateway erases it."""
    if connection.scalar(select(cases.c.ref).where(cases.c.draft_id == draft_id)):
        return
    writing = select(turns.c.user_id).where(turns.c.reply.contains(draft_id, autoescape=True))
    for user_id in set(connection.scalars(writing)):
        connection.execute(update(turns).where(turns.c.user_id == user_id).values(finished=True))
        hers = conversations.c.user_id == user_id
        connection.execute(update(conversations).where(hers).values(state=None, erase=True))
