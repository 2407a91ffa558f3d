"""Searching from the command line."""

from typing import Annotated

import typer


def search(
    text: str,
    casebase: Annotated[str, typer.Option(help="The case base to search.")],
    limit: Annotated[int, typer.Option(min=1, help="The most cases to list.")] = 20,
) -> None:
    """Find cases, as in "needlestick on ward 7 last month", and the actions most often taken."""
    from tcbr.casebase import Found, open_casebase
    from tcbr.settings import load_settings
    from tcbr.understand.query import read_query

    base, query = open_casebase(casebase), read_query(text, load_settings().now())
    if query.ref:
        found = Found((base.get(query.ref),))
    else:
        found = base.search(query.text, query.first, query.last, query.place)
    if not found.cases:
        print("Nothing similar.")
        return
    real = len(found.cases) - found.samples
    print(
        f"Found {real:,}"
        + (f", and {found.samples:,} among the model-written samples." if found.samples else ".")
    )
    for action in found.actions:
        print(f"  {_one_line(action.text)} ({action.support} of {found.counted})")
    for case in found.cases[:limit]:
        print(
            *map(_one_line, [case.ref, ", ".join(case.fields.values()), case.text, case.solution]), sep="\t"
        )


def _one_line(text: str) -> str:
    # Stored text may hold escape codes, which a terminal would obey.
    return "".join(character if character.isprintable() else " " for character in text)
