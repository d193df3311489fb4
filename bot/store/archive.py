"""The queries that look back: a table's history, and the results of many finished tables.

SQLite stores any value in any column. A query over many tables therefore reads text as bytes and decodes it
row by row, so that a damaged value affects only its own table.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import (
    ColumnElement,
    LargeBinary,
    Select,
    SQLColumnExpression,
    Text,
    case,
    cast,
    func,
    or_,
    select,
    true,
    type_coerce,
)

from bot.store.column_types import SharedInstant
from bot.store.repository import Repository
from bot.store.schema import HandoverRow, LeagueRow, MemberRow, SeatRow, SnapshotRow, StepRow, TableRow
from bot.types import OPEN, ListedGame

#: A seat that a computer was keeping is still its person's.
_HOLDER = func.coalesce(SeatRow.person_id, SeatRow.kept_for)
#: What the person is called in the table's server now, which may not be what they sat down as.
_NAME, _RESIGNERS_NAME = (
    func.coalesce(
        select(MemberRow.name)
        .where(MemberRow.person_id == person, MemberRow.guild_id == TableRow.guild_id)
        .correlate(row, TableRow)
        .scalar_subquery(),
        row.name,
    )
    for row, person in ((SeatRow, _HOLDER), (HandoverRow, HandoverRow.person_id))
)
_RESIGNED_AT = select(HandoverRow.table_id).where(HandoverRow.resigned == true()).correlate(None)
_ITS_STEP = (StepRow.table_id == SeatRow.table_id) & (StepRow.seat == SeatRow.number)
#: Who made the seat's first move: 0 for a computer or a forgotten person.
_FIRST_MOVER = (
    select(func.coalesce(StepRow.person_id, 0))
    .where(_ITS_STEP)
    .order_by(StepRow.number)
    .limit(1)
    .scalar_subquery()
)
_HELD_BY_ANOTHER = (
    select(HandoverRow.seat)
    .where(HandoverRow.table_id == SeatRow.table_id, HandoverRow.seat == SeatRow.number)
    .where(HandoverRow.person_id != _HOLDER)
    .exists()
)
_MOVED_BY_ANOTHER = select(StepRow.number).where(_ITS_STEP, StepRow.person_id != _HOLDER).exists()
_RATED = case(
    (~TableRow.rated | (TableRow.taken_back > 0) | SeatRow.assisted, False),
    # Handovers are few and steps are many, so the steps are searched only after a handover.
    (_HELD_BY_ANOTHER & _MOVED_BY_ANOTHER, False),
    else_=func.coalesce(_FIRST_MOVER, _HOLDER) == _HOLDER,
)


class Holder(NamedTuple):
    """The person whose seat it was when the game ended."""

    seat: int
    person: int
    name: str
    #: The table is rated, and the person chose all the seat's moves, with no computer or hint.
    rated: bool


class Finished(NamedTuple):
    #: These two are JSON, and may be damaged.
    options: bytes
    outcome: bytes
    holders: list[Holder]
    #: Those who resigned, the earliest first. A table that has any is given even if it is not `over`.
    resigned: Sequence[Holder] = ()
    over: bool = True


@dataclass(frozen=True)
class Scope:
    """One game's tables: those of a server, or those of a person on any server."""

    game: str
    guild: int | None = None
    person: int | None = None

    @property
    def tables(self) -> list[ColumnElement[bool]]:
        where = [TableRow.game == self.game]
        if self.guild is not None:
            where.append(TableRow.guild_id == self.guild)
        if self.person is not None:
            where.append(_seated(self.person))
        return where


def _held_by(people: Collection[int]) -> ColumnElement[bool]:
    return or_(SeatRow.person_id.in_(people), SeatRow.kept_for.in_(people))


def _seated(person: int) -> ColumnElement[bool]:
    seated = select(SeatRow.table_id).where(_held_by([person])).correlate(None)
    return TableRow.id.in_(seated.union(_RESIGNED_AT.where(HandoverRow.person_id == person)))


def _latest(where: Sequence[ColumnElement[bool]], most: int) -> Select[Any]:
    return select(TableRow.id).where(*where).order_by(TableRow.id.desc()).limit(most).correlate(None)


def _text(data: bytes | None) -> str:
    return (data or b"").decode(errors="replace")


def _holders(rows: Iterable[Sequence[Any]]) -> list[Holder]:
    held = [(seat, person, _text(name), rated) for *_, seat, person, name, rated in rows if person]
    return msgspec.convert(held, list[Holder])


def _finished(rows: Sequence[Sequence[Any]], resignations: Sequence[Sequence[Any]]) -> Iterable[Finished]:
    """Leaves out a table with a damaged seat."""
    resigned = {table: list(group) for table, group in groupby(resignations, itemgetter(0))}
    for table, group in groupby(rows, itemgetter(0)):
        seats = list(group)
        try:
            holders, resigners = _holders(seats), _holders(resigned.get(table, ()))
        except msgspec.ValidationError:
            continue
        yield Finished(seats[0][1] or b"", seats[0][2] or b"", holders, resigners, seats[0][3])


