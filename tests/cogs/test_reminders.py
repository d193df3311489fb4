from datetime import timedelta

from tests.rules.iberia.positions import position, seat

HOUR = timedelta(hours=1)
MINUTE = timedelta(minutes=1)


async def test_a_waiting_seat_is_reminded_once_a_day_across_restarts_until_it_moves(room):
    ana, ben = await room.start_at(position(seat("madrid"), seat("lisboa")))
    await room.wait(23 * HOUR)
    assert len(room.pings(ana)) == 1
    await room.restart()
    await room.wait(2 * HOUR)
    assert room.pings(ana)[1:] == [f"{ana.mention}, Iberia is still waiting for you."]
    await room.wait(24 * HOUR)
    assert len(room.pings(ana)) == 3

    panel = await ana.press(room.messages()[-1], "My hand")
    await ana.press(await ana.press(panel, "End turn"), "Yes")
    await room.wait(25 * HOUR)
    assert (len(room.pings(ana)), len(room.pings(ben))) == (3, 2)


async def test_a_half_done_turn_gets_one_more_ping_ten_minutes_after_its_last_move(room):
    ana, _ = await room.start_at(position(seat("madrid"), seat("lisboa")))
    await room.wait(HOUR)
    await ana.press(room.board, "Toledo")
    await room.wait(8 * MINUTE)
    await ana.press(room.board, "Madrid")
    await room.wait(8 * MINUTE)
    assert len(room.pings(ana)) == 1
    await room.wait(3 * MINUTE)
    assert "is not finished" in room.pings(ana)[1]
    await ana.press(room.board, "Toledo")
    await room.wait(HOUR)
    assert len(room.pings(ana)) == 2


async def test_a_mark_is_not_a_half_done_turn(room):
    ana, _ = await room.start_at(position(seat("madrid", "new_rails"), seat("lisboa")))
    await ana.press(await ana.press(ana.dm, "Mark a card"), "Let the team")
    await room.wait(HOUR)
    assert len(room.pings(ana)) == 1


async def test_a_reminder_that_fails_is_not_sent_again_until_the_next_day(room):
    ana, _ = await room.start_at(position(seat("madrid"), seat("lisboa")))
    room.fail("POST", f"/channels/{room.channel.id}/messages", 503)
    mark = room.mark
    await room.wait(47 * HOUR)
    assert len(room.requests("POST", "*/messages", mark)) == 1
    await room.wait(2 * HOUR)
    assert room.messages()[-1].content == f"{ana.mention}, Iberia is still waiting for you."


async def test_an_idle_table_has_no_task(room):
    await room.start_at(position(seat("madrid"), seat("lisboa")))
    assert [task for task in room.env._work.tasks if not task.done()] == []
