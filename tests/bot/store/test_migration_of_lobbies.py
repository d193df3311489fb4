"""Tables from before lobbies filled themselves get the same care, on both engines."""

# ruff: noqa: F811

from datetime import timedelta

import pytest

from bot.tables import leaving
from bot.tables.servers import Servers
from bot.tables.types import Person, ServerSettings
from tests.bot.store.test_migrations import BEN, old  # noqa: F401


@pytest.mark.parametrize("changes", [""], ids=[""])
async def test_old_games_are_checked_for_leavers_and_an_old_lobby_needs_no_starter(old):
    host, _ = old
    await host.database.open()
    jobs, _ = await host.queue.claim(100)
    assert sorted(job.owner.table for job in jobs if job.kind == "check_members") == [1, 2, 3]

    lobby = host.tables.get(4)
    info = (await lobby.load()).info()
    assert host.now() - info.ready_at > timedelta(days=1)
    await lobby.begin(Person(min(info.people - {info.starter}), "Ben"))
    assert (await lobby.load()).status == "playing"

    await host.tables.get(2).change(leaving.resign, BEN.id)
    assert [one.person for one in (await host.tables.get(2).load()).info().resigned] == [BEN.id]
    assert await Servers(host.transactions).settings(1) == ServerSettings()
