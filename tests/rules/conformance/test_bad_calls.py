"""What a program gets for a seat or a move that does not exist."""

import pytest

from rules import IllegalMove
from tests.rules.conformance.auditing import AUDITED

pytestmark = pytest.mark.parametrize("key", AUDITED)


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_the_game_lacks_sees_nothing_and_cannot_move(key, seat):
    game = AUDITED[key]
    state = game.setup(2, 1)
    with pytest.raises(ValueError, match=f"no seat {seat}; the seats are 0 to 1"):
        game.view(state, seat)
    assert game.moves(state, seat) == []
    with pytest.raises(IllegalMove):
        game.apply(state, seat, game.moves(state, game.waiting(state)[-1])[0])


@pytest.mark.parametrize("move", [None, "pass", 0])
def test_what_is_no_move_is_illegal_and_changes_nothing(key, move):
    game = AUDITED[key]
    state = game.setup(2, 1)
    before = game.dump(state)
    with pytest.raises(IllegalMove, match="not_a_move"):
        game.apply(state, game.waiting(state)[0], move)
    assert game.dump(state) == before
