"""The command that starts each kind of process."""

import os
import random
import socket
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from sqlalchemy import make_url

from tcbr.cli.runtime import PROJECT, rasa_environment, rasa_python, trained_model
from tcbr.errors import TcbrError
from tcbr.gateway.messengers.settings import load_messenger_settings
from tcbr.retain.database import BUSY_SECONDS
from tcbr.settings import Settings
from tcbr.text.bert import NAME_MODEL, TONE_MODEL

LOOPBACK = "127.0.0.1"
_CHILD = str(PROJECT / "runtime" / "child.py")
# Below the ports that systems lend to outgoing connections, which could take one while Rasa loads.
_SPARE_PORTS = cycle(random.sample(range(20_000, 32_000), 12_000))


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    command: list[str]
    environment: dict[str, str]


def actions_part(settings: Settings, host: str, port: int) -> Part:
    command = [sys.executable, _CHILD, "actions", host, str(port)]
    return Part("actions", command, {**os.environ, **_shared(settings)})


def gateway_part(settings: Settings, host: str, port: int, rasa_urls: Sequence[str]) -> Part:
    # Checked here, as a gateway that stopped on a bad setting would only be restarted.
    load_messenger_settings()
    NAME_MODEL.prepare(settings.cache)
    TONE_MODEL.prepare(settings.cache)
    command = [sys.executable, _CHILD, "tcbr.gateway", host, str(port), *rasa_urls]
    return Part("gateway", command, {**os.environ, **_shared(settings)})


def rasa_part(settings: Settings, host: str, port: int, actions_url: str) -> Part:
    command = [str(rasa_python(settings.cache)), _CHILD, "addons.launch", "run", "--quiet"]
    command += ["--model", str(trained_model(settings.cache)), "--interface", host, "--port", str(port)]
    command += ["--endpoints", str(PROJECT / "runtime" / "endpoints.yml")]
    command += ["--credentials", str(PROJECT / "credentials.yml")]
    variables = {
        "TCBR_ACTIONS_URL": f"{actions_url.rstrip('/')}/webhook",
        "TCBR_TRACKER_URL": _tracker_url(settings),
        "TCBR_LOCK_STORE": "addons.locks.RedisLocks" if settings.redis_url else "addons.locks.MemoryLocks",
    }
    return Part("rasa", command, rasa_environment() | _shared(settings) | variables)


def free_port(host: str = LOOPBACK, port: int = 0) -> int:
    """Any free port, or the one asked for if it can be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    failure = None
    for candidate in [port] if port else islice(_SPARE_PORTS, 50):
        try:
            socket.create_server((host, candidate), family=family).close()
            return candidate
        except (OSError, OverflowError) as error:
            failure = error
    where = f"{host} port {port}" if port else host
    raise TcbrError(f"Cannot listen on {where}: {failure}. Choose another --host or --port.")


def _shared(settings: Settings) -> dict[str, str]:
    return {
        "TCBR_HOME": str(settings.home),
        "TCBR_INNER_SECRET": settings.inner_secret,
        "TCBR_REDIS_URL": settings.redis_url,
        # A turn's algebra is tiny, and idle thread pools cost memory.
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }


def _tracker_url(settings: Settings) -> str:
    """The site's database, as Rasa's older SQLAlchemy names it."""
    url = make_url(settings.database)
    if url.get_backend_name() == "sqlite":
        return f"sqlite:///{url.database}?timeout={BUSY_SECONDS}&check_same_thread=false"
    return url.set(drivername="postgresql").render_as_string(hide_password=False)
