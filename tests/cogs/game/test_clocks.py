import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.store import sqlite
from tests.cogs.turns import DAY, HOUR, MINUTE, begin, end_turn


def deadline(room):
    """As the board shows it, in hours after the room opened."""
    shown = datetime.fromtimestamp(int(re.search(r"runs out at <t:(\d+):f>", room.board.content)[1]), UTC)
    return round((shown - room.opened_at) / HOUR, 1)


def ran_out(room):
    return [message for message in room.messages() if "what shall we do?" in message.content]


async def test_the_deadline_is_shown_and_only_a_new_turn_restarts_the_clock(room):
    ana, _ = await begin(room, clock=12)
    assert deadline(room) == 12
    await room.wait(5 * HOUR)
    await ana.press(room.board, "Treat")
    assert deadline(room) == 12
    assert "runs out at" in ana.dm.content
    await end_turn(ana)
    assert deadline(room) == 17
    await room.wait(11 * HOUR)
    assert ran_out(room) == []


async def test_there_is_no_clock_unless_it_is_asked_for(room):
    await begin(room)
    await room.wait(10 * DAY)
    assert "clock" not in room.board.content
    assert ran_out(room) == []


async def test_when_it_runs_out_the_others_can_wait(room):
    ana, ben = await begin(room, clock=6)
    await room.wait(7 * HOUR)
    (offer,) = ran_out(room)
    assert offer.labels == ["Wait another 6 hours", "Replace Ana", "Abandon"]
    assert room.ping_hours(ben) == [6]
    assert "The clock has run out for Ana" in room.board.content
    assert "for the other players" in (await ana.press(offer, "Wait")).content
    await ben.press(offer, "Wait")
    assert (deadline(room), offer.labels) == (13, [])
    await room.wait(7 * HOUR)
    assert room.ping_hours(ben) == [6, 13]


async def test_clocks_that_run_out_together_with_a_reminder_bring_one_ping_each(room):
    people = ana, ben, cho = await room.begin(3, "notredame", clock=24)
    await cho.use(cho.dm, cho.dm.controls[0])
    await room.wait(25 * HOUR)
    (offer,) = ran_out(room)
    assert f"for {ana.mention} and {ben.mention} in Notre Dame. {cho.mention}, what" in offer.content
    assert [room.ping_hours(person) for person in people] == [[0, 18, 24], [0, 18, 24], [0, 24]]
    await cho.press(offer, "Wait")
    assert deadline(room) == 49


async def test_or_replace(room):
    _, ben = await begin(room, clock=1)
    await room.wait(HOUR)
    await ben.press(await ben.press(ran_out(room)[0], "Replace"), "A strong computer")
    assert room.state.position.current == 1
    assert "Ana's computer" in room.board.text


async def test_or_abandon(room):
    _, ben, cho = await begin(room, 3, clock=1)
    await room.wait(HOUR)
    for person in (ben, cho):
        await person.press(await person.press(ran_out(room)[0], "Abandon"), "Abandon")
    assert "abandoned" in room.board.content


async def test_the_late_player_has_no_say_in_abandoning(room):
    _, ben = await begin(room, clock=1)
    await room.wait(HOUR)
    await ben.press(await ben.press(ran_out(room)[0], "Abandon"), "Abandon")
    assert "abandoned" in room.board.content


async def test_the_question_waits_for_someone_who_can_answer_it(room):
    people = _, ben = room.person(), room.person()
    await ben.slash("settings away", until="3 January")
    await begin(room, people, clock=1, reminders=0)
    await room.wait(4 * DAY)
    assert room.ping_hours(ben) == [57]


async def test_a_short_pause_is_no_way_to_ping_someone_or_to_stay_present(room):
    ana, ben = await begin(room, reminders=0)
    await room.wait(2 * DAY)
    for person in (ben, ana):
        await person.slash("game pause")
        await person.slash("game resume")
    assert room.ping_hours(ana) == [0]
    assert "on offer" in (await ben.slash("game replace", seat="Ana", newcomer=room.person().member)).content


async def test_the_late_player_can_still_move_and_then_the_question_is_void(room):
    ana, ben = await begin(room, clock=1)
    await room.wait(HOUR)
    [question] = ran_out(room)
    wait = question.control("Wait")
    await end_turn(ana)
    assert ("that is settled now" in question.content, question.labels) == (True, [])
    assert "nothing to decide" in (await ben.use(question, wait)).content
    assert "has run out" not in room.board.content


