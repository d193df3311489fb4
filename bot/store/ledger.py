"""The queries on tables and people, within one transaction."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, delete, func, or_, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.jobs import Jobs
from bot.store.schema import (
    EVERYONE,
    IS_OPEN,
    OPEN,
    UNFINISHED,
    FactRow,
    NoteRow,
    PersonRow,
    PostRow,
    ReportRow,
    Row,
    SeatRow,
    SnapshotRow,
    StepRow,
    TableRow,
)

# Every press runs these, and building a statement costs more than running it.
_TABLE = select(TableRow).where(TableRow.id == bindparam("table"))
_IN_CHANNEL = select(func.max(TableRow.id)).where(TableRow.channel_id == bindparam("channel")).correlate(None)
_TABLE_IN = select(TableRow).where(
    TableRow.id
    == func.coalesce(
        _IN_CHANNEL.where(IS_OPEN).scalar_subquery(),
        _IN_CHANNEL.where(TableRow.status == "shelved").scalar_subquery(),
        _IN_CHANNEL.scalar_subquery(),
    )
)
_LOCK = select(TableRow.id).where(TableRow.id == bindparam("table")).with_for_update(key_share=True)
_LANGUAGE = select(PersonRow.language).where(PersonRow.id == bindparam("person"))
_POSTS = select(PostRow).where(PostRow.table_id.in_(bindparam("tables", expanding=True)))
_ITS_STEPS = select(StepRow).where(StepRow.table_id == bindparam("table"))
_STEPS_FROM = _ITS_STEPS.where(StepRow.number >= bindparam("first")).order_by(StepRow.number)
_LAST_STEP = (
    _ITS_STEPS.where(StepRow.seat == bindparam("seat"))
    .where(StepRow.person_id.is_not_distinct_from(bindparam("person")))
    .order_by(StepRow.number.desc())
    .limit(1)
)
_LAST_MOVE = _LAST_STEP.where(~StepRow.aside)
_BAR_UNDO = (
    update(StepRow)
    .where(
        StepRow.table_id == bindparam("table"), StepRow.before.is_not(None), StepRow.seat != bindparam("but")
    )
    .values(before=None)
    .execution_options(dml_strategy="core_only")
)


class Ledger:
    """A change to a row that it returned is saved when a writing transaction ends."""

    def __init__(self, session: AsyncSession) -> None:
        self.session = session
        self.jobs = Jobs(session)

    def add(self, row: Row) -> None:
        self.session.add(row)

    async def keep(self, *rows: Row) -> None:
        """Save rows of one kind from outside this transaction, whether or not they are stored already."""
        await statements.keep(self.session, rows)

    async def remove(self, row: Row) -> None:
        await self.session.delete(row)

    async def flush(self) -> None:
        """Gives new rows their ids."""
        await self.session.flush()

    async def lock(self, table: int) -> None:
        """Until the transaction ends. By itself, since seats joined to it would be read before the wait."""
        await self.session.execute(_LOCK, {"table": table})

    async def table(self, table: int) -> TableRow | None:
        return (await self.session.scalars(_TABLE, {"table": table})).unique().one_or_none()

    async def table_in(self, channel: int) -> TableRow | None:
        """The open one, or else a shelved one, or else the last."""
        return (await self.session.scalars(_TABLE_IN, {"channel": channel})).unique().one_or_none()

    async def tables_of(self, person: int) -> Sequence[TableRow]:
        """The unfinished ones at which they sit, or a computer keeps their seat."""
        theirs = select(SeatRow.table_id).where(or_(SeatRow.person_id == person, SeatRow.kept_for == person))
        query = select(TableRow).where(TableRow.id.in_(theirs), TableRow.status.in_(UNFINISHED))
        return (await self.session.scalars(query.order_by(TableRow.id))).unique().all()

    async def count_open_in(self, guild: int) -> int:
        query = select(func.count()).where(TableRow.guild_id == guild, IS_OPEN)
        return await self.session.scalar(query) or 0

    async def count_open_of(self, person: int) -> int:
        query = select(func.count()).select_from(SeatRow).join(TableRow).where(TableRow.status.in_(OPEN))
        return await self.session.scalar(query.where(SeatRow.person_id == person)) or 0

    async def has_played(self, person: int, game: str) -> bool:
        query = select(SeatRow.id).join(TableRow).where(SeatRow.person_id == person, TableRow.game == game)
        return (
            await self.session.scalar(query.where(TableRow.steps > 0, ~SeatRow.newcomer).limit(1)) is not None
        )

    async def person(self, person: int) -> PersonRow | None:
        return await self.session.get(PersonRow, person)

    async def language(self, person: int) -> str | None:
        """The one that they chose, if any."""
        return await self.session.scalar(_LANGUAGE, {"person": person})

    async def person_in(self, dm_channel: int) -> PersonRow | None:
        return await self.session.scalar(select(PersonRow).where(PersonRow.dm_channel_id == dm_channel))

    async def load_occupant(self, seat: SeatRow) -> None:
        """After its `person_id` has changed."""
        await self.session.flush()
        await self.session.refresh(seat, ["person"])

    async def erase(self, person: int) -> None:
        """Their seats and steps stay, since those are the other players' games too, but name nobody."""
        session = self.session
        theirs = or_(SeatRow.person_id == person, SeatRow.kept_for == person)
        # A thread that the bot made is named after its starter.
        titled = TableRow.id.in_(
            select(SeatRow.table_id).where(
                theirs, SeatRow.name != "", TableRow.channel_name.contains(SeatRow.name)
            )
        )
        dms = tuple_(PostRow.table_id, PostRow.audience).in_(
            select(SeatRow.table_id, SeatRow.number).where(theirs)
        )
        for statement in (
            update(TableRow).where(titled).values(channel_name="…"),
            delete(PostRow).where(dms),
            update(SeatRow).where(theirs).values(name="", plan=""),
            update(SeatRow)
            .where(SeatRow.offer_to == person)
            .values(offer=None, offer_to=None, offer_votes=[], offer_open=False, offer_imposed=False),
            delete(ReportRow).where(ReportRow.person_id == person),
            delete(PersonRow).where(PersonRow.id == person),
        ):
            await statements.write(session, statement)

    async def steps(self, table: int, first: int) -> Sequence[StepRow]:
        return (await self.session.scalars(_STEPS_FROM, {"table": table, "first": first})).all()

    async def last_step(self, table: int, seat: SeatRow, *, asides: bool) -> StepRow | None:
        """Of the seat's present occupant."""
        whose = {"table": table, "seat": seat.number, "person": seat.person_id}
        return await self.session.scalar(_LAST_STEP if asides else _LAST_MOVE, whose)

    async def bar_undo(self, table: int, but: int = EVERYONE) -> None:
        """Drop the states kept for undoing the steps so far, but for those of one seat."""
        # Only a step that is not written yet is worth writing the table's row twice.
        options = {"autoflush": bool(self.session.new)}
        await self.session.execute(_BAR_UNDO, {"table": table, "but": but}, execution_options=options)

    async def remove_snapshot(self, table: int, step: int) -> None:
        await self.session.execute(
            delete(SnapshotRow).where(SnapshotRow.table_id == table, SnapshotRow.step == step)
        )

    async def posts(self, tables: Collection[int]) -> Sequence[PostRow]:
        return (await self.session.scalars(_POSTS, {"tables": list(tables)})).all()

    async def post(self, table: int, audience: int) -> PostRow | None:
        return await self.session.get(PostRow, (table, audience))

    async def table_with_board(self, channel: int, messages: Collection[int]) -> int | None:
        query = select(TableRow.id).join(PostRow).where(TableRow.channel_id == channel)
        return await self.session.scalar(query.where(IS_OPEN, PostRow.message_id.in_(messages)))

    async def open_table_ids(self) -> Sequence[int]:
        return (await self.session.scalars(select(TableRow.id).where(IS_OPEN))).all()

    async def note(self, table: int, person: int) -> NoteRow | None:
        return await self.session.get(NoteRow, (table, person))

    async def report(self, reference: str) -> ReportRow | None:
        return await self.session.get(ReportRow, reference)

    async def reports(self, table: int | None = None) -> Sequence[ReportRow]:
        """Oldest first."""
        query = select(ReportRow).order_by(ReportRow.made_at)
        if table is not None:
            query = query.where(ReportRow.table_id == table)
        return (await self.session.scalars(query)).all()

    async def fact(self, name: str) -> str | None:
        return await self.session.scalar(select(FactRow.value).where(FactRow.name == name))

    async def note_fact(self, name: str, value: str) -> None:
        await self.keep(FactRow(name=name, value=value))


def blank_post(table: int, audience: int) -> PostRow:
    return PostRow(
        table_id=table,
        audience=audience,
        sent=0,
        written=0,
        pinged=0,
        told_dms_closed=False,
        taken=0,
        restored=0,
    )
