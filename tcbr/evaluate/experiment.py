"""Run methods side by side on held-out cases, always beside the trivial baselines."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from tcbr.cases import Case, Draft, Problem
from tcbr.errors import TcbrError
from tcbr.evaluate.baselines import BASELINES, describe
from tcbr.evaluate.health import Health, check_health
from tcbr.evaluate.protocols import Fold, Protocol, split
from tcbr.evaluate.scoring import MEASURES, Comparison, Scorer, compare, defined
from tcbr.retrieve.index import Index
from tcbr.reuse.analysis import analyse
from tcbr.reuse.methods import METHODS, Method, make_method
from tcbr.reuse.papers.space import Scores
from tcbr.spec import Spec

SWEEP = (3, 7, 17, 31)
EXAMPLES = 5
TAKE_K = ("rgr", "cr2n", "cr2n-p", "cg", "ns", "xfrm", "comp-k")
# These methods suit only FAQs, recipes and forecasts, so they run only if the spec or the user chooses them.
SPECIALISED = ("prune", "substitute", "revise")

Means = dict[str, float | None]


@dataclass(frozen=True, slots=True)
class Candidate:
    """A method with its options, and the name it goes by in the results."""

    method: str
    options: Mapping[str, Any] = field(default_factory=dict)
    label: str = ""

    @property
    def name(self) -> str:
        return self.label or self.method

    def build(self, index: Index) -> Method:
        if self.method in BASELINES:
            return BASELINES[self.method](index, **self.options)
        # The cache is not used, because a model stored for the whole case base has seen the held-out cases.
        return make_method(self.method, index, None, **self.options)


@dataclass(frozen=True, slots=True)
class Example:
    ref: str
    problem: str
    written: str
    drafts: dict[str, Draft]


@dataclass(frozen=True, slots=True)
class Report:
    """`scores` is by method, then measure; `sweeps` by method, then k, then measure."""

    casebase: str
    protocol: Protocol
    cases: int
    samples: int
    folds: int
    queries: int
    several_references: int
    scores: dict[str, Means]
    comparisons: dict[str, Comparison]
    sweeps: dict[str, dict[int, Means]]
    health: Health | None
    examples: tuple[Example, ...]


def usual_candidates(spec: Spec) -> list[Candidate]:
    """The spec's own method, then the default and the papers' methods for its kind of problem."""
    published = [name for name in METHODS[spec.kind] if name not in ("default", *SPECIALISED)]
    if spec.kind == "ratings" and not any(attribute.seeds for attribute in spec.attributes):
        published = []
    others = [Candidate(name) for name in ["default", *published] if name != spec.method]
    return [Candidate(spec.method, spec.options), *others]


def evaluate(
    spec: Spec,
    cases: Iterable[Case],
    candidates: Sequence[Candidate] = (),
    protocol: Protocol | None = None,
    sweep: Sequence[int] = SWEEP,
    health: bool = True,
    reference: Callable[[Case], str] = attrgetter("evidence"),
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Draft for held-out cases and score each draft against the `reference` text of its case."""
    protocol = protocol or Protocol()
    chosen = candidates or usual_candidates(spec)
    compared = {c.name: c for c in [*chosen, *map(Candidate, BASELINES)]}
    swept = {
        (c.name, k): replace(c, options={**c.options, "k": k})
        for c in chosen
        if c.method in TAKE_K
        for k in sorted(sweep)
    }
    if min(sweep, default=1) < 1:
        raise TcbrError("Each k of a sweep must be 1 or more.")
    runs = [*compared.values(), *swept.values()]
    for candidate in runs:
        # Building each candidate now refuses a bad name or option before any work is done.
        candidate.build(Index(spec))

    usable = [c if c.analysis else replace(c, analysis=analyse(spec, c)) for c in cases if c.evidence]
    folds = split(spec, usable, protocol)
    queries = [query for fold in folds for query in fold.queries]
    drafts = _draft(spec, usable, folds, runs, protocol.seed, progress)
    scorer = Scorer([[reference(case) for case in query.references] for query in queries])
    scored = [scorer.score(found) for found in drafts]

    scores = dict(zip(compared, scored, strict=False))
    sweeps: dict[str, dict[int, Means]] = {}
    for (name, k), found in zip(swept, scored[len(compared) :], strict=True):
        sweeps.setdefault(name, {})[k] = _means(found)
    shown = {name: found for name, found in zip(compared, drafts, strict=False) if name not in BASELINES}
    return Report(
        casebase=spec.name,
        protocol=protocol,
        cases=len(usable),
        samples=sum(case.sample for case in usable),
        folds=len(folds),
        queries=len(queries),
        several_references=sum(len(query.references) > 1 for query in queries),
        scores={name: _means(found) for name, found in scores.items()},
        comparisons={
            key: compare({name: found[key] for name, found in scores.items()})
            for key, measure in MEASURES.items()
            if measure.ranked
        },
        sweeps=sweeps,
        health=check_health(spec, usable, protocol.seed) if health else None,
        examples=_examples([query.case for query in queries], shown),
    )


def _draft(
    spec: Spec,
    cases: Sequence[Case],
    folds: Sequence[Fold],
    candidates: Sequence[Candidate],
    seed: int,
    progress: Callable[[int, int], None],
) -> list[list[Draft]]:
    """Each candidate's draft for each query. Nothing learned in one fold reaches the next."""
    drafts: list[list[Draft]] = [[] for _ in candidates]
    for number, fold in enumerate(folds):
        index = Index(spec, (case for case in cases if case.ref not in fold.held_out))
        for done, (candidate, found) in enumerate(zip(candidates, drafts, strict=True), start=1):
            method = candidate.build(index)
            for query in fold.queries:
                found.append(method.draft(_problem(query.case), seed + len(found)))
            progress(number * len(candidates) + done, len(folds) * len(candidates))
    return drafts


def _problem(case: Case) -> Problem:
    return Problem(case.text, case.ratings, case.fields)


def _means(scores: Mapping[str, Scores]) -> Means:
    known = {name: defined(values) for name, values in scores.items()}
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    return {name: round(float(v.mean()), 4) + 0.0 if len(v) else None for name, v in known.items()}


def _examples(cases: Sequence[Case], drafts: Mapping[str, Sequence[Draft]]) -> tuple[Example, ...]:
    """Evenly spaced through the queries, so chosen without regard to how they scored."""
    spaced = list(enumerate(cases))[:: max(1, len(cases) // EXAMPLES)][:EXAMPLES]
    return tuple(
        Example(case.ref, describe(_problem(case)), case.evidence, {n: d[at] for n, d in drafts.items()})
        for at, case in spaced
    )
