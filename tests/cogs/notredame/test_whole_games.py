from random import Random

import pytest

from rules.notredame.moves import Decline
from tests.simulator.pilot import by_command, by_controls, play_out


def planning(players, seed):
    """The last seats go first, so most cards and hires are planned; some are declined, to keep it short."""
    random = Random(seed)

    def policy(game, state):
        for seat in reversed(range(players)):
            if moves := [move for move in game.moves(state, seat) if not move.aside]:
                return seat, Decline() if Decline() in moves and random.random() < 0.4 else random.choice(
                    moves
                )
        raise AssertionError("Nobody can move.")

    return policy


def in_mid_draft(_, state):
    return state.position.round in (1, 5) and sum(player.picks for player in state.position.players) == 3


@pytest.mark.long
async def test_five_players_finish_by_dms_with_restarts_in_mid_draft_and_one_dms_closed(room):
    async def press(person, path, _):
        await by_controls(
            person, person.dm if person.dms else await person.press(room.board, "My hand"), path
        )

    people = [room.person() for _ in range(5)]
    people[2].close_dms()
    await room.begin(people, "notredame", new_persons=True, english_2017=True)
    await play_out(room, people, "notredame", planning(5, 1), press, in_mid_draft)

    assert "Notre Dame is over" in room.board.content
    for person, secrets in zip(people, room.state.secrets, strict=True):
        assert f"{person.name}, {secrets.total} prestige" in room.board.text


@pytest.mark.long
async def test_two_players_finish_by_slash_commands(room):
    people = await room.begin(2, "notredame")
    await play_out(
        room, people, "notredame", planning(2, 2), lambda p, path, _: by_command(p, "notredame", path)
    )
    assert room.board.labels == ["Rematch", "Review", "Replay", "Log"]
