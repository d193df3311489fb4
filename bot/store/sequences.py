"""The counters that give out ids. Old controls name their table or league, so an id must never come back."""

from collections.abc import Mapping

from sqlalchemy import Connection, func, select, text

from bot.store.schema import LeagueRow, Row, TableRow

#: More may have been opened since a backup. If the live database is lost, their number is unknown.
_SKIPPED_IDS = 1000


def highest_ids(connection: Connection) -> dict[str, int]:
    """For each table that numbers its rows, the last number given, though its row be gone."""
    highest = {}
    for table in Row.metadata.sorted_tables:
        if (column := table.autoincrement_column) is None:
            continue
        if connection.dialect.name == "sqlite":
            counter = "SELECT seq FROM sqlite_sequence WHERE name = :table"
        else:
            counter = "SELECT pg_sequence_last_value(CAST(pg_get_serial_sequence(:table, :id) AS regclass))"
        counted = connection.scalar(text(counter), {"table": table.name, "id": column.name})
        highest[table.name] = max(counted or 0, connection.scalar(select(func.max(column))) or 0)
    return highest


def set_sequences(connection: Connection, highest: Mapping[str, int]) -> None:
    for name, number in highest.items():
        column = Row.metadata.tables[name].autoincrement_column
        assert column is not None
        values = {"table": name, "id": column.name, "number": number}
        if connection.dialect.name == "sqlite":
            connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
            connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :number)"), values)
        elif number:
            connection.execute(text("SELECT setval(pg_get_serial_sequence(:table, :id), :number)"), values)


def skip_lost_ids(connection: Connection, known: Mapping[str, int]) -> None:
    """After a restore. `known` has the highest ids that are known to have been given since."""
    highest, names = highest_ids(connection), (TableRow.__tablename__, LeagueRow.__tablename__)
    set_sequences(connection, {name: max(known.get(name, 0), highest[name] + _SKIPPED_IDS) for name in names})
