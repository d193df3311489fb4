import pytest

from rules.burgundy.scoring import score
from tests.rules.conformance.playthroughs import at_random
from tests.simulator.pilot import by_command, by_controls, play_out


@pytest.mark.long
async def test_two_players_finish_by_board_hand_and_command_with_restarts_and_one_dms_closed(room):
    async def make(person, path, moves):
        if moves % 3 == 0:
            await by_command(person, "burgundy", path)
        elif moves % 3 == 1 and room.state.position.stage == "playing":
            await by_controls(person, room.board, path)
        else:
            await by_controls(person, await person.slash("game hand"), path)

    people = [room.person(), room.person()]
    people[1].close_dms()
    await room.begin(people, "burgundy", trade_routes=True, estates="advanced")
    await play_out(room, people, "burgundy", at_random(2, 1), make, lambda moves, _: moves % 71 == 0)

    assert room.board.labels == ["Rematch", "Review", "Replay", "Log"]
    for person, player in zip(people, room.state.position.players, strict=True):
        assert f"{person.name}: {score(player)} points." in room.board.text
