"""Records the time for which the bot was stopped or disconnected, so that it counts against no player."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.store.repository import Repository
from bot.store.transactions import Transactions

#: The fact that holds when a process was last known to be running.
ALIVE = "alive"
#: Anything shorter is an ordinary reconnection or restart.
_SHORTEST_OUTAGE = timedelta(minutes=1)


@dataclass(frozen=True)
class Shards:
    """This process's, where several share the bot."""

    ours: tuple[int, ...]
    count: int


async def note_shards(repository: Repository, shards: Shards | None, now: datetime) -> None:
    """Marks ours as up. While another process's is down its players cannot press, so that is an outage."""
    if shards is None:
        return
    prefix = f"shard of {shards.count}: "
    seen = [datetime.fromisoformat(time) for time in await repository.facts_starting(prefix)]
    if seen and now - min(seen) >= _SHORTEST_OUTAGE:
        await repository.outages.add(min(seen), now)
    for shard in shards.ours:
        await repository.set_fact(f"{prefix}{shard}", now.isoformat())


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