async def test_a_pause_stops_the_clock_and_the_reminders(room):
    ana, ben = await begin(room, clock=12, reminders=6)
    await room.wait(4 * HOUR)
    await ben.slash("game pause")
    assert "paused" in room.board.content
    assert "paused already" in (await ana.slash("game pause")).content
    await room.wait(2 * DAY)
    assert (ran_out(room), room.ping_hours(ana)) == ([], [0])
    await ben.slash("game resume")
    assert (deadline(room), room.ping_hours(ana)) == (60, [0, 52])
    assert "not paused" in (await ana.slash("game resume")).content


async def test_a_turn_that_begins_in_a_pause_gets_its_whole_time_afterwards(room):
    ana, ben = await begin(room, clock=12)
    await ben.slash("game pause")
    await room.wait(5 * HOUR)
    await end_turn(ana)
    await room.wait(15 * HOUR)
    await ben.slash("game resume")
    assert deadline(room) == 32


@pytest.mark.parametrize(("cleanly", "shown"), [(True, 84), (False, 84.5)])
async def test_time_that_the_bot_was_down_counts_against_nobody(room, cleanly, shown):
    """A crash is taken to have come at the last hourly look, which errs in the player's favour."""
    ana, ben = await begin(room, clock=12, reminders=0)
    await room.wait(4 * HOUR + 30 * MINUTE)
    await room.restart(after=3 * DAY, cleanly=cleanly)
    assert deadline(room) == shown
    await room.wait_until(85)
    assert (room.ping_hours(ana), room.ping_hours(ben)) == ([0, shown - 3, shown], [shown])


async def test_nor_does_time_without_a_connection_to_discord(room):
    await begin(room, clock=6)
    room.env.bot.dispatch("disconnect")
    await room.wait(DAY)
    assert ran_out(room) == []
    await room.change("emit", "RESUMED", {})
    assert deadline(room) == 30


async def test_the_clock_starts_when_the_quiet_hours_end(room):
    ana, ben = await begin(room, clock=6)
    await ben.slash("settings timezone", zone="UTC")
    await ben.slash("settings quiet", hours="23-7")
    await end_turn(ana)
    assert deadline(room) == 13


async def test_a_lobby_that_is_left_for_a_week_closes(room):
    ana, ben = room.person(), room.person()
    await room.lobby([ana])
    lobby = room.board
    await room.wait(5 * DAY)
    await ben.press(lobby, "Join")
    await room.wait(6 * DAY)
    assert "Begin" in lobby.labels
    await room.wait(DAY)
    assert ("closed after a week" in lobby.content, lobby.labels) == (True, [])
    assert "Your table is open" in (await ana.slash("iberia start")).content


async def test_an_idle_game_is_shelved_after_a_warning_and_can_be_resumed(room):
    ana, ben = await begin(room, reminders=0)
    await ana.press(room.board, "Treat")
    before, control = room.state, room.board.control("Treat")
    await room.wait(89 * DAY)
    assert room.ping_hours(ben) == [83 * 24]
    assert "I will shelve it in a week" in room.pings(ben)[0]
    await room.wait(2 * DAY)
    assert "shelved" in room.board.content
    assert room.query("SELECT * FROM jobs") == []
    assert "is shelved" in (await ana.slash("games")).content
    assert "`/game resume`" in (await ana.slash("iberia treat")).content
    await ana.use(room.board, control)
    await ben.press(room.board, "Resume")
    assert room.state == before
    assert "it is your turn" in room.pings(ana)[-1]
    await ana.press(room.board, "Treat")
    assert room.state.position.actions == 2


async def test_a_move_after_the_warning_keeps_a_game_off_the_shelf(room):
    ana, _ = await begin(room, reminders=0)
    await room.wait(85 * DAY)
    await ana.press(room.board, "Treat")
    await room.wait(10 * DAY)
    assert "Treat" in " ".join(room.board.labels)


