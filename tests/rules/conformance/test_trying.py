"""A tried turn shows only what its viewer knows, and what it shows is what the moves then do."""

from random import Random

import pytest

from rules.trial import Trial, starting_point
from tests.rules.conformance.playthroughs import varied
from tests.rules.conformance.secrecy import scrambled


def wander(game, origin, seat, viewer, random, first=()):
    """A try of a few steps. The kind of move is drawn first, so that rare kinds get tried."""
    trial = Trial(game, origin, seat, viewer)
    trial.follow(first)
    while not trial.end and len(trial.steps) < 6 and (moves := trial.moves()):
        kind = random.choice(list(dict.fromkeys(map(type, moves))))
        trial.add((random.choice([move for move in moves if type(move) is kind]),))
    return trial


def shown(trial):
    return trial.events, trial.end, trial.game.view(trial.state, trial.viewer), trial.moves()


def check_no_imagined_thing_is_shown(game, state, seat, knower, random, first=()):
    """`knower` is the seat, or None for a try of another's turn. Returns whether there was one to judge."""
    view = game.view(state, knower)
    origin = starting_point(game, view, seat)
    if origin is None:
        return False
    viewer = seat if not game.has_secrets(view) else knower
    trial = wander(game, origin, seat, viewer, random, first)
    for other in (game.copy(state), scrambled(game, state, knower, random), game.imagine(view, 1)):
        if seat not in game.waiting(other):
            game.skip_to_turn(other, seat)
        twin = Trial(game, other, seat, viewer)
        assert twin.follow(trial.pressed) is None
        if twin.end == "hidden" and trial.end == "turn":
            # A rival's secret plan has followed the turn's last move, which a try cannot know of.
            assert [s.events for s in twin.steps[:-1]] == [s.events for s in trial.steps[:-1]]
        else:
            assert shown(twin) == shown(trial), f"Trying {trial.pressed} shows something hidden."
    return True


def test_a_try_shows_nothing_that_depends_on_what_is_hidden(game, players, steps):
    random = Random(0)
    for step in varied(steps, 2):
        state, first = step.before, [(step.move,)]
        if not step.move.aside:
            assert check_no_imagined_thing_is_shown(game, state, step.seat, step.seat, random, first)
        check_no_imagined_thing_is_shown(game, state, game.waiting(state)[0], None, random, first)
        ahead = random.randrange(players)
        if game.skip_to_turn(game.copy(state), ahead):
            check_no_imagined_thing_is_shown(game, state, ahead, ahead, random)


def test_skipping_to_a_turn_uses_no_chance_and_a_refusal_changes_nothing(game, players, steps):
    for number, step in enumerate(varied(steps, 2)):
        seat, state = number % players, game.copy(step.before)
        if seat in game.waiting(state):
            continue
        if game.skip_to_turn(state, seat):
            assert (game.waiting(state), state.chance) == ([seat], step.before.chance)
        else:
            assert state == step.before


def test_a_game_that_says_it_has_no_secrets_shows_each_seat_only_what_is_public(game, players, steps):
    random = Random(0)
    for step in varied(steps, 2):
        if not game.has_secrets(game.view(step.before, None)):
            twin = scrambled(game, step.before, None, random)
            assert all(game.view(twin, seat) == game.view(step.before, seat) for seat in range(players))


def test_a_try_that_went_on_past_a_die_would_be_caught(toy, monkeypatch):
    state = toy.setup(2, 1)
    for seat in (0, 1):
        toy.apply(state, seat, toy.moves(state, seat)[0])
    roll, perform = toy.moves(state, 0)[0], toy._perform

    def unnoticed(state, seat, move):
        uses = state.chance.uses
        events = perform(state, seat, move)
        state.chance.uses = uses
        return events

    assert check_no_imagined_thing_is_shown(toy, state, 0, 0, Random(0), [(roll,)])
    monkeypatch.setattr(toy, "_perform", unnoticed)
    with pytest.raises(AssertionError, match="shows something hidden"):
        check_no_imagined_thing_is_shown(toy, state, 0, 0, Random(0), [(roll,)])
