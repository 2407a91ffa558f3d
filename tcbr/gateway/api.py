"""The chat's routes."""

import asyncio

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tcbr.gateway.access import Caller, TheChat, TheSite
from tcbr.gateway.errors import PartDownError
from tcbr.reply import Reply, State

router = APIRouter()


class Said(BaseModel):
    text: str
    message_id: str | None = Field(None, max_length=200, pattern=r"^[^\x00-\x1f]*$")


class Exchange(BaseModel):
    text: str
    reply: Reply


class Conversation(BaseModel):
    name: str
    role: str
    place: str
    turns: list[Exchange]
    state: State


@router.get("/health")
async def health(site: TheSite, chat: TheChat) -> dict[str, str]:
    """200 once a conversation would work."""
    await asyncio.to_thread(site.store.position)
    if not await chat.rasa.ready():
        raise PartDownError
    return {"status": "ok"}


@router.post("/api/chat")
async def say(said: Said, user: Caller, chat: TheChat) -> Reply:
    return await chat.send(user, said.text, said.message_id)


@router.get("/api/chat")
def conversation(user: Caller, chat: TheChat) -> Conversation:
    """The caller's own recent turns, for a page that was reloaded."""
    turns, state = chat.transcripts.recent(user.id)
    exchanges = [Exchange(text=text, reply=reply) for text, reply in turns]
    return Conversation(name=user.name, role=user.role, place=user.place, turns=exchanges, state=state)
