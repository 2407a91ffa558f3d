"""Figures that tell whether a site is well. None holds anything that a person wrote."""

import secrets
import shutil
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from sqlalchemy import func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from tcbr.retain.database import NoSpaceError, sqlite_file
from tcbr.retain.schema import alerts, inbox, receipts, timestamp
from tcbr.site.installation import Site

# With less than this, a turn's writes can fail.
_FULL_BYTES = 1_000_000
_LAST_BACKUP = "last-backup"


def free_bytes(site: Site) -> int:
    """On the disk of the SQLite file, or else of the site's folder. PostgreSQL does not tell of its own."""
    file = sqlite_file(site.engine)
    return shutil.disk_usage(file.parent if file else site.settings.home).free


def is_disk_full(site: Site) -> bool:
    return free_bytes(site) < _FULL_BYTES


def database_is_full(site: Site) -> bool:
    """Try a write and take it back, since a size limit or PostgreSQL's own disk shows in no other way."""
    # Random text cannot be stored compressed.
    trial = {"key": uuid4().hex, "reply": secrets.token_urlsafe(_FULL_BYTES)[:_FULL_BYTES], "day": ""}
    try:
        with site.engine.connect() as connection:
            connection.execute(insert(receipts), trial)
            connection.rollback()
    except SQLAlchemyError as error:
        return isinstance(error, NoSpaceError)
    return False


def note_backup(home: Path) -> None:
    (home / _LAST_BACKUP).write_text(timestamp())


def last_backup(home: Path) -> datetime | None:
    try:
        return datetime.fromisoformat((home / _LAST_BACKUP).read_text()).astimezone(UTC)
    except (FileNotFoundError, ValueError):
        return None


def alerts_waiting(site: Site) -> int:
    with site.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(alerts)) or 0


def deliveries_waiting(site: Site, channel: str, before: datetime | None = None) -> int:
    """How many of a messenger's messages have no answer yet."""
    waiting = inbox.c.channel == channel, inbox.c.payload.is_not(None), inbox.c.at <= timestamp(before)
    with site.engine.connect() as connection:
        return connection.scalar(select(func.count()).where(*waiting)) or 0
