"""Guests' requests, as their hotel's managers see and close them."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from tcbr.errors import StaleError
from tcbr.gateway.access import ManagersAccess
from tcbr.retain.requests import end_requests, open_requests
from tcbr.retain.schema import requests
from tcbr.site.access import Access
from tcbr.site.replying import hotel_of
from tcbr.text.hotel_names import hotel_key

router = APIRouter(prefix="/api/requests")
# The oldest are listed, and the rest follow as those are closed.
_MOST_LISTED = 100


class WaitingRequest(BaseModel):
    """`review` is the reference of her latest review of that hotel, if she has saved one."""

    id: str
    hotel: str
    wants: list[str]
    words: list[str]
    contacts: list[str]
    created_at: str
    casebase: str | None
    review: str | None


def waiting_requests(access: Access) -> list[WaitingRequest]:
    found = open_requests(access.site.engine, access.requests)[:_MOST_LISTED]
    reviews = [records for records in access.all_managed() if records.spec.task == "review"] if found else []
    listed = []
    for request in found:
        hers = (
            (records.spec.name, record.case.ref)
            for records in reviews
            for record in records.by(request.user_id)
            if hotel_key(hotel_of(records.spec, record)) == hotel_key(request.hotel)
        )
        casebase, ref = next(hers, (None, None))
        listed.append(WaitingRequest(**asdict(request), casebase=casebase, review=ref))
    return listed


@router.delete("/{id}", status_code=204)
def close(id: Annotated[str, Path(max_length=64, pattern=r"^\w+$")], access: ManagersAccess) -> None:
    with access.site.engine.begin() as connection:
        seen = (requests.c.id == id) & access.requests
        if not end_requests(connection, access.site.settings.home, seen, withdrawn=False):
            raise StaleError("That request has since been added to, closed or withdrawn. Look again.")
