"""Seeded random games, as the picks that players press."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from render.menu import Pick
from render.screens.play import menu_of
from rules import GAMES
from tests.render.scenes import scene_of

PLAYERS = 4


@dataclass(frozen=True)
class Line:
    before: Any
    seat: int
    pick: Pick
    #: Whether the board offers it. If not, it is pressed in the seat's DM.
    public: bool


@cache
def script(key, seed):
    return tuple(lines(key, PLAYERS, seed))


def lines(key, players, seed):
    """To the end of the game. The kind of move is drawn first, so that rare kinds get made."""
    game, random = GAMES[key], Random(seed)
    state = game.setup(players, seed)
    while waiting := game.waiting(state):
        seat = random.choice(waiting)
        picks = [pick for pick in menu_of(scene_of(game, state, seat)).picks() if not pick.moves[0].aside]
        kind = random.choice(list(dict.fromkeys(type(pick.moves[0]) for pick in picks)))
        pick = random.choice([pick for pick in picks if type(pick.moves[0]) is kind])
        public = waiting == [seat] and menu_of(scene_of(game, state, None)).pick(pick.digest) is not None
        yield Line(game.copy(state), seat, pick, public)
        for move in pick.moves:
            game.apply(state, seat, move)
