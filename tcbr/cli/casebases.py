"""`tcbr casebase create` and `tcbr casebase list`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from tcbr.cli import table_options as options
from tcbr.cli.table_options import counted, pairs, say, track
from tcbr.cli.transfer import check_faults, commit, describe_columns
from tcbr.errors import TcbrError

if TYPE_CHECKING:
    from tcbr.cases import Case
    from tcbr.retain.store import Store
    from tcbr.spec import Spec

app = typer.Typer(no_args_is_help=True, help="List the case bases, or make one from a table.")


@app.command()
def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Lower-case letters, digits, - and _.")],
    file: Annotated[Path, typer.Option("--from", metavar="FILE", help="A table of past cases.")],
    role: Annotated[
        list[str] | None, typer.Option(help="Who may use it: staff, guest. Managers always may.")
    ] = None,
    problem: Annotated[str, typer.Option(metavar="HEADING", help="The column of problem text.")] = "",
    solution: Annotated[str, typer.Option(metavar="HEADING", help="The column of solution text.")] = "",
    rating: Annotated[list[str] | None, typer.Option(metavar="HEADING", help="A column of ratings.")] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="HEADING", help="A column to leave out.")
    ] = None,
    scale: Annotated[str, typer.Option(metavar="LOW-HIGH", help="The ratings' scale, such as 1-5.")] = "",
    method: Annotated[str, typer.Option(help="The drafting method.")] = "",
    redact: Annotated[bool, typer.Option(help="Remove identifiers from its texts, now and later.")] = True,
    recode: options.Recode = None,
    encoding: options.Encoding = "",
    sheet: options.Sheet = "",
    dayfirst: options.DayFirst = None,
    skip_bad: options.SkipBad = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the spec, and change nothing.")] = False,
) -> None:
    """Write a spec from a table and import its cases, ready for the chat."""
    from tcbr.files import replacing
    from tcbr.retain.store import Store
    from tcbr.settings import load_settings
    from tcbr.tables.columns import CLOCK, REF, has_clock
    from tcbr.tables.hints import Hints
    from tcbr.tables.importing import Importer
    from tcbr.tables.parsing import laid_out_for, parse_cases
    from tcbr.tables.propose.borrowing import with_borrowed_words
    from tcbr.tables.propose.columns import is_one_of, rank_unknown_headings
    from tcbr.tables.propose.spec import SpecChoices, propose_spec, spec_yaml
    from tcbr.tables.reading import Source, read_table

    settings = load_settings()
    path = settings.home / "casebases" / f"{name}.yml"
    _check_name(name, path)
    chosen = SpecChoices(
        name,
        _roles(role),
        problem,
        solution,
        tuple(rating or ()),
        tuple(ignore or ()),
        _scale(scale),
        method,
        redact,
    )
    table = read_table(Source(file, encoding, sheet, settings.max_import_mb), rank_unknown_headings)
    if all(row.blank for row in table.rows):
        raise TcbrError(f"{file} has headings but no rows to learn from.")
    others = [spec for spec in _specs(settings.home).values() if not isinstance(spec, TcbrError)]
    spec = propose_spec(table, chosen, {other.prefix for other in others if other.name != name})
    _check_method(spec)
    # Import would find the reference and time columns by itself, so it must be told if they are ignored.
    implied = [REF, CLOCK] if has_clock(spec) else [REF]
    mapping = {name: "" for name in implied if any(is_one_of(heading, [name]) for heading in chosen.ignore)}
    hints = Hints(mapping, pairs("--recode", recode), dayfirst, settings.timezone)
    parsed = parse_cases(laid_out_for(spec, table), spec, hints)

    store = Store(settings)
    importer = Importer(store, settings, track=track)
    with importer.lock():
        _check_name(name, path)
        plan = importer.plan(spec, parsed)
        # The spec learns its words from the screened cases, so that it holds no name either.
        spec = _with_seeds(with_borrowed_words(spec, plan.new, others), plan.new)
        if dry_run:
            say(spec_yaml(spec))
        check_faults(file, plan.faults, skip_bad)
        if dry_run:
            return
        if any(other.name == name for other in others):
            if name in _sizes(store):
                raise TcbrError(f"The built-in case base {name} holds cases. Choose another name.")
            say(f"This replaces the built-in case base {name}. Delete {path} to have that back.")
        describe_columns(parsed)
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as partial:
            partial.write_text(spec_yaml(spec), encoding="utf-8")
            commit(importer, spec, file, plan)
    say(f"Wrote {path}: {_summary(spec)}. Read it over, and edit it freely.")
    say(f'To use it, say "{spec.triggers[0]}" in the chat.')


@app.command("list")
def list_casebases() -> None:
    """Show each case base, its size and its spec file."""
    from tcbr.retain.store import Store
    from tcbr.settings import load_settings
    from tcbr.spec import spec_paths

    settings = load_settings()
    sizes = _sizes(Store(settings))
    paths, specs = spec_paths(settings.home), _specs(settings.home)
    for name, spec in specs.items():
        if not isinstance(spec, TcbrError):
            say(f"{name}: {counted(sizes.get(name, 0), 'case')}; {_summary(spec)}\n  {paths[name]}")
    if broken := [str(spec) for spec in specs.values() if isinstance(spec, TcbrError)]:
        raise TcbrError("\n".join(broken))


def _specs(home: Path) -> "dict[str, Spec | TcbrError]":
    """Every spec that can be read. A broken one must not hide the others."""
    from tcbr.spec import read_spec, spec_paths

    specs: dict[str, Spec | TcbrError] = {}
    for name, path in sorted(spec_paths(home).items()):
        try:
            specs[name] = read_spec(path)
        except TcbrError as error:
            specs[name] = error
    return specs


def _summary(spec: "Spec") -> str:
    problem = spec.problem.name
    if spec.kind == "ratings":
        problem = f"{counted(len(spec.attributes), 'rating')} of {spec.scale.low}-{spec.scale.high}"
    return f"{spec.solution.name} from {problem} by the {spec.method} method, for {', '.join(spec.roles)}"


def _with_seeds(spec: "Spec", cases: "list[Case]") -> "Spec":
    if spec.kind != "ratings":
        return spec
    from tcbr.tables.propose.seeds import attributes_never_mentioned, propose_seeds
    from tcbr.text.wordnet import find_wordnet

    seeds = propose_seeds({each.name: each.seeds for each in spec.attributes}, cases, find_wordnet())
    if unmentioned := attributes_never_mentioned(seeds, cases):
        say(
            f"No case uses a seed of {', '.join(unmentioned)}. Add the words that they use to the spec.",
            err=True,
        )
    seeded = tuple(each.model_copy(update={"seeds": tuple(seeds[each.name])}) for each in spec.attributes)
    return spec.model_copy(update={"attributes": seeded})


def _check_name(name: str, path: Path) -> None:
    from tcbr.spec import load_spec, spec_paths

    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name):
        raise TcbrError(
            f"{name!r} cannot name a case base. Use up to 40 of a-z, 0-9, - and _, a letter first."
        )
    # The chat relies on the built-in case bases that have a task, so a new table must not replace one.
    if path.exists() or (name in spec_paths() and load_spec(name).task != "case"):
        raise TcbrError(
            f"There is a case base {name} already. Choose another name, "
            f"or add to it with: tcbr import FILE --casebase {name}"
        )


def _sizes(store: "Store") -> dict[str, int]:
    from sqlalchemy import func, select

    from tcbr.retain.schema import cases

    with store.engine.connect() as connection:
        rows = connection.execute(select(cases.c.casebase, func.count()).group_by(cases.c.casebase))
        return {row[0]: row[1] for row in rows}


def _check_method(spec: "Spec") -> None:
    from tcbr.reuse.methods import METHODS

    fitting = METHODS[spec.kind]
    if spec.method not in fitting:
        raise TcbrError(
            f"--method {spec.method} does not fit a {spec.kind} case base. Choose from: {', '.join(fitting)}."
        )


def _roles(given: list[str] | None) -> tuple[Any, ...]:
    from tcbr.spec import Role

    roles = tuple(role.strip().lower() for each in given or () for role in each.split(","))
    if unknown := [role for role in roles if role not in get_args(Role)]:
        raise TcbrError(f"--role {unknown[0]}: choose from {', '.join(get_args(Role))}.")
    return roles


def _scale(given: str) -> tuple[int, int] | None:
    if not given:
        return None
    match = re.fullmatch(r"(\d{1,3})-(\d{1,3})", given)
    if not match or int(match[1]) >= int(match[2]):
        raise TcbrError(f"--scale {given}: give the lowest and highest rating, such as 1-5.")
    return int(match[1]), int(match[2])
