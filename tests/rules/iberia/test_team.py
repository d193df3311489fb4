import pytest

from rules.iberia.components import COLOURS
from rules.iberia.moves import Flee
from tests.rules.conformance.playthroughs import playthrough
from tests.rules.iberia.positions import IBERIA
from tests.rules.iberia.stages import infect
from tests.rules.iberia.team import WINS, team


@pytest.mark.parametrize("players", IBERIA.players)
def test_a_team_can_win_an_unrigged_game(players):
    seed, options = WINS[players]
    *_, last = playthrough(IBERIA, players, seed, options, team)
    assert sorted(last.after.position.researched) == sorted(COLOURS), "find another seed with winning_seed"
    assert IBERIA.result(last.after).winners == tuple(range(players))


def test_the_team_answers_while_a_hospital_holds_four_cubes():
    state, _ = infect("cuenca", cubes={"cuenca": 3}, hospitals=["cuenca"], patients=True)
    assert isinstance(team(IBERIA, state)[1], Flee)
