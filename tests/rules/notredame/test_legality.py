"""Picks and choices are checked without a list of moves."""

import pytest

from rules import IllegalMove
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.notredame.positions import NOTRE_DAME


def accepted(state, seat, move):
    after = NOTRE_DAME.copy(state)
    try:
        NOTRE_DAME.apply(after, seat, move)
    except IllegalMove:
        assert after == state
        return False
    return True


@pytest.mark.parametrize("players", [2, 4])
def test_a_move_is_accepted_just_when_it_is_listed(players):
    """Moves listed a moment earlier or later, or for another seat, are the near misses."""
    games = played("notredame", players)
    for step in [*varied([step for game in games for step in game.steps], 3), games[0].steps[-1]]:
        lists = [
            (state, seat, set(NOTRE_DAME.moves(state, seat)))
            for state in (step.before, step.after)
            for seat in range(-1, players + 1)
        ]
        near = set().union(*(listed for _, _, listed in lists))
        for state, seat, listed in lists:
            assert {move for move in near if accepted(state, seat, move)} == listed
