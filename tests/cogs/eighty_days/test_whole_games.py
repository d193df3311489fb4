"""Whole games through the real bot. After every press the saved state must be the engine's."""

from collections import Counter

import pytest

from render.screens.play import menu_of
from rules.eighty_days import moves as m
from tests.render.scenes import scene_of
from tests.rules.eighty_days.positions import GAME
from tests.rules.eighty_days.traveller import traveller
from tests.simulator.pilot import by_command, paths, play_out

#: With these, and the seeds below, the games last the least they can: ten rounds.
SHORT_LEGS = {
    "legs": {"suez_bombay": ["ship"], "calcutta_hong_kong": ["train"], "yokohama_san_francisco": ["ship"]}
}


async def race(room, people, make, *, typed=False):
    """Returns the presses of each turn."""
    presses, restarts = Counter(), []

    def find(game, state, seat, move):
        """The move as a top button, which may end the turn too, or else under its own command."""
        presses[state.position.turn] += 1
        fitting = [path for path in paths(menu_of(scene_of(game, state, seat))) if path[-1].moves[0] == move]
        return next((path for path in fitting if typed and path[0].key == "travel"), fitting[0])

    def before_a_reroll(_, state):
        due = len(restarts) < 2 and GAME.waiting(state) and traveller(GAME, state)[1] == m.Reroll()
        restarts.extend([state] * bool(due))
        return due

    await play_out(room, people, "80days", traveller, make, before_a_reroll, find)
    assert restarts
    assert f"{people[GAME.result(room.state).winners[0]].name} has won" in room.board.content
    assert room.board.labels == ["Rematch", "Review", "Replay", "Log"]
    assert room.query("SELECT * FROM jobs") == []
    return list(presses.values())


@pytest.mark.parametrize(("players", "seed"), [(4, 50), pytest.param(6, 12, marks=pytest.mark.long)])
async def test_a_game_by_controls_takes_at_most_three_presses_in_nine_turns_of_ten(room, players, seed):
    """Each move must be on the screen that the player has before them. The last has DMs closed."""
    people = [room.person() for _ in range(players)]
    people[-1].close_dms()
    await room.begin(people, "80days", state=GAME.setup(players, seed, corrections=SHORT_LEGS))
    panel = None

    async def press(person, path, _):
        nonlocal panel
        in_private = room.state.position.phase in ("exchange", "travel", "discard")
        message = person.dm if person.dms else panel if in_private else room.board
        (control,) = (c for c in message.controls if c.id.endswith(f":move:{path[-1].digest}"))
        panel = await person.use(message, control)

    presses = await race(room, people, press)
    assert sum(count <= 3 for count in presses) >= 0.9 * len(presses)
    assert sum("I can't send you DMs" in message.content for message in room.messages()) == 1


@pytest.mark.long
async def test_a_game_for_two_by_commands_alone(room):
    people = await room.begin(2, "80days", seed=80)
    await race(room, people, lambda person, path, _: by_command(person, "80days", path), typed=True)
