"""The queries that look back: a table's history, and the figures of many finished tables."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, case, func, or_, select

from bot.store.repository import Repository
from bot.store.schema import MemberRow, SeatRow, SnapshotRow, StepRow, TableRow
from bot.types import OPEN

_MOST_SEATS = 6
#: A seat that a computer was keeping is still its person's.
_HOLDER = func.coalesce(SeatRow.person_id, SeatRow.kept_for)
#: What the person is called in the table's server now, which may not be what they sat down as.
_NAME = func.coalesce(
    select(MemberRow.name)
    .where(MemberRow.person_id == _HOLDER, MemberRow.guild_id == TableRow.guild_id)
    .correlate(SeatRow, TableRow)
    .scalar_subquery(),
    SeatRow.name,
)
_DIFFICULTY = TableRow.options["difficulty"].as_string()
_ANYONE_WON = TableRow.outcome[("winners", 0)].as_integer().is_not(None)


def _of_seat(figures: str) -> ColumnElement[Any]:
    """The seat's entry in a list of the outcome. Only a constant index is written alike in both databases."""
    entries = {seat: TableRow.outcome[(figures, seat)].as_integer() for seat in range(_MOST_SEATS)}
    return case(entries, value=SeatRow.number)


_SCORE, _RANK = _of_seat("scores"), _of_seat("ranks")
#: A team that loses shares the first rank too.
_WON = (_RANK == 1) & _ANYONE_WON


class Listed(NamedTuple):
    table: int
    game: str
    status: str
    channel_id: int
    channel_name: str
    begun_at: datetime
    names: list[str]


class Count(NamedTuple):
    #: None for a game without that option, or a table that left it out.
    difficulty: str | None
    plays: int
    wins: int


class Score(NamedTuple):
    person: int
    name: str
    score: int


class Placing(NamedTuple):
    """A person's seat in a finished game."""

    table: int
    difficulty: str | None
    person: int
    name: str
    rank: int
    won: bool
    #: The table is rated, and the person chose the seat's moves from its first, with no computer or hint.
    rated: bool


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

    @property
    def finished(self) -> list[ColumnElement[bool]]:
        return [*self.tables, TableRow.status == "finished"]

    @property
    def seats(self) -> list[ColumnElement[bool]]:
        whose = _HOLDER.is_not(None) if self.person is None else _held_by([self.person])
        return [*Scope(self.game, self.guild).finished, SeatRow.table_id == TableRow.id, whose]


def _held_by(people: Collection[int]) -> ColumnElement[bool]:
    return or_(SeatRow.person_id.in_(people), SeatRow.kept_for.in_(people))


def _seated(person: int) -> ColumnElement[bool]:
    return TableRow.id.in_(select(SeatRow.table_id).where(_held_by([person])).correlate(None))


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _latest(where: Sequence[ColumnElement[bool]], most: int) -> Select[Any]:
    return select(TableRow.id).where(*where).order_by(TableRow.id.desc()).limit(most).correlate(None)


class Archive:
    def __init__(self, repository: Repository) -> None:
        self._session = repository.session

    async def snapshots(self, table: int) -> dict[int, bytes]:
        """By step."""
        query = select(SnapshotRow.step, SnapshotRow.state).where(SnapshotRow.table_id == table)
        return {row.step: row.state for row in await self._session.execute(query)}

    async def begun(self, channel: int, person: int, most: int) -> list[Listed]:
        """The latest games of the channel and of the person: those being played, then the newest."""
        ids: set[int] = set()
        for whose in ((TableRow.channel_id == channel) & TableRow.public, _seated(person)):
            ids.update(await self._session.scalars(_latest([whose, TableRow.begun_at.is_not(None)], most)))
        last_played = func.coalesce(TableRow.ended_at, TableRow.active_at)
        about = TableRow.game, TableRow.status, TableRow.channel_id, TableRow.channel_name, TableRow.begun_at
        query = (
            select(SeatRow.name, TableRow.id, *about)
            .where(TableRow.id.in_(ids), SeatRow.table_id == TableRow.id)
            .order_by(
                TableRow.status.in_(OPEN).desc(), last_played.desc(), TableRow.id.desc(), SeatRow.number
            )
        )
        listed: dict[int, Listed] = {}
        for name, table, game, status, place, place_name, begun_at in await self._session.execute(query):
            assert begun_at is not None
            entry = listed.setdefault(table, Listed(table, game, status, place, place_name, begun_at, []))
            entry.names.append(name)
        return list(listed.values())

    async def last_game(self, guild: int | None, person: int) -> str | None:
        """The game that the person last finished, or failing that the server."""
        for whose in (_seated(person), TableRow.guild_id == guild):
            query = select(TableRow.game).where(whose, TableRow.status == "finished")
            if game := await self._session.scalar(query.order_by(TableRow.id.desc()).limit(1)):
                return game
        return None

    async def counts(self, scope: Scope) -> list[Count]:
        """By difficulty. A server wins when anyone does, which says something only of a team's game."""
        won, where = (_ANYONE_WON, scope.finished) if scope.person is None else (_WON, scope.seats)
        rows = select(_DIFFICULTY.label("difficulty"), won.label("won")).where(*where).subquery()
        query = select(rows.c.difficulty, func.count(), _count(rows.c.won)).group_by(rows.c.difficulty)
        return [Count(*row) for row in await self._session.execute(query)]

    async def best_scores(self, scope: Scope, most: int, *, lowest_win: bool) -> list[Score]:
        """The highest, or the lowest that won. Of equal scores, the earlier comes first."""
        score = _SCORE.label("score")
        query = select(_HOLDER, _NAME, score).where(*scope.seats)
        query = query.where(_WON).order_by(score) if lowest_win else query.order_by(score.desc())
        rows = await self._session.execute(query.order_by(TableRow.id, SeatRow.number).limit(most))
        return [Score(*row) for row in rows]

    async def placings(self, scope: Scope, tables: int) -> list[Placing]:
        """At that many of the latest tables, in the order in which they ended."""
        opener = (
            select(func.coalesce(StepRow.person_id, 0))
            .where(StepRow.table_id == SeatRow.table_id, StepRow.seat == SeatRow.number)
            .order_by(StepRow.number)
            .limit(1)
            .scalar_subquery()
        )
        rated = TableRow.rated & ~SeatRow.assisted & (func.coalesce(opener, _HOLDER) == _HOLDER)
        query = (
            select(TableRow.id, _DIFFICULTY, _HOLDER, _NAME, _RANK, _WON, rated)
            .where(TableRow.id.in_(_latest(scope.finished, tables)))
            .where(SeatRow.table_id == TableRow.id, _HOLDER.is_not(None))
            .order_by(TableRow.ended_at, TableRow.id, SeatRow.number)
        )
        return [Placing(*row) for row in await self._session.execute(query)]

    async def waits(self, scope: Scope, tables: int) -> list[int]:
        """The seconds that people took to answer a call, at that many of the latest tables."""
        latest = _latest([*scope.tables, TableRow.begun_at.is_not(None)], tables)
        # The person is left to Python, or SQLite would read every step that they ever made.
        query = select(StepRow.person_id, StepRow.waited).where(
            StepRow.table_id.in_(latest), StepRow.waited.is_not(None)
        )
        return [
            row.waited
            for row in await self._session.execute(query)
            if row.person_id is not None and scope.person in (None, row.person_id)
        ]
