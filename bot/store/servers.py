"""The queries on a server: its settings, its tables, and who is told of its new lobbies."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, or_, select, update

from bot.store import statements
from bot.store.repository import Repository
from bot.store.schema import IS_OPEN, PersonRow, ServerRow, SubscriptionRow, TableRow
from bot.types import UNFINISHED


class ServerQueries:
    def __init__(self, repository: Repository) -> None:
        self._session = repository.session

    async def get(self, guild: int) -> ServerRow | None:
        return await self._session.get(ServerRow, guild)

    async def get_or_add(self, guild: int) -> ServerRow:
        await statements.insert_if_new(self._session, ServerRow, guild_id=guild)
        return await self._session.get_one(ServerRow, guild)

    async def open_tables(self, guild: int) -> Sequence[int]:
        query = select(TableRow.id).where(TableRow.guild_id == guild, IS_OPEN)
        return (await self._session.scalars(query.order_by(TableRow.id))).all()

    async def unfinished_tables(self) -> Sequence[int]:
        """Of every server, and of DMs."""
        query = select(TableRow.id).where(TableRow.status.in_(UNFINISHED))
        return (await self._session.scalars(query.order_by(TableRow.id))).all()

    async def subscribers(self, guild: int, game: str) -> Sequence[PersonRow]:
        """None of them can be erased until the transaction ends."""
        query = select(PersonRow).join(SubscriptionRow).where(*_subscriptions(guild, game=game))
        held = query.order_by(PersonRow.id).with_for_update(read=True, key_share=True, of=PersonRow)
        return (await self._session.scalars(held)).all()

    async def subscribed_games(self, guild: int, person: int) -> set[str]:
        query = select(SubscriptionRow.game).where(*_subscriptions(guild, person=person))
        return set(await self._session.scalars(query))

    async def subscribe(self, guild: int, game: str, person: int) -> None:
        await statements.insert_if_new(
            self._session, SubscriptionRow, guild_id=guild, game=game, person_id=person
        )

    async def unsubscribe(self, guild: int, game: str | None, person: int) -> None:
        await statements.write(
            self._session, delete(SubscriptionRow).where(*_subscriptions(guild, game, person))
        )

    async def note_role_told(self, guild: int, table: int, now: datetime, gap: timedelta) -> bool:
        return await self._note_told(ServerRow, [ServerRow.guild_id == guild], table, now, gap)

    async def note_subscriber_told(
        self, guild: int, game: str, person: int, table: int, now: datetime, gap: timedelta
    ) -> bool:
        return await self._note_told(SubscriptionRow, _subscriptions(guild, game, person), table, now, gap)

    async def _note_told(
        self,
        row: type[ServerRow | SubscriptionRow],
        which: list[ColumnElement[bool]],
        table: int,
        now: datetime,
        gap: timedelta,
    ) -> bool:
        """False if they were told of another table within the gap. One statement, so that of two one wins."""
        free = or_(row.told_at.is_(None), row.told_at <= now - gap, row.told_of == table)
        noting = update(row).where(*which, free).values(told_at=now, told_of=table).returning(row.guild_id)
        return await self._session.scalar(noting) is not None


def _subscriptions(
    guild: int, game: str | None = None, person: int | None = None
) -> list[ColumnElement[bool]]:
    given = (
        (SubscriptionRow.guild_id, guild),
        (SubscriptionRow.game, game),
        (SubscriptionRow.person_id, person),
    )
    return [column == value for column, value in given if value is not None]
