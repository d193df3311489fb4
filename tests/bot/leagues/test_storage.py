"""A league on both engines: after a migration, between two processes, and once a person is forgotten."""

import asyncio

import pytest

from bot.leagues.opening import Opening, PendingMatch
from bot.leagues.rounds import Rounds
from bot.leagues.service import LeagueOptions, Leagues
from bot.restoring import after_restore
from bot.store.backups.restore import finish_external_restore
from bot.store.transfer import transfer
from bot.tables.errors import Refusal
from bot.tables.integrity import damaged_tables
from bot.tables.servers import Servers
from bot.tables.subscriptions import Subscriptions
from bot.tables.types import Person, ServerSettings
from tests.bot.host import Host
from tests.bot.store.engines import only
from tests.bot.store.test_migrations import old, rows_in  # noqa: F401
from tests.bot.toy_tables import ANA, BEN, CLEO, DEV, place


async def started(host, people=(ANA, BEN, CLEO, DEV)):
    leagues = Leagues(host.transactions)
    league = await leagues.create(
        place(20), people[0], LeagueOptions("toy", {}, "Ana's Cup", "mixed", 2, 2, 24, 7)
    )
    for person in people:
        await leagues.join(league.id, person)
    await leagues.start(league.id)
    return league.id


async def advance(host, league):
    return await Rounds(host.transactions, host.tables).advance(league, check_tables=True)


async def open_round(host, league):
    opening = Opening(host.transactions, {})
    while isinstance(match := await opening.claim_next(league), PendingMatch):
        await opening.save_thread(match, 100 * match.round + match.number)
        await opening.open_table(match)


async def rows(host):
    async with host.database.maintenance(writes=False) as connection:
        return await connection.run_sync(rows_in)


@pytest.mark.parametrize("changes", [""], ids=[""])
async def test_old_tables_are_in_no_league_and_a_league_opens_beside_them(toy, old):  # noqa: F811
    host, before = old
    await host.database.open()
    await advance(host, league := await started(host))
    await open_round(host, league)
    tables = sorted((await rows(host))["tables"], key=lambda row: row["id"])
    expected = [(None, False)] * len(before["tables"]) + [(league, False)] * 2
    assert [(row["league_id"], row["sealed"]) for row in tables] == expected


@only("sqlite")
async def test_a_league_in_mid_round_is_transferred_whole_and_a_restore_reuses_no_number(
    toy, host, tmp_path, postgres_url
):
    await host.database.open()
    await advance(host, league := await started(host))
    await open_round(host, league)
    before = await Leagues(host.transactions).standings(league)
    await Servers(host.transactions).change_settings(7, clock=24)
    await Subscriptions(host.transactions).add(7, "toy", BEN)
    await host.database.close()
    target = Host(postgres_url)
    await transfer(tmp_path / "parlour.db", target.database, damaged_tables)
    assert await Leagues(target.transactions).standings(league) == before
    assert await Servers(target.transactions).settings(7) == ServerSettings(clock=24)
    assert await Subscriptions(target.transactions).games_of(7, BEN.id) == {"toy"}
    await finish_external_restore(target.database, after_restore)
    options = LeagueOptions("toy", {}, "", "mixed", 2, 2, 24, 7)
    assert (await Leagues(target.transactions).create(place(20), BEN, options)).id == league + 1001
    await target.database.close()


async def test_two_processes_seat_a_round_once_and_ask_for_a_thread_once(hosts, clock):
    league = await started(hosts[0])
    await asyncio.gather(*(advance(host, league) for host in hosts))
    openings = [Opening(host.transactions, {}) for host in hosts]
    claims = await asyncio.gather(*(opening.claim_next(league) for opening in openings))
    [first] = [claim for claim in claims if isinstance(claim, PendingMatch)]
    assert not first.asked
    clock.advance(minutes=2)
    assert (await openings[1].claim_next(league)).asked
    await openings[0].save_thread(first, 101)
    await asyncio.gather(*(opening.open_table(first) for opening in openings))
    stored = await rows(hosts[0])
    assert (len(stored["matches"]), len(stored["tables"])) == (2, 1)


async def test_a_forgotten_organiser_leaves_no_trace_and_the_league_goes_on(hosts):
    host, ana = hosts[0], Person(987654321, "Ana")
    await advance(host, league := await started(host, (ana, BEN, CLEO, DEV)))
    await open_round(host, league)
    assert "987654321" in str(await rows(host))
    await host.forgetting.erase(ana)
    stored = str(await rows(host))
    assert "987654321" not in stored
    assert "Ana" not in stored
    leagues = Leagues(host.transactions)
    assert [entry.active for entry in (await leagues.standings(league)).entries] == [False, True, True, True]
    await leagues.end(league, at_once=True)
    assert not await advance(host, league)
    with pytest.raises(Refusal, match="has ended"):
        await leagues.join(league, ana)
