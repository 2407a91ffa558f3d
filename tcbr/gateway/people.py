"""The routes behind the Users page."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from tcbr.gateway.access import ManagersAccess
from tcbr.gateway.text import Storable
from tcbr.site import people
from tcbr.site.managing import public_address
from tcbr.site.users import Person, Token
from tcbr.spec import Role

router = APIRouter(prefix="/api/users")
_Name = Annotated[Storable, Field(max_length=100)]


class Named(BaseModel):
    """A name travels in the body, since it may hold a slash."""

    name: _Name


class Rights(Named):
    role: people.StaffRole
    wards: list[_Name] = Field([], max_length=100)
    hotels: list[_Name] = Field([], max_length=100)


class Revocation(Named):
    """With no `token`, all of the person's links end."""

    token: int | None = Field(None, ge=1, le=2**31 - 1)


class Listed(BaseModel):
    name: str
    role: Role
    wards: tuple[str, ...]
    hotels: tuple[str, ...]
    tokens: list[Token]


class SignIn(BaseModel):
    """`qr` is an SVG image, as a data URI. The link is shown only this once."""

    name: str
    url: str
    qr: str


@router.get("")
def list_people(access: ManagersAccess) -> list[Listed]:
    return [_listed(person) for person in people.people(access)]


@router.post("", status_code=201)
def add(rights: Rights, access: ManagersAccess, request: Request) -> SignIn:
    user = people.add(access, rights.name, rights.role, rights.wards, rights.hotels)
    return issue_link(Named(name=user.name), access, request)


@router.patch("")
def change(rights: Rights, access: ManagersAccess) -> Listed:
    people.change(access, rights.name, rights.role, rights.wards, rights.hotels)
    return _listed(people.person(access, rights.name))


@router.post("/link")
def issue_link(named: Named, access: ManagersAccess, request: Request) -> SignIn:
    token = access.site.users.issue(people.person(access, named.name).user)
    url = f"{public_address(access.site, str(request.base_url))}/#token={token}"
    return SignIn(name=named.name, url=url, qr=qr_code(url))


@router.post("/revoke")
def revoke(revocation: Revocation, access: ManagersAccess) -> Listed:
    people.revoke(access, revocation.name, revocation.token)
    return _listed(people.person(access, revocation.name))


def qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff")


def _listed(person: Person) -> Listed:
    user = person.user
    return Listed(name=user.name, role=user.role, wards=user.wards, hotels=user.hotels, tokens=person.tokens)
