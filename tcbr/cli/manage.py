"""`tcbr case` and `tcbr link`: a manager's work from the command line."""

import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcbr.cli.table_options import counted, pairs, say
from tcbr.errors import NotFoundError, TcbrError

if TYPE_CHECKING:
    from tcbr.retain.records import Records
    from tcbr.site.installation import Site

DEFAULT_URL = "http://127.0.0.1:8000"
_LISTED_CHARACTERS = 80
# A stored text must not be able to steer the terminal.
_CONTROLS = {code: " " for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}

app = typer.Typer(no_args_is_help=True, help="Review, amend, retire, approve or withdraw saved cases.")
Ref = Annotated[str, typer.Argument(metavar="REF", help="The case's reference, such as INC-0042.")]
Casebase = Annotated[str, typer.Option("--casebase", metavar="NAME", help="Look only in this case base.")]
By = Annotated[str, typer.Option(metavar="NAME", help="Who the history names. Your login by default.")]


@app.command("list")
def list_waiting(casebase: Casebase = "") -> None:
    """List the cases waiting for review, urgent ones first: reference, when saved, alerts and text."""
    from tcbr.site.managing import waiting

    found = waiting(_books(_site(), casebase))
    for _, record in found:
        text = " ".join((record.case.text or record.case.solution).split())[:_LISTED_CHARACTERS]
        _print("\t".join([record.case.ref, record.created_at, ", ".join(record.alerts), text]))
    say(f"{counted(len(found), 'case')} to review.", err=True)


@app.command()
def show(ref: Ref, casebase: Casebase = "") -> None:
    """Print a case with its history."""
    _show(*_locate(_site(), ref, casebase))


@app.command()
def review(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Mark a case as reviewed. Its reporter can see that."""
    book, ref = _locate(_site(), ref, casebase)
    book.review(ref, _actor(by))
    _print(f"{ref} is marked as reviewed.")


@app.command()
def amend(
    ref: Ref,
    parts: Annotated[list[str], typer.Argument(metavar="PART=TEXT...", help="Such as harm=low.")],
    keep: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A word that is no identifier.")
    ] = None,
    casebase: Casebase = "",
    by: By = "",
) -> None:
    """Replace parts of a case and print the result. The old text stays in its history."""
    from tcbr.site import managing

    site = _site()
    book, ref = _locate(site, ref, casebase)
    done = managing.amend(site, book, ref, _actor(by), pairs("amendment", parts), keep or ())
    _print(f"{ref} is amended." if done.changed else f"{ref} already says that.")
    if done.removed:
        marks = ", ".join(f"‹{label}›" for label in done.removed)
        say(f"Identifiers were replaced with {marks}. To keep an ordinary word, add --keep WORD.")
    _show(book, ref)


@app.command()
def retire(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Keep a case out of suggestions. It stays on record, and searches find it."""
    book, ref = _locate(_site(), ref, casebase)
    book.retire(ref, _actor(by))
    _print(f"{ref} is retired from suggestions.")


@app.command()
def reinstate(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Let a retired case be suggested again."""
    book, ref = _locate(_site(), ref, casebase)
    book.retire(ref, _actor(by), retired=False)
    _print(f"{ref} can be suggested again.")


@app.command()
def approve(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Let a guest's own sentences be offered to other guests."""
    book, ref = _locate(_site(), ref, casebase)
    book.approve(ref, _actor(by))
    _print(f"{ref} is approved: its sentences may be offered to others.")


@app.command()
def withdraw(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Delete a guest's review for good, with its earlier versions."""
    book, ref = _locate(_site(), ref, casebase)
    book.withdraw(ref, _actor(by))
    _print(f"{ref} is withdrawn and its text is deleted.")


def link(
    hotel: Annotated[str, typer.Argument(metavar="HOTEL", help="The name stored with its guests' reviews.")],
    qr: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a QR code: .png, .svg or .pdf.")
    ] = None,
    renew: Annotated[bool, typer.Option("--renew", help="Make a new link, and end the old one.")] = False,
) -> None:
    """Print the link by which a hotel's guests write reviews."""
    import segno

    from tcbr.site.managing import guest_link

    if qr and qr.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise TcbrError(f"Cannot tell the format of {qr}. End its name with .png, .svg or .pdf.")
    site = _site()
    url = guest_link(site, hotel, DEFAULT_URL, renew)
    say(url)
    if qr:
        segno.make_qr(url, error="m").save(str(qr), scale=10, light="#fff")
    if not site.settings.public_url:
        say(
            "This link works only on this computer. Set TCBR_PUBLIC_URL to the address that guests use.",
            err=True,
        )


def _site() -> "Site":
    from tcbr.settings import load_settings
    from tcbr.site.installation import Site

    return Site(load_settings())


def _actor(by: str) -> str:
    return by.strip() or f"{getpass.getuser()} (command line)"


def _books(site: "Site", casebase: str) -> list["Records"]:
    from tcbr.spec import spec_paths

    return [site.records(name) for name in ([casebase] if casebase else spec_paths(site.settings.home))]


def _locate(site: "Site", ref: str, casebase: str) -> tuple["Records", str]:
    """The one case base that holds a reference, and the reference as it is stored."""
    found = [(book, record.case.ref) for book in _books(site, casebase) if (record := book.find(ref))]
    if not found:
        raise NotFoundError(
            f"There is no saved case {ref}. `tcbr case list` and `tcbr search` give references."
        )
    if len(found) > 1:
        names = " and ".join(book.spec.name for book, _ in found)
        raise TcbrError(f"{ref} is in {names}. Choose one with --casebase.")
    return found[0]


def _show(book: "Records", ref: str) -> None:
    spec, record = book.spec, book.get(ref)
    case = record.case
    status = ["reviewed" if record.reviewed_at else "imported" if record.imported else "not reviewed"]
    status += [
        word for word, holds in [("retired", case.retired), ("not approved", not case.approved)] if holds
    ]
    parts = {
        "ref": ref,
        "status": ", ".join([*status, *record.alerts]),
        "saved": record.created_at + ("" if record.imported else f" by {record.author or 'anonymous'}"),
        "kept words": ", ".join(record.kept_words),
    }
    lines = [*parts.items(), (spec.problem.name, case.text), *case.fields.items(), *case.ratings.items()]
    for name, value in [*lines, (spec.solution.name, case.solution)]:
        if value != "":
            _print(f"{name}: {value}")
    for event in book.history(ref):
        _print(f"{event.at} {event.event} by {event.by}")
        for name, old in (event.before or {}).items():
            if name != "sentences":
                _print(f"  {name} was: {old}")


def _print(text: str) -> None:
    say(text.translate(_CONTROLS))
