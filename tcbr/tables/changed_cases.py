"""What the record says about cases that have changed since they were stored."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from tcbr.cases import Case
from tcbr.retain.removals import Removal, stored_removals
from tcbr.retain.schema import history
from tcbr.retain.store import Store
from tcbr.spec import Spec


def earlier_versions(store: Store, spec: Spec, stored: Sequence[Case]) -> list[Case]:
    """Amended cases as they were before each amendment, which is how an older file still has them."""
    query = select(history.c.ref, history.c.before).where(history.c.casebase == spec.name)
    latest = {case.ref: case for case in stored}
    versions = []
    with store.engine.connect() as connection:
        for ref, before in connection.execute(
            query.where(history.c.event == "amended").order_by(history.c.id.desc())
        ):
            if case := latest.get(ref):
                latest[ref] = replace(
                    case,
                    text=before.get(spec.problem.name, case.text),
                    solution=before.get(spec.solution.name, case.solution),
                    fields={
                        **case.fields,
                        **{f.name: before[f.name] for f in spec.fields if f.name in before},
                    },
                )
                versions.append(latest[ref])
    return versions


def withdrawn_refs(store: Store, spec: Spec) -> set[str]:
    """A restore takes the history back to its backup, but not the list of removals."""
    query = select(history.c.ref).where(history.c.casebase == spec.name, history.c.event == "withdrawn")
    with store.engine.connect() as connection:
        listed = (each for each in stored_removals(connection) if isinstance(each, Removal))
        refs = {each.ref for each in listed if (each.casebase, each.event) == (spec.name, "withdrawn")}
        return refs.union(connection.scalars(query))
