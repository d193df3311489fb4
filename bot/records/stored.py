"""A table's history, read from the database."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.records.history import History, Sight, Step
from bot.store.archive import Archive, Listed
from bot.store.database import Database
from render.language import Language
from render.records.charts import chart_of
from render.screen import Attachment

#: How far back a list of tables goes, for the channel and for the person.
LISTED = 200


@dataclass(frozen=True)
class Stored:
    table: int
    channel: int
    finished: bool
    history: History
    #: By seat: who holds it, for whom a computer keeps it, and the name, which is empty without a person.
    people: Sequence[int | None]
    kept_for: Sequence[int | None]
    names: Sequence[str]

    def open_to(self, person: int, channel: int | None) -> bool:
        """To whoever has played at it, anywhere. To others only in its own channel, which they can read."""
        played = person in (*self.people, *self.kept_for, *(step.person for step in self.history.steps))
        return played or channel == self.channel

    def sight_of(self, person: int) -> Sight:
        return self.history.sight_of(person, self.people.index(person) if person in self.people else None)


async def stored(database: Database, table: int) -> Stored | None:
    """None if there is no such table, or its game never began."""
    async with database.read() as ledger:
        row = await ledger.table(table)
        if row is None or row.state is None or row.revision is None:
            return None
        snapshots = await Archive(ledger).snapshots(table)
        steps = [
            Step(s.seat, s.revision, s.moves, s.events, snapshots.get(s.number), s.person_id)
            for s in await ledger.steps(table, 1)
        ]
        return Stored(
            table,
            row.channel_id,
            row.status == "finished",
            History(row.game, len(row.seats), row.options, row.revision, snapshots[0], steps, row.state),
            [seat.person_id for seat in row.seats],
            [seat.kept_for for seat in row.seats],
            [seat.name for seat in row.seats],
        )


async def listed(database: Database, channel: int, person: int) -> list[Listed]:
    """The games that the person can look back at from that channel, the channel's own first."""
    async with database.read() as ledger:
        tables = await Archive(ledger).begun(channel, person, LISTED)
    return sorted(tables, key=lambda table: table.channel_id != channel)


async def wants_words(database: Database, person: int) -> bool:
    async with database.read() as ledger:
        row = await ledger.person(person)
        return row is not None and row.text_only


async def chart(
    database: Database, table: int, say: Language, names: Sequence[str] | None = None
) -> Attachment | None:
    """The chart for a finished game's last board. Its `alt` says the same in words."""
    found = await stored(database, table)
    if found is None or not found.finished:
        return None
    if names is None:
        names = [name or say("Player {number}", number=seat + 1) for seat, name in enumerate(found.names)]
    return await asyncio.to_thread(chart_of, found.history.key, found.history.seen_by, names, say)
