"""The queries on leagues, within one transaction."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.schema import EntrantRow, LeagueRow, MatchRow, MemberRow, SeatRow, TableRow
from bot.types import Status

_UNFINISHED_FIRST = (LeagueRow.status == "ended", LeagueRow.id.desc())


class LeagueQueries:
    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    async def get(self, league: int) -> LeagueRow | None:
        return await self._session.get(LeagueRow, league)

    async def locked(self, league: int) -> LeagueRow:
        """Until the transaction ends. The league must exist."""
        return await self._session.get_one(LeagueRow, league, with_for_update={"key_share": True})

    async def ids_in(self, guild: int, most: int) -> Sequence[int]:
        """The unfinished first, then the newest."""
        query = select(LeagueRow.id).where(LeagueRow.guild_id == guild)
        return (await self._session.scalars(query.order_by(*_UNFINISHED_FIRST).limit(most))).all()

    async def ids_of(self, person: int, most: int | None = None) -> Sequence[int]:
        """Those that they have joined or organised, in the same order."""
        joined = select(EntrantRow.league_id).where(EntrantRow.person_id == person)
        query = select(LeagueRow.id).where(LeagueRow.id.in_(joined) | (LeagueRow.organiser_id == person))
        return (await self._session.scalars(query.order_by(*_UNFINISHED_FIRST).limit(most))).all()

    async def unfinished_names(self, guild: int) -> Sequence[str]:
        query = select(LeagueRow.name).where(LeagueRow.guild_id == guild, LeagueRow.status != "ended")
        return (await self._session.scalars(query)).all()

    async def channels_of(self, league: int) -> Sequence[int]:
        return (await self._session.scalars(select(LeagueRow.channel_id).where(LeagueRow.id == league))).all()

    async def entrants(self, league: int) -> Sequence[EntrantRow]:
        query = select(EntrantRow).where(EntrantRow.league_id == league)
        return (await self._session.scalars(query.order_by(EntrantRow.number))).all()

    async def entrant(self, league: int, person: int) -> EntrantRow | None:
        query = select(EntrantRow).where(EntrantRow.league_id == league, EntrantRow.person_id == person)
        return await self._session.scalar(query)

    async def names(self, league: LeagueRow) -> dict[int, str]:
        """By entrant's number, the name that they last had in its server."""
        query = (
            select(EntrantRow.number, MemberRow.name)
            .join(MemberRow, MemberRow.person_id == EntrantRow.person_id)
            .where(EntrantRow.league_id == league.id, MemberRow.guild_id == league.guild_id)
        )
        return {row.number: row.name for row in await self._session.execute(query)}

    async def matches(self, league: int, round_number: int | None = None) -> Sequence[MatchRow]:
        query = select(MatchRow).where(MatchRow.league_id == league)
        if round_number is not None:
            query = query.where(MatchRow.round == round_number)
        return (await self._session.scalars(query.order_by(MatchRow.round, MatchRow.number))).all()

    async def match(self, league: int, round_number: int, number: int) -> MatchRow | None:
        return await self._session.get(MatchRow, (league, round_number, number))

    async def uncounted_tables(self, league: int) -> dict[int, Status]:
        query = (
            select(TableRow.id, TableRow.status)
            .join(MatchRow, MatchRow.table_id == TableRow.id)
            .where(MatchRow.league_id == league, MatchRow.result.is_(None))
        )
        return {row.id: row.status for row in await self._session.execute(query)}

    async def seats_of_leavers(self, league: int) -> list[tuple[int, int]]:
        """The table and the person of each seat that someone who has left the league still holds."""
        left = select(EntrantRow.person_id).where(EntrantRow.league_id == league, ~EntrantRow.active)
        query = (
            select(SeatRow.table_id, SeatRow.person_id)
            .join(TableRow)
            .where(TableRow.league_id == league, TableRow.status == "playing", SeatRow.person_id.in_(left))
        )
        return [(row.table_id, row.person_id) for row in await self._session.execute(query)]

    async def playing_in(self, league: int) -> dict[int | None, int]:
        """By person, the channel of the league's unfinished table at which they hold a seat."""
        query = (
            select(SeatRow.person_id, TableRow.channel_id)
            .join(TableRow)
            .where(TableRow.league_id == league, TableRow.status == "playing", SeatRow.person_id.is_not(None))
        )
        rows = await self._session.execute(query.order_by(TableRow.id))
        return {row.person_id: row.channel_id for row in rows}

    async def threads_in_use(self, threads: Collection[int]) -> set[int]:
        tables = select(TableRow.channel_id).where(TableRow.channel_id.in_(threads))
        matches = select(MatchRow.thread_id).where(MatchRow.thread_id.in_(threads))
        return set(await self._session.scalars(tables.union(matches)))

    async def any_sealed_in(self, channel: int) -> bool:
        query = select(TableRow.id).where(TableRow.channel_id == channel, TableRow.sealed)
        return await self._session.scalar(query.limit(1)) is not None

    async def sealed_among(self, tables: Collection[int]) -> set[int]:
        query = select(TableRow.id).where(TableRow.id.in_(set(tables)), TableRow.sealed)
        return set(await self._session.scalars(query))

    async def unseal(self, league: int) -> None:
        sealed = update(TableRow).where(TableRow.league_id == league, TableRow.sealed)
        await statements.write(self._session, sealed.values(sealed=False))

    async def erase(self, person: int) -> None:
        """Before their own row goes, which then unlinks what is left."""
        theirs = EntrantRow.person_id == person
        not_begun = select(LeagueRow.id).where(LeagueRow.round == 0)
        for statement in (
            update(LeagueRow).where(LeagueRow.organiser_id == person).values(name=""),
            delete(EntrantRow).where(theirs, EntrantRow.league_id.in_(not_begun)),
            update(EntrantRow).where(theirs).values(active=False, holiday_used=0),
        ):
            await statements.write(self._session, statement)
