"""Propose a spec from a table's columns, and write one as YAML."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import median_high
from string import ascii_uppercase
from typing import Any

import yaml

from tcbr.errors import TcbrError
from tcbr.safety.identifiers import redact
from tcbr.spec import Attribute, Detail, Role, Scale, Spec, Text, load_spec
from tcbr.tables.columns import heading_key, listed, vocabulary
from tcbr.tables.jsonlines import EXPORT_KEY, STATE_KEYS
from tcbr.tables.layouts import is_from_booking
from tcbr.tables.propose.columns import Column
from tcbr.tables.propose.reviews import hotels_replies, joined_columns
from tcbr.tables.table import Table, quoted

_MOST_CHOICES = 8
_STARS = 5
_LIKE_TAGS = ("category", "cuisine", "course")
_PERSONAL = re.compile(
    r"(?:^|_)(?:(?:first|last|full|patient|guest|student|customer|user|staff|display)_?name|surname|forename|e_?mail"
    r"_address|phone|telephone|mobile|address|postcode|dob|birth|nhs_(?:no|number))(?:_|$)|^(?:name|e_?mail)$"
)
# No field may take the name of a key of an exported line, or of the chat's last step.
_RESERVED = {EXPORT_KEY, *STATE_KEYS, "confirm", "confidential"}


@dataclass(frozen=True, slots=True)
class SpecChoices:
    """What the user has settled. Columns are named by their headings; what is empty is inferred."""

    name: str
    roles: tuple[Role, ...] = ()
    problem: str = ""
    solution: str = ""
    ratings: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    scale: tuple[int, int] | None = None
    method: str = ""
    redact: bool = True


def propose_spec(table: Table, chosen: SpecChoices, prefixes: Collection[str]) -> Spec:
    """A spec without seeds. Its prefix is none of `prefixes`, so that a reference names one case base."""
    named = [chosen.problem, chosen.solution, *chosen.ignore]
    everything = joined_columns(table, named)
    if is_from_booking(table):
        # Its scores out of ten have decimals, and import turns them into stars.
        chosen = replace(chosen, scale=chosen.scale or (1, _STARS))
    ignored = [_pick(everything, "--ignore", heading) for heading in chosen.ignore]
    if not (chosen.problem or chosen.solution):
        ignored += hotels_replies(everything)
    columns = [column for column in everything if column not in ignored and column.holds != "ref"]
    counts = Counter(heading_key(column.heading) for column in columns)
    if twice := [column.heading for column in columns if counts[heading_key(column.heading)] > 1]:
        raise TcbrError(f"The headings {listed(twice)} are alike. Give each column a name of its own.")

    problem, solution, rated = _roles(columns, chosen)
    rest = _without_clock([column for column in columns if column not in (problem, solution, *rated)])
    roles = tuple(dict.fromkeys((*chosen.roles, "manager"))) if chosen.roles else ("staff", "manager")
    common: dict[str, Any] = {
        "name": chosen.name,
        "noun": _spoken(solution.name),
        "prefix": _prefix(chosen.name, prefixes),
        "roles": roles,
        "triggers": _triggers(chosen.name),
        "solution": Text(name=solution.name, ask=f"What should the {_spoken(solution.name)} say?"),
        "fields": _details(
            [column for column in rest if _is_kept(column)], problem is not None, chosen.redact
        ),
        "redact": chosen.redact,
        "needs_approval": "guest" in roles,
    }
    if problem is None:
        scale = _scale(rated, chosen)
        return Spec(
            kind="ratings",
            attributes=_attributes(rated, [solution, *rest]),
            scale=scale,
            method=chosen.method or "default",
            **common,
        )
    method = chosen.method or _method(problem)
    question = Text(name=problem.name, ask=f"Tell me the {_spoken(problem.name)}.")
    if method == "substitute":
        recipes = load_spec("recipes")
        question = Text(name=problem.name, ask=recipes.problem.ask)
        common |= {
            "noun": recipes.noun,
            "solution": Text(name=solution.name, ask=recipes.solution.ask),
            "fields": _recipe_details(rest),
        }
    elif method == "default" and solution.is_one_of("action"):
        # Suggested actions include alternatives, and only the writer knows which were taken.
        question = Text(name=problem.name, ask="What was the problem?")
        common |= {
            "noun": "report",
            "solution": Text(name=solution.name, ask="What did you do?"),
            "offer": "pick",
        }
    return Spec(kind="text", problem=question, method=method, **common)


def spec_yaml(spec: Spec) -> str:
    """The spec as people edit it: the keys that were set, and short lists on one line."""
    keys = spec.model_dump(mode="json", exclude_unset=True)
    ordered = {key: keys[key] for key in Spec.model_fields if keys.get(key) not in (None, [])}
    return yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def _method(problem: Column) -> str:
    """The drafting method.

    A recipe or an answer must be read whole, so one is adapted and none are combined.
    """
    if problem.is_one_of("ingredients"):
        return "substitute"
    questions = sum("?" in cell for cell in problem.cells)
    return "prune" if problem.is_one_of("question") or 2 * questions > len(problem.cells) else "default"


def _roles(columns: Sequence[Column], chosen: SpecChoices) -> tuple[Column | None, Column, list[Column]]:
    """The problem's text column, the solution's, and the ratings. A case base has a text or ratings."""
    if chosen.problem and chosen.ratings:
        raise TcbrError("A problem is a text or a set of ratings. Give --problem or --rating, not both.")
    problem = _pick(columns, "--problem", chosen.problem) if chosen.problem else None
    solution = _pick(columns, "--solution", chosen.solution) if chosen.solution else None
    rated = list(dict.fromkeys(_pick(columns, "--rating", heading) for heading in chosen.ratings))
    if solution and solution in (problem, *rated):
        raise TcbrError(f"{quoted(solution.heading)} cannot be both the problem and the solution.")

    unassigned = [column for column in columns if column not in (problem, solution, *rated)]
    texts = [
        column
        for column in unassigned
        if column.holds == "words" or column.like_problem or column.like_solution
    ]
    texts.sort(key=lambda column: -column.length)
    if problem is None and not rated:
        ratings = _on_one_scale([column for column in unassigned if column.holds == "rating"], chosen)
        paired = any(column.like_problem for column in texts) and (
            solution or any(c.like_solution for c in texts)
        )
        is_replying = solution and solution.is_one_of("reply")
        problem = next((each for each in texts if is_replying and each.is_one_of("review")), None)
        prose = sum(column.is_prose for column in texts) + bool(solution)
        if not problem and (len(ratings) > 2 or (not paired and (len(ratings) == 2 or prose < 2))):
            rated = ratings
    if solution is None:
        solution = next((column for column in texts if column.like_solution), None)
    if problem is None and not rated:
        # A recipe's problem is its ingredients, even if the table also has a description.
        named = sorted(texts, key=lambda column: not column.is_one_of("ingredients"))
        problem = next((column for column in named if column.like_problem), None)
    unnamed = [column for column in texts if column not in (problem, solution)]
    if not (problem or rated or solution):
        # Of the two longest texts, the earlier column is taken as the problem.
        unnamed = sorted(unnamed[:2], key=columns.index)
    if problem is None and not rated and unnamed:
        problem = unnamed.pop(0)
    if solution is None and unnamed:
        solution = unnamed[0]
    if solution is None or not (problem or rated):
        raise TcbrError(
            "A case base needs a column of solution text, and a column of problem text or columns of "
            "whole-number ratings. Name them with --solution and --problem or --rating, from: "
            f"{listed(column.heading for column in columns)}."
        )
    return problem, solution, rated


def _pick(columns: Sequence[Column], option: str, heading: str) -> Column:
    for column in columns:
        if heading_key(column.heading) == heading_key(heading):
            return column
    raise TcbrError(f"{option} {heading}: choose from {listed(column.heading for column in columns)}.")


def _top(column: Column) -> int:
    """The top of a column's scale: what its cells say they are out of, or else the highest of them."""
    ratings = column.ratings()
    stated = [top for _, top in ratings if top]
    return int(max(stated or [value for value, _ in ratings if value <= 10], default=0))


