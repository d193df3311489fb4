"""Reads a table's history, the games that a person can look back at, and statistics."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from bot.records.history import History, Step, ViewerAt
from bot.records.statistics import statistics
from bot.store.archive import Archive
from bot.store.database import Database
from bot.store.errors import UNREADABLE, Damaged
from bot.store.repository import Repository
from bot.takebacks import TakenBack
from bot.types import ListedGame
from render.records.charts import chart_of
from render.records.statistics import Statistics
from render.screen import Attachment
from render.text.language import Language
from rules import GAMES

log = logging.getLogger(__name__)

#: How far back a list of tables goes, for the channel and for the person.
LISTED = 200


class DamagedGame(Exception):
    """The table's history cannot be read."""


@dataclass(frozen=True)
class StoredGame:
    table: int
    #: The channels whose readers may look at it: its own if it is public, and its league's.
    open_in: Sequence[int]
    finished: bool
    history: History
    #: By seat: who holds it, and for whom a computer keeps it.
    people: Sequence[int | None]
    kept_for: Sequence[int | None]
    #: Other tables are still playing its deal, so nobody may look back at it yet.
    sealed: bool = False

    def open_to(self, person: int, channel: int | None) -> bool:
        """To whoever has played at it, anywhere. To others only in those channels, which they can read."""
        played = person in (*self.people, *self.kept_for, *(step.person for step in self.history.steps))
        return played or channel in self.open_in

    def viewer_of(self, person: int) -> ViewerAt:
        return self.history.viewer_of(person, self.people.index(person) if person in self.people else None)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def stored(self, table: int) -> StoredGame | None:
        """None if there is no such table, or its game never began or is not installed. Raises DamagedGame."""
        try:
            async with self._database.read() as repository:
                found = await self._load(repository, table)
            if found:
                await asyncio.to_thread(found.history.require_readable, finished=found.finished)
        except (Damaged, ValueError, TypeError, msgspec.DecodeError) as error:
            # The error's text could quote a hidden card.
            log.warning("The history of table %d is damaged", table)
            raise DamagedGame(table) from error
        return found

    async def _load(self, repository: Repository, table: int) -> StoredGame | None:
        try:
            row = await repository.table(table)
            if row is None or row.state is None or row.revision is None or row.game not in GAMES:
                return None
            snapshots = await Archive(repository).snapshots(table)
            steps = [
                Step(s.seat, s.revision, s.moves, s.events, snapshots.get(s.number), s.person_id, s.left_at)
                for s in await repository.steps(table, 1)
            ]
            asked = await repository.takebacks(table)
            done = [TakenBack.load(one.record or b"") for one in asked if one.standing == "done"]
            open_in = [row.channel_id] if row.public else []
            if row.league_id and not row.sealed:
                open_in += await repository.leagues.channels_of(row.league_id)
            return StoredGame(
                table,
                open_in,
                row.status == "finished",
                History(
                    row.game, len(row.seats), row.options, row.revision, snapshots[0], steps, row.state, done
                ),
                [seat.person_id for seat in row.seats],
                [seat.kept_for for seat in row.seats],
                row.sealed,
            )
        except (*UNREADABLE, KeyError) as error:
            raise Damaged(table) from error

    async def listed(self, channel: int, person: int) -> list[ListedGame]:
        """The games that the person can look back at from that channel, the channel's own first."""
        async with self._database.read() as repository:
            tables = await Archive(repository).begun(channel, person, LISTED)
        games = (table for table in tables if table.game in GAMES)
        return sorted(games, key=lambda game: game.channel_id != channel)

    async def chart(self, table: int, say: Language, names: Sequence[str]) -> Attachment | None:
        """The chart for a finished game's last board. Its `alt` says the same in words."""
        try:
            found = await self.stored(table)
        except DamagedGame:
            return None
        if found is None or not found.finished:
            return None
        return await asyncio.to_thread(chart_of, found.history.key, found.history.seen_by, names, say)

    async def statistics(self, game: str | None, person: int, guild: int | None) -> Statistics:
        return await statistics(self._database, game, person, guild)
