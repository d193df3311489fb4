"""A round opens with no thread or table doubled, whatever Discord answers and wherever the bot dies."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from signal import SIGKILL

import pytest

from bot.jobs import queue
from bot.leagues import opening
from cogs.leagues import runner
from tests.loopback import wire
from tests.loopback.harness import ANA, PEOPLE
from tests.loopback.process import until

THREADS = ("POST", f"/channels/{wire.CHANNEL}/threads")


@pytest.fixture
async def signed_up(harness, server, monkeypatch):
    """Three tables of duplicate."""
    monkeypatch.setattr(runner, "BETWEEN_TABLES", timedelta())
    monkeypatch.setattr(opening, "_ASKING_TAKES", timedelta())
    monkeypatch.setattr(queue, "FIRST_RETRY", timedelta())
    await harness.act(server.slash(ANA, "league create", game="iberia", seats=2))
    for person in PEOPLE[:6]:
        await harness.act(server.slash(person, "league join"))


def tables(harness):
    return sorted(channel for (channel,) in harness.rows("SELECT channel_id FROM tables"))


def assert_opened_once(harness, server):
    assert tables(harness) == sorted(server.threads)
    seated = harness.rows("SELECT channel_id, person_id FROM tables JOIN seats ON table_id = tables.id")
    assert sorted(seated) == sorted((t, one) for t, people in server.thread_members.items() for one in people)
    assert len(seated) == 6


@pytest.mark.long
@pytest.mark.parametrize("request_", [THREADS, ("PUT", "*/thread-members/*")], ids=lambda r: r[0])
async def test_a_request_that_took_effect_and_failed_doubles_nothing(signed_up, harness, server, request_):
    trap = server.trap(*request_, 503, after=True, times=2)
    await harness.act(server.slash(ANA, "league start"))
    await until(lambda: len(tables(harness)) == 3)
    await harness.delivered()
    assert trap.caught == 2
    assert_opened_once(harness, server)


async def test_a_full_bucket_is_waited_out_with_no_429_while_play_goes_on(signed_up, harness, server):
    server.threads_left = 2
    await harness.act(server.slash(ANA, "league start"))
    waiting = "SELECT 1 FROM jobs WHERE kind = 'round' AND due_at > datetime('now', '+4 minutes')"
    await until(lambda: len(tables(harness)) == 2 and harness.rows(waiting))
    await harness.delivered()
    assert server.over_limit == 0
    thread = tables(harness)[0]
    player = next(one for one in PEOPLE if int(one["id"]) in server.thread_members[thread])
    assert (await harness.act(server.press(player, server.public(thread)[-1], "My hand"))).answers[0].picture


@pytest.mark.long
async def test_a_kill_just_after_a_thread_is_made_doubles_nothing(signed_up, harness, server, tmp_path):
    trap = server.trap(*THREADS, "hold", after=True, times=1)
    async with harness.bot_process() as bot:
        await server.slash(ANA, "league start")
        await until(lambda: trap.caught)
        await bot.ends(SIGKILL)
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as connection, connection:
        connection.execute("UPDATE matches SET retry_at = datetime('now') WHERE retry_at IS NOT NULL")
    await harness.start_bot()
    await until(lambda: len(tables(harness)) == 3)
    await harness.delivered()
    assert_opened_once(harness, server)
