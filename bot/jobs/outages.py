"""Records the time for which the bot was stopped or disconnected, so that it counts against no player."""

from contextlib import suppress
from datetime import datetime, timedelta

from bot.store.transactions import Transactions

#: The fact that holds when a process was last known to be running.
ALIVE = "alive"
#: Anything shorter is an ordinary reconnection or restart.
_SHORTEST_OUTAGE = timedelta(minutes=1)


async def after_start(transactions: Transactions) -> None:
    async with transactions.write() as repository:
        signs = [await repository.jobs.last_set()]
        with suppress(ValueError):
            signs.append(datetime.fromisoformat(await repository.fact(ALIVE) or ""))
        if not transactions.database.shared:
            await repository.jobs.release_claims()
    await record(transactions, max(filter(None, signs), default=transactions.now()))


async def record(transactions: Transactions, began: datetime) -> None:
    """An outage that ends now."""
    if transactions.now() - began >= _SHORTEST_OUTAGE:
        await transactions.record_outage(began)
    await mark_alive(transactions, transactions.now())


async def mark_alive(transactions: Transactions, until: datetime) -> None:
    async with transactions.write() as repository:
        await repository.set_fact(ALIVE, until.isoformat())
