"""Runs of random play in which real processes are killed. Each returns its audit."""

import asyncio
import signal
import time
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from math import inf
from random import Random

from sqlalchemy import update

from bot.store.schema import JobRow
from tests.loopback.audit import Audit
from tests.loopback.process import parlour, until
from tests.loopback.random_players import TABLES, RandomPlayers
from tests.loopback.server import TOKEN, Server

_SETTINGS = {
    "DISCORD_TOKEN": TOKEN,
    "LOG_FORMAT": "json",
    "COMPUTER_EFFORT": "0.02",
    "PRESSES_PER_SECOND": "100",
}
_AT_START_UP = 0.15


class KillRun:
    def __init__(self, server, folder, url, seed, tables, alterations):
        self._server = server
        self._folder = folder
        self._settings = _SETTINGS | {"DATABASE_URL": url, "ALTERATIONS": " ".join(alterations)}
        self.alterations = alterations
        self.random = Random(seed)
        self.random_players = RandomPlayers(server, url, Random(seed), tables)
        self.audit = Audit(self.random_players)
        #: Seconds from each restart, or with two processes each kill, until all was delivered.
        self.recoveries = []

    @asynccontextmanager
    async def process(self, name="bot", **settings):
        (folder := self._folder / name).mkdir(exist_ok=True)
        settings |= self._settings
        async with parlour(folder, "run", port=self._server.port, warm=True, **settings) as bot:
            yield bot
        self.audit.read_log(bot)

    async def after_requests(self, number, *, or_until=lambda: False):
        """A random moment that depends on work done, so a slow machine is killed in the same places."""
        goal = len(self._server.calls) + number
        await until(lambda: len(self._server.calls) >= goal or or_until())
        await asyncio.sleep(self.random.uniform(0, 0.05))

    async def kill(self, bot):
        assert bot.running, bot.err
        await bot.ends(signal.SIGKILL)
        owed = {kind for kind, _ in await self.audit.owed()}
        self.audit.counts.update(
            {
                "kills": 1,
                "kills with a delivery owed": "deliver" in owed,
                "kills with a computer's turn owed": "computer" in owed,
            }
        )


@asynccontextmanager
async def _kill_run(*arguments):
    async with Server() as server:
        kill_run = KillRun(server, *arguments)
        async with kill_run.random_players.seated():
            yield kill_run
            await kill_run.audit.close()
    assert not server.unknown


async def kill_again_and_again(
    folder, kills, *, seed=0, tables=TABLES, alterations=(), patience=60, minutes=inf, tell=None
):
    """One process on SQLite. It stops early at the first restart that shows a fault."""
    end = time.monotonic() + 60 * minutes
    url = f"sqlite+aiosqlite:///{folder / 'parlour.db'}"
    async with _kill_run(folder, url, seed, tables, alterations) as kill_run:
        random_players, audit, random = kill_run.random_players, kill_run.audit, kill_run.random
        while True:
            # Or the audit's connections would spare SQLite its recovery from the log.
            await random_players.host.database.close()
            last = audit.counts["kills"] == kills or bool(audit.faults) or time.monotonic() > end
            async with kill_run.process() as bot:
                if audit.counts["kills"] and not last and random.random() < _AT_START_UP:
                    # From logging in to the first deliveries.
                    await kill_run.after_requests(random.randint(1, 8), or_until=lambda: bot.out)
                    await kill_run.kill(bot)
                    audit.counts["kills during start-up"] += 1
                    continue
                await bot.prints("oauth2/authorize")
                if audit.counts["kills"]:
                    kill_run.recoveries.append(await audit.settled(patience))
                if last or audit.faults:
                    await _wait_for_answers(random_players, audit, patience)
                    break
                await random_players.fill()
                random_players.pressing.set()
                await kill_run.after_requests(random.randint(1, 15 * len(tables)))
                random_players.pressing.clear()
                await kill_run.kill(bot)
            if tell:
                tell(audit)
    return kill_run


async def _wait_for_answers(random_players, audit, patience):
    """The presses that the last kill cut off are made again too."""
    if not audit.faults:
        cut_off = [intent for intents in random_players.intents.values() for intent in intents]
        random_players.pressing.set()
        await until(lambda: all(intent.answered for intent in cut_off))
        random_players.pressing.clear()
        await audit.settled(patience)


async def kill_one_of_two(
    folder, url, kills, *, seed=0, tables=TABLES, alterations=(), patience=90, tell=None
):
    """A process for each of two shards. By turns one dies under play, among reminders, and under play that
    goes on without it. It stays dead until the survivor has delivered everything.
    """
    async with _kill_run(folder, url, seed, tables, alterations) as kill_run, AsyncExitStack() as running:
        random_players, audit, random = kill_run.random_players, kill_run.audit, kill_run.random
        bots, lives = {}, [await running.enter_async_context(AsyncExitStack()) for _ in range(2)]

        async def start(*shards):
            for shard in shards:
                await lives[shard].aclose()
                process = kill_run.process(f"shard-{shard}", SHARD_COUNT="2", SHARD_IDS=str(shard))
                bots[shard] = await lives[shard].enter_async_context(process)
            for shard in shards:
                await bots[shard].prints("oauth2/authorize")

        await start(0, 1)
        for number in range(kills):
            victim, scene = number % 2, number % 3
            await random_players.fill()
            random_players.pressing.set()
            await kill_run.after_requests(random.randint(20, 40) * len(tables))
            random_players.pressing.clear()
            if scene == 1:
                await audit.settled(patience)
                await _remind(kill_run, patience, None)
                await _remind(kill_run, patience, bots[victim])
            else:
                await kill_run.kill(bots[victim])
                if scene == 2:
                    random_players.pressing.set()
                    await kill_run.after_requests(20 * len(tables))
                    random_players.pressing.clear()
                kill_run.recoveries.append(await audit.settled(patience))
            if tell:
                tell(audit)
            if audit.faults:
                break
            await start(victim)
        await _wait_for_answers(random_players, audit, patience)
        audit.counts["writes of the commands"] = sum(
            call.method == "PUT" for call in random_players.server.calls
        )
    return kill_run


async def _remind(kill_run, patience, victim):
    """Every reminder falls due in one instant, for which both processes have set their timers."""
    host, audit = kill_run.random_players.host, kill_run.audit
    # Longer than a process goes without looking at the jobs.
    notice = 1.5 if "hurried" in kill_run.alterations else 6
    due = host.now() + timedelta(seconds=notice)
    async with host.transactions.write() as repository:
        await repository.session.execute(update(JobRow).where(JobRow.kind == "remind").values(due_at=due))
    tables = [await host.tables.get(table.id).load_position() for table in kill_run.random_players.tables]
    waited = {seat.person_id for loaded in tables for seat in loaded.seats if seat.waiting_since}
    await asyncio.sleep((due - host.now()).total_seconds())
    if victim:
        await asyncio.sleep(kill_run.random.uniform(0, 0.1))
        await kill_run.kill(victim)
    await audit.settled(patience)
    await asyncio.sleep(notice / 3)
    sent = audit.reminders(due)
    for person in waited | set(sent):
        if sent[person] > (person in waited):
            audit.note("reminder sent twice", f"person {person} at {due}")
        elif not sent[person]:
            audit.note("reminder missing", f"person {person} at {due}")
    audit.counts.update({"reminders due": len(waited), "reminders sent": sent.total()})
