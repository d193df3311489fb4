from random import Random

import pytest

from bot.ai.notredame.context import context_of
from bot.ai.notredame.model import model_of
from bot.ai.notredame.network import (
    CARRIAGE,
    COUNTS,
    MIDDLE_ROUND,
    SCALE,
    UNITS,
    Evaluation,
    Network,
    context_counts,
)
from rules.notredame.game import turn_in
from tests.rules.notredame.positions import NOTRE_DAME, position, seat


def test_the_long_integer_gives_what_the_network_written_out_gives():
    random = Random(0)
    weights = {
        name: [random.choices(range(-300, 301), k=2 * UNITS) for _ in range(most)]
        for name, most in COUNTS.items()
    }
    network = Network(weights)
    given = seat(bank=2, park=8, cubes=1, cathedral=1, coins=40, friend="bank", messages=["cube"])
    for number in (1, 2, 5, 8):
        view = NOTRE_DAME.view(position(given, players=3, round=number), 0)
        me, context = model_of(turn_in(view)), context_of(view, 0)
        counts = {"bank": 3, "park": 8, "cubes": 1, "supply": 2, "coins": 40, "rat": 4, "cathedral": 1}
        counts |= (
            {"friend in bank": 1}
            | dict(zip(CARRIAGE, me.carriage.counts, strict=True))
            | context_counts(context)
        )
        rows = [row for name, count in counts.items() for row in weights[name][:count]]
        units = [sum(row[u] + (number - MIDDLE_ROUND) * row[UNITS + u] for row in rows) for u in range(UNITS)]
        expected = sum(max(unit, 0) * (-1) ** index for index, unit in enumerate(units)) / SCALE
        assert Evaluation(network, context).of(me, 4) == pytest.approx(expected)
