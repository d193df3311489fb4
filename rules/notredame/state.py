"""The whole game, face-down cards included. Only the rules and the host may hold one."""

from msgspec import Struct

from rules.chance import Chance
from rules.notredame.components import Action
from rules.notredame.position import Position, Secrets


class State(Struct):
    position: Position
    #: By seat.
    secrets: list[Secrets]
    #: Each seat's nine cards for the period. A pick moves a card to its place among its three.
    decks: list[list[Action]]
    #: The persons still face down, top first.
    brown: list[str]
    grey: list[str]
    chance: Chance
