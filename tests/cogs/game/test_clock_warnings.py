"""No surprise from the clock, nor from a seat changing hands."""

import pytest

from tests.cogs.turns import DAY, HOUR, begin, end_turn


def warnings(room, person):
    return [
        hour
        for hour, text in zip(room.ping_hours(person), room.pings(person), strict=True)
        if "your clock runs out" in text
    ]


@pytest.mark.parametrize(("clock", "hour"), [(6, 4.5), (24, 18), (168, 156)])
async def test_a_private_warning_comes_with_a_quarter_of_the_clock_or_half_a_day_left(room, clock, hour):
    ana, _ = await begin(room, clock=clock, reminders=0)
    await ana.slash("settings pings", place="channel")
    await room.restart()
    await room.wait_until(clock - 0.1)
    assert (warnings(room, ana), "your clock runs out" in ana.dm.content) == ([hour], True)


@pytest.mark.parametrize(("quiet", "hour"), [("17:00-20:00", 20), ("17:00-23:30", 16.5)])
async def test_it_keeps_out_of_quiet_hours_and_still_leaves_time(room, quiet, hour):
    ana, ben = room.person(), room.person()
    await ana.slash("settings timezone", zone="UTC")
    await ana.slash("settings quiet", hours=quiet)
    await begin(room, [ana, ben], clock=24, reminders=0)
    await room.wait_until(23.9)
    assert warnings(room, ana) == [hour]


async def test_an_outage_puts_it_off_with_the_clock(room):
    ana, _ = await begin(room, clock=24, reminders=0)
    await room.wait(HOUR)
    await room.restart(after=DAY, cleanly=True)
    await room.wait_until(47.9)
    assert warnings(room, ana) == [42]


async def test_a_move_or_a_pause_calls_it_off(room):
    ana, ben = await begin(room, clock=24, reminders=0)
    await end_turn(ana)
    await ana.slash("game pause")
    await room.wait(2 * DAY)
    assert warnings(room, ana) == warnings(room, ben) == []


async def test_with_closed_dms_it_comes_in_the_channel(room):
    ana, _ = await begin(room, clock=24, reminders=0)
    ana.close_dms()
    await room.wait(19 * HOUR)
    assert not room.last("your clock runs out").silent


async def test_a_reminder_about_an_absent_player_offers_the_others_replace(room):
    ana, ben = await begin(room)
    await room.wait(3 * DAY)
    reminder = room.last("still waiting")
    assert room.pings(ana)[-1] == reminder.content
    await ben.press(await ben.press(reminder, "Replace Ana"), "A casual computer")
    assert room.query("SELECT computer FROM seats ORDER BY number") == [("casual",), (None,)]
    assert reminder.labels == []


@pytest.mark.parametrize("options", [{}, {"computer": "casual"}])
async def test_replace_with_no_seat_asks_which(room, options):
    _, ben = await begin(room)
    question = await ben.slash("game replace", **options)
    assert (question.labels, room.query("SELECT computer FROM seats")) == (["Ana", "Ben"], [(None,), (None,)])
    answer = await ben.press(question, "Ben")
    if not options:
        await ben.press(answer, "A casual computer")
    assert room.query("SELECT computer FROM seats ORDER BY number") == [(None,), ("casual",)]


async def test_replace_with_a_newcomer_and_no_seat_keeps_the_newcomer(room):
    ana, _ = await begin(room)
    cho = room.person()
    await ana.press(await ana.slash("game replace", newcomer=cho.member), "Ana")
    assert room.last("will you take the seat of Ana").content.startswith(f"🪑 {cho.mention}")
