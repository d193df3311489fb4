"""Failures that discord.py does not retry by itself."""

from datetime import timedelta

import pytest

from bot.jobs import queue
from bot.tables import notes
from bot.tables.service import Tables
from bot.tables.types import Person
from cogs.delivery.message_writer import MessageWriter
from tests.loopback.harness import ANA, BEN, BOARD_SENDS
from tests.loopback.process import until
from tests.rules.iberia.positions import position, seat


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    for pause in ("FIRST_RETRY", "LONGEST_RETRY"):
        monkeypatch.setattr(queue, pause, timedelta(seconds=0.1))


def pings_of(person, server):
    return [message for message in server.messages.values() if int(person["id"]) in message.pinged]


@pytest.mark.parametrize("failure", [503, "drop"])
async def test_play_goes_on_while_boards_cannot_be_sent_and_the_board_follows(harness, server, failure):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    outage = server.trap(*BOARD_SENDS, failure)
    await harness.act(server.press(ANA, old_board, "End turn"))
    await until(lambda: outage.caught >= 2)
    assert (harness.position.current, harness.board) == (1, old_board)

    await harness.act(server.press(BEN, server.dms(BEN)[-1], "Málaga"))
    assert harness.position.players[1].city == "malaga"
    outage.lift()
    await harness.delivered()
    assert server.public()[-2] is old_board
    assert "3 actions left" in harness.board.text
    assert len(pings_of(BEN, server)) == 1


async def test_a_send_whose_answer_was_lost_is_repeated_without_a_second_board(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board, calls = harness.board, len(server.calls)
    server.trap(*BOARD_SENDS, "drop", after=True, times=1)
    await harness.act(server.press(ANA, old_board, "End turn"))
    await harness.delivered()
    assert [(call.method, call.path) for call in server.calls[calls:]].count(BOARD_SENDS) == 2
    assert server.public()[-2] is old_board
    assert "your turn" in harness.board.text
    assert pings_of(BEN, server) == server.dms(BEN)[-1:]


async def test_a_move_made_before_a_lost_send_is_repeated_updates_the_one_board(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    outage = server.trap(*BOARD_SENDS, "drop", after=True)
    await harness.act(server.press(ANA, old_board, "End turn"))
    await harness.act(server.press(BEN, server.dms(BEN)[-1], "Málaga"))
    outage.lift()
    await harness.delivered()
    assert server.public()[-2] is old_board
    assert "3 actions left" in harness.board.text


async def test_a_dropped_edit_is_made_again(harness, server):
    await harness.begin(position(seat("madrid", role="sailor"), cubes={"madrid": 3}))
    outage = server.trap("PATCH", "/webhooks/*", "drop")
    await harness.act(server.press(ANA, harness.board, "Treat"))
    await harness.delivered()
    assert outage.caught
    assert harness.steps == 1
    assert "3 actions left" in harness.board.text


async def test_a_press_that_could_not_be_acknowledged_does_nothing_and_can_be_made_again(harness, server):
    await harness.begin(position(seat("madrid", role="sailor"), cubes={"madrid": 3}))
    outage = server.trap("POST", "/interactions/*", "drop", times=1)
    await server.press(ANA, harness.board, "Treat")
    await until(lambda: outage.caught)
    await harness.finished()
    assert harness.steps == 0
    await harness.act(server.press(ANA, harness.board, "Treat"))
    assert harness.steps == 1


async def test_controls_work_after_the_gateway_reconnects(harness, server):
    await harness.lobby(1)
    await server.hang_up()
    await until(lambda: server.sessions == 2)
    await harness.act(server.press(BEN, harness.board, "Join"))
    assert f"<@{BEN['id']}>" in harness.board.text


async def test_a_repeated_send_is_put_right_when_only_a_panel_has_changed(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board = harness.board
    outage = server.trap(*BOARD_SENDS, "drop", after=True)
    await harness.act(server.press(ANA, old_board, "End turn"))
    await harness.services[Tables].get(1).change(notes.set_plan, Person(int(BEN["id"]), "Ben"), "To Lisboa")
    outage.lift()
    await harness.services[MessageWriter].deliver(1)
    assert server.public()[-2] is old_board
    assert "To Lisboa" in harness.board.text
