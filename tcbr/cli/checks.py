"""What `tcbr doctor` looks at."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import httpx
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from tcbr.cli.runtime import model_path, rasa_folder
from tcbr.cli.supervisor import running_at
from tcbr.errors import TcbrError
from tcbr.gateway.messengers.provider import SendError
from tcbr.gateway.messengers.settings import MessengerSettings, load_messenger_settings
from tcbr.gateway.messengers.switched_on import connected
from tcbr.retain.database import open_to_others, sqlite_file
from tcbr.settings import Settings
from tcbr.site import health
from tcbr.site.installation import Site
from tcbr.spec import load_spec, spec_paths
from tcbr.text.bert import NAME_MODEL, TONE_MODEL
from tcbr.text.encoder import ENCODER

_LEAST_FREE_BYTES = 500_000_000
_OLDEST_BACKUP = timedelta(days=2)
_LONGEST_WAIT = timedelta(minutes=5)
_ANSWER_SECONDS = 20


class Finding(NamedTuple):
    """It is a fault if it has a `remedy`."""

    subject: str
    state: str
    remedy: str = ""


def findings(settings: Settings) -> Iterator[Finding]:
    yield _models(settings)
    try:
        site = Site(settings)
        yield _database(site)
    except (TcbrError, DBAPIError, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        remedy = "Check TCBR_HOME and TCBR_DATABASE_URL. If it is damaged, run `tcbr restore FILE`."
        yield Finding("database", " ".join(str(cause).split()), remedy)
        return
    for path in open_to_others(site.engine, settings.home):
        yield Finding("privacy", f"Other accounts can use {path}.", "As its owner, run `chmod go=` on it.")
    yield from _specs(settings)
    yield from (_space(site), _backup(settings), _alerts(site))
    yield from _processes(settings)
    yield from _messengers(site)
    site.engine.dispose()


def _models(settings: Settings) -> Finding:
    present = {
        "the sentence encoder": ENCODER.is_installed(settings.cache),
        "the name model": NAME_MODEL.converted(settings.cache).exists(),
        "the tone model": TONE_MODEL.converted(settings.cache).exists(),
        "Rasa": (rasa_folder(settings.cache) / "complete").exists(),
        "the trained assistant": model_path(settings.cache).exists(),
    }
    if missing := [name for name, is_there in present.items() if not is_there]:
        return Finding("models", f"Missing or out of date: {', '.join(missing)}.", "Run `tcbr setup`.")
    return Finding("models", "All are installed.")


def _database(site: Site) -> Finding:
    if not (file := sqlite_file(site.engine)):
        return Finding("database", f"{site.engine.url} answers.")
    with site.engine.connect() as connection:
        verdict = connection.scalar(text("PRAGMA quick_check(1)"))
    if verdict != "ok":
        raise TcbrError(f"{file} is damaged: {verdict}")
    return Finding("database", f"{file} is sound.")


def _specs(settings: Settings) -> Iterator[Finding]:
    for name in spec_paths(settings.home):
        try:
            load_spec(name, settings.home)
        except TcbrError as error:
            yield Finding("case base", str(error), f"Mend the spec. Until then, {name} is closed.")


def _space(site: Site) -> Finding:
    free, file = health.free_bytes(site), sqlite_file(site.engine)
    # A backup copies the database, and a restore copies it twice.
    wanted = max(_LEAST_FREE_BYTES, 3 * file.stat().st_size if file else 0)
    remedy = (
        f"Free some space, so that there is {wanted / 1e9:.1f} GB or more. On a full disk nothing is saved."
    )
    return Finding("disk", f"{free / 1e9:.1f} GB is free.", remedy if free < wanted else "")


def _backup(settings: Settings) -> Finding:
    remedy = "Run `tcbr backup FILE` every day, and keep the file on another machine."
    if not (made := health.last_backup(settings.home)):
        return Finding("backup", "None is on record.", remedy)
    state = f"The last was made on {made.astimezone(settings.timezone):%d %b %Y at %H:%M}."
    return Finding("backup", state, remedy if datetime.now(UTC) - made > _OLDEST_BACKUP else "")


def _alerts(site: Site) -> Finding:
    if not (waiting := health.alerts_waiting(site)):
        return Finding("alerts", "None is waiting." if site.settings.webhook_url else "No webhook is set.")
    remedy = (
        "Check that tcbr is running and that TCBR_WEBHOOK_URL answers. They are then sent within an hour."
    )
    return Finding("alerts", f"{waiting} not yet taken by the webhook.", remedy)


def _processes(settings: Settings) -> Iterator[Finding]:
    """Containers run `tcbr part`, and have health checks of their own."""
    if url := running_at(settings.home):
        with suppress(httpx.HTTPError):
            httpx.get(f"{url}/health", timeout=_ANSWER_SECONDS, trust_env=False).raise_for_status()
            yield Finding("site", f"It answers at {url}.")
            return
        yield Finding("site", f"A part is down at {url}.", f"See the logs in {settings.home / 'logs'}.")


def _messengers(site: Site) -> Iterator[Finding]:
    try:
        settings = load_messenger_settings()
    except TcbrError as error:
        yield Finding("messengers", "A setting is wrong.", str(error))
        return
    for name in settings.switched_on:
        yield asyncio.run(_messenger(name, settings))
        if late := health.deliveries_waiting(site, name, datetime.now(UTC) - _LONGEST_WAIT):
            remedy = "Check that tcbr is running, and see the gateway's log."
            yield Finding(name, f"Messages that have waited over five minutes: {late}.", remedy)


async def _messenger(name: str, settings: MessengerSettings) -> Finding:
    try:
        async with connected(name, settings) as provider, asyncio.timeout(_ANSWER_SECONDS):
            return Finding(name, *(await provider.fault() or ["It reports no fault."]))
    except (SendError, TimeoutError) as error:
        if isinstance(error, SendError) and error.wait is None:
            return Finding(name, f"It refuses this site ({error}).", "Check its token and secrets.")
        return Finding(name, "It cannot be reached.", "Check this machine's network and proxy settings.")
