"""When Discord or the database fails: nothing is lost, nothing loops, and the table recovers."""

import sqlite3
from contextlib import closing

import discord
import pytest
from sqlalchemy import text

from bot.store import sqlite
from render import PRESENTERS
from tests.cogs.turns import DAY, HOUR, MINUTE, begin, end_turn


def posts(room, channel, since):
    return room.requests("POST", f"/channels/{channel.id}/messages", since)


async def test_a_deleted_board_is_put_back_once_for_each_position(room):
    ana, _ = await begin(room)
    await room.change("delete_message", room.channel.id, room.board.id)
    assert (room.board.silent, "it is your turn" in room.board.content) == (True, True)
    mark = room.mark
    await room.change("delete_message", room.channel.id, room.board.id)
    await room.wait(HOUR)
    assert posts(room, room.channel, mark) == []
    await ana.press(ana.dm, "Treat")
    assert "3 actions left" in room.board.content


async def test_a_table_whose_channel_is_deleted_plays_on_by_dm_and_can_be_moved(room):
    ana, ben = await begin(room)
    old = room.channel
    await room.change("delete_channel", old.id)
    assert all("has been deleted" in person.dm.content for person in (ana, ben))
    mark = room.mark
    await ana.slash_in_dm("iberia end", anyway=True)
    await room.wait(2 * DAY)
    assert ["it is your turn" in room.pings(ben, mark)[0], "still waiting" in room.pings(ben, mark)[1]] == [
        1,
        1,
    ]
    assert posts(room, old, mark) == []
    assert "`/game move`" in (await ana.slash_in_dm("games")).content

    room.channel = room.guild.create_text_channel("new")
    assert "no unfinished table" in (await room.person().slash("game move")).content
    assert "The board is here" in (await ana.slash("game move")).content
    await ben.press(room.board, "Coimbra")
    assert room.state.position.players[1].city == "coimbra"
    assert str(room.channel.id) in ben.dm.content


async def test_the_others_hear_when_such_a_table_cannot_reach_its_mover(room):
    ana, ben = await begin(room)
    await ben.slash("settings dms", send=False)
    await room.change("delete_channel", room.channel.id)
    await ana.slash_in_dm("iberia end", anyway=True)
    await room.wait(DAY)
    assert "waiting for Ben, whom I can reach neither" in room.pings(ana)[-1]
    assert (
        "`/game move` first"
        in (await ana.press(await ana.slash_in_dm("game replace", seat=ana.mention), "Whoever")).content
    )


async def test_a_table_in_a_working_channel_cannot_be_carried_off(room):
    ana, _ = await begin(room)
    elsewhere = room.guild.create_text_channel("elsewhere")
    assert "stays there" in (await ana.slash("game move", where=elsewhere)).content
    assert room.messages(elsewhere) == []


async def test_of_several_tables_the_one_to_move_is_named(room):
    people = room.person(), room.person()
    channels = [room.guild.create_text_channel(name) for name in ("north", "south")]
    for room.channel in channels:
        await begin(room, people)
        await room.change("delete_channel", room.channel.id)
    room.channel = room.guild.create_text_channel("new")
    assert "Say which table" in (await people[0].slash("game move")).content
    (choice,) = await people[0].suggestions("game move", "table", "south")
    await people[0].slash("game move", table=choice["value"])
    assert room.query("SELECT id FROM tables WHERE channel_id = ?", room.channel.id) == [(2,)]


@pytest.mark.parametrize(
    ("status", "code"),
    [(403, 50001), (403, 50013), (403, 160005), (400, 50083)],
    ids=["bot removed", "permissions withdrawn", "thread locked", "thread cannot be reopened"],
)
async def test_a_channel_that_keeps_the_bot_out_is_tried_rarely_and_recovers(room, status, code):
    ana, ben = await begin(room, reminders=0)
    room.fail("*", f"/channels/{room.channel.id}/*", status, code, times=None)
    mark = room.mark
    await ana.press(await ana.press(ana.dm, "End turn"), "Yes")
    await room.wait(14 * DAY)
    # Four a day for the first week, and one a day after.
    assert 10 < len(posts(room, room.channel, mark)) < 45
    assert [sum("not allowed to post" in dm.content for dm in person.dms) for person in (ana, ben)] == [1, 1]
    assert sum("it is your turn" in dm.content and not dm.silent for dm in ben.dms) == 1

    room.mend()
    await room.wait(DAY)
    assert f"{ben.mention}, it is your turn" in room.board.content
    assert room.query("SELECT kind FROM jobs ORDER BY kind") == [("check_members",), ("idle",)]


