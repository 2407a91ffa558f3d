"""Routes that tell a caller which case bases are open to her, and show staff the source of a sentence."""

from collections.abc import Mapping
from typing import Annotated, Self

from fastapi import APIRouter, Path
from pydantic import BaseModel

from tcbr.cases import Case
from tcbr.errors import NotFoundError
from tcbr.gateway.access import Caller, CallersAccess, Readable
from tcbr.gateway.text import Storable
from tcbr.retain.samples import load_samples
from tcbr.spec import Detail, Spec

router = APIRouter(prefix="/api/casebases")
Ref = Annotated[Storable, Path(min_length=1, max_length=200)]


class Outline(BaseModel):
    """The part of a spec that a page needs."""

    name: str
    noun: str
    kind: str
    task: str
    problem: str
    asked_as: str
    solution: str
    fields: tuple[Detail, ...]
    attributes: list[str]
    scale: tuple[int, int]
    redact: bool
    for_guests: bool
    managed: bool
    has_themes: bool


class Source(BaseModel):
    """A case without its filing: nothing here says who wrote it."""

    casebase: str
    ref: str
    problem: str
    solution: str
    ratings: Mapping[str, int]
    fields: Mapping[str, str]
    sample: bool
    retired: bool
    kind_inferred: bool
    confidential: bool
    lesson: str

    @classmethod
    def of(cls, spec: Spec, case: Case, **more: object) -> Self:
        same = {
            name: getattr(case, name)
            for name in (
                "ref",
                "solution",
                "ratings",
                "fields",
                "sample",
                "retired",
                "kind_inferred",
                "lesson",
            )
        }
        renamed = {"casebase": spec.name, "problem": case.text, "confidential": bool(case.confidential)}
        return cls.model_validate(same | renamed | more)


@router.get("")
def outlines(access: CallersAccess) -> list[Outline]:
    return [
        Outline(
            name=spec.name,
            noun=spec.noun,
            kind=spec.kind,
            task=spec.task,
            problem=spec.problem.name,
            asked_as=spec.asked_as,
            solution=spec.solution.name,
            fields=spec.fields,
            attributes=[attribute.name for attribute in spec.attributes],
            scale=(spec.scale.low, spec.scale.high),
            redact=spec.redact,
            for_guests="guest" in spec.roles,
            managed=access.manages(spec),
            has_themes=access.manages(spec) and spec.kind == "ratings" and "aspects" in spec.options,
        )
        for spec in access.specs
    ]


@router.get("/{name}/sources/{ref:path}")
def source(records: Readable, ref: Ref, user: Caller) -> Source:
    """Read from the database or the samples' file, so that the gateway needs no index for it."""
    try:
        case = records.get(ref).case
    except NotFoundError:
        for sample in load_samples(records.spec):
            if sample.ref == ref:
                return Source.of(records.spec, sample)
        raise
    records.note_opened([case], user.name)
    return Source.of(records.spec, case)
