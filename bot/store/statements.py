"""Statements that SQLite and PostgreSQL spell differently, and those that bypass loaded rows."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Executable, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.schema import Row


async def upsert(session: AsyncSession, rows: Sequence[Row]) -> None:
    """Save rows of one kind from outside this transaction, whether or not they are stored already."""
    if rows:
        table = rows[0].metadata.tables[rows[0].__tablename__]
        values = [{column.name: getattr(row, column.name) for column in table.c} for row in rows]
        await session.execute(_upsert(table, session.get_bind().dialect.name), values)


async def insert_if_new(session: AsyncSession, kind: type[Row], **values: object) -> None:
    """Does nothing if the row exists, even if another process is adding it at this instant."""
    insert = sqlite.insert if session.get_bind().dialect.name == "sqlite" else postgresql.insert
    await session.execute(insert(kind).values(**values).on_conflict_do_nothing())


async def write(session: AsyncSession, statement: Executable) -> None:
    await session.execute(statement, execution_options={"synchronize_session": False})


@cache
def _upsert(table: Table, dialect: str) -> Executable:
    adding = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    rest = {column.name: adding.excluded[column.name] for column in table.c if not column.primary_key}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=rest)
