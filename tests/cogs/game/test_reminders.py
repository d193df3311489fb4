"""Every ping: when it comes, and when it does not."""

import pytest

from tests.cogs.turns import DAY, HOUR, MINUTE, begin, end_turn
from tests.rules.iberia.positions import position, seat


async def test_a_game_of_three_weeks_has_exactly_the_expected_pings(room):
    people = ana, ben, cho = room.person(), room.person(), room.person()
    # From 13:00 until 23:00 UTC.
    await ben.slash("settings timezone", zone="Seoul")
    await ben.slash("settings quiet", hours="10pm to 8am")
    await begin(room, people)
    expected = {ana: [0], ben: [], cho: []}

    await room.wait_until(14)
    await ana.press(room.board, "Treat")
    expected[ana] += [14.2]  # her turn is half done
    await room.wait_until(15)
    await end_turn(ana)
    expected[ben] += [23, 47]  # his morning, and a day later
    await room.wait_until(50)
    await ben.press(ben.dm, "Remind me in 3 days")
    expected[ben] += [122]
    await room.wait_until(125)
    await cho.slash("settings away", until="11 January")
    await end_turn(ben)
    expected[cho] += [249, 273]  # 09:00 on the 11th, and a day later
    await room.wait_until(280)
    await ana.slash("game nudge")
    expected[cho] += [280]
    await room.wait_until(290)
    await end_turn(cho)
    expected[ana] += [290]
    await room.wait_until(300)
    await room.restart(after=2 * DAY, cleanly=True)
    expected[ana] += [362, 410]  # a day of the bot's being up, and then two
    await room.wait_until(420)
    await ben.slash("game pause")
    await room.wait_until(470)
    await ben.slash("game resume")
    expected[ana] += [470, 494]
    await room.wait_until(21 * 24)

    assert {person: room.ping_hours(person) for person in people} == expected


async def test_reminders_back_off_to_a_week_across_restarts(room):
    ana, _ = await begin(room)
    await room.wait(23 * HOUR)
    await room.restart()
    await room.wait_until(30 * 24)
    assert [hours / 24 for hours in room.ping_hours(ana)] == [0, 1, 3, 7, 14, 21, 28]
    assert set(room.pings(ana)[1:]) == {f"**Iberia #1** · {ana.mention}, the game is still waiting for you."}


@pytest.mark.parametrize(("reminders", "hours"), [(6, [0, 6, 18, 42]), (0, [0])])
async def test_a_table_has_its_own_schedule(room, reminders, hours):
    ana, _ = await begin(room, reminders=reminders)
    await room.wait(2 * DAY)
    assert room.ping_hours(ana) == hours


async def test_the_starter_can_change_the_schedule_in_mid_game_and_nobody_else(room):
    ana, ben = await begin(room)
    assert "Only Ana" in (await ben.slash("game options", reminders=1)).content
    assert "after 6 hours" in (await ana.slash("game options", reminders=6)).content
    await room.wait(7 * HOUR)
    assert room.ping_hours(ana) == [0, 6]


async def test_reminders_that_fell_due_in_an_outage_keep_their_distance(room):
    starters = []
    for name in "abc":
        room.channel = room.guild.create_text_channel(name)
        starters.append((await begin(room))[0])
        await room.wait(2 * HOUR)
    mark = room.mark
    await room.restart(after=30 * DAY, cleanly=True)
    assert room.requests("POST", "*/messages", mark) == []
    await room.wait(DAY)
    assert [room.ping_hours(person)[1] - 30 * 24 for person in starters] == [24, 26, 28]


async def test_someone_who_comes_back_early_gets_the_held_ping_at_once(room):
    ana, ben = await begin(room)
    await ben.slash("settings away", until="in 2 weeks")
    assert "Ben is away until" in room.board.text
    await end_turn(ana)
    assert room.board.silent
    await room.wait(3 * DAY)
    await ben.slash("settings away", until="off")
    assert "away" not in room.board.text
    await room.wait(DAY + HOUR)
    assert room.ping_hours(ben) == [72, 96]


async def test_a_ping_held_for_the_night_is_dropped_if_the_player_moves_first(room):
    ana, ben = await begin(room)
    await ben.slash("settings timezone", zone="UTC")
    await ben.slash("settings quiet", hours="23-7")
    await end_turn(ana)
    await room.wait(HOUR)
    await end_turn(ben)
    await room.wait(12 * HOUR)
    assert room.pings(ben) == []


async def test_nudges_are_limited(room):
    ana, ben, cho = await begin(room, 3)
    assert "less than an hour" in (await ben.slash("game nudge")).content
    assert "not waiting for anyone else" in (await ana.slash("game nudge")).content
    assert "not playing" in (await room.person().slash("game nudge")).content
    await room.wait(HOUR)
    assert (await ben.slash("game nudge")).content == "I have nudged Ana."
    await room.wait(11 * HOUR)
    assert "nudged already" in (await cho.slash("game nudge")).content
    await room.wait(HOUR)
    await cho.slash("game nudge")
    await ana.press(ana.dm, "Remind me in 3 days")
    await room.wait(2 * DAY)
    assert "asked not to be pinged" in (await cho.slash("game nudge")).content
    assert room.ping_hours(ana) == [0, 1, 13]


async def test_only_whoever_is_waited_for_can_snooze(room):
    ana, ben = await begin(room)
    await ana.slash("settings pings", place="channel")
    await room.wait(DAY)
    assert "nothing to snooze" in (await ben.press(room.last("still waiting"), "Remind me in 3 days")).content
    await room.wait(2 * DAY)
    assert room.ping_hours(ana) == [0, 24, 72]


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


async def test_a_reminder_that_fails_is_sent_again_as_the_same_message(room):
    ana, _ = await begin(room)
    room.fail("POST", f"/channels/{ana.user.dm_channel.id}/messages", 503)
    mark = room.mark
    await room.wait(DAY + MINUTE * 0.1)
    await room.restart()
    await room.wait(HOUR)
    first, second = room.requests("POST", "*/messages", mark)
    assert first.json["nonce"] == second.json["nonce"]
    assert ana.dm.content == f"**Iberia #1** · {ana.mention}, the game is still waiting for you."


async def test_a_reminder_that_is_still_unsent_is_dropped_by_the_move(room):
    ana, _ = await begin(room)
    room.fail("POST", f"/channels/{ana.user.dm_channel.id}/messages", 503)
    await room.wait(DAY)
    await ana.press(room.board, "Treat")
    await room.wait(5 * MINUTE)
    assert not any("still waiting" in message.content for message in (*room.messages(), *ana.dms))


async def test_an_idle_table_has_no_task(room):
    await begin(room, clock=24)
    assert [task for task in room.env._work.tasks if not task.done()] == []


async def test_an_undo_keeps_a_snooze(room):
    ana, _ = await begin(room)
    await ana.press(room.board, "Treat")
    await room.wait(HOUR)
    await ana.press(ana.dm, "Remind me in 3 days")
    await ana.slash("game undo")
    mark = room.mark
    await room.wait(2 * DAY)
    assert room.pings(ana, mark) == []


async def test_pausing_and_resuming_puts_off_no_reminder(room):
    ana, _ = await begin(room)
    for _ in range(3):
        await room.wait(20 * HOUR)
        await ana.slash("game pause")
        await ana.slash("game resume")
    assert room.ping_hours(ana) == [0, 24]
