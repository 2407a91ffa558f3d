"""The durable queue of deliveries. Only while one waits does it hold a text or a provider's id."""

import hmac
import secrets
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Engine, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from tcbr.files import replacing
from tcbr.gateway.messengers.provider import Delivery
from tcbr.retain.schema import inbox, timestamp

# WhatsApp and Messenger refuse a reply later than this.
ANSWER_WITHIN = timedelta(hours=24)
# Well past any provider's last retry.
REMEMBER_FOR = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Waiting:
    """`key` and `person` stand in for the provider's ids of the message and its sender."""

    channel: str
    key: str
    person: str
    delivery: Delivery
    until: datetime


class Inbox:
    def __init__(self, engine: Engine, home: Path) -> None:
        self._engine = engine
        self._key_file = home / "messengers.key"

    def add(self, channel: str, deliveries: Sequence[Delivery]) -> None:
        """Queue a whole batch or none of it. A delivery that was seen before is left out."""
        rows = [
            {
                "channel": channel,
                "delivery_id": self._disguise(delivery.sender, delivery.id),
                "payload": asdict(delivery),
                "at": timestamp(),
            }
            for delivery in deliveries
        ]
        insert = sqlite.insert if self._engine.dialect.name == "sqlite" else postgresql.insert
        with self._engine.begin() as connection:
            connection.execute(insert(inbox).on_conflict_do_nothing(), rows)

    def next_of_each(self, channels: Collection[str]) -> list[Waiting]:
        """Each person's earliest waiting delivery, by the provider's order and then by arrival."""
        query = select(inbox).where(inbox.c.payload.is_not(None), inbox.c.channel.in_(channels))
        with self._engine.connect() as connection:
            rows = connection.execute(query).all()
        first: dict[str, Waiting] = {}
        for row in sorted(rows, key=lambda row: (row.payload["order"], row.id)):
            delivery = Delivery(**row.payload)
            person = f"{row.channel}-{self._disguise(delivery.sender)}"
            until = datetime.fromisoformat(row.at) + ANSWER_WITHIN
            first.setdefault(person, Waiting(row.channel, row.delivery_id, person, delivery, until))
        return list(first.values())

    def clear(self, waiting: Waiting) -> None:
        same = (inbox.c.channel == waiting.channel) & (inbox.c.delivery_id == waiting.key)
        with self._engine.begin() as connection:
            connection.execute(update(inbox).where(same).values(payload=None))

    def purge(self) -> None:
        now = datetime.now(UTC)
        too_late = (inbox.c.at < timestamp(now - ANSWER_WITHIN)) & inbox.c.payload.is_not(None)
        with self._engine.begin() as connection:
            connection.execute(delete(inbox).where(inbox.c.at < timestamp(now - REMEMBER_FOR)))
            connection.execute(update(inbox).where(too_late).values(payload=None))

    def _disguise(self, *ids: str) -> str:
        return hmac.new(self._secret, "\0".join(ids).encode(), "sha256").hexdigest()[:24]

    @cached_property
    def _secret(self) -> bytes:
        """Kept out of the database and backups: with it, trying every phone number would name the guests."""
        with FileLock(self._key_file.with_suffix(".lock")):
            if not self._key_file.exists():
                with replacing(self._key_file) as partial:
                    partial.write_text(secrets.token_hex(32))
        return self._key_file.read_bytes()
