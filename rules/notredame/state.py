"""The whole game, face-down cards included. Only the rules and the host may hold one."""

from functools import cached_property

from msgspec import Struct

from rules.chance import Chance
from rules.notredame.components import Action
from rules.notredame.plans import Rehearsal
from rules.notredame.position import Position, Secrets
from rules.notredame.turn import Turn


class State(Struct, dict=True):
    position: Position
    #: By seat.
    secrets: list[Secrets]
    #: Each seat's nine cards for the period. A pick moves a card to its place among its three.
    decks: list[list[Action]]
    #: The persons still face down, top first.
    brown: list[str]
    grey: list[str]
    chance: Chance

    @cached_property
    def outlooks(self) -> dict[int, tuple[Turn, list[Rehearsal]]]:
        """By seat, what `rounds.outlook_of` need not replay. It is neither saved nor copied."""
        return {}
