"""A half-made stage is kept beside the state, and must never differ from its replay."""

from random import Random

import pytest

from rules.notredame.moves import Back, Decline, Drive, Play
from tests.rules.notredame.positions import NOTRE_DAME, play, position, seat


def test_a_half_planned_drive_no_longer_offers_a_message_that_another_has_taken():
    state = position(seat("coach_house"), seat(), seat("coach_house", carriage=0))
    play(state, Play("coach_house"), by=2)
    assert Drive(1, collect=True) in NOTRE_DAME.moves(state, 2)
    play(state, Play("coach_house"), by=0)
    play(state, Drive(1, collect=True), by=0)
    assert Drive(1, collect=True) not in NOTRE_DAME.moves(state, 2)


def test_a_choice_taken_back_is_asked_again():
    state = position(seat("coach_house"))
    play(state, Play("coach_house"), Back(), by=0)
    assert Play("coach_house") in NOTRE_DAME.moves(state, 0)
    assert Decline() not in NOTRE_DAME.moves(state, 0)


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_goes_on_as_it_would_if_it_were_loaded_before_every_move(players):
    game, random = NOTRE_DAME, Random(players)
    state = game.setup(players, players, new_persons=True)
    while game.waiting(state):
        loaded = game.load(game.dump(state))
        moves = [game.moves(state, mover) for mover in range(players)]
        assert moves == [game.moves(loaded, mover) for mover in range(players)]
        mover = random.choice([mover for mover in range(players) if moves[mover]])
        move = random.choice(moves[mover])
        assert game.apply(state, mover, move) == game.apply(loaded, mover, move)
        assert state == loaded
