"""How many requests to Discord a move costs, in each game and from each kind of control."""

from itertools import cycle, islice

import pytest

from cogs.api import custom_id
from render import PRESENTERS
from render.screen import Act, Verb
from rules import GAMES
from tests.simulator.message import Control
from tests.simulator.script import lines

#: The acknowledgement and the board; from a private control, that control's own message too.
WITHIN_A_TURN = {"channel": 2, "dm": 3, "ephemeral": 3}
#: The new board, and the old one losing its controls, in place of the edit.
CHANGE_OF_TURN = {"channel": 3, "dm": 4, "ephemeral": 4}
#: A new DM, and the old one losing its controls.
CHANGED_DM = 2


def letters(key, state, players):
    """What each seat's DM is about."""
    game, holding = GAMES[key], PRESENTERS[key].holding
    return [(holding(game.view(state, seat)), seat in game.waiting(state)) for seat in range(players)]


async def press(person, message, line):
    """As if the menu were open already. Opening it is a press of its own."""
    [(token,)] = person.room.query("SELECT token FROM seats WHERE number = ?", line.seat)
    act = custom_id.encode(1, Act(Verb.MOVE, line.pick.digest, token))
    row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Move", "custom_id": act}]}
    await person.use(message, Control("Move", act, None, "", 0, [row]))


async def count_requests(room, key, players, stretch, surfaces):
    """Returns whether each move changed the turn."""
    people = await room.begin(players, key, state=stretch[0].before)
    turns, shown = [], letters(key, stretch[0].before, players)
    for line, wanted in zip(stretch, cycle(surfaces)):
        person = people[line.seat]
        surface = "dm" if wanted == "channel" and not line.public else wanted
        message = room.board if surface == "channel" else person.dm
        if surface == "ephemeral":
            message = await person.slash("game hand")
        mark, board = room.mark, room.board.id
        await press(person, message, line)
        turns.append(turn := room.board.id != board)

        assert room.state != line.before
        after = letters(key, room.state, players)
        count = len(room.requests(since=mark))
        for seat, (reader, now) in enumerate(zip(people, after, strict=True)):
            to_dm = len(room.requests(path=f"/channels/{reader.user.dm_channel.id}/*", since=mark))
            called = turn and (now[1] or GAMES[key].result(room.state))
            assert to_dm <= (CHANGED_DM if shown[seat] != now or called else 0), line.pick.label
            # The edit is put off while its reader plays elsewhere, so it can come with a later move.
            if to_dm or seat != line.seat:
                shown[seat] = now
            count -= to_dm
        # The board cannot show a secret choice, so that comes in a message of its own.
        asked = surface == "channel" and bool(after[line.seat][0].decision)
        assert count <= (CHANGE_OF_TURN if turn else WITHIN_A_TURN)[surface] + asked, line.pick.label
    return turns


@pytest.mark.parametrize("key", GAMES)
async def test_the_first_moves_keep_to_their_requests(room, key):
    players = GAMES[key].players[0]
    stretch = list(islice(lines(key, players, 1), 7))
    turns = await count_requests(room, key, players, stretch, ["channel", "channel", "ephemeral", "dm"])
    assert set(turns) == {True, False}


@pytest.mark.long
@pytest.mark.parametrize("key", GAMES)
async def test_a_whole_game_keeps_to_its_requests(room, key):
    surfaces = ["channel", "channel", "ephemeral", "dm", "dm"]
    turns = await count_requests(room, key, 3, list(lines(key, 3, 1)), surfaces)
    assert set(turns) == {True, False}