def _on_one_scale(columns: list[Column], chosen: SpecChoices) -> list[Column]:
    """Leave out small numbers that are something else: flags, or counts that run far past the ratings."""
    columns = [column for column in columns if _top(column) > 1]
    if chosen.scale or not columns:
        return columns
    usual = max(median_high(map(_top, columns)), 5)
    return [column for column in columns if usual > 5 or _top(column) <= usual + 2]


def _scale(rated: Sequence[Column], chosen: SpecChoices) -> Scale:
    if chosen.scale:
        low, high = chosen.scale
    else:
        low = 0 if any(value == 0 for column in rated for value, _ in column.ratings()) else 1
        is_starred = any({"star", "stars"} & set(column.name.split("_")) for column in rated)
        high = max(_STARS if is_starred else 2, *map(_top, rated))
        # Nobody rates out of 8 or 9, so such a column is out of 10 with no top marks given yet.
        high = 10 if high in (8, 9) else high
    # Ratings half the scale apart have no similarity. That gives the thesis's interval of 2 for 1-5, and 3
    # for 1-6.
    return Scale(low=low, high=high, interval=max(2, (high - low + 1) // 2))


def _attributes(rated: Sequence[Column], others: Sequence[Column]) -> tuple[Attribute, ...]:
    names = ["overall" if each.is_one_of("overall") else _without_rating_word(each.name) for each in rated]
    # "Room rating" keeps its whole name beside a column "Room".
    uses = Counter([*names, *(column.name for column in others)])
    names = [name if uses[name] == 1 else column.name for name, column in zip(names, rated, strict=True)]
    return tuple(
        Attribute(name=name, weight=2, ask="How do you rate it overall?")
        if name == "overall"
        else Attribute(name=name, ask=f"How do you rate the {_spoken(name)}?")
        for name in names
    )


def _without_rating_word(name: str) -> str:
    """The name without a word such as "score". People say "taste 4", and import still finds the column."""
    words, marks = name.split("_"), vocabulary()["rating_words"]
    if len(words) > 1 and words[-1] in marks:
        return "_".join(words[:-1])
    return "_".join(words[1:]) if len(words) > 1 and words[0] in marks else name


def _is_kept(column: Column) -> bool:
    return column.holds != "nothing" and column.name not in _RESERVED and not _PERSONAL.search(column.name)


def _without_clock(columns: list[Column]) -> list[Column]:
    """Import joins a time of day to the date, so it is no field of its own."""
    if not any(column.holds == "time" for column in columns):
        return columns
    return [column for column in columns if not column.is_clock]


def _recipe_details(columns: Sequence[Column]) -> tuple[Detail, ...]:
    """The fields title and tags, which `substitute` reads and the chat never asks for.

    A "name" is the title.
    """
    title = next((each for each in columns if each.is_one_of("title") or each.name == "name"), None)
    tags = next((each for each in columns if each.is_one_of("tags") or each.name in _LIKE_TAGS), None)
    read = [
        Detail(name=name) if each.name == name else Detail(name=name, column=each.name)
        for name, each in (("title", title), ("tags", tags))
        if each
    ]
    others = (each for each in columns if each not in (title, tags) and _is_kept(each))
    return (*read, *(Detail(name=each.name) for each in others if each.name not in ("title", "tags")))


def _details(columns: Sequence[Column], described: bool, screened: bool) -> tuple[Detail, ...]:
    """Described cases with both a time and a place are events, so the chat asks when and where."""
    details = [_detail(column, screened) for column in columns]
    types = [detail.type for detail in details]
    if described and "time" in types and "place" in types:
        for kind, question in (("time", "When did it happen?"), ("place", "Where did it happen?")):
            at = next(at for at, each in enumerate(types) if each == kind)
            details[at] = details[at].model_copy(update={"ask": question})
    return tuple(details)


def _detail(column: Column, screened: bool) -> Detail:
    if column.holds == "time":
        return Detail(name=column.name, type="time")
    if column.is_one_of("location", "hotel"):
        return Detail(name=column.name, type="place")
    choices = {cell.casefold() for cell in column.cells}
    # A column with few values, each seen often, probably shows every choice that there is.
    if (
        column.holds == "words"
        and not column.is_prose
        and 1 < len(choices) <= min(_MOST_CHOICES, len(column.cells) // 10)
        # Choices are written in the spec and are never screened, so a rota of names must stay text.
        and not (screened and any(redact(cell).removals for cell in set(column.cells)))
    ):
        return Detail(
            name=column.name,
            type="choice",
            ask=f"Which {_spoken(column.name)}?",
            choices=tuple(sorted(choices)),
        )
    return Detail(name=column.name)


def _prefix(name: str, taken: Collection[str]) -> str:
    letters = re.sub("[^A-Z]", "", name.upper()).ljust(2, "X")
    longer = [letters[:size] for size in range(3, 9)]
    marked = [letters[:3] + first + second for first in ["", *ascii_uppercase] for second in ascii_uppercase]
    return next(prefix for prefix in longer + marked if prefix not in taken)


def _triggers(name: str) -> tuple[str, ...]:
    spoken = _spoken(name)
    singular = re.sub(r"(?<=\w\w[^s])s$", "", re.sub("ies$", "y", spoken))
    return tuple(dict.fromkeys([spoken, singular]))


def _spoken(name: str) -> str:
    return " ".join(re.split("[_-]+", name)).strip()
