"""`/server setup`."""

import discord
import pytest

from tests.cogs.turns import HOUR
from tests.simulator.server import (
    deny_the_bot,
    hidden_channel,
    manager,
    private_thread,
    role_pings,
    statuses,
    with_roles,
)


async def test_tables_open_under_the_chosen_channel_with_the_servers_defaults(room):
    boss, ana, home = manager(room), room.person("Ana"), room.guild.create_text_channel("tables")
    answer = await boss.slash("server setup", channel=home, language="ko")
    assert (answer.private, "every permission" in answer.content) == (True, True)
    answer = await boss.slash("server setup", clock=24)
    assert (f"<#{home.id}>" in answer.content, "clock of 1 day" in answer.content) == (True, True)
    await room.restart()
    await ana.slash("iberia start")
    await ana.slash("iberia start", language="en", clock=0)
    assert room.query("SELECT channel_id, locale, clock FROM tables ORDER BY id") == [
        (home.threads[0].id, "ko", 24),
        (home.threads[1].id, "en", 0),
    ]
    assert (room.messages(), "Join" in room.messages(home)[-1].labels) == ([], True)

    await boss.slash("server setup", channel=hidden_channel(room, "staff", boss))
    assert "a channel that you cannot see" in (await ana.slash("iberia start")).content
    await boss.press(answer, "Open tables where")
    await ana.slash("iberia start")
    assert room.query("SELECT channel_id FROM tables WHERE id = 3") == [(room.channel.id,)]


@pytest.mark.long
async def test_a_forum_gets_a_post_for_each_table_with_a_tag_if_it_has_to(room):
    boss, ana, forum = manager(room), room.person("Ana"), room.guild.create_forum_channel("tables")
    role = room.guild.create_role("Players", mentionable=True)
    await room.env.settle()
    cached = room.env.bot.get_channel(forum.id)
    staff = discord.ForumTag(name="Staff", moderated=True)
    await room.unpressed(cached.edit(available_tags=[staff]))
    # The simulator has no flags for a channel.
    cached._flags = discord.ChannelFlags(require_tag=True).value
    assert "requires a tag" in (await boss.slash("server setup", channel=forum, role=role)).content
    await room.unpressed(cached.edit(available_tags=[discord.ForumTag(name=n) for n in ("Any", "IBERIA")]))
    cached._flags = discord.ChannelFlags(require_tag=True).value

    await ana.slash("iberia start")
    await ana.slash("notredame start")
    tags = {str(tag.id): tag.name for tag in cached.available_tags}
    posts = [request.json for request in room.requests("POST", "*/threads")]
    assert [(post["name"], tags[post["applied_tags"][0]]) for post in posts] == [
        ("Iberia with Ana", "IBERIA"),
        ("Notre Dame with Ana", "Any"),
    ]
    assert role_pings(room) == [(forum.threads[0].id, [role.id])]
    room.channel = forum.threads[1]
    await boss.press(room.board, "Join")
    await ana.press(room.board, "Begin")
    assert statuses(room) == ["lobby", "playing"]


async def test_each_missing_permission_is_named_and_no_other(room):
    boss, forum = manager(room), room.guild.create_forum_channel("tables")
    role = room.guild.create_role("Players")
    await deny_the_bot(room, "send_messages", "create_public_threads", "attach_files", "mention_everyone")
    text = (await boss.slash("server setup", channel=room.channel, role=role)).content
    assert lacking(text) == "Send Messages, Attach Files and Create Public Threads"
    assert "cannot ping the role **Players**" in text
    text = (await boss.slash("server setup", channel=forum)).content
    assert lacking(text) == "Send Messages (Create Posts) and Attach Files"
    assert "where I lack these permissions" in (await boss.slash("iberia start")).content
    assert (statuses(room), forum.threads) == ([], [])
    await room.change("delete_channel", forum.id)
    assert "has been deleted" in (await boss.slash("server setup")).content


def lacking(text):
    return text.partition("these permissions there: ")[2].partition(".")[0].replace(", and", " and")


async def test_only_the_chosen_role_is_pinged_at_most_hourly_and_never_into_a_private_thread(room):
    boss, ana = manager(room), room.person("Ana")
    role = room.guild.create_role("Players", mentionable=True)
    assert "never ping everyone" in (await boss.slash("server setup", role=room.guild.default_role)).content
    await boss.slash("server setup", role=role)
    await ana.slash("iberia start", where=await private_thread(room, ana))
    await ana.slash("iberia start", thread=True, computers=1)
    assert role_pings(room) == []
    for _ in range(2):
        await ana.slash("iberia start", thread=True, name="@everyone")
    assert role_pings(room) == [(room.channel.id, [role.id])]
    await room.wait(HOUR)
    await ana.slash("iberia start")
    assert role_pings(room) == [(room.channel.id, [role.id])] * 2
    assert not room.last(role.mention).silent


@pytest.mark.long
async def test_only_the_chosen_role_starts_tables_and_only_a_manager_changes_that(room):
    role = room.guild.create_role("Hosts")
    boss, host, ben = manager(room), with_roles(room, "Ana", role), room.person("Ben")
    settings = await boss.slash("server setup", starters=role)
    assert "only the role Hosts" in (await ben.slash("iberia start")).content
    await room.begin([host, ben])
    for person in (host, ben):
        await person.press(await person.slash("game abandon"), "Abandon")
    for message in (room.board, ben.turn):
        assert "only the role Hosts" in (await ben.press(message, "Rematch")).content
    await boss.slash("iberia start", thread=True)
    await boss.slash("server setup", starters=room.guild.default_role)
    await ben.press(room.board, "Rematch")
    assert statuses(room) == ["abandoned", "lobby", "lobby"]
    await room.change("edit_member", room.guild.id, boss.id, {"role_ids": []})
    assert "Manage Server" in (await boss.press(settings, "Let anybody")).content
