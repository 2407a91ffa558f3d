"""A case base is data: a YAML spec says what a case holds and how to treat it."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ModelWrapValidatorHandler, ValidationError, model_validator

from tcbr.errors import NotFoundError, TcbrError

BUILT_IN = Path(__file__).parent / "casebases"
Role = Literal["staff", "manager", "guest"]
Task = Literal["incident", "review", "case"]
# The name of the field that a spec with `kinds` gains.
KIND = "kind"

_OTHER_NAMES = {"time": ("time", "date", "day"), "place": ("place", "location"), "kind": ("type", "category")}
_CAUSES = {
    "extra_forbidden": "there is no such key here; check its spelling and indentation",
    "missing": "this key is needed",
    "model_type": "expected keys and values, as in “name: value”",
    "tuple_type": "expected a list, as in [one, two]",
}


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Text(_Part):
    """The problem or solution text: its column name and the question that asks for it."""

    name: str
    ask: str = ""


class Detail(_Part):
    """A field beside the problem. The chat asks for it only if `ask` is set."""

    name: str
    type: Literal["time", "place", "choice", "kind", "text"] = "text"
    column: str = ""
    ask: str = ""
    choices: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        return self.column or self.name

    @property
    def names(self) -> tuple[str, ...]:
        """What a person may call the field, in lower case."""
        return self.name.lower(), *_OTHER_NAMES.get(self.type, ())


class Attribute(_Part):
    """A rated aspect. `aliases` are what people call it; `seeds` mark sentences about it."""

    name: str
    weight: float = Field(default=1, gt=0)
    ask: str = ""
    aliases: tuple[str, ...] = ()
    seeds: tuple[str, ...] = ()


class Scale(_Part):
    low: int = 1
    high: int = 5
    interval: float = Field(default=2, gt=0)


class Alert(_Part):
    """A saved case goes to the webhook when this field or rating has one of these values."""

    field: str
    values: tuple[str, ...]


class Kind(_Part):
    """One kind of case, such as a fall. `aliases` are what people and their spreadsheets call it."""

    name: str
    aliases: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    confidential: bool = False


class MustDo(_Part):
    """The site's own policy. It is shown when a case meets one value of each condition that is given."""

    text: str
    kind: tuple[str, ...] = ()
    harm: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()


