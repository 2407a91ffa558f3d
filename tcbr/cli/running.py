"""Commands that run the assistant."""

import json
import subprocess
import sys
import threading
from contextlib import ExitStack, nullcontext, suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from tcbr.errors import TcbrError

DEVELOPMENT_ACTIONS_PORT = 5055


def chat(
    role: Annotated[Literal["staff", "manager", "guest"], typer.Option(help="Who you are.")] = "staff",
) -> None:
    """Talk in the terminal. Unless the site is running, set up what is missing and start it."""
    from tcbr.cli.supervisor import running, running_at
    from tcbr.cli.terminal import converse
    from tcbr.cli.users import site_users
    from tcbr.settings import load_settings

    users = site_users()
    user = users.ensure(f"terminal-{role}", role)
    settings = load_settings()
    site = nullcontext(up) if (up := running_at(settings.home)) else running(settings)
    with suppress(KeyboardInterrupt), site as url, users.lend(user) as token:
        converse(url, token)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: int = 8000,
    replicas: Annotated[int, typer.Option(min=1, max=32, help="Pairs of Rasa and action servers.")] = 1,
) -> None:
    """Set up what is missing, start everything, and serve the web chat and API."""
    from tcbr.cli.supervisor import running
    from tcbr.cli.users import announce, site_users
    from tcbr.settings import load_settings

    site_users()
    with suppress(KeyboardInterrupt), running(load_settings(), host, port, replicas) as url:
        announce(url)
        threading.Event().wait()


def setup(
    encoder: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Take the sentence encoder from here instead of downloading it."),
    ] = None,
    names: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Take the name model from here instead of downloading it."),
    ] = None,
    tone: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Take the tone model from here instead of downloading it."),
    ] = None,
) -> None:
    """Get the three models, build Rasa's environment and train. After this, nothing needs the network."""
    from tcbr.cli.runtime import trained_model
    from tcbr.settings import load_settings
    from tcbr.text.bert import NAME_MODEL, TONE_MODEL
    from tcbr.text.encoder import ENCODER

    cache = load_settings().cache
    if encoder:
        ENCODER.install(cache, encoder)
    ENCODER.ensure(cache)
    NAME_MODEL.prepare(cache, names)
    TONE_MODEL.prepare(cache, tone)
    trained_model(cache)


def part(
    name: Literal["gateway", "rasa", "actions"],
    port: Annotated[int, typer.Option()],
    host: str = "127.0.0.1",
    upstream: Annotated[
        list[str] | None,
        typer.Option(help="For the gateway, each Rasa server's URL; for Rasa, its action server's."),
    ] = None,
) -> None:
    """Run one process alone, as a container does."""
    from tcbr.cli.parts import actions_part, gateway_part, rasa_part
    from tcbr.cli.supervisor import Supervisor
    from tcbr.cli.users import site_users
    from tcbr.settings import load_settings

    settings = load_settings()
    if not settings.inner_secret:
        raise TcbrError("Set TCBR_INNER_SECRET to one long random value for all the parts.")
    if name != "actions" and not upstream:
        raise TcbrError(f"Give --upstream, the URL that the {name} process talks to.")
    site_users()
    if name == "actions":
        chosen = actions_part(settings, host, port)
    elif name == "rasa":
        chosen = rasa_part(settings, host, port, (upstream or [])[0])
    else:
        chosen = gateway_part(settings, host, port, upstream or [])
    with suppress(KeyboardInterrupt), Supervisor([chosen], logs=None):
        threading.Event().wait()


def rasa(context: typer.Context) -> None:
    """Run a Rasa command in this folder, such as `train`, `shell` or `test`."""
    from tcbr.cli.parts import LOOPBACK, actions_part, free_port
    from tcbr.cli.runtime import rasa_command, rasa_environment, rasa_python
    from tcbr.cli.supervisor import Supervisor
    from tcbr.settings import load_settings
    from tcbr.spec import load_spec, spec_paths
    from tcbr.text.encoder import ENCODER
    from tcbr.understand.command_words import command_words

    settings = load_settings().model_copy(update={"inner_secret": ""})
    arguments = list(context.args)
    ENCODER.ensure(settings.cache)
    python = rasa_python(settings.cache)
    specs = [load_spec(name, settings.home) for name in spec_paths(settings.home)]
    reports = next((spec.name for spec in specs if spec.task == "incident"), "")
    variables = rasa_environment() | {"TCBR_COMMAND_WORDS": json.dumps(command_words(specs, reports))}
    with ExitStack() as stack:
        if arguments[:1] == ["shell"] and "nlu" not in arguments:
            actions = actions_part(settings, LOOPBACK, free_port(port=DEVELOPMENT_ACTIONS_PORT))
            stack.enter_context(Supervisor([actions], logs=None))
            # `rasa shell` also opens a port, on every interface unless told.
            arguments += ["--interface", LOOPBACK]
        code = subprocess.run(rasa_command(python, arguments), env=variables).returncode
    sys.exit(code)
