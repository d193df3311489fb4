"""Positions in a few lines. Cards are written "s7 t3 submarine": a ship 7, a train 3 and an event card."""

from collections import Counter
from itertools import count
from typing import NamedTuple

import pytest

from rules import GAMES, IllegalMove
from rules.chance import Chance
from rules.eighty_days import fares
from rules.eighty_days import moves as m
from rules.eighty_days.components import STOPS, Card, components, every
from rules.eighty_days.events import Ticket
from rules.eighty_days.position import Hand, Player, Position
from rules.eighty_days.state import State

GAME = GAMES["80days"]
GOLD, BALLOON, EVENT, DETECTIVE, FIRST, EXCHANGE = range(6)


def card(text):
    return Card({"s": "ship", "t": "train"}[text[0]], int(text[1]))


def cards(text):
    return tuple(card(word) for word in text.split() if word[1].isdigit())


def stop(city):
    return 10 if city == "home" else STOPS.index(city)


class Seat(NamedTuple):
    city: str = "london"
    hand: str = ""
    days: int = 0
    gold: int = 1


seat = Seat


def position(
    *seats,
    players=3,
    row=None,
    detective="brindisi",
    red=None,
    blue=None,
    draws="",
    played="",
    dice=(),
    **more,
):
    """Seat 0 has the marker and is to travel, or to take a card if a row is given.

    Only the chips named are on the board. `draws` are the tops of the decks, and `played` the event discards.
    """
    seats = [*seats, *[Seat()] * (players - len(seats))]
    hands = [
        Hand(tuple(sorted(cards(s.hand))), tuple(sorted(w for w in s.hand.split() if not w[1].isdigit())))
        for s in seats
    ]
    table = Position(
        box=components(),
        players=[
            Player(stop(s.city), s.days, s.gold, len(hand.cards), len(hand.events))
            for s, hand in zip(seats, hands, strict=True)
        ],
        red_chips={stop(city): chip for city, chip in (red or {}).items()},
        blue_chips={stop(city): chip for city, chip in (blue or {}).items()},
        detective=stop(detective),
        row=list(cards(row or "")),
        event_discards=played.split(),
        **{
            "arrivals": [n for n, s in enumerate(seats) if s.city == "home"],
            "to_play": [n for n, s in enumerate(seats) if n and s.city != "home"],
            "phase": "take" if row else "travel",
            "round": 1,
            "turn": 1,
            "marker": 0,
            "current": 0,
        }
        | more,
    )
    travel_deck = _deck(
        every(table.box.travel_cards), [*table.row, *(c for h in hands for c in h.cards)], cards(draws)
    )
    events = [*table.event_discards, *(c for hand in hands for c in hand.events)]
    event_tops = [word for word in draws.split() if not word[1].isdigit()]
    return State(
        table, hands, travel_deck, _deck(table.box.event_deck(len(seats)), events, event_tops), _loaded(dice)
    )


def _deck(whole, elsewhere, top):
    assert not Counter([*elsewhere, *top]) - Counter(whole), "The box has too few of these cards."
    rest = (Counter(whole) - Counter([*elsewhere, *top])).elements()
    return [*sorted(rest, key=lambda card: card not in ("storm", "delay")), *reversed(top)]


def _loaded(dice):
    for seed in count():
        chance = Chance.seeded(seed)
        if all(chance.roll() == pips for pips in dice):
            return Chance.seeded(seed)
    raise AssertionError


def way(tickets="", events=""):
    """Such as way("s7:submarine t3", "submarine"). The Princess as a card is "princess:submarine"."""
    paid = (Ticket(card(word), word.partition(":")[2] or "plain") for word in tickets.split())
    used = (m.Played(word.removeprefix("princess:"), ":" in word) for word in events.split())
    return m.Travel(tuple(sorted(paid)), tuple(used))


def play(state, *moves):
    return [event for move in moves for event in GAME.apply(state, state.position.current, move)]


def offered(state, kind):
    return [move for move in GAME.moves(state, state.position.current) if isinstance(move, kind)]


def fixed_days(state):
    """Of each way to travel, without the die."""
    return sorted(fares.days(move).fixed for move in offered(state, m.Travel))


def refusal(state, move, by=None):
    with pytest.raises(IllegalMove) as refused:
        GAME.apply(state, state.position.current if by is None else by, move)
    return refused.value.reason


def days(state):
    return [player.days for player in state.position.players]


def finish_round(state):
    """Everyone left in it takes the last card of the row, if they must, and stays."""
    number = state.position.round
    while state.position.round == number and GAME.waiting(state):
        play(
            state,
            next(iter([*offered(state, m.EndTurn), *offered(state, m.Decline)]), None)
            or offered(state, m.Take)[-1],
        )
