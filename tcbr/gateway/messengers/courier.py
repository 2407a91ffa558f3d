"""Answering the inbox: each person's deliveries one at a time, and nobody waiting on anybody else."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime

from fastapi import HTTPException
from sqlalchemy.exc import SQLAlchemyError

from tcbr.gateway.chat import Chat
from tcbr.gateway.errors import DiskFullError, PartDownError
from tcbr.gateway.messengers.inbox import Inbox, Waiting
from tcbr.gateway.messengers.layout import lay_out, meaning
from tcbr.gateway.messengers.provider import UNDELIVERED, Delivery, Provider, SendError
from tcbr.reply import Button, Message, Reply
from tcbr.site.users import User, Users

SEND_SECONDS = 30
LONGEST_PAUSE = 60
# Failed turns after which the person is told of the delay or, if every part is up, asked to try again.
PATIENCE = 3

# WhatsApp has no start parameter, so its link types "start CODE" for the guest.
_START = re.compile(r"/start(?: (\S{1,200}))?|start ([0-9a-f]{24})", re.IGNORECASE)
_NOTES = {
    "edit": "Editing a sent message changes nothing here. Please send the correction as a new message.",
    "attachment": "I can only read text, so that attachment was not kept.",
    "link": "That link no longer names a hotel. Please ask reception for the current one.",
    "delay": "Part of the assistant is restarting. I have your message and will answer as soon as I can.",
    "failed": "I could not deal with that message, and nothing changed. Please try again, or say “help”.",
}
logger = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, providers: Mapping[str, Provider], inbox: Inbox, chat: Chat, users: Users, default_hotel: str
    ) -> None:
        self._providers = providers
        self._inbox = inbox
        self._chat = chat
        self._users = users
        self._default_hotel = default_hotel
        self._busy: set[str] = set()
        self._changed = asyncio.Event()

    async def accept(self, channel: str, deliveries: Sequence[Delivery]) -> None:
        """Return once the deliveries are committed, long before they are answered."""
        await asyncio.to_thread(self._inbox.add, channel, deliveries)
        self._changed.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._changed.clear()
                # Taken before the inbox is read, or a delivery cleared meanwhile would be answered twice.
                busy = set(self._busy)
                try:
                    heads = await asyncio.to_thread(self._inbox.next_of_each, list(self._providers))
                except SQLAlchemyError:
                    logger.exception("The inbox could not be read")
                    heads = []
                for waiting in heads:
                    if waiting.person not in busy:
                        self._busy.add(waiting.person)
                        tasks.create_task(self._see_to(waiting))
                with suppress(TimeoutError):
                    async with asyncio.timeout(10):
                        await self._changed.wait()

    async def _see_to(self, waiting: Waiting) -> None:
        try:
            if reply := await self._answer(waiting):
                await self._send(waiting, reply)
        except Exception:
            logger.exception("A %s delivery could not be answered", waiting.channel)
        # Left in the inbox, it would be answered again.
        while True:
            with suppress(SQLAlchemyError):
                await asyncio.to_thread(self._inbox.clear, waiting)
                break
            await asyncio.sleep(1)
        self._busy.remove(waiting.person)
        self._changed.set()

    async def _answer(self, waiting: Waiting) -> Reply | None:
        """Try until the chat answers. It has the delivery's key, so a message never counts twice."""
        failures = failures_while_up = 0
        async for _ in _attempts(waiting.until):
            try:
                return await self._turn(waiting)
            except (PartDownError, SQLAlchemyError) as error:
                failures += 1
                may_be_its_fault = isinstance(error, PartDownError) and not isinstance(error, DiskFullError)
                failures_while_up += may_be_its_fault and await self._chat.rasa.ready()
                if failures_while_up == PATIENCE:
                    # The message itself fails, and must not hold up those behind it.
                    return _note("failed")
                if failures == PATIENCE:
                    await self._send(waiting, _note("delay"))
            except HTTPException as refusal:
                if refusal.status_code != 429:
                    return Reply(messages=[Message(text=refusal.detail)])
                await asyncio.sleep(int((refusal.headers or {})["Retry-After"]))
        return None

    async def _turn(self, waiting: Waiting) -> Reply:
        delivery = waiting.delivery
        start = _START.fullmatch(delivery.text.strip())
        code = (start[1] or start[2] or "").lower() if start else ""
        place = await asyncio.to_thread(self._users.place_of, code) if code else ""
        user = await asyncio.to_thread(self._guest, waiting.person, place or "")
        turns, _ = await asyncio.to_thread(self._chat.transcripts.recent, user.id, 1)
        last = turns[-1][1] if turns else Reply(messages=[])
        note = delivery.unread or ("link" if place is None else None)
        if note and not delivery.text:
            # The question still stands, so its choices do too.
            buttons = [button for message in last.messages[-1:] for button in message.buttons]
            return Reply(messages=[Message(text=_NOTES[note], buttons=buttons)], state=last.state)
        reply = await self._chat.send(user, "/start" if start else meaning(delivery.text, last), waiting.key)
        return Reply(messages=_note(note).messages + reply.messages, state=reply.state) if note else reply

    def _guest(self, person: str, place: str) -> User:
        user = self._users.ensure(person, "guest", public=True, place=place)
        if user.place or not self._default_hotel:
            return user
        return self._users.ensure(person, "guest", public=True, place=self._default_hotel)

    async def _send(self, waiting: Waiting, reply: Reply) -> None:
        for text, buttons in lay_out(reply, self._providers[waiting.channel].limits):
            if not await self._send_one(waiting, text, buttons):
                UNDELIVERED.labels(waiting.channel).inc()
                return

    async def _send_one(self, waiting: Waiting, text: str, buttons: Sequence[Button]) -> bool:
        async for _ in _attempts(waiting.until):
            try:
                async with asyncio.timeout(SEND_SECONDS):
                    await self._providers[waiting.channel].send(waiting.delivery, text, buttons)
                return True
            except TimeoutError:
                logger.warning("Sending to %s timed out, and will be tried again", waiting.channel)
            except SendError as error:
                if error.wait is None:
                    logger.error("%s refused a reply: %s", waiting.channel, error)
                    return False
                logger.warning("Sending to %s failed, and will be tried again: %s", waiting.channel, error)
                await asyncio.sleep(error.wait)
        return False


async def _attempts(until: datetime) -> AsyncIterator[None]:
    """Yield at once, and then after ever longer pauses, until a moment."""
    pause = 1
    while datetime.now(UTC) < until:
        yield
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)


def _note(name: str) -> Reply:
    return Reply(messages=[Message(text=_NOTES[name])])
