"""Resigning, and players who leave the server."""

import logging

import pytest

from rules import GAMES
from tests.cogs.turns import DAY, HOUR, begin, end_turn
from tests.rules.iberia.positions import cards, position, seat
from tests.simulator.server import statuses


async def resign(person):
    return await person.press(await person.slash("game resign"), "Resign")


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.INFO, "bot.tables")
    return lambda: [line.partition(") ")[2] for line in caplog.messages if line.startswith("Table 1 ")][1:]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_a_computer_plays_a_resigned_seat_until_somebody_else_takes_it(room, game):
    ana, ben, cho = await room.lobby(3, game)
    assert "Press **Leave**" in (await cho.slash("game resign")).content
    await ana.press(room.board, "Begin")
    dee = room.person()
    assert "not playing" in (await dee.slash("game resign")).content
    await cho.press(await cho.slash("game resign"), "Keep playing")
    question, mark = await cho.slash("game resign"), room.mark
    assert room.query("SELECT computer FROM seats WHERE number = 2") == [(None,)]
    await room.restart()
    await cho.press(question, "Resign")
    assert room.query("SELECT computer, kept_for FROM seats WHERE number = 2") == [("strong", None)]
    assert sum("Cho has resigned" in ping for ping in room.pings(ben, mark)) == 1
    offer = room.last("Cho has resigned")
    assert "cannot return" in (await cho.press(offer, "Take the seat")).content
    await dee.press(offer, "Take the seat")
    assert room.query("SELECT person_id FROM seats WHERE number = 2") == [(dee.id,)]


async def test_it_is_a_loss_though_the_team_goes_on_to_win(room, log):
    winning = seat("madrid", *cards("red", 5))
    state = position(winning, seat("lisboa"), hospitals=["madrid"], researched=["blue", "black", "yellow"])
    ana, ben = await room.begin(2, state=state)
    await resign(ben)
    await ana.press(room.board, "Research")
    assert "Ben resigned, which counts as a loss." in room.board.text
    own = [(await person.slash("stats")).text.splitlines()[2] for person in (ana, ben)]
    assert own == ["1 game, 1 won (100%)", "1 game, 0 won (0%)"]
    assert log() == ["has ended: it was played to its end"]
    await ben.press(await ben.slash("settings forget"), "Delete")
    assert "Ben" not in (await ana.slash("stats")).text


@pytest.mark.long
async def test_the_last_to_resign_closes_the_table_and_a_kept_seat_can_be_resigned(room, log):
    ana, ben = await room.begin(2, "notredame")
    await ana.slash("game replace", seat="Ana", computer="casual")
    await resign(ben)
    assert statuses(room) == ["shelved"]
    assert "last person at this table" in (await ana.slash("game resign")).content
    await resign(ana)
    assert statuses(room) == ["abandoned"]
    assert "Ana resigned, which counts as last place." in room.board.text
    assert "1 game, 0 won" in (await ana.slash("stats", game="notredame")).text
    assert log() == ["has stalled: it is shelved", "has ended: it was abandoned"]


async def test_the_others_hear_within_two_days_of_a_leaver_whatever_the_reminders(room, log):
    ana, ben, cho = await begin(room, 3, reminders=0)
    # The worst moment: the wait is just too young at the next check.
    await room.wait(19 * HOUR)
    await end_turn(ana)
    room.guild.remove_member(ben.member)
    mark = room.mark
    await room.restart()
    await room.wait(2 * DAY)
    offer = room.last("Ben has left the server")
    assert [len(room.pings(person, mark)) for person in (ana, cho)] == [1, 1]
    await room.wait(3 * DAY)
    assert len(room.pings(ana, mark)) == 1
    assert log() == [
        "has stalled: the player in seat 2 has left the server",
        "has stalled: it has waited 2 days for a move",
    ]
    dee = room.person()
    assert "not playing" in (await dee.press(offer, "Let a computer play")).content
    await cho.press(offer, "Let a computer play")
    assert room.query("SELECT kept_for FROM seats WHERE number = 1") == [(ben.id,)]
    assert not offer.controls


@pytest.mark.long
async def test_only_discords_word_makes_a_leaver_and_one_who_returns_keeps_the_seat(room):
    ana, _ = await begin(room, reminders=0)
    ana.close_dms()
    await room.wait(DAY + HOUR)
    room.fail("GET", "/guilds/*/members/*", 404, 10004)
    await room.wait(DAY)
    assert len(room.requests("GET", "/guilds/*/members/*")) == 2
    assert room.query("SELECT count(offer) FROM seats") == [(0,)]

    room.guild.remove_member(ana.member)
    await room.wait(DAY)
    offer = room.last("Ana has left the server")
    room.guild.add_member(ana.user)
    await room.wait(DAY)
    assert "has been withdrawn" in offer.content

    room.guild.remove_member(ana.member)
    await room.wait(DAY)
    cho = room.person()
    await cho.press(room.last("Ana has left the server"), "Take the seat")
    assert room.query("SELECT person_id FROM seats WHERE number = 0") == [(cho.id,)]


@pytest.mark.long
async def test_a_table_that_is_closed_to_others_offers_nobody_the_seat(room):
    ana, ben, cho = await begin(room, 3)
    room.query("UPDATE tables SET public = 0")
    await resign(cho)
    room.guild.remove_member(ana.member)
    await room.wait(DAY + HOUR)
    told = [ping for ping in room.pings(ben) if "has resigned" in ping or "has left" in ping]
    assert (len(told), room.query("SELECT count(offer) FROM seats")) == (2, [(0,)])
