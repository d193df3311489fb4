"""`parlour tables`."""

# ruff: noqa: F811

import asyncio

from bot.cli import outside_jobs, tables
from bot.jobs.scheduler import Scheduler
from bot.store.database import Database
from tests.bot.cli.command import parlour  # noqa: F401
from tests.bot.store.saved import query, saved_games
from tests.cogs.turns import begin


def test_it_lists_and_closes_tables_damaged_ones_too_and_shortens_no_outage(parlour, tmp_path):
    assert "no database" in parlour("tables")[2][0]
    file = saved_games(tmp_path / "parlour.db")
    query(file, "UPDATE tables SET game = 'chess' WHERE id = 3")
    query(file, "UPDATE tables SET guild_name = 'Night' || char(27) WHERE id = 1")
    status, out, _ = parlour("tables")
    _, iberia, _, chess, lobby = out.splitlines()
    assert (status, iberia.split()[:4], lobby.split()[3]) == (0, ["1", "iberia", "3", "waiting"], "lobby")
    assert ("not installed" in chess, "\x1b" in out) == (True, False)

    status, _, [error] = parlour("tables", "--close", 1, "--close", 9)
    assert (status, "Table 9 is not open, so nothing was closed" in error) == (1, True)
    newest = query(file, "SELECT max(set_at) FROM jobs")
    assert parlour("tables", "--close", 1, "--close", 3)[0] == 0
    assert query(file, "SELECT id FROM tables WHERE status = 'abandoned'") == [(1,), (3,)]
    assert query(file, "SELECT max(set_at) FROM jobs") == newest


async def test_a_running_bot_tells_the_players_of_a_table_that_was_closed(room, monkeypatch):
    ana, _ = await begin(room)
    other = Database(f"sqlite:///{room.path}")
    await tables._close(other, [1])
    await other.close()
    bot, woken = room.env.bot, asyncio.Event()
    scheduler = bot.services[Scheduler]
    poll_by = scheduler.poll_by

    def in_the_bot(due):
        with room.env._bot_scope():
            poll_by(due)
        woken.set()

    monkeypatch.setattr(outside_jobs, "_INTERVAL", 0)
    monkeypatch.setattr(scheduler, "poll_by", in_the_bot)
    async with outside_jobs.noticing_outside_jobs(bot.database, scheduler):
        await woken.wait()
    await room.env.settle()
    assert "operator has closed your table" in room.pings(ana)[-1]
    assert room.board.headline.startswith("This game was abandoned")
