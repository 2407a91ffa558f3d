"""A hotel's link and settings, how a guest enters by that link, and what she finds when she returns."""

import asyncio
import secrets
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from tcbr.errors import ForbiddenError, NotFoundError
from tcbr.gateway.access import CallersAccess, ManagersAccess, TheChat, TheSite
from tcbr.gateway.people import qr_code
from tcbr.gateway.text import Storable
from tcbr.retain.requests import of_guest, open_requests
from tcbr.site.access import Access
from tcbr.site.hotels import MAX_URL, hotel_called, set_hotel
from tcbr.site.managing import MAX_PLACE, guest_link, public_address
from tcbr.site.replying import OwnReview, own_reviews
from tcbr.site.users import Users

router = APIRouter(prefix="/api")
_MOST_SHOWN = 20
_Known = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Wanted(BaseModel):
    place: str = Field(max_length=MAX_PLACE)
    renew: bool = False


class Link(BaseModel):
    """`qr` is an SVG image, as a data URI. `kiosk` is the address for a tablet that guests share."""

    place: str
    url: str
    qr: str
    kiosk: str
    signature: str
    review_url: str


class HotelSettings(BaseModel):
    """A setting that is left out stays as it is."""

    place: str = Field(max_length=MAX_PLACE)
    signature: Storable | None = Field(None, max_length=200)
    review_url: str | None = Field(None, max_length=MAX_URL)


class Handover(BaseModel):
    url: str
    qr: str


class Returning(BaseModel):
    """`requests` has what each of her open requests asks for."""

    reviews: list[OwnReview]
    requests: list[list[str]]


class Arrival(BaseModel):
    code: Storable = Field(max_length=200)


class Admission(BaseModel):
    token: str
    place: str


@router.get("/links")
def places(access: ManagersAccess) -> list[str]:
    """The hotels that have a link."""
    return [place for place in access.site.users.places() if access.manages_hotel(place)]


@router.post("/links")
def link(wanted: Wanted, access: ManagersAccess, request: Request) -> Link:
    if not access.manages_hotel(wanted.place):
        raise ForbiddenError("You do not manage that hotel.")
    place, url = guest_link(access.site, wanted.place, str(request.base_url), wanted.renew)
    settings = asdict(hotel_called(access.site.engine, place))
    return Link(place=place, url=url, qr=qr_code(url), kiosk=url.replace("#guest=", "#kiosk="), **settings)


@router.patch("/links")
def change_hotel(change: HotelSettings, access: ManagersAccess, request: Request) -> Link:
    wanted = Wanted(place=change.place)
    old = link(wanted, access, request)
    new = old.model_copy(update=change.model_dump(exclude_none=True))
    set_hotel(access.site.engine, old.place, new.signature, new.review_url)
    return link(wanted, access, request)


def _guest(access: CallersAccess) -> Access:
    if access.user.role != "guest":
        raise ForbiddenError("This is for guests.")
    return access


_Guest = Annotated[Access, Depends(_guest)]


@router.get("/guests/reviews")
def her_reviews(access: _Guest) -> Returning:
    waiting = open_requests(access.site.engine, of_guest(access.user.id))
    return Returning(reviews=own_reviews(access, _MOST_SHOWN), requests=[each.wants for each in waiting])


@router.post("/guests/handover")
def hand_over(access: _Guest, chat: TheChat, request: Request) -> Handover:
    """A link that lets a guest at a lobby tablet carry on as herself on her own phone."""
    site = access.site
    chat.limit(site.settings.guest_messages_per_minute, access.user.id)
    url = f"{public_address(site, str(request.base_url))}/#visitor={site.users.issue(access.user)}"
    return Handover(url=url, qr=qr_code(url))


@router.post("/guests")
async def admit(arrival: Arrival, known: _Known, site: TheSite, chat: TheChat) -> Admission:
    """Exchange a link's code for a token. A guest who sends her earlier token keeps it, and her reviews."""
    place = await asyncio.to_thread(site.users.place_of, arrival.code)
    if place is None:
        raise NotFoundError("This link is not in use. Ask the hotel for its current one.")
    if known is not None:
        moved = await asyncio.to_thread(_move, site.users, known.credentials, place)
        if moved:
            return Admission(token=known.credentials, place=place)
    # Counted by link, since a hotel's guests share one address and a proxy hides it.
    chat.limit(site.settings.guests_per_minute, arrival.code, "new guests")
    return Admission(token=await asyncio.to_thread(_enrol, site.users, place), place=place)


def _move(users: Users, token: str, place: str) -> bool:
    """Give a returning guest this hotel. False if the token is anyone else's."""
    user = users.authenticate(token)
    if user is None or not user.public:
        return False
    users.ensure(user.name, "guest", public=True, place=place)
    return True


def _enrol(users: Users, place: str) -> str:
    return users.issue(users.ensure(f"guest-{secrets.token_hex(8)}", "guest", public=True, place=place))
