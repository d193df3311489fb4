"""`/tables`, and being told of new lobbies."""

import re

import pytest

from bot.tables.service import Tables
from bot.tables.types import Person, Place, TableOptions
from render.screens.server_tables import _ON_A_PAGE
from tests.cogs.turns import HOUR, begin
from tests.simulator.server import hidden_channel, private_thread


async def listed(person):
    return sorted(map(int, re.findall(r"#(\d+)\*\*", (await person.slash("tables")).content)))


async def open_unpressed(room, starter, channel, options):
    place = Place(room.guild.id, "Game Night", channel.id, channel.name)
    tables = room.env.bot.services[Tables]
    await room.unpressed(tables.open("80days", place, Person(starter.id, starter.name), {}, options))


async def test_it_lists_lobbies_with_join_and_says_who_is_waited_for_since_when(room):
    ana, _ = await begin(room)
    since = int(room.env.now().timestamp())
    await room.wait(3 * HOUR)
    other, cho = room.guild.create_text_channel("other"), room.person()
    await ana.slash("notredame start", where=other, name="*Friday*", players=2)
    answer = await cho.slash("tables")
    lobby, game = answer.content.splitlines()
    assert answer.private
    assert r"**\*Friday\*** (Notre Dame) has 1 of 2 seats taken, by Ana" in lobby
    assert f"waiting for Ana (since <t:{since}:R>)" in game
    assert game.endswith(f"/{room.channel.id}/{room.board.id}")
    assert "Join *Friday*" not in (await ana.slash("tables")).labels
    assert f"/{other.id}/" in (await cho.press(answer, "Join *Friday*")).content
    assert "already begun" in (await cho.press(answer, "Join *Friday*")).content
    room.query("UPDATE tables SET options = 'damaged' WHERE id = 2")
    assert await listed(cho) == [1]


async def test_it_shows_no_table_that_the_asker_cannot_see(room):
    ana, ben, cho = (room.person() for _ in range(3))
    secret, ours = hidden_channel(room, "secret", ana), await private_thread(room, ana, ben)
    await ana.slash("iberia start", where=secret)
    await ana.slash("iberia start", where=secret, thread=True)
    await ana.slash("iberia start", where=ours)
    await ana.slash("iberia start", thread=True)
    public = room.newest_thread()
    await open_unpressed(room, ben, room.channel, TableOptions(public=False))
    expected = [[1, 2, 3, 4], [3, 4, 5], [4]]
    assert [await listed(person) for person in (ana, ben, cho)] == expected

    # An archived thread leaves the cache, and a table from before format 3 does not know its parent.
    room.query("UPDATE tables SET parent_id = NULL")
    guild = room.env.bot.get_guild(room.guild.id)
    for thread in guild.threads:
        guild._remove_thread(thread)
    assert [await listed(person) for person in (ana, ben, cho)] == expected
    await room.change("delete_channel", public.id)
    assert "no open table" in (await cho.slash("tables")).content


@pytest.mark.settings(tables_per_person=100)
@pytest.mark.long
async def test_every_table_is_on_some_page_however_long_the_names(room):
    ana, ben, count = room.person("_" * 32), room.person(), _ON_A_PAGE + 3
    for number in range(count):
        channel = room.guild.create_text_channel(f"table-{number}")
        await open_unpressed(room, ana, channel, TableOptions(name=f"{number:*<40}"))
    page, joins = await ben.slash("tables"), []
    while True:
        joins += [label for label in page.labels if label.startswith("Join")]
        if "Next" not in page.labels:
            break
        await ben.press(page, "Next")
    assert joins == [f"Join {number:*<40}" for number in range(count)]
    assert "Previous" in page.labels


@pytest.mark.long
async def test_a_subscriber_hears_of_lobbies_that_they_can_join_rarely_and_stops_with_one_press(room):
    ana, ben = room.person(), room.person()
    page = await ben.press(await ben.slash("tables"), "Tell me of Iberia")
    assert "Stop telling me of Iberia" in page.labels
    await ana.slash("notredame start", thread=True)
    await ana.slash("iberia start", where=hidden_channel(room, "secret", ana))
    await ana.slash("iberia start", where=await private_thread(room, ana))
    await ana.slash("iberia start", thread=True, computers=1)
    await ben.slash("iberia start", thread=True)
    assert ben.dms == []

    await ana.slash("iberia start", thread=True)
    assert f"was opened in Game Night: https://discord.com/channels/{room.guild.id}/" in room.pings(ben)[0]
    await ana.slash("iberia start", thread=True)
    await room.wait(6 * HOUR)
    assert len(ben.dms) == 1
    await ana.slash("iberia start", thread=True)
    assert len(ben.dms) == 2
    assert "no longer tell you" in (await ben.press(ben.dms[0], "Stop")).content
    await room.wait(6 * HOUR)
    await ana.slash("iberia start", thread=True)
    assert len(ben.dms) == 2


@pytest.mark.long
async def test_quiet_hours_hold_the_news_and_closed_dms_never_put_it_in_the_channel(room):
    ana, ben, cho, dee = (room.person() for _ in range(4))
    for person in (ben, cho, dee):
        await person.press(await person.slash("tables"), "Tell me of Iberia")
    await ben.slash("settings timezone", zone="UTC")
    await ben.slash("settings quiet", hours="22:00-8:00")
    cho.close_dms()
    room.guild.remove_member(dee.member)
    for _ in range(2):
        await ana.slash("iberia start", thread=True)
    await room.wait_until(9)
    assert (room.ping_hours(ben), cho.dms, dee.dms) == ([8], [], [])
    assert not [message for message in room.messages() if "was opened" in message.text]
    await ben.press(await ben.slash("settings forget"), "Delete")
    assert room.query("SELECT person_id FROM subscriptions") == [(cho.id,)]
