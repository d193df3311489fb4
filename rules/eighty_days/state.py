"""The whole game, face-down cards included. Only the rules and the host may hold one."""

from msgspec import Struct

from rules.chance import Chance
from rules.eighty_days.components import Card, EventCard
from rules.eighty_days.position import Hand, Position


class State(Struct):
    position: Position
    hands: list[Hand]
    #: Both decks are drawn from the end.
    travel_deck: list[Card]
    event_deck: list[EventCard]
    chance: Chance
