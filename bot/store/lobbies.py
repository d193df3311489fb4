"""The queries on who has been put out of a lobby."""

from datetime import datetime

from sqlalchemy import delete

from bot.store import statements
from bot.store.repository import Repository
from bot.store.schema import RemovalRow


async def bar(repository: Repository, table: int, person: int, until: datetime) -> None:
    await repository.upsert(RemovalRow(table_id=table, person_id=person, until=until))


async def barred_until(repository: Repository, table: int, person: int) -> datetime | None:
    row = await repository.session.get(RemovalRow, (table, person))
    return row.until if row else None


async def clear(repository: Repository, table: int) -> None:
    """Deletes what is stored only while a table is a lobby: its invitations and removals."""
    await repository.uninvite(table, await repository.invited(table))
    await statements.write(repository.session, delete(RemovalRow).where(RemovalRow.table_id == table))
