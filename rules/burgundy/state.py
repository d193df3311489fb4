"""The whole game, face-down tiles included. Only the rules and the host may hold one."""

from msgspec import Struct

from rules.burgundy.components import Supply, Tile
from rules.burgundy.position import Position, Start
from rules.chance import Chance


class State(Struct):
    position: Position
    #: Tiles and goods are drawn from the end. The goods that no phase reaches leave the game unseen.
    supplies: dict[Supply, list[Tile]]
    goods: list[int]
    #: By seat, while the estates are being chosen.
    starts: dict[int, Start]
    chance: Chance
