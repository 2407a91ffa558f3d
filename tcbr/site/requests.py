"""What is left of a guest's request when she declines a part of it, now or in a restored backup."""

from collections.abc import Collection
from dataclasses import replace
from uuid import uuid4

from sqlalchemy import Connection

from tcbr.retain.removals import DeclinedWants, file_removals, note_removal
from tcbr.retain.requests import (
    CALL,
    Request,
    cut_request,
    end_requests,
    of_guest,
    of_stem,
    open_requests,
    requests_where,
)
from tcbr.site.installation import Site
from tcbr.understand.requests import Asked


def decline(site: Site, user_id: str, wants: Collection[str]) -> bool:
    """Take these out of her requests, and end any that wants nothing more. False if she had none."""
    waiting = open_requests(site.engine, of_guest(user_id))
    with site.engine.begin() as connection:
        for request in waiting:
            left = _without(request, wants)
            if not left.wants:
                end_requests(connection, site.settings.home, of_stem(request.stem), withdrawn=True)
                continue
            # This is noted even if nothing changes, since an older backup may hold more.
            note_removal(connection, DeclinedWants(id=uuid4().hex, stem=request.stem, wants=sorted({*wants})))
            file_removals(connection, site.settings.home)
            if left != request:
                cut_request(connection, left)
    return bool(waiting)


def decline_again(connection: Connection, declined: DeclinedWants) -> None:
    """Nothing new is noted, since undoing the restore must bring back whatever she has asked for since."""
    for request in requests_where(connection, of_stem(declined.stem)):
        cut_request(connection, _without(request, declined.wants))


def _without(request: Request, declined: Collection[str]) -> Request:
    """The way to reach her goes with a call. A sentence goes once it gives nothing that is still wanted."""
    wants = [want for want in request.wants if want not in declined]
    ends_contact, words = CALL in declined, []
    for sentence in request.words:
        asked = Asked()
        asked.take(sentence, is_open=True)
        if any(want in wants for want in asked.wants) or (asked.contacts and not ends_contact):
            words.append(asked.masked(sentence) if ends_contact else sentence)
    return replace(request, wants=wants, words=words, contacts=[] if ends_contact else request.contacts)
