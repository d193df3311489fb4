"""The cogs' way in: finds tables, and saves each change with the delivery job that announces it."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime

from bot.corrections import Corrections
from bot.store.database import Conflict, Database
from bot.store.ledger import Ledger
from bot.store.schema import TableRow
from bot.tables import lobby, play
from bot.tables.change import Change
from bot.tables.guests import Person, Place, Refusal
from bot.tables.reading import Reading
from render.language import N_
from rules.contract import Move

Clock = Callable[[], datetime]
_ATTEMPTS = 5


class Host:
    """Keeps nothing in memory, so an idle table costs nothing and a restart loses nothing."""

    def __init__(self, database: Database, clock: Clock, corrections: Corrections) -> None:
        self.database = database
        self.clock = clock
        self.corrections = corrections

    def table(self, table: int) -> "Table":
        return Table(self, table)

    async def open(self, game: str, place: Place, starter: Person, options: Mapping[str, object]) -> "Table":
        """Raises Occupied if the channel has an open table."""
        return await self.save(
            lambda ledger, now: lobby.open_table(ledger, now, game, place, starter, options)
        )

    async def table_in(self, channel: int) -> Reading | None:
        """A glance at the channel's open table, or else its last."""
        async with self.database.read() as ledger:
            row = await ledger.table_in(channel)
            return Reading(row, ()) if row else None

    async def tables_of(self, person: int) -> list[Reading]:
        """The person's open tables, without their history."""
        async with self.database.read() as ledger:
            rows = await ledger.open_tables_of(person)
            posts = await ledger.posts([row.id for row in rows])
            return [Reading(row, posts) for row in rows]

    async def save(self, make: Callable[[Ledger, datetime], Awaitable[Change]]) -> "Table":
        """If another writer changed the table first, the change is checked and made again."""
        attempts = _ATTEMPTS
        while True:
            try:
                async with self.database.write() as ledger:
                    change = await make(ledger, self.clock())
                    await ledger.schedule(change.table.id, "deliver", change.now)
            except Conflict:
                attempts -= 1
                if not attempts:
                    raise
            else:
                return Table(self, change.table.id)


class Table:
    """Each change is on disk when its call returns, or raises and has changed nothing."""

    def __init__(self, host: Host, table: int) -> None:
        self._host = host
        self.id = table

    async def read(self, *, whole_history: bool = False) -> Reading:
        async with self._host.database.read() as ledger:
            return await Reading.of(ledger, await self._row(ledger), whole_history=whole_history)

    async def glance(self) -> Reading:
        """Without its history or its messages: enough to tell a seat's choices."""
        async with self._host.database.read() as ledger:
            return Reading(await self._row(ledger), ())

    async def join(self, person: Person) -> None:
        await self._change(lambda change: lobby.join(change, person))

    async def leave(self, person: Person) -> None:
        await self._change(lambda change: lobby.leave(change, person))

    async def order(self, person: Person, first: int | None) -> None:
        await self._change(lambda change: lobby.order(change, person, first))

    async def begin(self, person: Person) -> None:
        await self._change(lambda change: lobby.begin(change, person, self._host.corrections))

    async def play(self, person: Person, *moves: Move, token: str | None = None) -> None:
        """Raises IllegalMove, or Stale if `token` is no longer the seat's."""
        await self._change(lambda change: play.play(change, person, moves, token))

    async def undo(self, person: Person, *, token: str | None = None) -> None:
        await self._change(lambda change: play.undo(change, person, token))

    async def set_plan(self, person: Person, plan: str) -> None:
        await self._change(lambda change: play.set_plan(change, person, plan))

    async def vote_to_abandon(self, person: Person, *, vote: bool, moderator: bool) -> None:
        await self._change(
            lambda change: play.vote_to_abandon(change, person, vote=vote, moderator=moderator)
        )

    async def rematch(self, person: Person) -> "Table":
        async def make(ledger: Ledger, now: datetime) -> Change:
            return await lobby.rematch(ledger, now, await self._row(ledger), person)

        return await self._host.save(make)

    async def _change(self, apply: Callable[[Change], Awaitable[None]]) -> None:
        async def make(ledger: Ledger, now: datetime) -> Change:
            change = Change(ledger, await self._row(ledger), now)
            change.table.version += 1
            await apply(change)
            if not change.secret:
                change.table.changed = change.table.version
            return change

        await self._host.save(make)

    async def _row(self, ledger: Ledger) -> TableRow:
        row = await ledger.table(self.id)
        if row is None:
            raise Refusal(N_("I no longer have that table. `/games` lists the ones you are at."))
        return row
