"""What can be worked out from a view alone: an imagined state, and a preview."""

from copy import copy

from rules.contract import Revealed
from tests.rules.conformance.playthroughs import LONGEST_GAME, at_random, varied


def test_an_imagined_state_keeps_the_view_the_moves_and_the_components(game, players, audit, steps):
    for seed, step in enumerate(varied(steps, 4)):
        real = step.before
        for seat in (*range(players), None):
            state = game.imagine(game.view(real, seat), seed)
            assert game.view(state, seat) == game.view(real, seat)
            assert game.waiting(state) == game.waiting(real)
            assert seat is None or game.moves(state, seat) == game.moves(real, seat)
            assert audit.census(state) == audit.census(real)
            audit.check(state)


def test_an_imagined_state_plays_to_the_end_and_leaves_the_view_alone(game, players, audit, steps):
    for seed, step in enumerate(varied(steps, 1)):
        seat = seed % players
        view = game.view(step.before, seat)
        state = game.imagine(view, seed)
        policy = at_random(players, seed)
        for _ in range(LONGEST_GAME):
            if not game.waiting(state):
                break
            game.apply(state, *policy(game, state))
        assert game.result(state)
        assert audit.census(state) == audit.census(step.before)
        assert view == game.view(step.before, seat)


def test_the_seed_decides_what_is_imagined(game, games):
    view = game.view(games[0].steps[0].before, 0)
    first, again, other = (game.imagine(view, seed) for seed in (1, 1, 2))
    assert first == again
    assert first.chance != other.chance
    other.chance = first.chance
    assert first != other


def test_a_preview_is_repeatable_and_leaves_the_view_alone(game, steps):
    for step in varied(steps, 4):
        view = game.view(step.before, step.seat)
        assert game.preview(view, step.move) == game.preview(view, step.move)
        assert view == game.view(step.before, step.seat)


def imagining_otherwise(game, shift):
    other = copy(game)
    other.imagine = lambda view, seed: game.imagine(view, seed + shift)
    return other


def test_what_is_certain_depends_neither_on_what_is_imagined_nor_on_chance(game, steps):
    others = [imagining_otherwise(game, shift) for shift in (100, 200, 300)]
    by_chance = [step for step in steps if step.after.chance.uses != step.before.chance.uses]
    for step in varied(steps, 4) + varied(by_chance, 2):
        view = game.view(step.before, step.seat)
        certain = game._certain(view, step.seat, step.move)
        for other in others:
            assert other._certain(view, step.seat, step.move) == certain
            assert other.preview(view, step.move) == game.preview(view, step.move)
        state = game.imagine(view, 1)
        revealed = any(isinstance(event, Revealed) for event in game.apply(state, step.seat, step.move))
        assert certain[1] == (None if revealed else game.view(state, step.seat))
