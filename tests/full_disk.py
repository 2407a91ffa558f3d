"""A database that is full for every process."""

from contextlib import contextmanager

from sqlalchemy import inspect


@contextmanager
def room_only_in(engine, roomy):
    """`max_page_count` binds one connection, but a table with no ids left gives every process that error."""
    with engine.begin() as connection:
        full = set(inspect(connection).get_table_names()) - roomy
        connection.exec_driver_sql("CREATE TABLE no_room (id INTEGER PRIMARY KEY AUTOINCREMENT)")
        connection.exec_driver_sql(f"INSERT INTO no_room VALUES ({2**63 - 1})")
        for table in full:
            connection.exec_driver_sql(
                f"CREATE TRIGGER full_{table} BEFORE INSERT ON {table} "
                "BEGIN INSERT INTO no_room VALUES (NULL); END"
            )
    try:
        yield
    finally:
        with engine.begin() as connection:
            for table in full:
                connection.exec_driver_sql(f"DROP TRIGGER full_{table}")
            connection.exec_driver_sql("DROP TABLE no_room")
