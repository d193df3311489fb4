"""What has changed since a player last looked."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.contract import Event
from rules.eighty_days import events
from rules.eighty_days.components import Action, Card, ChipColour, EventCard, Fare


@dataclass
class News:
    #: The last seat to travel each leg with each fare, which is empty if no card was spent.
    legs: dict[tuple[int, Fare], int] = field(default_factory=dict)
    #: The seats whose pawn, gold or hand has changed.
    moved: set[int] = field(default_factory=set)
    gold: set[int] = field(default_factory=set)
    hands: set[int] = field(default_factory=set)
    #: By seat.
    days: Counter[int] = field(default_factory=Counter)
    #: Who took the chip of each stop and colour.
    chips: dict[tuple[int, ChipColour], int] = field(default_factory=dict)
    detective: bool = False
    marker: bool = False
    #: Who took the card from each space of the present row, and the spaces whose cards were switched.
    taken: dict[Action, int] = field(default_factory=dict)
    switched: set[Action] = field(default_factory=set)
    #: The latest throw, after those that it replaced.
    rolls: list[events.Rolled] = field(default_factory=list)
    #: The latest event card played, or grey card drawn.
    event: EventCard | None = None
    #: The cards that each seat took in the open, and those that the viewer drew.
    picked: Counter[tuple[int, Card]] = field(default_factory=Counter)
    received: Counter[Card | EventCard] = field(default_factory=Counter)


def gather(changes: Iterable[Event]) -> News:
    news = News()
    fare: Fare = ()
    for change in changes:
        match change:
            case events.RoundBegan():
                news.taken, news.switched = {}, set()
            case events.CardTaken(seat=seat, card=card, action=action):
                news.taken[action] = seat
                news.picked[seat, card] += 1
                news.hands.add(seat)
            case events.Switched(first=(_, one), second=(_, other)):
                news.switched |= {one, other}
            case events.GoldGained(seat=seat, coins=coins) if coins:
                news.gold.add(seat)
            case events.Bought(seat=seat):
                news.gold.add(seat)
            case events.Drew() | events.Discarded() | events.EventsDiscarded():
                news.hands.add(change.seat)
            case events.Paid(seat=seat, tickets=tickets):
                news.hands.add(seat)
                fare = tuple(sorted(ticket.card.kind for ticket in tickets))
            case events.Received():
                news.received.update((*change.cards, *change.events))
            case events.EventPlayed() | events.GreyCardDrawn():
                news.event = change.card
                news.hands.add(change.seat)
            case events.MarkerTaken():
                news.marker = True
            case events.DetectiveMoved():
                news.detective = True
            case events.Rolled(seat=seat, again=True):
                news.rolls.append(change)
                news.gold.add(seat)
            case events.Rolled():
                news.rolls = [change]
            case events.Arrived(seat=seat, stop=stop, days=days):
                news.legs[stop - 1, fare] = seat
                fare = ()
                news.moved.add(seat)
                news.days[seat] += days
            case events.DaysLost(seats=seats, days=days):
                news.days.update(dict.fromkeys(seats, days))
            case events.ChipTaken(seat=seat, stop=stop, colour=colour):
                news.chips[stop, colour] = seat
    return news
