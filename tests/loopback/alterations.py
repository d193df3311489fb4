"""Changes to a real process, named in its ALTERATIONS: shorter waits, and faults that an audit must find."""

import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from bot import ai
from bot.jobs import locks, outages, outbox, queue
from bot.tables import change, undo
from bot.tables.errors import Refusal
from bot.tables.service import Table, Tables
from bot.tables.types import Person
from cogs.delivery.notifier import Notifier


def hurried():
    """What a dead process held is free after seconds."""
    change.CLAIM = queue.CLAIM = timedelta(seconds=4)
    locks.LEASE = timedelta(seconds=3)
    queue.FIRST_RETRY = queue._POLL_WHEN_SHARED = timedelta(seconds=0.5)


def endless_thought():
    ai.choose = think_for_ever


def think_for_ever(*_, **__):
    """It runs in the worker, and leaves a file to say so."""
    Path("thinking").touch()
    time.sleep(600)


def loses_moves():
    """As if the last writes had not reached the disk."""
    start = outages.after_start

    async def forgetting(transactions):
        async with transactions.read() as repository:
            tables = await repository.open_table_ids()
        for table in map(Tables(transactions).get, tables):
            for seat in (await table.load_position()).seats:
                with suppress(Refusal):
                    await table.change(undo.undo, Person(seat.person_id or 0, seat.name), None)
        await start(transactions)

    outages.after_start = forgetting


def doubles_moves():
    """One press makes a second move, if there is one to make."""
    play_pressed = Table.play_pressed

    async def twice(table, person, *press):
        await play_pressed(table, person, *press)
        loaded = await table.load_position()
        for move in loaded.moves(loaded.require_seat(person.id))[:1]:
            await table.play(person, move)

    Table.play_pressed = twice


def forgets_deliveries():
    schedule = change.Change.schedule
    change.Change.schedule = lambda self, kind, *a, **o: kind == "deliver" or schedule(self, kind, *a, **o)


def pings_nobody():
    outbox.unanswered_calls = lambda _: []


def drops_reminders():
    """A notice's job is ended with nothing sent, as a kill would leave it if it were ended first."""
    Notifier.send = lambda self, job: self.queue.end(job)
