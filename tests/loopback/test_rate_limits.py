"""Discord's limits on the bot, and the bot's on one person."""

from datetime import UTC, datetime, timedelta

import pytest

from cogs.delivery import message_writer
from tests.loopback.harness import ANA, BEN, BOARD_SENDS, PEOPLE
from tests.loopback.process import until
from tests.loopback.server import RateLimit
from tests.rules.iberia.positions import position, seat


@pytest.mark.parametrize("via", [True, False])
async def test_a_long_429_is_waited_out_in_full_while_play_goes_on(harness, server, via):
    await harness.begin(position(seat("madrid"), actions=0))
    old_board, began = harness.board, datetime.now(UTC)
    limit = server.trap(*BOARD_SENDS, RateLimit(3600, via=via))
    await harness.act(server.press(ANA, old_board, "End turn"))
    [(due,)] = harness.rows("SELECT due_at FROM jobs WHERE kind = 'deliver'")
    assert timedelta(hours=1) <= datetime.fromisoformat(f"{due}Z") - began < timedelta(minutes=62)
    assert (limit.caught, harness.board) == (1, old_board)

    limit.lift()
    await harness.act(server.press(BEN, server.dms(BEN)[-1], "Málaga"))
    await harness.delivered()
    assert server.public()[-2] is old_board
    assert "3 actions left" in harness.board.text
    assert len([message for message in server.messages.values() if int(BEN["id"]) in message.pinged]) == 1


async def test_a_long_429_on_an_interaction_does_not_keep_the_table_locked(harness, server, monkeypatch):
    await harness.begin(position(seat("madrid", role="sailor"), cubes={"madrid": 3}))
    server.trap("PATCH", "/webhooks/*", RateLimit(3600), times=1)
    with monkeypatch.context() as patch:
        patch.setattr(message_writer, "_LONGEST_WRITE", 1)
        await harness.act(server.press(ANA, harness.board, "Treat"))
    await harness.act(server.slash(ANA, "iberia treat"))
    assert harness.steps == 2
    assert "2 actions left" in harness.board.text


async def test_a_flood_of_presses_makes_one_move_is_told_why_and_holds_up_nobody_else(harness, server):
    await harness.begin(position(seat("madrid", role="sailor"), cubes={"madrid": 3}))
    flood = [server.press(ANA, harness.board, harness.board.control("Treat")) for _ in range(20)]
    *presses, bens, onlookers = await harness.at_once(
        *flood, server.press(BEN, harness.board, "My hand"), server.slash(PEOPLE[2], "game board")
    )
    answers = [answer.text for press in presses for answer in press.answers]
    # Five are let in: the move, and four that find it made.
    assert sum("more than 5 presses in a second" in answer for answer in answers) == 15
    assert sum("out of date" in answer for answer in answers) == 4
    assert (len(answers), harness.steps) == (19, 1)
    assert all(interaction.answers[0].picture for interaction in (bens, onlookers))
    await harness.act(server.press(ANA, harness.board, "Treat"))
    assert harness.position.actions == 2


async def test_threads_are_made_for_as_long_as_discord_allows_and_then_refused_with_the_time(harness, server):
    server.threads_left = 2
    answers = [await harness.act(server.slash(ANA, "iberia start", thread=True)) for _ in range(3)]
    texts = [answer.answers[0].text for answer in answers]
    assert ["Your table is open" in text for text in texts] == [True, True, False]
    assert "no more threads here until <t:" in texts[2]


async def test_a_timeout_during_a_global_429_does_not_stop_later_posts(harness, server, monkeypatch):
    await harness.begin(position(seat("madrid"), actions=0))
    limit = server.trap(*BOARD_SENDS, RateLimit(1.5, everywhere=True), times=1)
    with monkeypatch.context() as patch:
        patch.setattr(message_writer, "_LONGEST_WRITE", 1)
        await harness.act(server.press(ANA, harness.board, "End turn"))
    await until(lambda: f"<@{BEN['id']}>, it is your turn" in harness.board.text)
    assert "The board is here" in (await harness.act(server.slash(BEN, "game board"))).answers[0].text
    assert limit.caught == 1
