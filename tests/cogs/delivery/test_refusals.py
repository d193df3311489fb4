"""Each way in which Discord refuses a message is blamed on the right party, and mended where it can be."""

import discord
import pytest

from tests.cogs.turns import DAY, HOUR, MINUTE, begin, end_turn
from tests.simulator.room import send_own_member_updates


def sends_to(channel):
    return "POST", f"/channels/{channel.id}/messages"


async def test_a_failed_dm_about_a_deleted_channel_arrives_later_and_once(room):
    ana, ben = await begin(room)
    room.fail(*sends_to(ana.user.dm_channel), 500)
    await room.change("delete_channel", room.channel.id)
    await room.restart()
    await room.wait(HOUR)
    for person in (ana, ben):
        assert sum("has been deleted" in dm.content for dm in person.dms) == 1


@pytest.mark.parametrize("message", ["board", "notice"])
async def test_a_malformed_request_is_logged_as_a_fault_and_not_tried_again(room, logged_errors, message):
    ana, _ = await begin(room, reminders=0)
    room.fail(*sends_to(room.channel), 400, 50035, times=None)
    mark = room.mark
    await (
        end_turn(ana)
        if message == "board"
        else ana.slash("game replace", seat=ana.mention, newcomer=room.person().member)
    )
    await room.wait(DAY)
    assert len(room.requests(*sends_to(room.channel), mark)) == 1
    assert logged_errors.pop().startswith("Fault")


async def test_a_quarantined_bot_blames_no_player_and_tells_its_operator(room, logged_errors):
    ana, ben = room.person(), room.person()
    ben.close_dms(code=20026)
    await begin(room, [ana, ben])
    assert "20026" in logged_errors.pop()
    assert "only its operator can put right" in room.last(ben.mention).content
    assert not any("privacy settings" in message.text for message in room.messages())
    await end_turn(ana)
    assert len(room.pings(ben)) == 1
    assert len(room.requests(*sends_to(ben.user.dm_channel))) == 1
    room.mend()
    await room.wait(7 * HOUR)
    await ben.press(room.board, "Coimbra")
    assert ben.dm.picture


async def test_where_uploads_are_limited_the_board_comes_in_words_and_blames_no_moderator(room):
    ana, ben = await begin(room)
    room.fail(*sends_to(room.channel), 403, 400001)
    await end_turn(ana)
    assert (room.board.picture, "Discord has limited uploads" in room.board.content) == (None, True)
    assert f"{ben.mention}, it is your turn" in room.board.content
    assert not any("moderator" in dm.content for dm in (*ana.dms, *ben.dms))
    await ben.press(room.board, "Coimbra")
    assert room.board.picture


async def test_a_stored_dm_channel_that_no_longer_works_is_replaced(room):
    ana, ben = await begin(room)
    room.query("UPDATE people SET dm_channel_id = 404 WHERE id = ?", ben.id)
    await end_turn(ana)
    assert "it is your turn" in ben.dm.content
    stored = room.query("SELECT dm_channel_id, dms_closed_at FROM people WHERE id = ?", ben.id)
    assert stored == [(ben.user.dm_channel.id, None)]


async def shut_out(room, code):
    """For so long that the next try is hours away. Returns who is to move."""
    ana, ben = await begin(room, reminders=0)
    room.fail(*sends_to(room.channel), 403, code, times=None)
    await ana.slash_in_dm("iberia end", anyway=True)
    await room.wait(DAY + MINUTE)
    room.mend()
    assert ben.mention not in room.board.content
    return ben


async def in_a_thread(room):
    thread = room.env.backend.create_thread(room.channel.id, "Friday", room.person("Zed").id)
    room.people.clear()
    await room.env.settle()
    room.channel = room.newest_thread()
    return thread


async def test_the_board_comes_back_at_once_when_a_closed_thread_is_unlocked(room):
    thread = await in_a_thread(room)
    ben = await shut_out(room, 160005)
    for closed in (True, False):
        assert ben.mention not in room.board.content
        await room.change(
            "edit_channel", thread.id, {}, thread_metadata={"archived": closed, "locked": closed}
        )
    assert f"{ben.mention}, it is your turn" in room.board.content


async def test_the_board_comes_back_at_once_when_the_bot_is_given_a_role(room, monkeypatch):
    send_own_member_updates(monkeypatch)
    role = room.guild.create_role("Games", permissions=discord.Permissions(send_messages=True))
    ben = await shut_out(room, 50013)
    await room.change("add_member_role", room.guild.id, room.env.bot.user.id, role.id)
    assert f"{ben.mention}, it is your turn" in room.board.content


async def test_in_a_thread_that_keeps_the_bot_out_the_advice_is_to_mention_it(room):
    await in_a_thread(room)
    room.fail(*sends_to(room.channel), 403, 50001, times=None)
    ana = room.person()
    assert "mention me in it" in (await ana.slash("iberia start")).content
    assert "mention me in it" in ana.dm.content
