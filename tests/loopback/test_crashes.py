"""A real process, stopped at the worst moments of ending a turn."""

import signal

import pytest

from tests.loopback.harness import ANA, BEN, BOARD_SENDS
from tests.loopback.process import until
from tests.rules.iberia.positions import position, seat


async def end_turn_until_caught(harness, trap):
    await harness.server.press(ANA, harness.board, "End turn")
    await until(lambda: trap.caught)


def assert_ben_has_the_turn_and_one_ping(harness, old_board):
    assert (harness.steps, harness.position.current, len(harness.position.players[0].hand)) == (1, 1, 2)
    [board] = [message for message in harness.server.public() if message.id > old_board.id]
    assert board.picture
    assert [m for m in harness.server.messages.values() if int(BEN["id"]) in m.pinged] == harness.server.dms(
        BEN
    )[-1:]
    assert not old_board.controls


async def test_killed_between_commit_and_send_it_sends_the_board_after_a_restart(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    lost = server.trap(*BOARD_SENDS, "hold")
    async with harness.bot_process() as bot:
        await end_turn_until_caught(harness, lost)
        await bot.ends(signal.SIGKILL)
    lost.lift(instead="drop")
    assert (harness.steps, harness.board) == (1, old_board)

    async with harness.bot_process() as bot:
        await harness.delivered()
        assert_ben_has_the_turn_and_one_ping(harness, old_board)
        await server.press(BEN, harness.board, "Málaga")
        await until(lambda: harness.position.players[1].city == "malaga")
        assert bot.err == ""


async def test_killed_between_send_and_record_it_leaves_one_board(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    unrecorded = server.trap(*BOARD_SENDS, "hold", after=True)
    async with harness.bot_process() as bot:
        await end_turn_until_caught(harness, unrecorded)
        await bot.ends(signal.SIGKILL)
    unrecorded.lift()
    recorded = "SELECT message_id FROM posts WHERE audience = -1"
    assert harness.board is not old_board
    assert harness.rows(recorded) == [(old_board.id,)]

    await harness.start_bot()
    await harness.delivered()
    assert_ben_has_the_turn_and_one_ping(harness, old_board)
    assert harness.rows(recorded) == [(harness.board.id,)]


@pytest.mark.long
async def test_killed_before_the_old_board_is_edited_it_loses_its_controls_after_a_restart(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    lost = server.trap("PATCH", "*/messages/*", "hold")
    async with harness.bot_process() as bot:
        await end_turn_until_caught(harness, lost)
        await bot.ends(signal.SIGKILL)
    lost.lift(instead="drop")
    assert harness.board is not old_board
    assert old_board.controls

    await harness.start_bot()
    await harness.delivered()
    assert_ben_has_the_turn_and_one_ping(harness, old_board)


@pytest.mark.long
async def test_ctrl_c_during_a_send_that_hangs_is_quiet_and_loses_nothing(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    lost = server.trap(*BOARD_SENDS, "hold")
    async with harness.bot_process() as bot:
        await end_turn_until_caught(harness, lost)
        assert (await bot.ends(signal.SIGINT), bot.err) == (0, "")
    lost.lift(instead="drop")

    await harness.start_bot()
    await harness.delivered()
    assert_ben_has_the_turn_and_one_ping(harness, old_board)
