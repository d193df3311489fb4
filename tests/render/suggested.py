"""The message that calls a player, once the table has made three suggestions."""

from dataclasses import replace

from bot.ai.turn import suggest_turn
from bot.tables import tried
from bot.tables.tried_scenes import Checked, told
from render import PRESENTERS
from render.screens import play
from rules import GAMES
from rules.trial import Trial, starting_point
from tests.render.calls import BUDGET, calls, words


def with_suggestions(scene):
    """A whole turn by two people and by a computer, with its reason. None where nothing can be suggested."""
    game, seat = GAMES[scene.table.game], scene.viewer
    origin = starting_point(game, scene.view, seat)
    moves, motive = suggest_turn(game.key, game.dump(origin), seat, 0, BUDGET, ())
    trial = Trial(game, origin, seat, None if game.has_secrets(scene.view) else seat)
    trial.follow((move,) for move in moves)
    if not trial.steps:
        return None
    danger = tuple(PRESENTERS[game.key].danger(game.view(state, None)) for state in (origin, trial.state))
    people = [{"author": (seat + later) % len(scene.table.occupants)} for later in (1, 2)]
    stored = [
        tried.record(trial, danger=danger, **who) for who in (*people, {"motive": motive, "advised": True})
    ]
    turns = [told(scene, Checked(one, trial, trial, None)) for one in stored]
    # Rivals suggest only at a teaching table, which is not rated.
    return replace(scene, suggestions=turns, table=replace(scene.table, rated=game.team))


def lengths_with_suggestions(key, seeds, every=1, **options):
    scenes = [scene for seed in seeds for scene in calls(key, seed, **options)][::every]
    return [words(play.dm(scene)) for scene in map(with_suggestions, scenes) if scene]
