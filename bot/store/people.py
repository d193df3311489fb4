"""The queries on people, within one transaction."""

from sqlalchemy import bindparam, delete, or_, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.leagues import LeagueQueries
from bot.store.schema import (
    HandoverRow,
    MemberRow,
    NoticeRow,
    PersonRow,
    PostRow,
    ReportRow,
    SeatRow,
    TableRow,
)
from bot.types import UNFINISHED

# Every press runs this, and building a statement costs more than running it.
_LANGUAGE_AND_NAME = (
    select(PersonRow.language, MemberRow.name)
    .outerjoin(MemberRow, (MemberRow.person_id == PersonRow.id) & (MemberRow.guild_id == bindparam("guild")))
    .where(PersonRow.id == bindparam("person"))
)


class PersonQueries:
    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    async def get(self, person: int) -> PersonRow | None:
        return await self._session.get(PersonRow, person)

    async def hold(self, person: int) -> bool:
        """Keeps them from being erased until the transaction ends. False if they are not stored."""
        query = select(PersonRow.id).where(PersonRow.id == person).with_for_update(read=True, key_share=True)
        return await self._session.scalar(query) is not None

    async def lock(self, person: int) -> None:
        """Waits for every transaction that holds them."""
        await self._session.execute(select(PersonRow.id).where(PersonRow.id == person).with_for_update())

    async def get_or_add(self, person: int, locale: str) -> PersonRow:
        while not await self.hold(person):
            await statements.insert_if_new(self._session, PersonRow, id=person, locale=locale)
        return await self._session.get_one(PersonRow, person)

    async def with_dm(self, channel: int) -> PersonRow | None:
        return await self._session.scalar(select(PersonRow).where(PersonRow.dm_channel_id == channel))

    async def language_and_name(self, person: int, guild: int) -> tuple[str | None, str | None]:
        """The language that they chose, and their stored name in that server."""
        row = (await self._session.execute(_LANGUAGE_AND_NAME, {"person": person, "guild": guild})).first()
        return (row.language, row.name) if row else (None, None)

    async def set_name(self, person: int, guild: int, name: str) -> None:
        if await self.hold(person):
            await statements.upsert(self._session, [MemberRow(person_id=person, guild_id=guild, name=name)])

    async def erase(self, person: int) -> None:
        """Their seats and steps stay, since those are the other players' games too, but name nobody."""
        await LeagueQueries(self._session).erase(person)
        theirs = or_(SeatRow.person_id == person, SeatRow.kept_for == person)
        # A person may have put their own name in a thread's.
        named_after = [
            TableRow.channel_id.in_(
                select(TableRow.channel_id)
                .join(row, row.table_id == TableRow.id)
                .where(whose, row.name != "", TableRow.channel_name.contains(row.name))
                .correlate(None)
            )
            for row, whose in ((SeatRow, theirs), (HandoverRow, HandoverRow.person_id == person))
        ]
        unfinished = select(TableRow.id).where(
            TableRow.id == SeatRow.table_id, TableRow.status.in_(UNFINISHED)
        )
        dms = or_(
            tuple_(PostRow.table_id, PostRow.audience).in_(
                select(SeatRow.table_id, SeatRow.number).where(theirs)
            ),
            PostRow.table_id.in_(select(HandoverRow.table_id).where(HandoverRow.person_id == person))
            & PostRow.channel_id.in_(select(PersonRow.dm_channel_id).where(PersonRow.id == person)),
        )
        practice = select(TableRow.id).where(TableRow.place == "dm", TableRow.starter_id == person)
        for statement in (
            # A practice game's channel is their DM. It gets an id that no channel has.
            *(delete(row).where(row.table_id.in_(practice)) for row in (PostRow, NoticeRow)),
            update(TableRow).where(TableRow.id.in_(practice.correlate(None))).values(channel_id=-TableRow.id),
            update(TableRow).where(or_(*named_after)).values(channel_name=""),
            update(TableRow).where(TableRow.named_by == person).values(name="", named_by=None),
            delete(PostRow).where(dms),
            # Only a table that could not be loaded still has them seated by now.
            update(SeatRow)
            .where(SeatRow.person_id == person, SeatRow.table_id.in_(unfinished))
            .values(computer="strong"),
            update(SeatRow).where(theirs).values(name="", plan="", tried=None, ready=None),
            update(HandoverRow).where(HandoverRow.person_id == person).values(name=""),
            update(SeatRow).where(SeatRow.offer_to == person).values(offer=None, offer_to=None),
            delete(ReportRow).where(ReportRow.person_id == person),
            delete(PersonRow).where(PersonRow.id == person),
        ):
            await statements.write(self._session, statement)

    async def offered_a_seat(self, person: int) -> list[int]:
        """The tables at which one is offered to them."""
        return list(await self._session.scalars(select(SeatRow.table_id).where(SeatRow.offer_to == person)))