async def test_a_shelved_game_whose_channel_is_taken_can_be_moved(room):
    ana, _ = await begin(room, reminders=0)
    await room.wait(91 * DAY)
    shelved = room.board
    await ana.slash("notredame start")
    assert "`/game move`" in (await ana.press(shelved, "Resume")).content
    room.channel = room.guild.create_text_channel("attic")
    await ana.slash("game move")
    assert f"{ana.mention}, it is your turn" in room.board.content


async def draft_at_hour_23(room):
    """Nobody has picked, so a pick shows nobody anything and can be undone."""
    ana, _, _ = await room.begin(3, "notredame", clock=24, reminders=12)
    await room.wait_until(23)
    return ana


async def test_a_pick_and_its_undo_leave_the_clock_and_the_reminders_as_they_were(room):
    ana = await draft_at_hour_23(room)
    await ana.use(ana.turn, ana.turn.controls[0])
    await room.restart()
    await ana.slash("game undo")
    assert deadline(room) == 24
    await room.wait_until(37)
    assert ana.mention in ran_out(room)[0].content
    # The call, the first reminder, the warning, the clock, and a reminder after twice the wait.
    assert room.ping_hours(ana) == [0, 12, 18, 24, 36]


async def test_a_move_and_its_undo_leave_a_late_player_late(room):
    ana = await draft_at_hour_23(room)
    await room.wait(2 * HOUR)
    await ana.use(ana.turn, ana.turn.controls[0])
    await ana.slash("game undo")
    assert "The clock has run out for Ana." in room.board.content


async def test_an_undo_after_a_pause_keeps_the_time_that_the_pause_gave(room):
    ana = await draft_at_hour_23(room)
    await ana.use(ana.turn, ana.turn.controls[0])
    await ana.slash("game pause")
    await room.wait(5 * HOUR)
    await ana.slash("game resume")
    await ana.slash("game undo")
    assert "The clock for Ana, Ben and Cho runs out" in room.board.content
    assert deadline(room) == 29


async def test_nobody_is_late_for_the_time_that_the_database_was_locked(room, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT", 0.001)
    await room.restart()
    ana, _ = await begin(room, clock=6)
    await room.wait_until(5.9)
    with closing(sqlite3.connect(room.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing is lost" in (await ana.press(room.board, "Treat")).content
        await room.wait_until(6.4)
    await room.wait(2 * MINUTE)
    assert (ran_out(room), deadline(room)) == ([], 6.5)
    await room.wait(10 * MINUTE)
    assert len(ran_out(room)) == 1


async def test_an_undo_keeps_the_time_that_the_others_gave(room):
    ana, ben = await begin(room, clock=6)
    await room.wait(7 * HOUR)
    await ana.press(room.board, "Treat")
    await ben.press(ran_out(room)[0], "Wait")
    assert deadline(room) == 13
    await ana.slash("game undo")
    await room.wait(DAY)
    assert 13 in room.ping_hours(ben)


async def test_undos_after_the_clock_ran_out_do_not_ask_the_others_again(room):
    ana, ben = await begin(room, clock=6)
    await room.wait(5 * HOUR)
    for _ in range(3):
        await ana.press(room.board, "Treat")
    await room.wait(2 * HOUR)
    for _ in range(3):
        await ana.slash("game undo")
    assert (room.ping_hours(ben), len(ran_out(room))) == ([6], 1)


async def test_changing_the_reminders_before_an_undo_gives_no_fresh_clock(room):
    ana, _, _ = await room.begin(3, "notredame", clock=24)
    await room.wait_until(23)
    await ana.use(ana.turn, ana.turn.controls[0])
    await ana.slash("game options", reminders=12)
    await ana.slash("game undo")
    assert "The clock for Ana, Ben and Cho runs out" in room.board.content


async def test_setting_the_same_clock_again_leaves_a_late_starter_late(room):
    ana, _ = await begin(room, clock=6)
    await room.wait(7 * HOUR)
    await ana.slash("game options", clock=6)
    assert "has run out" in room.board.content


async def test_an_undo_within_a_pause_keeps_the_whole_pause(room):
    ana, ben = await begin(room, clock=6)
    await room.wait(2 * HOUR)
    await ana.press(room.board, "Treat")
    await ben.slash("game pause")
    await room.wait(5 * HOUR)
    await ana.slash("game undo")
    await room.wait(5 * HOUR)
    await ben.slash("game resume")
    assert deadline(room) == 16
