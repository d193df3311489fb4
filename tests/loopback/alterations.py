"""Changes to a real process, named in its ALTERATIONS: shorter waits, and faults that an audit must find."""

import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from bot import ai
from bot.store.jobs import Jobs
from bot.tables import agenda, change, lobby, outbox, waits, waking
from bot.tables.guests import Person, Refusal


def hurried():
    """What a dead process held is free after seconds."""
    change.CLAIM = agenda.CLAIM = timedelta(seconds=4)
    agenda.LEASE = timedelta(seconds=3)
    agenda.FIRST_RETRY = agenda._LOOK_WHEN_SHARED = timedelta(seconds=0.5)


def endless_thought():
    ai.choose = think_for_ever


def think_for_ever(*_, **__):
    """It runs in the worker, and leaves a file to say so."""
    Path("thinking").touch()
    time.sleep(600)


def loses_moves():
    """As if the last writes had not reached the disk."""
    start = waking.start

    async def forgetting(host):
        async with host.database.read() as ledger:
            tables = await ledger.open_table_ids()
        for table in map(host.table, tables):
            for seat in (await table.glance()).seats:
                with suppress(Refusal):
                    await table.undo(Person(seat.person_id or 0, seat.name))
        await start(host)

    waking.start = forgetting


def doubles_moves():
    """A control is as good the second time as the first."""
    lobby.new_token = waits.new_token = lambda: "00"


def forgets_deliveries():
    schedule = change.Change.schedule
    change.Change.schedule = lambda self, kind, *a, **o: kind == "deliver" or schedule(self, kind, *a, **o)


def pings_nobody():
    outbox.unanswered_calls = lambda _: []


def shares_reminders():
    """Every process that finds one due takes it for its own."""
    claim = Jobs.claim

    async def claiming(self, *arguments):
        jobs = await claim(self, *arguments)
        for job in jobs:
            if job.kind == "remind":
                job.claimed_until = None
        return jobs

    Jobs.claim = claiming
