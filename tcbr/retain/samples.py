"""The model-written sample cases. They are served from their files and never stored."""

import csv

from tcbr.cases import Case
from tcbr.spec import BUILT_IN, Spec, load_spec


def load_samples(spec: Spec) -> list[Case]:
    path = BUILT_IN / f"{spec.name}.csv"
    if not path.exists():
        return []
    # A site's own spec may share the built-in one's name but not its kind or scale, and so fit no sample.
    shipped = load_spec(spec.name)
    if (shipped.kind, shipped.scale) != (spec.kind, spec.scale):
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Case(
                ref=f"SAMPLE-{spec.prefix}-{number:03}",
                text=row.get(shipped.problem.name, ""),
                solution=row[shipped.solution.name],
                ratings={a.name: int(row[a.name]) for a in spec.attributes if row.get(a.name)},
                fields={f.name: row[f.heading] for f in spec.fields if row.get(f.heading)},
                sample=True,
            )
            for number, row in enumerate(csv.DictReader(file), 1)
        ]
