"""The queries on outages: the times when nobody could move, which count against no player."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.schema import OutageRow


class OutageQueries:
    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    async def add(self, began: datetime, ended: datetime) -> None:
        await statements.upsert(self._session, [OutageRow(began_at=began, ended_at=ended)])

    async def downtime(self, since: datetime, until: datetime) -> timedelta:
        """Time that several outages cover is counted once."""
        query = select(OutageRow.began_at, OutageRow.ended_at).where(OutageRow.ended_at > since)
        total = timedelta()
        for began, ended in await self._session.execute(query.order_by(OutageRow.began_at)):
            if began and ended and max(began, since) < min(ended, until):
                total += min(ended, until) - max(began, since)
                since = ended
        return total
