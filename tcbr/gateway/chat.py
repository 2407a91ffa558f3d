"""Admitting a message from any channel, one at a time for each person, and answering if a part fails."""

import asyncio
import logging
import re
import time
from datetime import datetime
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

from fastapi import HTTPException
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from sqlalchemy.exc import SQLAlchemyError

from tcbr.gateway.errors import DiskFullError, PartDownError
from tcbr.gateway.outcomes import log_outcomes
from tcbr.gateway.rasa import Rasa
from tcbr.gateway.transcripts import Transcripts
from tcbr.gateway.turns import Said, Turns, alarm, all_typed
from tcbr.reply import Reply, State
from tcbr.retain.database import NoSpaceError
from tcbr.safety.urgent import guest_warning, urgent_signs
from tcbr.site.health import database_is_full, is_disk_full
from tcbr.site.installation import Site
from tcbr.site.users import User
from tcbr.taps import Tap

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
        self.unsent: dict[str, Any] = {}
        self._site, self._settings = site, site.settings
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._running: set[asyncio.Task[Reply]] = set()
        self._turns = Turns(site, rasa, self.transcripts)

    async def send(
        self, user: User, text: str, message_id: str | None = None, tap: Tap | None = None, token: str = ""
    ) -> Reply:
        """Answer a message, or raise `HTTPException` with 413, 429 or 503."""
        typed = all_typed(text, tap)
        signs = [] if user.role == "guest" else urgent_signs(typed[:MAX_CHARACTERS])
        try:
            self._admit(user, typed)
        except HTTPException as refusal:
            if signs:
                refusal.detail = " ".join(
                    [*(each.text for each in alarm(self._settings, signs)), refusal.detail]
                )
            raise
        tap = tap and tap.with_texts(_printable)
        said = Said(
            _printable(text or (tap.button if tap else "")), tap, message_id or uuid4().hex, token, signs
        )
        turn = asyncio.create_task(self._turn(user, said))
        self._running.add(turn)
        turn.add_done_callback(self._done)
        try:
            # Shielded, so that a turn is completed and stored even if nobody waits for it.
            async with asyncio.timeout(URGENT_SECONDS if signs else None):
                return await asyncio.shield(turn)
        except TimeoutError:
            return self._instruction_alone(
                signs, "Your message is still being recorded. Come back to it when you can."
            )
        except PartDownError as down:
            if user.role == "guest":
                down.detail = f"{guest_warning(typed)} {down.detail}".strip()
            if not signs:
                raise
            return self._instruction_alone(
                signs, "That message could not be recorded. Send it again when you can."
            )

    async def open(self, user: User) -> None:
        """Tell someone who opens the chat the outcomes that she has not heard, unless a turn is about to."""
        if not (lock := self.lock(user.id)).locked():
            async with lock:
                await asyncio.to_thread(log_outcomes, self._site.engine, self.transcripts, user.id)

    def lock(self, user_id: str) -> asyncio.Lock:
        return self._locks.setdefault(user_id, asyncio.Lock())

    async def removed(self, user: User) -> list[str]:
        async with self.lock(user.id):
            _, state = await asyncio.to_thread(self.transcripts.recent, user.id, 0)
            return await asyncio.to_thread(self._turns.screen.removed, user.id, state)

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

    async def _turn(self, user: User, said: Said) -> Reply:
        async with self.lock(user.id):
            try:
                return await self._turns.answer(user, said)
            except NoSpaceError as error:
                logger.error("The disk is full")
                raise DiskFullError from error
            except (PartDownError, SQLAlchemyError, OSError) as error:
                if not isinstance(error, PartDownError):
                    logger.exception("Storage failed during a turn")
                raise (DiskFullError if await self._lacks_room() else PartDownError) from error

    async def _lacks_room(self) -> bool:
        """Rasa does not say why a turn failed. If every part is running, it may have been for space."""
        if is_disk_full(self._site):
            return True
        return await self.rasa.ready() and await asyncio.to_thread(database_is_full, self._site)

    async def purge(self, before: datetime) -> None:
        """Forget the finished conversations that are older than this."""
        await asyncio.to_thread(self._turns.receipts.purge, before)
        for user_id in await asyncio.to_thread(self.transcripts.to_purge, before):
            async with self.lock(user_id):
                await asyncio.to_thread(self.transcripts.purge, user_id, before)

    def _instruction_alone(self, signs: list[str], note: str) -> Reply:
        return Reply(messages=alarm(self._settings, signs, note), state=State(urgent=True))

    def _done(self, turn: asyncio.Task[Reply]) -> None:
        self._running.discard(turn)
        if not turn.cancelled():
            # Collected here because the sender of an urgent message may have stopped waiting.
            turn.exception()


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).strip()
