"""Finding the tables whose rows cannot be read, and changing such a table without loading it."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Table, delete, exc, or_, select, union, update

from bot.store import statements
from bot.store.ledger import Ledger
from bot.store.schema import UNFINISHED, Instant, JobRow, LeaseRow, PostRow, Row, SeatRow, TableRow

#: What reading a value raises when it is not of its column's type. SQLite stores any value in any column.
UNREADABLE = (ValueError, TypeError, exc.OperationalError)


def owner_column(rows: Table) -> Column[Any] | None:
    """The column that says which table of players a row belongs to."""
    return rows.c.id if rows.name == TableRow.__tablename__ else rows.c.get("table_id")


async def table_ids(ledger: Ledger) -> Sequence[int]:
    """Also of a table that has lost its own row, and left only its seats."""
    return sorted(await ledger.session.scalars(union(select(TableRow.id), select(SeatRow.table_id))))


async def unreadable_rows(ledger: Ledger, table: int) -> str | None:
    """The name of the first SQL table in which one of its rows has a value that does not fit."""
    for rows in Row.metadata.sorted_tables:
        if (owner := owner_column(rows)) is not None and not await _readable(ledger, rows, owner == table):
            return rows.name
    return None


async def _readable(ledger: Ledger, rows: Table, which: ColumnElement[bool]) -> bool:
    try:
        found = (await ledger.session.execute(select(rows).where(which))).all()
    except UNREADABLE:
        return False
    for index, column in enumerate(rows.c):
        if isinstance(column.type, Instant):
            continue
        expected = (dict, list) if isinstance(column.type, JSON) else column.type.python_type
        values = [row[index] for row in found if row[index] is not None or not column.nullable]
        # PostgreSQL's text cannot hold a NUL, and the bot never writes one.
        if not all(isinstance(v, expected) and not (isinstance(v, str) and "\0" in v) for v in values):
            return False
    for key in rows.foreign_keys:
        parent = select(key.column).where(key.column == key.parent).exists()
        if await ledger.session.scalar(
            select(select(rows).where(which, key.parent.is_not(None), ~parent).exists())
        ):
            return False
    return True


async def drop_unreadable_bookkeeping(ledger: Ledger, table: int) -> None:
    """A restore writes jobs and posts afresh, and one bad job would break queries on every table's."""
    for kind in (JobRow, PostRow, LeaseRow):
        rows = Row.metadata.tables[kind.__tablename__]
        if not await _readable(ledger, rows, rows.c.table_id == table):
            await statements.write(ledger.session, delete(rows).where(rows.c.table_id == table))


async def invalidate_controls(ledger: Ledger, table: int) -> None:
    renewal = update(SeatRow).where(SeatRow.table_id == table).values(token=secrets.token_hex(5))
    await statements.write(ledger.session, renewal)


async def unfinished_table_ids(ledger: Ledger, person: int) -> Sequence[int]:
    """Those at which they sit, or a computer keeps their seat."""
    theirs = select(SeatRow.table_id).where(or_(SeatRow.person_id == person, SeatRow.kept_for == person))
    query = select(TableRow.id).where(TableRow.id.in_(theirs), TableRow.status.in_(UNFINISHED))
    return (await ledger.session.scalars(query.order_by(TableRow.id))).all()


async def replace_with_computer(ledger: Ledger, tables: Collection[int], person: int, mind: str) -> None:
    """So that the game can go on if it is repaired. `Ledger.erase` then takes the person off the seat."""
    seats = update(SeatRow).where(SeatRow.table_id.in_(tables), SeatRow.person_id == person)
    await statements.write(ledger.session, seats.values(computer="strong", mind=mind))
