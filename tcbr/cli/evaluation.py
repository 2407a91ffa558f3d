"""`tcbr evaluate`."""

import json
from contextlib import ExitStack
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcbr.cli.table_options import Casebase, pairs, say
from tcbr.errors import TcbrError

if TYPE_CHECKING:
    from tcbr.evaluate.experiment import Candidate
    from tcbr.spec import Spec


class ProtocolChoice(StrEnum):
    CROSS_VALIDATION = "cross-validation"
    LEAVE_ONE_OUT = "leave-one-out"
    HOLD_OUT = "hold-out"


def evaluate(
    casebase: Casebase,
    method: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[:OPTION=VALUE,...]",
            help="A method to compare, such as cr2n:k=3. Repeat for more. Without it, all that fit.",
        ),
    ] = None,
    protocol: Annotated[
        ProtocolChoice, typer.Option(help="How cases are held out.")
    ] = ProtocolChoice.CROSS_VALIDATION,
    folds: Annotated[int, typer.Option(help="Folds of cross-validation.")] = 10,
    test_share: Annotated[float, typer.Option(help="The share of cases that hold-out asks about.")] = 0.2,
    queries: Annotated[
        int | None, typer.Option(help="How many cases to ask about: 0 for all. Without it, up to 400.")
    ] = None,
    identical: Annotated[
        float, typer.Option(help="Problems with this cosine or more count as identical; try 0.9.")
    ] = 1.0,
    sweep: Annotated[str, typer.Option(help="The values of k to try, or none.")] = "3,7,17,31",
    seed: Annotated[int, typer.Option(help="The same seed gives the same folds.")] = 0,
    json_file: Annotated[
        Path | None, typer.Option("--json", metavar="FILE", help="Write the figures as JSON.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a report with plots and sample drafts.")
    ] = None,
) -> None:
    """Measure how well drafts match what people really wrote, on this site's own cases."""
    from rich.console import Console
    from rich.progress import Progress

    from tcbr.casebase import open_casebase
    from tcbr.evaluate import experiment
    from tcbr.evaluate.protocols import Protocol
    from tcbr.evaluate.terminal import print_report
    from tcbr.files import replacing

    plan = Protocol(protocol.value, folds, test_share, identical, queries, seed)
    sizes = _sizes(sweep)
    if json_file and html and json_file.resolve() == html.resolve():
        raise TcbrError(f"--json and --html both name {html}. Give each its own file.")
    base = open_casebase(casebase)
    candidates = [_candidate(base.spec, given) for given in method or ()]
    cases = base.index().cases
    with ExitStack() as files:
        # Opened first, so that a bad path is refused before the work is done.
        figures, page = (path and files.enter_context(replacing(path)) for path in (json_file, html))
        errors = Console(stderr=True)
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task = bar.add_task("Drafting", total=None)
            report = experiment.evaluate(
                base.spec,
                cases.values(),
                candidates,
                plan,
                sizes,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
        print_report(report, Console())
        if figures:
            record = {key: value for key, value in asdict(report).items() if key != "examples"}
            figures.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
        if page:
            from tcbr.evaluate.page import render_page

            page.write_text(render_page(report, cases), encoding="utf-8")
    say(f"Wrote {html}." if html else "Add --html FILE for plots and sample drafts.", err=True)


def _candidate(spec: "Spec", given: str) -> "Candidate":
    import yaml

    from tcbr.evaluate.experiment import Candidate

    name, _, listed = given.partition(":")
    written = pairs("--method", listed.split(",") if listed else [])
    try:
        options = {key.replace("-", "_"): yaml.safe_load(value) for key, value in written.items()}
    except yaml.YAMLError:
        raise TcbrError(f"--method {given}: write each option as in cr2n:k=3,level=phrase.") from None
    return Candidate(name, (spec.options if name == spec.method else {}) | options, label=given)


def _sizes(sweep: str) -> list[int]:
    try:
        return [] if sweep in ("", "none") else [int(k) for k in sweep.split(",")]
    except ValueError:
        raise TcbrError(f"--sweep {sweep}: give whole numbers, such as 3,7,17, or none.") from None
