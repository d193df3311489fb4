"""Positions in a few lines, on estate 1 unless another is named.

Tiles are written "ship bank cow3 k12", and spaces by their row and place, from "a1" to "g4":

          a  A6  C5  C4  K3
        b  A2  A1  C6  K5  B4
      c  A5  A4  B3  K1  B2  B3
    d  S6  S1  S2  C6  S5  S4  S1
      e  B2  B5  M4  B3  B1  A2
        f  B6  M1  K2  B5  B6
          g  M3  K4  K1  B3
"""

import re

import pytest

from rules import GAMES, IllegalMove
from rules.burgundy import moves as m
from rules.burgundy.components import BUILDINGS, RouteSpace, Tile
from rules.burgundy.estates import CELLS
from rules.burgundy.placing import put

GAME = GAMES["burgundy"]
#: Where `knows` puts its tiles: the last space of each knowledge area stays empty.
KNOWLEDGE_SPACES = ("g2", "g3", "a4", "b4")


def tile(word):
    name, number = re.fullmatch(r"([a-z_]+)(\d*)", word).groups()
    if name == "k":
        return Tile("knowledge", number=int(number))
    if number:
        return Tile("animal", name, int(number))
    return Tile("building", name) if name in BUILDINGS else Tile(name)


def tiles(text):
    return tuple(map(tile, text.split()))


def space(name):
    return CELLS.index((ord(name[0]) - ord("a"), int(name[1]) - 1))


def fill(player, placed):
    """As in "c3:bank d3:ship"."""
    for where, what in (word.split(":") for word in placed.split()):
        put(player, tile(what), space(where))
        player.ships += what == "ship"


def position(
    *,
    players=2,
    dice=(1, 2),
    placed="",
    knows=(),
    stored="",
    route="",
    depots=None,
    heaps=None,
    phase=0,
    **own,
):
    """Seat 0 is first and to move, with nothing but its starting castle and what is named.

    The depots are empty unless given, as in {3: "ship bank"}. A route is written "1:bank 6:castle".
    """
    state = GAME.setup(players, 1)
    now = state.position
    now.track = now.order = tuple(range(players))
    now.current, now.phase = 0, phase
    now.depots = [tiles((depots or {}).get(depot, "")) for depot in range(7)]
    now.depot_goods = [(heaps or {}).get(depot, ()) for depot in range(7)]
    for player in now.players:
        player.silver, player.workers, player.goods = 0, 0, ()
    mover = now.player
    mover.dice = mover.rolled = dice
    mover.storage = tiles(stored)
    mover.route = tuple(RouteSpace(int(word[0]), word[2:]) for word in route.split())
    fill(mover, placed)
    fill(
        mover, " ".join(f"{where}:k{number}" for where, number in zip(KNOWLEDGE_SPACES, knows, strict=False))
    )
    for name, value in own.items():
        setattr(mover, name, value)
    return state


def place(die, what, where):
    return m.PlaceTile(die, tile(what), space(where))


def take(die, depot, what):
    return m.TakeTile(die, depot, tile(what))


def buy(depot, what):
    return m.Buy(depot, tile(what))


def me(state):
    return state.position.players[0]


def moves(state):
    return GAME.moves(state, state.position.current)


def play(state, *made):
    return [event for move in made for event in GAME.apply(state, state.position.current, move)]


def refused(state, move):
    assert move not in moves(state)
    with pytest.raises(IllegalMove) as refusal:
        play(state, move)
    return refusal.value.reason


def pass_turns(state, count):
    """Each player only takes workers."""
    events = []
    for _ in range(count):
        events += play(state, *map(m.TakeWorkers, state.position.player.dice), m.EndTurn())
    return events
