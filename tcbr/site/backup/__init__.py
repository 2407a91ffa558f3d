"""Back up and restore a running site: its database and its own specs, in one ZIP file."""

import json
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from tcbr.errors import TcbrError
from tcbr.files import replacing
from tcbr.retain.database import REVISIONS, open_database
from tcbr.retain.removals import file_removals
from tcbr.retain.schema import timestamp
from tcbr.settings import Settings
from tcbr.site.backup.postgresql import PostgreSQL
from tcbr.site.backup.sqlite import DamagedError, SQLite
from tcbr.site.backup.taken_back import remove_again
from tcbr.site.health import note_backup
from tcbr.site.installation import Site

_MANIFEST = "tcbr-backup.json"
_DATABASE = "database"
_SPEC = re.compile(r"casebases/[^/\\]+\.yml")


@dataclass(frozen=True, slots=True)
class Restored:
    """`replaced` holds what was there before: a backup, or if `damaged` the database's own files.

    `removed_again` are the cases that were withdrawn, or had an identifier erased, after the backup.
    """

    made_at: str
    replaced: Path
    damaged: bool = False
    removed_again: tuple[str, ...] = ()


def back_up(settings: Settings, path: Path) -> None:
    if path.is_file() and path.stat().st_size and not _is_backup(path):
        raise TcbrError(f"{path} is there already and is not a tcbr backup. Name another file.")
    open_database(settings).dispose()
    _write(settings, path)
    note_backup(settings.home)


def restore(settings: Settings, path: Path) -> Restored:
    """Put the site back as it was, but for issued references, revoked tokens, withdrawals and erasures."""
    database = _database(settings)
    with _scratch(settings) as scratch, FileLock(settings.home / "import.lock"):
        made_at = _unpack(path, scratch, database.name)
        try:
            database.prepare(scratch / _DATABASE)
        except DamagedError as error:
            raise TcbrError(f"{path} is damaged, so nothing was changed: {error}") from error

        replaced = settings.home / "replaced" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
        replaced.parent.mkdir(exist_ok=True)
        if isinstance(database, SQLite) and database.is_damaged():
            database.set_aside(replaced)
            if (settings.home / "casebases").is_dir():
                shutil.copytree(settings.home / "casebases", replaced / "casebases")
            damaged = True
        else:
            replaced, damaged = replaced.with_suffix(".zip"), False

        engine = open_database(settings)

        def keep_copy() -> None:
            with engine.connect() as connection:
                file_removals(connection, settings.home)
            if not damaged:
                _write(settings, replaced)

        database.load(scratch / _DATABASE, keep_copy)
        engine.dispose()
        _replace_specs(scratch / "casebases", settings.home / "casebases")
    # Opening again brings an older backup's schema up to date.
    site = Site(settings)
    removed = remove_again(site)
    site.store.reset_changes()
    site.engine.dispose()
    return Restored(made_at, replaced, damaged, tuple(removed))


def _database(settings: Settings) -> SQLite | PostgreSQL:
    try:
        url = make_url(settings.database)
    except ArgumentError as error:
        raise TcbrError("TCBR_DATABASE_URL is not a URL such as postgresql://user@host/tcbr.") from error
    return SQLite(Path(url.database or "")) if url.get_backend_name() == "sqlite" else PostgreSQL(url)


@contextmanager
def _scratch(settings: Settings) -> Iterator[Path]:
    """In the site's own folder: as private as the database, and on a disk with room for it."""
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    with tempfile.TemporaryDirectory(dir=settings.home, prefix=".backup-") as folder:
        yield Path(folder)


def _write(settings: Settings, path: Path) -> None:
    database = _database(settings)
    manifest = {"database": database.name, "revision": REVISIONS[-1], "made_at": timestamp()}
    with _scratch(settings) as scratch, replacing(path) as partial:
        database.dump(scratch / _DATABASE)
        with zipfile.ZipFile(
            partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.writestr(_MANIFEST, json.dumps(manifest))
            archive.write(scratch / _DATABASE, _DATABASE)
            for spec in sorted((settings.home / "casebases").glob("*.yml")):
                archive.write(spec, f"casebases/{spec.name}")


def _is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return _MANIFEST in archive.namelist()
    except zipfile.BadZipFile:
        return False


def _unpack(path: Path, folder: Path, dialect: str) -> str:
    """Extract a backup, which checks each part's checksum, and return when it was made."""
    if not path.is_file():
        raise TcbrError(f"There is no file {path}.")
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            if manifest["revision"] not in REVISIONS:
                raise TcbrError(f"{path} was made by a later tcbr. Upgrade tcbr to restore it.")
            if manifest["database"] != dialect:
                raise TcbrError(
                    f"{path} is a backup of {manifest['database']}, but this site uses {dialect}. "
                    "To move cases between the two, export and import JSON Lines."
                )
            # Opening every part also finds a name that was damaged in the archive's directory.
            if archive.testzip():
                raise zipfile.BadZipFile
            archive.extractall(folder, [_DATABASE, *filter(_SPEC.fullmatch, archive.namelist())])
            return str(manifest["made_at"])
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError) as error:
        raise TcbrError(f"{path} is damaged or is not a tcbr backup, so nothing was changed.") from error


def _replace_specs(restored: Path, site: Path) -> None:
    site.mkdir(exist_ok=True)
    wanted = {spec.name: spec for spec in restored.glob("*.yml")}
    for name, spec in wanted.items():
        with replacing(site / name) as partial:
            shutil.copyfile(spec, partial)
    for spec in site.glob("*.yml"):
        if spec.name not in wanted:
            spec.unlink()
