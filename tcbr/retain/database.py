"""Opening the database and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from tcbr.errors import TcbrError
from tcbr.settings import Settings

MIGRATIONS = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))
# A writer waits this long for the database, which is enough for the largest import to finish.
BUSY_SECONDS = 60


def open_database(settings: Settings) -> Engine:
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    engine = _engine(settings.database)
    try:
        with FileLock(settings.home / "migrate.lock"):
            migrate(engine)
    except DBAPIError as error:
        raise TcbrError(f"Cannot open the database {engine.url}: {error.orig}") from error
    return engine


def migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            # Replicas on other hosts do not share the lock file.
            connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('tcbr'))"))
        revision = None
        if inspect(connection).has_table("alembic_version"):
            revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if revision == REVISIONS[-1]:
            return
        if revision is not None and revision not in REVISIONS:
            raise TcbrError(f"The database has format {revision}, which this tcbr predates. Upgrade tcbr.")
        if engine.dialect.name == "sqlite":
            # The driver opens no transaction for DDL. Without one, a crash would leave half a schema that
            # cannot be opened.
            connection.execute(text("BEGIN IMMEDIATE"))

        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except ArgumentError as error:
        raise TcbrError("TCBR_DATABASE_URL is not a URL such as postgresql://user@host/tcbr.") from error
    # Errors reach logs, so their parameters, which hold users' text, are hidden.
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})
        event.listen(engine, "connect", _configure_sqlite)
        return engine
    if url.get_backend_name() != "postgresql":
        raise TcbrError(f"TCBR_DATABASE_URL names {url.get_backend_name()}. Use sqlite or postgresql.")
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"), hide_parameters=True, pool_pre_ping=True
        )
    except ImportError as error:
        raise TcbrError("PostgreSQL needs its driver. Install tcbr with the `postgres` extra.") from error


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
