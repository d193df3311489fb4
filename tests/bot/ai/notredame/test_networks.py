from random import Random

import numpy as np

from bot.ai.network import load, worth
from bot.ai.notredame.inputs import COUNTS, FITTED, borough_counts, carriage_counts, context_counts, inputs_of
from bot.ai.notredame.networks import for_play
from bot.ai.notredame.table import Table
from bot.ai.player import Brief
from tests.rules.notredame.positions import NOTRE_DAME, position, seat


def test_a_count_for_play_gives_what_its_thresholds_gave_when_fitted():
    fitted, random = load("bot.ai.notredame.weights", "round_4"), np.random.default_rng(0)
    network = for_play(fitted)
    for counts in random.integers(0, 16, (5, len(COUNTS))):
        on = [place for place, (index, least) in enumerate(FITTED) if counts[index] >= least]
        assert worth(network, network.first_bias, inputs_of(counts, 0)) == worth(
            fitted, fitted.first_bias, on
        )


def test_each_count_is_given_under_its_name():
    given = seat("park", bank=2, friend="bank", coins=40, rat=4, messages=["prestige"])
    state = position(given, seat(cathedral=2), seat(hotel=3), round=2, persons=["bishop"])
    table = Table(NOTRE_DAME.view(state, 0), Brief("strong", 1, Random(0)))
    me, (now, rivals, outlook, *_) = table.boroughs[0], table.judge
    row = (
        *borough_counts(me, outlook),
        *carriage_counts(me.carriage, now, rivals, outlook),
        *context_counts(now, rivals, outlook),
    )
    expected = {"bank": 3, "coins": 40, "rat": 4, "held": 1, "wanted": 8, "rivals": 2, "rival cubes": 2}
    expected |= {"giver's hotel": 3, "bishop to come": 0, "mayor to come": 1, "park drawn": 1}
    assert expected.items() <= dict(zip(COUNTS, row, strict=True)).items()
