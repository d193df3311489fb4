"""Every game can always go on, by exactly its listed moves, and loses no component."""

from random import Random

import pytest

from rules import IllegalMove
from rules.contract import Game, Move, TurnBegan
from tests.rules.conformance.playthroughs import varied


def test_components_are_conserved(audit, games):
    for one in games:
        box = audit.census(one.steps[0].before)
        for state in one.states:
            assert audit.census(state) == box
            audit.check(state)


def test_a_game_waits_for_a_seat_with_a_real_move_until_it_is_over(game, states):
    for state in states:
        waiting = game.waiting(state)
        assert bool(waiting) == (game.result(state) is None)
        assert len(set(waiting)) == len(waiting)
        for seat in waiting:
            assert not all(move.aside for move in game.moves(state, seat))


def test_a_finished_game_has_a_full_outcome_and_takes_no_move(game, players, games):
    for one in games:
        last = one.steps[-1]
        outcome = game.result(last.after)
        assert len(outcome.ranks) == len(outcome.scores) == players
        assert all(outcome.ranks[seat] == 1 for seat in outcome.winners)
        assert not any(game.moves(last.after, seat) for seat in range(players))


def test_no_move_is_listed_twice(game, players, states):
    for state in states:
        for seat in range(players):
            moves = game.moves(state, seat)
            assert len(set(moves)) == len(moves)


def test_every_listed_move_applies(game, players, audit, steps):
    for step in varied(steps, 3):
        box = audit.census(step.before)
        for seat in range(players):
            for move in game.moves(step.before, seat):
                state = game.copy(step.before)
                game.apply(state, seat, move)
                assert audit.census(state) == box
                assert game.waiting(state) or game.result(state)


def test_an_unlisted_move_is_refused_with_a_reason_and_changes_nothing(game, players, games, steps):
    random = Random(0)
    strangers = [Move(), *(step.move for step in varied(steps, 3))]
    for before in [step.before for step in varied(steps, 3)] + [one.steps[-1].after for one in games]:
        state = game.copy(before)
        for seat in range(-1, players + 1):
            listed = game.moves(state, seat)
            assert not listed or seat in range(players)
            for move in random.sample(strangers, min(len(strangers), 24 if listed else 3)):
                if move not in listed:
                    with pytest.raises(IllegalMove, match=r"^[a-z_]+$"):
                        game.apply(state, seat, move)
        assert game.dump(state) == game.dump(before)


def test_a_quick_check_of_legality_agrees_with_the_list(game, players, games, steps):
    """Moves listed a moment earlier or later are the near misses."""
    if type(game)._is_legal is Game._is_legal:
        pytest.skip("The game asks its list.")
    for step in varied(steps, 4) + [one.steps[-1] for one in games]:
        lists = [
            (state, seat, set(game.moves(state, seat)))
            for state in (step.before, step.after)
            for seat in range(-1, players + 1)
        ]
        near = set().union(*(listed for _, _, listed in lists))
        for state, seat, listed in lists:
            assert {move for move in near if game._is_legal(state, seat, move)} == listed


def test_an_aside_leaves_the_game_waiting_for_the_same_seats(game, steps):
    assert [s.move for s in steps if s.move.aside and game.waiting(s.after) != game.waiting(s.before)] == []


def test_turns_are_numbered_in_order(games):
    for one in games:
        numbers = [
            event.number for step in one.steps for event in step.events if isinstance(event, TurnBegan)
        ]
        assert numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def test_the_same_seed_and_moves_give_the_same_game(game, players, games):
    for one in games:
        state = game.setup(players, one.seed, **one.options)
        for step in one.steps:
            assert game.apply(state, step.seat, step.move) == step.events
        assert game.dump(state) == game.dump(one.steps[-1].after)


def test_another_seed_gives_another_deal(game, players):
    assert game.view(game.setup(players, 1), 0) != game.view(game.setup(players, 2), 0)


def test_a_player_count_or_option_that_the_game_lacks_is_refused(game, players):
    for count in (game.players[0] - 1, game.players[-1] + 1):
        with pytest.raises(ValueError, match="players"):
            game.setup(count, 0)
    with pytest.raises(ValueError, match="no_such_option"):
        game.setup(players, 0, no_such_option=True)
