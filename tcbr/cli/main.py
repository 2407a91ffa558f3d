"""The `tcbr` command. Modules import their heavy parts inside each command, to keep it quick."""

import sys

import typer

from tcbr.cli import (
    backups,
    casebases,
    doctor,
    drafting,
    evaluation,
    links,
    manage,
    running,
    searching,
    transfer,
    users,
)
from tcbr.errors import TcbrError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

app.command()(running.chat)
app.command()(running.serve)
app.add_typer(users.app, name="user")
app.add_typer(manage.app, name="case")
app.command()(links.link)
app.command("import")(transfer.import_file)
app.command()(transfer.imports)
app.command()(transfer.export)
app.command()(drafting.draft)
app.command()(searching.search)
app.add_typer(casebases.app, name="casebase")
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(evaluation.evaluate)
app.command()(running.setup)
app.command()(doctor.doctor)
app.command()(doctor.subscribe)
app.command()(running.part)
app.command(
    add_help_option=False, context_settings={"allow_extra_args": True, "ignore_unknown_options": True}
)(running.rasa)


@app.callback()
def about() -> None:
    """A chat assistant that writes from experience."""


def main() -> None:
    try:
        app()
    except (TcbrError, OSError) as error:
        print(f"tcbr: {error}", file=sys.stderr)
        sys.exit(1)
