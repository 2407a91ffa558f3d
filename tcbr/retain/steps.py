"""What happens to a case after it is saved. Every step is kept, with who took it and when."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from tcbr.cases import Case
from tcbr.errors import NotFoundError, StaleError, TcbrError
from tcbr.retain.amendments import amended
from tcbr.retain.answers import withdraw_sequels
from tcbr.retain.erasure import Eraser, Finder, erased_rows
from tcbr.retain.history import add_event
from tcbr.retain.records import Record, Records
from tcbr.retain.removals import Removal, Removed, file_removals, note_removal
from tcbr.retain.schema import cases, conversations, follow_ups, history, timestamp, turns
from tcbr.retain.store import alert_reasons, log_change


class NewFollowUp(NamedTuple):
    text: str
    owner: str
    due: date


@dataclass(frozen=True)
class Steps:
    """One person's steps on one case. With a `version`, each is refused if the case has changed since."""

    records: Records
    ref: str
    by: str
    version: int | None = None

    def review(self) -> None:
        with self._changing() as (connection, record):
            if record.waiting or record.reviewed_at is None:
                self._apply(connection, "reviewed", _reviewed())

    def approve(self) -> None:
        """Let a guest's own sentences be offered to others. This also counts as reviewing the case."""
        with self._changing() as (connection, record):
            if not record.case.approved:
                row = self._row(replace(record.case, approved=True))
                self._apply(connection, "approved", row | _reviewed(record.reviewed_at))

    def retire(self, retired: bool = True) -> None:
        """Keep a case out of suggestions, or let it back in. Searches still find it."""
        with self._changing() as (connection, record):
            if record.case.retired != retired:
                row = self._row(replace(record.case, retired=retired))
                self._apply(connection, "retired" if retired else "reinstated", row)

    def make_confidential(self, confidential: bool = True) -> None:
        with self._changing() as (connection, record):
            if bool(record.case.confidential) != confidential:
                row = self._row(replace(record.case, confidential=confidential))
                self._apply(connection, "made confidential" if confidential else "opened to staff", row)

    def amend(self, parts: Mapping[str, str], user_id: str | None = None) -> bool:
        """Replace the problem, solution or fields, named as in the spec. False if nothing differs."""
        store, spec = self.records.store, self.records.spec
        with self._changing() as (connection, record):
            new, before = amended(spec, record.case, parts, store.now())
            if not before:
                return False
            row = self._row(new)
            reasons = [reason for reason in alert_reasons(spec, new, False) if reason not in record.alerts]
            if reasons or (user_id and user_id == record.author_id):
                # What a manager reviewed is no longer what the case says.
                row |= {"waiting": True, "reviewed_at": None}
            self._apply(connection, "amended", row, before)
            store.queue_alert(connection, spec, self.ref, reasons)
        return True

    def close(self, outcome: str, lesson: str = "", new: Sequence[NewFollowUp] = ()) -> None:
        """Give the outcome that the reporter is told. Closing again replaces it, and adds follow-ups."""
        outcome, lesson = outcome.strip(), lesson.strip()
        if not outcome:
            raise TcbrError("Give the outcome, which is what the reporter will be told.")
        if not all(each.text.strip() and each.owner.strip() for each in new):
            raise TcbrError("Each follow-up needs something to do, an owner and a due date.")
        with self._changing() as (connection, record):
            case = record.case
            known = {(each.text, each.owner, each.due) for each in self.records.follow_ups(record)}
            wanted = dict.fromkeys((e.text.strip(), e.owner.strip(), e.due.isoformat()) for e in new)
            added = [each for each in wanted if each not in known]
            if (outcome, lesson) == (case.outcome, case.lesson) and not added and not record.waiting:
                return
            for text, owner, due in added:
                connection.execute(
                    insert(follow_ups).values(case_id=record.id, text=text, owner=owner, due=due)
                )
            row = {"outcome": outcome, "lesson": lesson or None, "closed_at": timestamp()}
            unread = {"outcome_unread": True} if outcome != case.outcome else {}
            pairs = [("outcome", case.outcome, outcome), ("lesson", case.lesson, lesson)]
            before = {name: old for name, old, text in pairs if old and old != text}
            self._apply(connection, "closed", row | unread | _reviewed(record.reviewed_at), before or None)

    def finish_follow_up(self, follow_up_id: int, done: bool = True) -> None:
        with self._changing() as (connection, record):
            its = (follow_ups.c.id == follow_up_id) & (follow_ups.c.case_id == record.id)
            found = connection.execute(select(follow_ups).where(its)).first()
            if found is None:
                raise NotFoundError(f"{self.ref} has no follow-up {follow_up_id}.")
            if bool(found.done_at) != done:
                connection.execute(
                    update(follow_ups).where(its).values(done_at=timestamp() if done else None)
                )
                self._apply(connection, "follow-up done" if done else "follow-up reopened", {})

    def withdraw(self) -> None:
        """Delete a review and its earlier versions. Each conversation that showed it will be erased."""
        spec = self.records.spec
        with self._changing() as (connection, record):
            if "guest" not in spec.roles:
                raise TcbrError(f"A {spec.noun} stays on record. A manager can amend or retire it.")
            withdraw_sequels(connection, self.records, record)
            deleted = delete(cases).where(cases.c.id == record.id)
            draft_id = connection.scalar(deleted.returning(cases.c.draft_id))
            connection.execute(
                delete(history).where(history.c.casebase == spec.name, history.c.ref == self.ref)
            )
            self._apply(connection, "withdrawn", {})
            self._forget(connection, record, "withdrawn", draft_id=draft_id)

    def erase(self, find: Finder, dry_run: bool = False) -> list[tuple[str, str]]:
        """Take identifiers out of the case and its history for good. Returns each with its label."""
        eraser = Eraser(self.records.spec, find)
        with self._changing(dry_run) as (connection, record):
            case = eraser.case(record.case)
            kept = [word for word in record.kept_words if eraser.text("kept", word) == word]
            changes = erased_rows(connection, eraser, self.records.spec.name, record)
            if eraser.found and not dry_run:
                for change in changes:
                    connection.execute(change)
                self._apply(connection, "identifier erased", self._row(case) | {"kept_words": kept or None})
                self._forget(connection, record, "erased", traces=eraser.traces)
        return eraser.found

    def _forget(self, connection: Connection, record: Record, event: Removed, **clues: Any) -> None:
        """Have the conversations that showed the case erased, and keep a restore from undoing this."""
        showed = select(turns.c.user_id).where(turns.c.reply.contains(self.ref, autoescape=True))
        affected = conversations.c.user_id.in_(showed) | (conversations.c.user_id == record.author_id)
        connection.execute(update(conversations).where(affected).values(erase=True))
        name = self.records.spec.name
        removal = Removal(
            event=event, casebase=name, ref=self.ref, by=self.by, saved=record.created_at, **clues
        )
        note_removal(connection, removal)
        file_removals(connection, self.records.store.home)

    @contextmanager
    def _changing(self, dry_run: bool = False) -> Iterator[tuple[Connection, Record]]:
        store = self.records.store
        with store.engine.connect() if dry_run else store.changing() as connection:
            record = self.records.read(connection, self.ref)
            if self.version not in (None, record.version):
                raise StaleError(f"{self.ref} has changed since you saw it, so nothing was done. Look again.")
            yield connection, record

    def _row(self, case: Case) -> dict[str, Any]:
        [row] = self.records.store.rows(self.records.spec, [case])
        return row

    def _apply(
        self, connection: Connection, event: str, values: dict[str, Any], before: dict[str, Any] | None = None
    ) -> None:
        name = self.records.spec.name
        change = update(cases).where(cases.c.casebase == name, cases.c.ref == self.ref)
        connection.execute(change.values(**values, version=cases.c.version + 1))
        add_event(connection, name, [self.ref], event, self.by, before)
        log_change(connection, name, self.ref)


def _reviewed(at: str | None = None) -> dict[str, Any]:
    return {"waiting": False, "reviewed_at": at or timestamp()}
