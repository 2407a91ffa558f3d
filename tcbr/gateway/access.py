"""Dependencies for routes: the site, the chat, and who is calling."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tcbr.gateway.chat import Chat
from tcbr.site.installation import Site
from tcbr.site.users import User


async def _site(request: Request) -> Site:
    return request.app.state.site


async def _chat(request: Request) -> Chat:
    return request.app.state.chat


TheSite = Annotated[Site, Depends(_site)]
TheChat = Annotated[Chat, Depends(_chat)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _caller(site: TheSite, bearer: _Bearer) -> User:
    user = site.users.authenticate(bearer.credentials) if bearer else None
    if user is None:
        detail = "Send a valid token as `Authorization: Bearer TOKEN`. `tcbr user add` makes one."
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
    return user


Caller = Annotated[User, Depends(_caller)]


async def _manager(user: Caller) -> User:
    if user.role != "manager":
        raise HTTPException(403, "Only managers can do this.")
    return user


Manager = Annotated[User, Depends(_manager)]
