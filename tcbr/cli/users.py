"""Commands for users and their tokens."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from tcbr.site.users import Users

app = typer.Typer(no_args_is_help=True, help="Add users; list and revoke their tokens.")


def site_users() -> "Users":
    from tcbr.retain.database import open_database
    from tcbr.settings import load_settings
    from tcbr.site.users import Users

    return Users(open_database(load_settings()))


def announce(url: str) -> None:
    """Say where the server is. On a site with no users yet, make the first manager."""
    users = site_users()
    print(f"Ready at {url}", flush=True)
    if not users.tokens():
        token = users.issue(users.ensure("manager", "manager"))
        # A fragment never reaches a server or its logs.
        print(f"Sign in as the first manager (shown only once): {url}/#token={token}", flush=True)


@app.command()
def add(
    name: str,
    role: Annotated[Literal["staff", "manager", "guest"], typer.Option()],
    hotel: Annotated[str, typer.Option(help="The hotel that a guest's reviews are about.")] = "",
) -> None:
    """Print a new access token. For a known name, this adds a token to the same user."""
    users = site_users()
    print(users.issue(users.ensure(name, role, place=hotel)))


@app.command("list")
def list_tokens(
    guests: Annotated[
        bool, typer.Option("--guests", help="List the guests who came by a link instead.")
    ] = False,
) -> None:
    """List tokens: number, name, role, when made and whether revoked."""
    for token in site_users().tokens(public=guests):
        status = f"revoked {token.revoked_at}" if token.revoked_at else "live"
        print(token.id, token.name, token.role, token.created_at, status, sep="\t")


@app.command()
def revoke(
    name: str, token: Annotated[int | None, typer.Option(help="Only this token, by its number.")] = None
) -> None:
    """Revoke a user's tokens, with effect at once."""
    print(f"Revoked {site_users().revoke(name, token)} of {name}'s tokens.")
