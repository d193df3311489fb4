"""Whole games through the real bot."""

import pytest

from tests.rules.conformance.playthroughs import at_random
from tests.rules.iberia.team import WINS, team
from tests.simulator.pilot import by_command, by_controls, play_out


async def seated(room, players, seed, options):
    people = [room.person() for _ in range(players)]
    people[-1].close_dms()
    return await room.begin(people, seed=seed, **options)


async def press(person, path, moves):
    """On the board and in DMs by turns. A DM that play on the board has overtaken refreshes when pressed."""
    room = person.room
    message = person.dm if person.dms and moves % 7 < 3 else room.board
    if message.in_dm:
        message = await person.press(message, "Discards")
        message = await person.press(message, "Back")
    elif path[0].key == "mark":
        message = await person.press(message, "My hand")
    await by_controls(person, message, path)


async def test_a_game_is_won_by_controls_and_dms_alone(room):
    people = await seated(room, 3, *WINS[3])
    await play_out(room, people, "iberia", team, press)

    assert "you have won" in room.board.content
    assert room.board.labels == ["Rematch", "Review", "Replay", "Log"]
    assert not people[-1].dms
    assert sum("I can't send you DMs" in message.content for message in room.messages()) == 1
    assert all(
        message.picture and not message.controls for message in room.messages()[3:-1] if message.stored.embeds
    )


@pytest.mark.long
async def test_a_game_is_won_by_slash_commands_alone(room):
    people = await seated(room, 2, *WINS[2])
    await play_out(room, people, "iberia", team, lambda person, path, _: by_command(person, "iberia", path))

    assert "you have won" in room.board.content
    assert room.query("SELECT status FROM tables") == [("finished",)]
    assert room.query("SELECT * FROM jobs") == []


@pytest.mark.long
async def test_five_random_players_lose_with_every_option_on(room):
    options = {"difficulty": "heroic", "roles": "chosen", "pauses": "always", "consent": "ask"}
    options |= {"patients": True, "diseases": "4"}
    people = await seated(room, 5, 3, options)
    await play_out(room, people, "iberia", at_random(5, 3), press)

    assert "beaten you" in room.board.content
    assert all("beaten you" in room.pings(person)[-1] for person in people)
