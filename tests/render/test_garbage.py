import gc
from itertools import islice

import pytest

from render import board
from rules import GAMES
from tests.simulator.script import PLAYERS, lines


@pytest.mark.parametrize("key", GAMES)
def test_a_board_leaves_no_reference_cycle_to_keep_its_sprites_in_memory(key):
    [line] = islice(lines(key, PLAYERS, 1), 12, 13)
    view = GAMES[key].view(line.before, 0)
    board(key, view)
    gc.collect()

    board(key, view)
    assert gc.collect() == 0
