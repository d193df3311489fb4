"""Coming back after the bot was down."""

from datetime import datetime, timedelta

from bot.store.ledger import Ledger
from bot.tables.host import Host

#: The fact that holds when a process was last known to be running.
ALIVE = "alive"
#: Anything shorter is an ordinary reconnection or restart.
_SHORTEST_OUTAGE = timedelta(minutes=1)
#: After a shorter outage, a board's deadline is put right only when it comes.
_WORTH_AN_EDIT = timedelta(hours=1)


async def start(host: Host) -> None:
    async with host.writing() as ledger:
        alive = await ledger.fact(ALIVE)
        signs = (datetime.fromisoformat(alive) if alive else None, await ledger.jobs.last_set())
        if not host.database.shared:
            await ledger.jobs.release_claims()
    await after_outage(host, max(filter(None, signs), default=host.clock()))


async def after_outage(host: Host, began: datetime) -> None:
    """Each timer adds the outage when it rings, so this takes no longer for more tables."""
    now = host.clock()

    async def make(ledger: Ledger) -> None:
        await ledger.note_fact(ALIVE, now.isoformat())
        if now - began >= _SHORTEST_OUTAGE:
            await ledger.jobs.note_outage(began, now)
        if now - began > _WORTH_AN_EDIT:
            await ledger.jobs.hasten_deadlines(now)

    # It writes many tables' jobs, so it can lose a deadlock to a move in another process.
    await host.save(make)


async def stop(host: Host, since: datetime | None = None) -> None:
    """`since` is when the bot lost Discord, if it has."""
    async with host.writing() as ledger:
        await ledger.note_fact(ALIVE, (since or host.clock()).isoformat())
