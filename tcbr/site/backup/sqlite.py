"""Copying a live SQLite database out and back."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, create_engine

from tcbr.errors import TcbrError
from tcbr.retain.database import BUSY_SECONDS, migrate
from tcbr.site.backup.carried_over import REAPPLY, REMEMBER


class DamagedError(TcbrError):
    """A database file fails SQLite's own checks."""


class SQLite:
    name = "sqlite"

    def __init__(self, path: Path) -> None:
        self._path = path

    def dump(self, target: Path) -> None:
        try:
            with _connect(self._path) as live, _connect(target) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            _check(target)
        except (sqlite3.Error, DamagedError) as error:
            raise TcbrError(f"Cannot back up {self._path}: {error}") from error

    def prepare(self, dump: Path) -> None:
        """Check a dump and bring it to today's schema, so that its tables fit the live ones."""
        _check(dump)
        with _connect(dump) as connection:
            if not {"cases", "alembic_version"} <= _tables(connection, "main").keys():
                raise DamagedError("it has no cases table.")
        engine = create_engine(URL.create("sqlite", database=str(dump)))
        migrate(engine)
        engine.dispose()

    def load(self, dump: Path, keep_copy: Callable[[], None]) -> None:
        """Replace every table's rows in one transaction, which running processes see whole or not at all.

        `keep_copy` runs while they are held off, so no case falls between the copy and the restore.
        """
        try:
            with _connect(self._path) as live:
                live.execute("PRAGMA secure_delete=ON")
                live.execute("ATTACH ? AS dump", [str(dump)])
                live.execute("BEGIN IMMEDIATE")
                keep_copy()
                for statement in REMEMBER:
                    live.execute(statement)
                _copy_tables(live)
                for statement in REAPPLY:
                    live.execute(statement)
                live.execute("COMMIT")
        except sqlite3.Error as error:
            raise TcbrError(f"Cannot restore {self._path}, so nothing was changed: {error}") from error

    def is_damaged(self) -> bool:
        try:
            _check(self._path)
        except DamagedError:
            return True
        return False

    def set_aside(self, folder: Path) -> None:
        folder.mkdir()
        for ending in ("", "-wal", "-shm"):
            if (file := Path(f"{self._path}{ending}")).exists():
                shutil.move(file, folder)


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None))


def _check(path: Path) -> None:
    try:
        with _connect(path) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise TcbrError(f"Cannot open the database {path}: {error}") from error
        verdict = str(error)
    if verdict != "ok":
        raise DamagedError(f"{' '.join(verdict.split())}.")


def _tables(connection: sqlite3.Connection, schema: str) -> dict[str, str]:
    query = f"SELECT name, sql FROM {schema}.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    return dict(connection.execute(query))


def _copy_tables(live: sqlite3.Connection) -> None:
    """Rasa makes its `events` table when it first starts, so either side may lack it."""
    present = _tables(live, "main")
    for table in present:
        live.execute(f"DELETE FROM main.{_name(table)}")
    for table, definition in _tables(live, "dump").items():
        if table not in present:
            indexes = (
                "SELECT sql FROM dump.sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql NOTNULL"
            )
            for (statement,) in [(definition,), *live.execute(indexes, [table])]:
                live.execute(statement)
        names = live.execute("SELECT name FROM pragma_table_info(?, 'dump')", [table])
        columns = ", ".join(_name(name) for (name,) in names)
        live.execute(f"INSERT INTO main.{_name(table)} ({columns}) SELECT {columns} FROM dump.{_name(table)}")


def _name(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'
