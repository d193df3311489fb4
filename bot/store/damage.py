"""Finding the tables whose rows cannot be read, and changing such a table without loading it."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Table, delete, select, union, update

from bot.store import statements
from bot.store.column_types import Instant
from bot.store.errors import UNREADABLE
from bot.store.repository import Repository
from bot.store.schema import JobRow, LeaseRow, NoticeRow, PostRow, Row, SeatRow, TableRow


def owner_column(rows: Table) -> Column[Any] | None:
    """The column that says which table of players a row belongs to."""
    return rows.c.id if rows.name == TableRow.__tablename__ else rows.c.get("table_id")


async def table_ids(repository: Repository) -> Sequence[int]:
    """Also of a table that has lost its own row, and left only its seats."""
    return sorted(await repository.session.scalars(union(select(TableRow.id), select(SeatRow.table_id))))


async def unreadable_rows(repository: Repository, table: int) -> str | None:
    """The name of the first SQL table in which one of its rows has a value that does not fit."""
    for rows in Row.metadata.sorted_tables:
        if (owner := owner_column(rows)) is not None and not await _readable(
            repository, rows, owner == table
        ):
            return rows.name
    return None


async def _readable(repository: Repository, rows: Table, which: ColumnElement[bool]) -> bool:
    try:
        found = (await repository.session.execute(select(rows).where(which))).all()
    except UNREADABLE:
        return False
    for index, column in enumerate(rows.c):
        expected: Any = (dict, list)
        if not isinstance(column.type, JSON):
            expected = datetime if isinstance(column.type, Instant) else column.type.python_type
        values = [row[index] for row in found if row[index] is not None or not column.nullable]
        # PostgreSQL's text cannot hold a NUL, and the bot never writes one.
        if not all(isinstance(v, expected) and not (isinstance(v, str) and "\0" in v) for v in values):
            return False
    for key in rows.foreign_keys:
        parent = select(key.column).where(key.column == key.parent).exists()
        if await repository.session.scalar(
            select(select(rows).where(which, key.parent.is_not(None), ~parent).exists())
        ):
            return False
    return True


async def drop_unreadable_bookkeeping(repository: Repository, table: int) -> None:
    """A restore writes jobs and posts afresh, and one bad job would break queries on every table's."""
    for kind in (JobRow, PostRow, NoticeRow, LeaseRow):
        rows = Row.metadata.tables[kind.__tablename__]
        if not await _readable(repository, rows, rows.c.table_id == table):
            await statements.write(repository.session, delete(rows).where(rows.c.table_id == table))


async def invalidate_controls(repository: Repository, table: int) -> None:
    renewal = (
        update(SeatRow).where(SeatRow.table_id == table).values(token=secrets.token_hex(5), older_tokens={})
    )
    await statements.write(repository.session, renewal)
