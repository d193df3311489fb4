"""Short runs of what `benchmarks/kills.py` and `benchmarks/two_processes.py` do at length."""

import pytest

from tests.bot.store.engines import fresh_postgres
from tests.loopback.kill_runs import kill_again_and_again, kill_one_of_two
from tests.loopback.random_players import TABLES

pytestmark = pytest.mark.long


async def test_kills_under_play_lose_and_double_nothing(tmp_path):
    audit = (await kill_again_and_again(tmp_path, 4, tables=TABLES[:3])).audit
    assert not audit.faults
    assert audit.counts["kills"] == 4
    assert audit.counts["moves shown as made"]


@pytest.mark.parametrize(
    ("planted", "found"),
    [
        ("loses_moves", "move lost"),
        ("doubles_moves", "move doubled"),
        ("forgets_deliveries", "board out of date"),
        ("pings_nobody", "ping missing"),
    ],
)
async def test_the_audit_finds_a_planted_fault(tmp_path, planted, found):
    tables = [("iberia", 2, 0), ("notredame", 3, 0), ("80days", 3, 0)]
    kill_run = await kill_again_and_again(tmp_path, 40, tables=tables, alterations=[planted], patience=5)
    assert found in kill_run.audit.faults


async def test_of_two_processes_the_survivor_does_what_the_dead_one_owed(tmp_path):
    async with fresh_postgres(migrated=False) as url:
        audit = (await kill_one_of_two(tmp_path, url, 3, tables=TABLES[:3], alterations=["hurried"])).audit
    assert not audit.faults
    assert (audit.counts["kills"], audit.counts["writes of the commands"]) == (3, 1)
    assert audit.counts["reminders sent"]
    assert audit.counts["moves by computers"]
