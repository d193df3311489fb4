"""In the last round a move is worth the final score that it leads to."""

from random import Random

from bot.ai.judging import Judge
from bot.ai.player import Brief
from rules.burgundy import moves as m
from tests.bot.ai.burgundy.test_player import PLAYER, last_round
from tests.rules.burgundy.positions import GAME, take

#: The watchtower's 4, and for its area of one space, 1 and the last phase's 2.
PLACED = 4 + 1 + 2


def test_a_move_is_worth_the_best_turn_that_begins_with_it():
    view = GAME.view(last_round(dice=(2, 3), workers=0, depots={2: "watchtower"}), 0)
    moves = [take(2, 2, "watchtower"), m.TakeWorkers(2)]
    taking, workers = PLAYER.weigh(view, moves, Brief("strong", 1000, Random(0)))
    # The other turn takes four workers, which score 2.
    assert taking - workers == PLACED - 2


def test_a_turn_that_begins_well_is_judged_by_all_its_moves():
    state = GAME.dump(last_round(dice=(2, 3), workers=0, depots={2: "watchtower"}))
    judge = Judge("burgundy", 0, "strong", 1000, ())
    assert judge.turn(state, 0, [take(2, 2, "watchtower")]).loss == 0
    assert judge.turn(state, 0, [take(2, 2, "watchtower"), m.TakeWorkers(3)]).loss == PLACED - 1
