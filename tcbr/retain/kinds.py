"""A site's classifiers of kinds, which follow what its people have confirmed."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from sqlalchemy import ColumnElement, Engine, func, select

from tcbr.cases import Case
from tcbr.retain.samples import load_samples
from tcbr.retain.schema import cases
from tcbr.retrieve.kinds import Example, KindClassifier, Labelled
from tcbr.spec import KIND, Spec, load_spec, spec_paths
from tcbr.text.glossary import load_glossary

# Fitting takes longer with each case, and the newest few hundred of a kind teach all that more would.
_MOST_OF_A_KIND = 300
# A classifier is fitted again when the number of confirmed cases has changed by this share. On a small
# site that would be after every save, so there it waits for a larger share, up to so many cases.
_CHANGE, _SMALL_SITE_CHANGE, _SMALL_SITE_CASES = 0.02, 0.2, 10


class Kinds:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lock = threading.Lock()
        self._fitted: dict[str, tuple[Spec, int, KindClassifier]] = {}

    def classifier(self, spec: Spec) -> KindClassifier:
        count = self.confirmed_count(spec)
        allowed = max(_CHANGE * count, min(_SMALL_SITE_CHANGE * count, _SMALL_SITE_CASES))
        with self._lock:
            known = self._fitted.get(spec.name)
            if known is None or known[0] != spec or abs(count - known[1]) > allowed:
                known = self._fitted[spec.name] = spec, count, self._fit(spec)
            return known[2]

    def confirmed_count(self, spec: Spec) -> int:
        with self._engine.connect() as connection:
            return connection.scalar(select(func.count()).where(_confirmed(spec))) or 0

    def completed(self, spec: Spec, analysed: Sequence[Case]) -> list[Case]:
        """The cases, with a kind inferred for each that has none. Those that have one help to teach it."""
        done = list(analysed)
        lacking = [at for at, case in enumerate(done) if KIND not in case.fields]
        if not (spec.kinds and lacking):
            return done
        given = [case for case in done if KIND in case.fields and not case.kind_inferred]
        classifier = self._fit(spec, given) if given else self.classifier(spec)
        kinds = classifier.label(
            [done[at].text for at in lacking], [done[at].analysis.split() for at in lacking]
        )
        for at, kind in zip(lacking, kinds, strict=True):
            done[at] = replace(done[at], fields={**done[at].fields, KIND: kind}, kind_inferred=True)
        return done

    def _fit(self, spec: Spec, unstored: Sequence[Case] = ()) -> KindClassifier:
        confirmed: list[Labelled] = []
        newest = select(cases.c.analysis).where(_confirmed(spec)).order_by(cases.c.id.desc())
        with self._engine.connect() as connection:
            for kind in spec.kinds:
                analyses = [case.analysis for case in unstored if case.fields[KIND] == kind.name]
                analyses += connection.scalars(newest.where(cases.c.kind == kind.name).limit(_MOST_OF_A_KIND))
                confirmed += [Labelled(each.split(), kind.name) for each in analyses[:_MOST_OF_A_KIND]]
        examples = [
            Example(text, kind.name)
            for kind in spec.kinds
            for text in (kind.name, *kind.aliases, *kind.examples)
        ]
        samples = _sample_examples(spec.name, tuple(kind.name for kind in spec.kinds))
        return KindClassifier(load_glossary(spec.glossary), (*examples, *samples), confirmed)


def _confirmed(spec: Spec) -> ColumnElement[bool]:
    return (cases.c.casebase == spec.name) & cases.c.kind.is_not(None) & ~cases.c.kind_inferred


@lru_cache(maxsize=8)
def _sample_examples(casebase: str, kinds: tuple[str, ...]) -> list[Example]:
    """The samples are more examples, unless the site divides its cases in another way."""
    if casebase not in spec_paths():
        return []
    shipped = load_spec(casebase)
    if {kind.name for kind in shipped.kinds} != set(kinds):
        return []
    return [Example(case.text, case.fields[KIND]) for case in load_samples(shipped)]
