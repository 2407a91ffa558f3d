"""One turn of a conversation, whichever channel it came by."""

import asyncio
import logging
import re
import time
from dataclasses import asdict
from uuid import uuid4
from weakref import WeakValueDictionary

from fastapi import HTTPException
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from sqlalchemy.exc import SQLAlchemyError

from tcbr.gateway.errors import PartDownError
from tcbr.gateway.rasa import Rasa
from tcbr.gateway.screening import Screen, Screened
from tcbr.gateway.transcripts import Transcripts
from tcbr.reply import Message, Reply, State
from tcbr.safety.urgent import is_urgent
from tcbr.site.installation import Site
from tcbr.site.users import User

MAX_CHARACTERS = 8000
# How long an emergency instruction may wait for the rest of its reply.
URGENT_SECONDS = 3
# Control characters and lone surrogates, which databases and terminals choke on.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")

logger = logging.getLogger(__name__)


class Chat:
    def __init__(self, site: Site, rasa: Rasa) -> None:
        self.rasa = rasa
        self.transcripts = Transcripts(site.engine)
        self._settings = site.settings
        self._screen = Screen(site.settings.names_pipeline)
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._running: set[asyncio.Task[Reply]] = set()

    async def send(self, user: User, text: str, message_id: str | None = None) -> Reply:
        """Answer a message, or raise `HTTPException` with 413, 429 or 503."""
        urgent = user.role != "guest" and is_urgent(text[:MAX_CHARACTERS])
        try:
            self._admit(user, text)
        except HTTPException as refusal:
            if urgent:
                refusal.detail = f"{self._settings.emergency_instruction} {refusal.detail}"
            raise
        text = _UNPRINTABLE.sub("", text).strip()
        turn = asyncio.create_task(self._turn(user, text, message_id or uuid4().hex, urgent))
        self._running.add(turn)
        turn.add_done_callback(self._done)
        try:
            # Shielded, so that a turn is completed and stored even if nobody waits for it.
            return await asyncio.wait_for(asyncio.shield(turn), URGENT_SECONDS if urgent else None)
        except TimeoutError:
            return self._instruction_alone(
                "Your message is still being recorded. Come back to it when you can."
            )
        except PartDownError:
            if not urgent:
                raise
            return self._instruction_alone("That message could not be recorded. Send it again when you can.")

    def lock(self, user_id: str) -> asyncio.Lock:
        return self._locks.setdefault(user_id, asyncio.Lock())

    def limit(self, per_minute: int, key: str, what: str = "messages") -> None:
        """Count one use, and refuse with 429 past the limit."""
        rate = RateLimitItemPerMinute(per_minute)
        if not self._limiter.hit(rate, what, key):
            wait = max(1, round(self._limiter.get_window_stats(rate, what, key).reset_time - time.time()))
            detail = f"Too many {what}: the limit is {per_minute} a minute. Try again in {wait} s."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})

    def _admit(self, user: User, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise HTTPException(
                413,
                f"That message has {len(text):,} characters and the limit is {MAX_CHARACTERS:,}. Shorten it.",
            )
        settings = self._settings
        self.limit(
            settings.guest_messages_per_minute if user.public else settings.messages_per_minute, user.id
        )

    async def _turn(self, user: User, text: str, message_id: str, urgent: bool) -> Reply:
        async with self.lock(user.id):
            try:
                return await self._answer(user, text, message_id, urgent)
            except SQLAlchemyError as error:
                logger.exception("The database failed during a turn")
                raise PartDownError from error

    async def _answer(self, user: User, text: str, message_id: str, urgent: bool) -> Reply:
        seen = await asyncio.to_thread(self.transcripts.look_up, user.id, message_id)
        if seen.reply:
            return seen.reply
        screened = Screened(text)
        if user.role != "guest":
            screened = await asyncio.to_thread(self._screen.check, user.id, text, seen.state)
        if not seen.attempted:
            await asyncio.to_thread(self.transcripts.begin, user.id, message_id, screened.text)
        metadata = {"user": asdict(user), "message_id": message_id, "retry": seen.attempted, "urgent": urgent}
        reply = await self.rasa.send(user.id, screened.text, metadata | asdict(screened))
        if urgent:
            reply.messages.insert(0, Message(text=self._settings.emergency_instruction, kind="urgent"))
            reply.state.urgent = True
        if reply.state.asking is None:
            self._screen.forget(user.id)
        if await asyncio.to_thread(self.transcripts.finish, user.id, message_id, reply):
            await asyncio.to_thread(self.transcripts.erase, user.id)
        return reply

    def _instruction_alone(self, note: str) -> Reply:
        messages = [Message(text=self._settings.emergency_instruction, kind="urgent"), Message(text=note)]
        return Reply(messages=messages, state=State(urgent=True))

    def _done(self, turn: asyncio.Task[Reply]) -> None:
        self._running.discard(turn)
        if not turn.cancelled():
            # Collected here because the sender of an urgent message may have stopped waiting.
            turn.exception()
