"""`tcbr case`: a manager's work from the command line."""

from typing import Annotated

import typer

from tcbr.cli.finding import actor, books_named, locate, open_site
from tcbr.cli.showing import say_safely, show_case, tell_erased
from tcbr.cli.table_options import counted, pairs, say

_LISTED_CHARACTERS = 80

app = typer.Typer(no_args_is_help=True, help="Review, amend, close, retire, approve or withdraw saved cases.")
Ref = Annotated[str, typer.Argument(metavar="REF", help="The case's reference, such as INC-0042.")]
Casebase = Annotated[str, typer.Option("--casebase", metavar="NAME", help="Look only in this case base.")]
By = Annotated[str, typer.Option(metavar="NAME", help="Who the history names. Your login by default.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="List what would be erased, and change nothing.")]


@app.command("list")
def list_waiting(casebase: Casebase = "") -> None:
    """List the cases waiting for review, urgent ones first: reference, when saved, alerts and text."""
    from tcbr.retain.queue import queue

    books = books_named(open_site(), casebase)
    found = queue(books, size=queue(books, size=1).total + 1).page
    for _, record in found:
        text = " ".join((record.case.text or record.case.solution).split())[:_LISTED_CHARACTERS]
        say_safely("\t".join([record.case.ref, record.created_at, ", ".join(record.alerts), text]))
    say(f"{counted(len(found), 'case')} to review.", err=True)


@app.command()
def show(ref: Ref, casebase: Casebase = "") -> None:
    """Print a case with its history."""
    show_case(locate(open_site(), ref, casebase))


@app.command()
def review(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Mark a case as reviewed. Its reporter can see that."""
    steps = locate(open_site(), ref, casebase, by)
    steps.review()
    say_safely(f"{steps.ref} is marked as reviewed.")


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

    site = open_site()
    steps = locate(site, ref, casebase, by)
    done = managing.amend(site, steps, pairs("amendment", parts), keep or ())
    say_safely(f"{steps.ref} is amended." if done.changed else f"{steps.ref} already says that.")
    if done.removed:
        marks = ", ".join(f"‹{label}›" for label in done.removed)
        say(f"Identifiers were replaced with {marks}. To keep an ordinary word, add --keep WORD.")
    show_case(steps)


@app.command()
def close(
    ref: Ref,
    outcome: Annotated[str, typer.Argument(metavar="OUTCOME", help="What the reporter will be told.")],
    lesson: Annotated[str, typer.Option(help="What staff are shown with a similar report.")] = "",
    casebase: Casebase = "",
    by: By = "",
) -> None:
    """Close a case with its outcome."""
    from tcbr.site import managing

    site = open_site()
    steps = locate(site, ref, casebase, by)
    managing.close(site, steps, outcome, lesson)
    show_case(steps)


@app.command()
def erase(
    ref: Ref,
    words: Annotated[
        list[str], typer.Argument(metavar="WORDS...", help="Each identifier, as it is written.")
    ],
    dry_run: DryRun = False,
    casebase: Casebase = "",
    by: By = "",
) -> None:
    """Erase a missed identifier for good: from a case, its history and the stored conversations."""
    from tcbr.site.erasing import erase_words

    site = open_site()
    tell_erased(erase_words(site, locate(site, ref, casebase, by), words, dry_run), dry_run)


@app.command()
def rescreen(dry_run: DryRun = False, casebase: Casebase = "", by: By = "") -> None:
    """Run today's identifier detector over the stored cases, and erase what it finds."""
    from tcbr.site.erasing import screen_again

    site = open_site()
    books = [book for book in books_named(site, casebase) if book.spec.redact]
    tell_erased((each for book in books for each in screen_again(site, book, actor(by), dry_run)), dry_run)


@app.command()
def retire(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Keep a case out of suggestions. It stays on record, and searches find it."""
    steps = locate(open_site(), ref, casebase, by)
    steps.retire()
    say_safely(f"{steps.ref} is retired from suggestions.")


@app.command()
def reinstate(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Let a retired case be suggested again."""
    steps = locate(open_site(), ref, casebase, by)
    steps.retire(False)
    say_safely(f"{steps.ref} can be suggested again.")


@app.command()
def approve(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Let a guest's own sentences be offered to other guests."""
    steps = locate(open_site(), ref, casebase, by)
    steps.approve()
    say_safely(f"{steps.ref} is approved: its sentences may be offered to others.")


@app.command()
def withdraw(ref: Ref, casebase: Casebase = "", by: By = "") -> None:
    """Delete a guest's review for good, with its earlier versions."""
    steps = locate(open_site(), ref, casebase, by)
    steps.withdraw()
    say_safely(f"{steps.ref} is withdrawn and its text is deleted.")
