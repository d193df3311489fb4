"""The messages that call players over a whole game, and how many words they have."""

import re
from dataclasses import replace

from bot import ai
from render.screens import play
from rules import GAMES
from rules.contract import TurnBegan
from tests.render.scenes import scene_of

#: Small, but enough for play that resembles people's.
BUDGET = 30


def calls(key, seed, players=4, **options):
    """The scene of each seat when it is called, with all that happened from its last move on."""
    game = GAMES[key]
    state, unseen = game.setup(players, seed, **options), [[] for _ in range(players)]
    called, newcomers = game.waiting(state), set(range(players))
    while waiting := game.waiting(state):
        for seat in called:
            scene = scene_of(game, state, seat, unseen[seat])
            yield replace(scene, undo_token="", newcomer=seat in newcomers)
            newcomers.discard(seat)
        mover = waiting[0]
        move = ai.choose(key, game.view(state, mover), seed, budget=BUDGET).move
        events = game.apply(state, mover, move)
        unseen = [[*([] if seat == mover else before), *events] for seat, before in enumerate(unseen)]
        new_turn = any(isinstance(event, TurnBegan) for event in events)
        called = [seat for seat in game.waiting(state) if new_turn or seat not in waiting]


def words(screen):
    """All outside the controls that has a letter or a digit in it."""
    return len(re.findall(r"\S*\w\S*", "\n".join([screen.text, *screen.panels])))


def lengths(key, seeds, **options):
    return [words(play.dm(scene)) for seed in seeds for scene in calls(key, seed, **options)]
