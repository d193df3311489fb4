"""The queries on leases, by which one of several processes becomes the writer of a table's messages."""

from datetime import datetime

from sqlalchemy import delete, update
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.schema import LeaseRow


class LeaseQueries:
    """Only PostgreSQL is shared between processes, so only it has leases."""

    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    async def take(self, table: int, holder: str, now: datetime, until: datetime) -> bool:
        """False if another holder's lease has not expired."""
        taking = (
            postgresql.insert(LeaseRow)
            .values(table_id=table, holder=holder, until=until)
            .on_conflict_do_update(
                index_elements=[LeaseRow.table_id],
                set_={"holder": holder, "until": until},
                where=LeaseRow.until <= now,
            )
        )
        return await self._session.scalar(taking.returning(LeaseRow.table_id)) is not None

    async def renew(self, table: int, holder: str, until: datetime) -> bool:
        """False if it has been ended, or taken by another."""
        held = LeaseRow.table_id == table, LeaseRow.holder == holder
        renewal = update(LeaseRow).where(*held).values(until=until).returning(LeaseRow.table_id)
        return await self._session.scalar(renewal) is not None

    async def end(self, table: int, holder: str) -> None:
        await statements.write(
            self._session, delete(LeaseRow).where(LeaseRow.table_id == table, LeaseRow.holder == holder)
        )
