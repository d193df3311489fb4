import pytest

from rules.iberia.components import COLOURS
from tests.rules.conformance.playthroughs import playthrough
from tests.rules.iberia.positions import IBERIA
from tests.rules.iberia.team import WINS, team


@pytest.mark.parametrize("players", IBERIA.players)
def test_a_team_can_win_an_unrigged_game(players):
    seed, options = WINS[players]
    *_, last = playthrough(IBERIA, players, seed, options, team)
    assert sorted(last.after.position.researched) == sorted(COLOURS), "find another seed with winning_seed"
    assert IBERIA.result(last.after).winners == tuple(range(players))
