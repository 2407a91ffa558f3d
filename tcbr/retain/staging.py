"""An import's rows wait in temporary tables, so that other writers are held off only for one copy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Column, Connection, Engine, Integer, MetaData, Table, func, insert, literal, select

from tcbr.retain.schema import cases

_BATCH = 5000


class Staged:
    """`connection` is the only one that can see the rows."""

    def __init__(self, connection: Connection, rows: Sequence[dict[str, Any]]) -> None:
        self.connection = connection
        self._rows = _temporary("staged_cases", *rows[0])
        self._refs = _temporary("staged_refs", "ref")
        self._unnamed = [at for at, row in enumerate(rows) if not row["ref"]]
        self._rows.create(connection)
        self._refs.create(connection)
        for start in range(0, len(rows), _BATCH):
            batch = enumerate(rows[start : start + _BATCH], start)
            connection.execute(insert(self._rows), [row | {"position": at} for at, row in batch])

    def store(self, first_id: int, refs: Sequence[str], **shared: Any) -> None:
        """Copy the rows into the cases. `refs` are for those that have none, and `shared` for all."""
        rows, issued = self._rows, self._refs
        if refs:
            named = [{"position": at, "ref": ref} for at, ref in zip(self._unnamed, refs, strict=True)]
            self.connection.execute(insert(issued), named)
        values: dict[str, Any] = {column.name: column for column in rows.c if column.name in cases.c}
        values |= {"id": rows.c.position + first_id, "ref": func.coalesce(issued.c.ref, rows.c.ref)}
        values |= {name: literal(value) for name, value in shared.items()}
        joined = rows.outerjoin(issued, issued.c.position == rows.c.position)
        copy = select(*values.values()).select_from(joined).order_by(rows.c.position)
        self.connection.execute(insert(cases).from_select([*values], copy))


@contextmanager
def staging(engine: Engine, rows: Sequence[dict[str, Any]]) -> Iterator[Staged]:
    """One transaction, which has locked nothing that is shared by the time that it is yielded."""
    with engine.begin() as connection:
        # The tables go when the connection closes, so it must not return to the pool.
        connection.detach()
        if engine.dialect.name == "sqlite":
            # People's text stays out of the temporary folder, and the indexes that are written stay cached.
            connection.exec_driver_sql("PRAGMA temp_store=MEMORY")
            connection.exec_driver_sql("PRAGMA cache_size=-200000")
        yield Staged(connection, rows)


def _temporary(name: str, *of_cases: str) -> Table:
    position = Column("position", Integer, primary_key=True, autoincrement=False)
    columns = (Column(each, cases.c[each].type) for each in of_cases)
    return Table(name, MetaData(), position, *columns, prefixes=["TEMPORARY"])