class Spec(_Part):
    name: str = Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$")
    noun: str = "case"
    kind: Literal["text", "ratings"]
    # An account of an incident or a hotel stay starts the case base with that task, without naming it.
    task: Task = "case"
    # The managers' pages draft replies from this case base to the cases of that task.
    answers: Literal["review"] | None = None
    prefix: str = Field(pattern=r"^[A-Z]{2,8}$")
    roles: tuple[Role, ...] = ("staff", "manager")
    triggers: tuple[str, ...] = ()
    problem: Text = Text(name="description")
    solution: Text
    fields: tuple[Detail, ...] = ()
    kinds: tuple[Kind, ...] = ()
    must_do: tuple[MustDo, ...] = ()
    attributes: tuple[Attribute, ...] = ()
    scale: Scale = Scale()
    glossary: tuple[tuple[str, ...], ...] = ()
    method: str = "default"
    options: dict[str, Any] = {}
    # "pick": nothing enters the case unless chosen. "edit": the whole draft is the starting point.
    offer: Literal["pick", "edit"] = "edit"
    redact: bool = False
    needs_approval: bool = False
    alerts: tuple[Alert, ...] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _with_kind_field(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        spec = validate(data)
        fields = tuple(field for field in spec.fields if field.type != "kind")
        if not spec.kinds:
            if fields != spec.fields:
                raise ValueError("a field of type kind needs `kinds`")
            return spec
        names = tuple(kind.name for kind in spec.kinds)
        if spec.kind != "text" or len(names) < 2 or len(set(map(_letters, names))) < len(names):
            raise ValueError("`kinds` needs a text case base, and two or more kinds with different names")
        if any(KIND in (field.name, field.heading) for field in fields):
            raise ValueError(f"`kinds` makes the field {KIND}, so rename your own field of that name")
        field = Detail(name=KIND, type="kind", ask=f"What kind of {spec.task} was it?", choices=names)
        return spec.model_copy(update={"fields": (*fields, field)})

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.kind == "ratings" and not self.attributes:
            raise ValueError("a ratings case base needs attributes")
        if self.scale.low >= self.scale.high:
            raise ValueError("the scale's low must be under its high")
        # A misspelt condition would keep its prompt from ever being shown.
        harms = [choice for field in self.fields if field.name == "harm" for choice in field.choices]
        for key, known in (("kind", [kind.name for kind in self.kinds]), ("harm", harms)):
            given = (value for prompt in self.must_do for value in getattr(prompt, key) if value)
            if known and (unknown := [value for value in given if value not in known]):
                raise ValueError(f"must_do names the {key} {unknown[0]!r}. Choose from: {', '.join(known)}")
        return self

    @property
    def asked_as(self) -> str:
        """What to call a new problem. A stored recipe lists its ingredients; a person only asks for one."""
        return "request" if self.method == "substitute" else self.problem.name

    @property
    def names(self) -> tuple[str, str]:
        """The case base's name, and the same for one of its cases: "recipes" and "recipe"."""
        return self.name, self.name.removesuffix("s")

    @property
    def divided_by(self) -> Literal["ward", "hotel"] | None:
        """What the first place field holds, which is also what a manager's scope names."""
        place = self.field_of("place")
        if place and (self.task == "review" or place.name == "hotel"):
            return "hotel"
        return "ward" if place and (self.task == "incident" or place.name == "ward") else None

    def spellings(self, ref: str) -> list[str]:
        """The references that a person may mean by "inc-42" or "42"."""
        number = re.fullmatch(rf"(?:{self.prefix}[- ]?)?(\d{{1,12}})", ref, re.IGNORECASE)
        return [ref, f"{self.prefix}-{int(number[1]):04}"] if number else [ref]

    def field_of(self, field_type: str) -> Detail | None:
        return next((field for field in self.fields if field.type == field_type), None)

    def kind_called(self, name: str) -> str | None:
        """The kind with this name or alias, whatever its case, punctuation or plural."""
        wanted = _letters(name)
        by_name = (kind.name for kind in self.kinds if _letters(kind.name) == wanted)
        by_alias = (kind.name for kind in self.kinds if wanted in map(_letters, kind.aliases))
        return next(by_name, None) or next(by_alias, None)


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    return re.sub(r"ies\b|[sy]\b|\band\b|[\W_]", "", name.casefold())


def _validated(path: Path, data: object) -> Spec:
    try:
        return Spec.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        cause = _CAUSES.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise TcbrError(f"{path}: {'.'.join(map(str, first['loc'])) or 'spec'}: {cause}.") from error


def read_spec(path: Path) -> Spec:
    try:
        spec = _validated(path, yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise TcbrError(f"{path} is not valid YAML: {cause}") from error
    if spec.name != path.stem:
        raise TcbrError(f"{path} names the case base {spec.name!r}. Rename the file to {spec.name}.yml.")
    return spec


def _specs_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yml"))}


_SHIPPED = _specs_in(BUILT_IN)


def spec_paths(home: Path | None = None) -> dict[str, Path]:
    """Every case base by name. A site's own spec replaces a built-in one of the same name."""
    return _SHIPPED | (_specs_in(home / "casebases") if home else {})


def load_spec(name: str, home: Path | None = None) -> Spec:
    paths = spec_paths(home)
    if name not in paths:
        raise NotFoundError(f"There is no case base {name!r}. Choose from: {', '.join(sorted(paths))}.")
    spec = read_spec(paths[name])
    built_in = spec_paths().get(name, paths[name])
    if built_in == paths[name]:
        return spec
    # A site's copy of a built-in spec does the same job, with the same kinds, unless it says otherwise.
    own, shipped = spec.model_dump(exclude_unset=True), read_spec(built_in)
    takes_kinds = spec.kind == "text" and all(KIND not in (f.name, f.heading) for f in spec.fields)
    return _validated(
        paths[name], {"task": shipped.task, "kinds": shipped.kinds if takes_kinds else (), **own}
    )