async def test_a_table_recovers_at_once_when_its_permissions_come_back(room):
    ana, ben = await begin(room)
    everyone = room.guild.default_role.id
    granted = room.env.backend.get_guild(room.guild.id).roles[everyone].permissions
    room.fail("POST", f"/channels/{room.channel.id}/messages", 403, 50013, times=None)
    await end_turn(ana)
    await room.wait(2 * HOUR)
    room.mend()
    more = granted ^ discord.Permissions(use_external_emojis=True).value
    await room.change("edit_role", room.guild.id, everyone, {"permissions": more})
    assert f"{ben.mention}, it is your turn" in room.board.content


async def test_a_press_on_a_board_that_cannot_be_replaced_still_shows_where_it_led(room):
    ana, _ = await begin(room)
    await ana.press(room.board, "End turn")
    room.fail("POST", f"/channels/{room.channel.id}/messages", 403, 50013, times=None)
    answer = await ana.press(room.board, "Yes")
    assert (answer.private, "Ana drew" in answer.text) == (True, True)


async def test_dms_closed_in_mid_game_are_noticed_once(room):
    ana, ben = await begin(room)
    ben.close_dms()
    mark = room.mark
    for person in (ana, ben, ana):
        await end_turn(person)
    assert len(posts(room, ben.user.dm_channel, mark)) == 1
    assert sum("can't send you DMs" in message.content for message in room.messages()) == 1
    assert room.state.position.current == 1


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_notice_that_discord_refuses_for_a_while_arrives_once(room, status):
    await begin(room, clock=1)
    room.fail("POST", f"/channels/{room.channel.id}/messages", status, times=3)
    await room.wait(2 * HOUR)
    assert sum("what shall we do?" in message.content for message in room.messages()) == 1


async def test_a_full_disk_refuses_the_move_and_loses_nothing(room):
    ana, _ = await begin(room)
    board, before = room.board, room.state

    async def allow(pages):
        async with room.env.bot.database.write() as repository:
            await repository.session.execute(text(f"PRAGMA max_page_count = {pages}"))

    # SQLite reports its own limit exactly as it does a full disk.
    room.query("VACUUM")
    await allow(1)
    for _ in range(3):
        answer = await ana.press(board, "Treat")
        if answer.private:
            break
        before = room.state
    assert "nothing was done and nothing is lost" in answer.content
    assert room.state == before
    await allow(1_000_000)
    await ana.press(board, "Treat")
    assert room.state.position.actions == before.position.actions - 1


async def test_a_locked_database_refuses_moves_and_holds_reminders_until_it_is_free(room, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT", 0.01)
    await room.restart()
    ana, _ = await begin(room, reminders=1)
    await room.wait(58 * MINUTE)
    with closing(sqlite3.connect(room.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing is lost" in (await ana.press(room.board, "Treat")).content
        await room.wait(5 * MINUTE)
        assert len(room.pings(ana)) == 1
    await room.wait(5 * MINUTE)
    assert len(room.pings(ana)) == 2
    await ana.press(room.board, "Treat")
    assert room.state.position.actions == 3


async def test_a_damaged_table_harms_no_other(room, logged_errors):
    ana, ben = people = await begin(room, clock=1)
    room.query("UPDATE tables SET state = ?", b"{")
    assert "The reference is" in (await ana.press(room.board, "Treat")).content
    room.channel = room.guild.create_text_channel("sound")
    await begin(room, people)
    await end_turn(ana)
    assert "Saved" in (await ben.slash("settings dms", send=True)).content
    await room.wait(DAY)
    assert "still waiting" in ben.dm.content
    assert len((await ana.slash("games")).content.splitlines()) == 2
    assert 1 < len(logged_errors) < 20
    logged_errors.clear()


async def test_a_board_that_cannot_be_drawn_keeps_the_move_and_comes_when_it_can(
    room, monkeypatch, logged_errors
):
    ana, _ = await begin(room)
    with monkeypatch.context() as patch:
        patch.setattr(PRESENTERS["iberia"], "headline", None)
        answer = await ana.press(room.board, "Treat")
    assert answer.content.removesuffix(".").split()[-1] in logged_errors.pop()
    await room.wait(MINUTE)
    assert "3 actions left" in room.board.content
