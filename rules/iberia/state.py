"""The whole game, face-down cards included. Only the rules and the host may hold one."""

from msgspec import Struct

from rules.chance import Chance
from rules.iberia.position import Position


class State(Struct):
    position: Position
    #: Both decks are top first.
    player_deck: list[str]
    infection_deck: list[str]
    chance: Chance