class Archive:
    def __init__(self, repository: Repository) -> None:
        self._session = repository.session

    async def snapshots(self, table: int) -> dict[int, bytes]:
        """By step."""
        query = select(SnapshotRow.step, SnapshotRow.state).where(SnapshotRow.table_id == table)
        return {row.step: row.state for row in await self._session.execute(query)}

    async def begun(self, channel: int, person: int, most: int) -> list[ListedGame]:
        """The latest of the channel, its leagues and the person: those being played, then the newest."""
        ids: set[int] = set()
        its_leagues = select(LeagueRow.id).where(LeagueRow.channel_id == channel)
        for whose in (
            (TableRow.channel_id == channel) & TableRow.public,
            TableRow.league_id.in_(its_leagues) & ~TableRow.sealed,
            _seated(person),
        ):
            ids.update(await self._session.scalars(_latest([whose, TableRow.begun_at.is_not(None)], most)))
        last_played = func.coalesce(TableRow.ended_at, TableRow.active_at)
        texts = map(self._bytes, (SeatRow.name, TableRow.game, TableRow.status, TableRow.channel_name))
        query = (
            select(TableRow.id, TableRow.channel_id, type_coerce(TableRow.begun_at, SharedInstant), *texts)
            .where(TableRow.id.in_(ids), SeatRow.table_id == TableRow.id)
            .order_by(
                TableRow.status.in_(OPEN).desc(), last_played.desc(), TableRow.id.desc(), SeatRow.number
            )
        )
        listed: dict[int, ListedGame] = {}
        for table, place, begun_at, *raw in await self._session.execute(query):
            name, game, status, place_name = map(_text, raw)
            entry = listed.setdefault(table, ListedGame(table, game, status, place, place_name, begun_at, []))
            entry.names.append(name)
        return list(listed.values())

    async def last_game(self, guild: int | None, person: int, games: Collection[str]) -> str | None:
        """Of those games, the one that the person last finished, or failing that the server."""
        for whose in (_seated(person), TableRow.guild_id == guild):
            query = select(TableRow.game).where(
                whose, TableRow.status == "finished", TableRow.game.in_(games)
            )
            if game := await self._session.scalar(query.order_by(TableRow.id.desc()).limit(1)):
                return game
        return None

    async def finished(self, scope: Scope, rated_tables: int) -> Iterable[Finished]:
        """In the order in which they ended. Only that many of the latest can be rated.

        The rows are decoded as the result is iterated, so that a thread can do it.
        """
        over = TableRow.status == "finished"
        shown = [*scope.tables, ~TableRow.sealed]
        where = [*shown, over | TableRow.id.in_(_RESIGNED_AT)]
        recent = TableRow.id.in_(_latest(where, rated_tables))
        rated = case((recent, _RATED), else_=False)
        table = TableRow.id, self._bytes(TableRow.options), self._bytes(TableRow.outcome), over
        resigner = HandoverRow.seat, HandoverRow.person_id, self._bytes(_RESIGNERS_NAME)
        resignations = await self._session.execute(
            select(TableRow.id, *resigner, recent & TableRow.rated)
            .where(*shown, HandoverRow.table_id == TableRow.id, HandoverRow.resigned == true())
            .order_by(TableRow.id, HandoverRow.version)
        )
        query = (
            select(*table, SeatRow.number, _HOLDER, self._bytes(_NAME), rated)
            .where(*where, SeatRow.table_id == TableRow.id)
            .order_by(func.coalesce(TableRow.ended_at, TableRow.active_at), TableRow.id, SeatRow.number)
        )
        return _finished((await self._session.execute(query)).all(), resignations.all())

    async def waits(self, scope: Scope, tables: int) -> list[int]:
        """The seconds that people took to move once it was their turn, at that many of the latest tables."""
        # A practice game is played at one sitting, which says nothing of how long others wait.
        latest = _latest([*scope.tables, TableRow.begun_at.is_not(None), TableRow.place != "dm"], tables)
        # The person is filtered in Python, since otherwise SQLite would read every step that they ever made.
        query = select(StepRow.person_id, StepRow.waited).where(
            StepRow.table_id.in_(latest), StepRow.waited.is_not(None)
        )
        return [
            row.waited
            for row in await self._session.execute(query)
            if isinstance(row.waited, int)
            and row.person_id is not None
            and scope.person in (None, row.person_id)
        ]

    def _bytes(self, column: SQLColumnExpression[Any]) -> ColumnElement[bytes]:
        if self._session.get_bind().dialect.name == "postgresql":
            return func.convert_to(cast(column, Text), "UTF8", type_=LargeBinary)
        return cast(column, LargeBinary)
