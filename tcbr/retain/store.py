"""The case store, and the change log that every process's index follows."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, literal, select, update

from tcbr.cases import Case
from tcbr.errors import NotFoundError, TcbrError
from tcbr.retain.database import open_database
from tcbr.retain.facets import derived_version, facets
from tcbr.retain.kinds import Kinds
from tcbr.retain.numbering import (
    IS_ANONYMOUS,
    OLDEST_FIRST,
    anonymous_numbers,
    issue_refs,
    next_id,
    receipt_code,
)
from tcbr.retain.rows import CASE_COLUMNS, Filing, to_case, to_row
from tcbr.retain.schema import alerts, cases, changes, counters, history, imports, timestamp
from tcbr.retain.staging import staging
from tcbr.reuse.analysis import analyse
from tcbr.settings import Settings
from tcbr.spec import KIND, Spec

SAMPLES_END_AT = 50
# Other writers get their turn between batches of this size.
_ROWS_A_WRITE = 1000
# Every draft asks this, and building a statement takes longer than running it.
_POSITION = (
    select(counters)
    .where((counters.c.name == "epoch") | (counters.c.name == "changes"))
    .union_all(select(literal("anonymous"), func.count()).where(IS_ANONYMOUS))
)


@dataclass(frozen=True, slots=True)
class Position:
    """A point in the change log. A restore starts a new `epoch`. Anonymous cases are counted, not logged."""

    epoch: int
    changes: int
    anonymous: int


@dataclass(frozen=True, slots=True)
class Import:
    id: int
    casebase: str
    name: str
    size: int
    created_at: str
    undone_at: str | None


class Store:
    def __init__(self, settings: Settings) -> None:
        self.engine = open_database(settings)
        self.kinds = Kinds(self.engine)
        self.home = settings.home
        self._settings = settings

    @contextmanager
    def changing(self, logged: bool = True) -> Iterator[Connection]:
        """A transaction that changes cases and, if it is `logged`, may call `log_change` once."""
        with self.engine.begin() as connection:
            _lock_cases(connection, logged)
            yield connection

    def now(self) -> datetime:
        return self._settings.now()

    def add(self, spec: Spec, case: Case, filing: Filing) -> str:
        """Store a confirmed case and return its reference. Saving a draft twice returns the same one."""
        [row] = self.rows(spec, [case])
        # An anonymous case leaves the log alone, where its place would show when it was saved.
        with self.changing(logged=not filing.anonymous) as connection:
            if filing.draft_id and (
                known := connection.scalar(select(cases.c.ref).where(cases.c.draft_id == filing.draft_id))
            ):
                return str(known)
            if filing.anonymous:
                case_id, ref = anonymous_numbers(connection, spec)
                row |= {"created_at": timestamp()[:10], "receipt": receipt_code(filing.draft_id or "")}
            else:
                case_id, [ref] = next_id(connection), issue_refs(connection, spec, 1)
                row |= {"created_at": timestamp()}
                log_change(connection, spec.name, ref)
            row |= {
                "id": case_id,
                "ref": ref,
                "draft_id": filing.draft_id,
                "author_id": filing.author_id,
                "urgent": filing.urgent,
                "kept_words": list(filing.kept_words) or None,
                "offered": filing.offered,
                "waiting": True,
            }
            connection.execute(insert(cases), row)
            self.queue_alert(connection, spec, ref, alert_reasons(spec, case, filing.urgent))
        return ref

    def queue_alert(self, connection: Connection, spec: Spec, ref: str, reasons: Sequence[str]) -> None:
        if reasons and self._settings.webhook_url:
            payload = {"casebase": spec.name, "ref": ref, "reasons": reasons}
            # It is due at once. The day says that, and does not time an anonymous report.
            connection.execute(
                insert(alerts).values(id=uuid4().hex, payload=payload, due_at=timestamp()[:10])
            )

    def add_import(self, spec: Spec, name: str, new: Sequence[Case]) -> Import:
        """Store all of these cases or none. Those without a reference are given one."""
        self.refresh(spec)
        rows = self.rows(spec, new)
        teaches_more = sum(not row["kind_inferred"] for row in rows) > self.kinds.confirmed_count(spec)
        now = timestamp()
        for row in rows:
            row.update(created_at=now, closed_at=now if row["outcome"] else None)
        with staging(self.engine, rows) as staged:
            connection = staged.connection
            _lock_cases(connection)
            taken = set(connection.scalars(select(cases.c.ref).where(cases.c.casebase == spec.name)))
            for ref in filter(None, (case.ref for case in new)):
                if ref in taken:
                    raise TcbrError(f"{spec.name} already has a case {ref}. Nothing was imported.")
                taken.add(ref)
            statement = insert(imports).values(casebase=spec.name, name=name, size=len(rows), created_at=now)
            made = Import(**connection.execute(statement.returning(imports)).one()._asdict())
            refs = issue_refs(connection, spec, sum(not case.ref for case in new), taken)
            staged.store(next_id(connection), refs, import_id=made.id)
            log_change(connection, spec.name)
        # If the confirmed kinds have doubled, those of earlier cases can now be inferred better.
        earlier = cases.c.kind_inferred & cases.c.import_id.is_distinct_from(made.id)
        if spec.kinds and teaches_more and self._derive_again(spec, earlier):
            with self.changing() as connection:
                log_change(connection, spec.name)
        return made

    def undo_import(self, import_id: int) -> int:
        """Remove an import's cases, and return how many there were."""
        with self.changing() as connection:
            live = (imports.c.id == import_id) & imports.c.undone_at.is_(None)
            undo = update(imports).where(live).values(undone_at=timestamp())
            casebase = connection.scalar(undo.returning(imports.c.casebase))
            if casebase is None:
                raise NotFoundError(f"There is no import {import_id} to undo. `tcbr imports` lists them.")
            its = cases.c.import_id == import_id
            refs = select(cases.c.ref).where(its)
            connection.execute(delete(history).where(history.c.casebase == casebase, history.c.ref.in_(refs)))
            log_change(connection, casebase)
            return connection.execute(delete(cases).where(its)).rowcount

    def imports(self) -> list[Import]:
        with self.engine.connect() as connection:
            return [Import(*row) for row in connection.execute(select(imports).order_by(imports.c.id))]

    def cases(self, spec: Spec, refs: Collection[str] | None = None) -> list[Case]:
        """Stored cases, oldest first."""
        self.refresh(spec)
        query = select(*CASE_COLUMNS, cases.c.analysis).where(cases.c.casebase == spec.name)
        if refs is not None:
            query = query.where(cases.c.ref.in_(refs))
        with self.engine.connect() as connection:
            return [to_case(row, row.analysis) for row in connection.execute(query.order_by(*OLDEST_FIRST))]

    def rows(self, spec: Spec, new: Sequence[Case]) -> list[dict[str, Any]]:
        """Cases as rows, with all that is derived from them: an analysis, a kind if none is given, facets."""
        analysed = [case if case.analysis else replace(case, analysis=analyse(spec, case)) for case in new]
        shared = {"casebase": spec.name, "analysis_version": derived_version(spec)}
        guarded = {kind.name for kind in spec.kinds if kind.confidential}
        rows = []
        for case in self.kinds.completed(spec, analysed):
            row = to_row(case) | facets(spec, case, self._settings.timezone) | shared
            row |= {"analysis": case.analysis, "alerting": bool(alert_reasons(spec, case, False))}
            if case.confidential is None and row["kind"] in guarded:
                row["confidential"] = True
            rows.append(row)
        return rows

    def refresh(self, spec: Spec) -> None:
        """Derive again whatever another version of the code or the spec derived. Call it before a query."""
        version, stored = derived_version(spec), cases.c.analysis_version
        # An index serves these two ranges, where `!=` would read every row.
        self._derive_again(spec, stored < version, stored > version)

    def _derive_again(self, spec: Spec, *which: ColumnElement[bool]) -> bool:
        """False if no case meets any of the conditions."""
        query = select(*CASE_COLUMNS, cases.c.id, cases.c.version).where(cases.c.casebase == spec.name)
        with self.engine.connect() as connection:
            found = [row for condition in which for row in connection.execute(query.where(condition))]
        if not found:
            return False
        stale = [to_case(row) for row in found]
        for case in (case for case in stale if case.kind_inferred and spec.kinds):
            case.fields = {name: value for name, value in case.fields.items() if name != KIND}
        rows = [
            new | {"key": old.id, "old": old.version}
            for old, new in zip(found, self.rows(spec, stale), strict=True)
        ]
        # Matching the old version leaves alone a case that was amended meanwhile.
        same = (cases.c.id == bindparam("key")) & (cases.c.version == bindparam("old"))
        for start in range(0, len(rows), _ROWS_A_WRITE):
            with self.engine.begin() as connection:
                connection.execute(update(cases).where(same), rows[start : start + _ROWS_A_WRITE])
        return True

    def needs_samples(self, casebase: str) -> bool:
        """Whether to show the samples, which are used until the first import or the 50th real case."""
        live = select(imports.c.id).where(imports.c.casebase == casebase, imports.c.undone_at.is_(None))
        first = select(cases.c.id).where(cases.c.casebase == casebase).limit(SAMPLES_END_AT).subquery()
        with self.engine.connect() as connection:
            imported = connection.scalar(live.limit(1)) is not None
            return (
                not imported and connection.scalar(select(func.count()).select_from(first)) != SAMPLES_END_AT
            )

    def position(self) -> Position:
        with self.engine.connect() as connection:
            return Position(**dict(connection.execute(_POSITION).all()))

    def changed(self, casebase: str, since: Position, until: Position) -> set[str] | None:
        """The references touched between two positions, or None if all must be read again."""
        if since.epoch != until.epoch:
            return None
        between = changes.c.position.between(since.changes + 1, until.changes)
        with self.engine.connect() as connection:
            refs = set(
                connection.scalars(select(changes.c.ref).where(changes.c.casebase == casebase, between))
            )
            if since.anonymous != until.anonymous:
                # Nothing says which of them are new.
                refs.update(
                    connection.scalars(select(cases.c.ref).where(cases.c.casebase == casebase, IS_ANONYMOUS))
                )
        return None if None in refs else refs

    def reset_changes(self) -> None:
        """Make every running index read its cases again."""
        with self.changing() as connection:
            connection.execute(
                update(counters).where(counters.c.name == "epoch").values(value=secrets.randbits(62))
            )


def _lock_cases(connection: Connection, logged: bool = True) -> None:
    """Raising the counter locks its row until the commit, so log positions follow commit order."""
    raised = counters.c.value + int(logged)
    connection.execute(update(counters).where(counters.c.name == "changes").values(value=raised))


def log_change(connection: Connection, casebase: str, ref: str | None = None) -> None:
    position = select(counters.c.value).where(counters.c.name == "changes").scalar_subquery()
    connection.execute(insert(changes).values(position=position, casebase=casebase, ref=ref))


def alert_reasons(spec: Spec, case: Case, urgent: bool) -> list[str]:
    values = {**case.fields, **{name: str(rating) for name, rating in case.ratings.items()}}
    met = [f"{a.field}: {values[a.field]}" for a in spec.alerts if values.get(a.field) in a.values]
    return ["urgent", *met] if urgent else met
