"""The cogs' way in: finds tables, and saves each change with the jobs that follow from it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Concatenate, ParamSpec, TypeVar

from bot.corrections import Corrections
from bot.store.database import Conflict, Database
from bot.store.ledger import Ledger
from bot.store.schema import TableRow
from bot.tables import lobby, play
from bot.tables.change import Change, require_room_for, require_room_in
from bot.tables.guests import House, Limits, Person, Place, Refusal
from bot.tables.reading import Reading
from render.language import N_
from rules.contract import Move

Clock = Callable[[], datetime]
P = ParamSpec("P")
T = TypeVar("T")
_ATTEMPTS = 5


class Host:
    """Keeps no table in memory, so an idle table costs nothing and a restart loses nothing."""

    def __init__(
        self, database: Database, clock: Clock, corrections: Corrections, limits: Limits | None = None
    ) -> None:
        self.database = database
        self.clock = clock
        self.corrections = corrections
        self.limits = limits or Limits()
        #: The earliest job written since whoever runs them last cleared this, which spares them a query.
        self.next_job: datetime | None = None

    def table(self, table: int) -> "Table":
        return Table(self, table)

    async def open(
        self,
        game: str,
        place: Place,
        starter: Person,
        options: Mapping[str, object],
        house: House | None = None,
    ) -> "Table":
        """Raises Occupied if the channel has an open table."""

        async def make(ledger: Ledger) -> int:
            change = await lobby.open_table(
                ledger, self.clock(), self.limits, game, place, starter, options, house or House()
            )
            await change.write_jobs()
            return change.table.id

        return Table(self, await self.save(make))

    async def require_room(self, guild: int, person: int) -> None:
        """Raises the Refusal that `open` would, if a limit on tables has been reached."""
        async with self.database.read() as ledger:
            await require_room_in(ledger, self.limits, guild)
            await require_room_for(ledger, self.limits, person)

    async def table_in(self, channel: int) -> Reading | None:
        """A glance at the channel's open table, or else its last."""
        async with self.database.read() as ledger:
            row = await ledger.table_in(channel)
            return Reading(row, self.clock()) if row else None

    async def table_with_board(self, channel: int, messages: Collection[int]) -> int | None:
        async with self.database.read() as ledger:
            return await ledger.table_with_board(channel, messages)

    async def tables_of(self, person: int) -> list[Reading]:
        """The person's unfinished tables, without their history."""
        async with self.database.read() as ledger:
            rows = await ledger.tables_of(person)
            posts = await ledger.posts([row.id for row in rows])
            return [Reading(row, self.clock(), posts) for row in rows]

    async def save(self, make: Callable[[Ledger], Awaitable[T]]) -> T:
        """If another writer got there first, it is all checked and made again."""
        for _ in range(_ATTEMPTS - 1):
            try:
                async with self.writing() as ledger:
                    return await make(ledger)
            except Conflict:
                continue
        async with self.writing() as ledger:
            return await make(ledger)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Ledger]:
        async with self.database.write() as ledger:
            yield ledger
        self.next_job = min(filter(None, (self.next_job, *ledger.jobs.written)), default=None)


class Table:
    """Each change is on disk when its call returns, or raises and has changed nothing."""

    def __init__(self, host: Host, table: int) -> None:
        self._host = host
        self.id = table

    async def read(self, *, whole_history: bool = False) -> Reading:
        async with self._host.database.read() as ledger:
            row = await self._row(ledger)
            return await self._reading(ledger, row, 1 if whole_history else min(row.recap_from, row.steps))

    async def read_since_move_of(self, person: int) -> Reading:
        """With the history from that person's last move, or all of it if they have made none."""
        async with self._host.database.read() as ledger:
            row = await self._row(ledger)
            seat = row.seat_of(person)
            last = seat and await ledger.last_step(self.id, seat, asides=False)
            return await self._reading(ledger, row, last.number if last else 1)

    async def glance(self) -> Reading:
        """Without its history or its messages: enough to tell a seat's choices."""
        async with self._host.database.read() as ledger:
            return Reading(await self._row(ledger), self._host.clock())

    async def notes_of(self, person: int) -> str:
        async with self._host.database.read() as ledger:
            note = await ledger.note(self.id, person)
            return note.text if note else ""

    async def join(self, person: Person) -> None:
        await self.do(lobby.join, person)

    async def leave(self, person: Person) -> None:
        await self.do(lobby.leave, person)

    async def begin(self, person: Person) -> None:
        await self.do(lobby.begin, person, self._host.corrections)

    async def play(self, person: Person, *moves: Move, token: str | None = None) -> None:
        """Raises IllegalMove, or Stale if `token` is no longer the seat's."""
        await self.do(play.play, person, moves, token)

    async def play_chosen(self, person: Person, choose: Callable[[Reading], Sequence[Move]]) -> None:
        """`choose` gets a glance at the table inside the move's own transaction, and may refuse."""

        async def act(change: Change) -> None:
            await play.play(change, person, choose(Reading(change.table, change.now)), None)

        await self.do(act)

    async def undo(self, person: Person, *, token: str | None = None) -> None:
        await self.do(play.undo, person, token)

    async def set_plan(self, person: Person, plan: str) -> None:
        await self.do(play.set_plan, person, plan)

    async def rematch(self, person: Person) -> "Table":
        host = self._host

        async def make(ledger: Ledger) -> int:
            change = await lobby.rematch(ledger, host.clock(), host.limits, await self._row(ledger), person)
            await change.write_jobs()
            return change.table.id

        return Table(host, await host.save(make))

    async def do(
        self, act: Callable[Concatenate[Change, P], Awaitable[T]], *args: P.args, **options: P.kwargs
    ) -> T:
        """Something that a person does, which shows that the table is in use."""

        async def used(change: Change) -> T:
            change.table.active_at, change.table.idle = change.now, False
            return await act(change, *args, **options)

        return await self.tend(used)

    async def tend(
        self, act: Callable[Concatenate[Change, P], Awaitable[T]], *args: P.args, **options: P.kwargs
    ) -> T:
        """Something that the bot does."""
        host = self._host

        async def make(ledger: Ledger) -> T:
            if host.database.shared:
                await ledger.lock(self.id)
            change = Change(ledger, await self._row(ledger), host.clock(), host.limits)
            change.table.version += 1
            result = await act(change, *args, **options)
            if not (change.secret or change.unseen):
                change.table.changed = change.table.version
            await change.write_jobs()
            return result

        return await host.save(make)

    async def _reading(self, ledger: Ledger, row: TableRow, first: int) -> Reading:
        posts, steps = await ledger.posts([self.id]), await ledger.steps(self.id, first)
        return Reading(row, self._host.clock(), posts, steps)

    async def _row(self, ledger: Ledger) -> TableRow:
        row = await ledger.table(self.id)
        if row is None:
            raise Refusal(N_("I no longer have that table. `/games` lists the ones you are at."))
        return row
