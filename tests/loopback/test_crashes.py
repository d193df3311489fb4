"""A real process, stopped at the worst moments of ending a turn."""

import signal

import pytest

from tests.loopback.club import ANA, BEN, BOARD_SENDS
from tests.loopback.process import until
from tests.rules.iberia.positions import position, seat


async def end_turn_until_caught(club, trap):
    await club.server.press(ANA, club.board, "End turn")
    await until(lambda: trap.caught)


def assert_ben_has_the_turn_and_one_ping(club, old_board):
    assert (club.steps, club.position.current, len(club.position.players[0].hand)) == (1, 1, 2)
    [board] = [message for message in club.server.public() if message.id > old_board.id]
    assert board.picture
    assert [m for m in club.server.messages.values() if int(BEN["id"]) in m.pinged] == [board]
    assert not old_board.controls


async def test_killed_between_commit_and_send_it_sends_the_board_after_a_restart(club, server):
    await club.begin(position(seat("madrid"), actions=0))
    old_board = club.board
    lost = server.trap(*BOARD_SENDS, "hold")
    async with club.bot_process() as bot:
        await end_turn_until_caught(club, lost)
        await bot.ends(signal.SIGKILL)
    lost.lift(instead="drop")
    assert (club.steps, club.board) == (1, old_board)

    async with club.bot_process() as bot:
        await club.delivered()
        assert_ben_has_the_turn_and_one_ping(club, old_board)
        await server.press(BEN, club.board, "Málaga")
        await until(lambda: club.position.players[1].city == "malaga")
        assert bot.err == ""


async def test_killed_between_send_and_record_it_leaves_one_board(club, server):
    await club.begin(position(seat("madrid"), actions=0))
    old_board = club.board
    unrecorded = server.trap(*BOARD_SENDS, "hold", after=True)
    async with club.bot_process() as bot:
        await end_turn_until_caught(club, unrecorded)
        await bot.ends(signal.SIGKILL)
    unrecorded.lift()
    recorded = "SELECT message_id FROM posts WHERE audience = -1"
    assert club.board is not old_board
    assert club.rows(recorded) == [(old_board.id,)]

    await club.start_bot()
    await club.delivered()
    assert_ben_has_the_turn_and_one_ping(club, old_board)
    assert club.rows(recorded) == [(club.board.id,)]


@pytest.mark.long
async def test_ctrl_c_during_a_send_that_hangs_is_quiet_and_loses_nothing(club, server):
    await club.begin(position(seat("madrid"), actions=0))
    old_board = club.board
    lost = server.trap(*BOARD_SENDS, "hold")
    async with club.bot_process() as bot:
        await end_turn_until_caught(club, lost)
        assert (await bot.ends(signal.SIGINT), bot.err) == (0, "")
    lost.lift(instead="drop")

    await club.start_bot()
    await club.delivered()
    assert_ben_has_the_turn_and_one_ping(club, old_board)
