"""Histories made straight from the engine, as the host would have stored them."""

from functools import cache

from bot.records.history import History, Step
from rules import GAMES
from rules.contract import TurnBegan
from tests.rules.conformance.playthroughs import playthrough


def history_of(game, players, steps, options=None):
    """Seat `n` is played by person `n`."""
    stored = [
        Step(
            step.seat,
            game.revision,
            game.move_codec.dump([step.move]),
            game.event_codec.dump(step.events),
            game.dump(step.after) if any(isinstance(event, TurnBegan) for event in step.events) else None,
            step.seat,
        )
        for step in steps
    ]
    setup, latest = game.dump(steps[0].before), game.dump(steps[-1].after)
    return History(game.key, players, options or {}, game.revision, setup, stored, latest)


@cache
def steps_of(key, players=2, seed=1, policy=None):
    return list(playthrough(GAMES[key], players, seed, policy=policy))


def whole_game(key, players=2, seed=1, policy=None):
    return history_of(GAMES[key], players, steps_of(key, players, seed, policy))
