"""The engine's positions and moves, as the model has them."""

from collections.abc import Iterable, Mapping
from random import Random

from bot.ai.eighty_days import piles
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.chance import MODULUS
from bot.ai.eighty_days.pace import STRONG, set_pace
from bot.ai.eighty_days.piles import EVENT_CARDS, NONE, TRAVEL_CARDS, Pile
from bot.ai.eighty_days.position import Position, seat_at
from bot.ai.eighty_days.steps import Step
from rules.contract import Move
from rules.eighty_days import fares
from rules.eighty_days import moves as m
from rules.eighty_days import position as engine
from rules.eighty_days.components import Card, EventCard, every
from rules.eighty_days.objections import EVENT_MOVES
from rules.eighty_days.state import State

_PHASES: dict[engine.Phase, int] = {
    "take": p.TAKING,
    "detective": p.PLACING,
    "exchange": p.EXCHANGING,
    "travel": p.TRAVELLING,
    "roll": p.ROLLING,
    "discard": p.DISCARDING,
    "over": p.GAME_OVER,
}
_KINDS: dict[type[Move], int] = {
    m.DrawBlind: s.DRAW_BLIND,
    m.Decline: s.DECLINE,
    m.Reroll: s.REROLL,
    m.KeepRoll: s.KEEP_ROLL,
    m.EndTurn: s.END_TURN,
    m.SellElephant: s.SELL_ELEPHANT,
    m.Connect: s.CONNECT,
    m.Distract: s.DISTRACT,
}


def _cards(cards: Iterable[Card]) -> Pile:
    return piles.pile_of(map(TRAVEL_CARDS.index, cards))


def _events(cards: Iterable[EventCard]) -> Pile:
    return piles.pile_of(EVENT_CARDS.index(card) for card in cards if card in EVENT_CARDS)


def as_seen(view: engine.View) -> Position:
    assert view.seat is not None
    return _position(view.position, {view.seat: view.hand})


def as_dealt(state: State, random: Random) -> Position:
    """With every hand known, and luck of its own."""
    position = _position(state.position, dict(enumerate(state.hands)))
    for generator in (p.ROW_CHANCE, *(seat_at(seat) + p.CHANCE for seat in range(len(state.hands)))):
        position[generator] = random.randrange(1, MODULUS)
    return position


def _position(table: engine.Position, hands: Mapping[int, engine.Hand]) -> Position:
    players = len(table.players)
    position = [0] * seat_at(players)
    position[p.PLAYERS], position[p.CURRENT], position[p.PHASE] = players, table.current, _PHASES[table.phase]
    position[p.ROUND], position[p.LATE] = table.round, int(table.late)
    position[p.MARKER], position[p.MARKER_TAKEN] = table.marker, int(table.marker_taken)
    position[p.TO_PLAY], position[p.ARRIVALS] = sum(1 << seat for seat in table.to_play), len(table.arrivals)
    position[p.DETECTIVE], position[p.SUPPLY] = table.detective, table.gold_supply
    position[p.FREE_BALLOON], position[p.CONNECTED] = int(table.balloon), int(table.connected)
    position[p.LEGS] = table.legs
    position[p.FIXED], position[p.PIPS] = table.roll or (0, 0)
    position[p.TOP] = EVENT_CARDS.index(table.event_discards[-1]) if table.event_discards else NONE
    position[p.ROW : p.SEATS] = [NONE] * (p.SEATS - p.ROW)
    for space, card in enumerate(table.row):
        position[p.ROW + space] = TRAVEL_CARDS.index(card) if card else NONE
    for start, chips in ((p.RED_CHIPS, table.red_chips), (p.BLUE_CHIPS, table.blue_chips)):
        for stop, chip in chips.items():
            position[start + stop] = p.CHIPS.index(chip)

    position[p.DISCARDS] = _cards(
        [*table.discards, *(card for hand in hands.values() for card in hand.discarded)]
    )
    position[p.EVENT_BOX] = _events(table.box.event_deck(players))
    cards, events = position[p.DISCARDS] + _cards(filter(None, table.row)), _events(table.event_discards)
    for seat, player in enumerate(table.players):
        set_pace(position, seat, STRONG)
        at, hand = seat_at(seat), hands.get(seat, engine.Hand(player.seen))
        position[at + p.STOP], position[at + p.DAYS] = player.stop, player.days
        position[at + p.GOLD], position[at + p.SEEN] = player.gold, _cards(player.seen)
        position[at + p.CARDS], position[at + p.EVENTS] = _cards(hand.cards), _events(hand.events)
        position[at + p.UNKNOWN_CARDS] = player.cards - len(hand.cards)
        position[at + p.UNKNOWN_EVENTS] = player.events - len(hand.events)
        position[at + p.ARRIVAL] = table.arrivals.index(seat) if player.home else 0
        cards, events = cards + position[at + p.CARDS], events + position[at + p.EVENTS]
    position[p.DECK] = _cards(every(table.box.travel_cards)) - cards
    position[p.EVENT_DECK] = position[p.EVENT_BOX] - events
    return position


def step_of(move: Move) -> Step:
    match move:
        case m.Take(space, action):
            return s.plain(s.TAKE if action else s.TAKE_CARD_ONLY, space)
        case m.Travel():
            return _way(move)
        case m.MoveDetective(stop):
            return s.plain(s.MOVE_DETECTIVE, stop)
        case m.Buy(deck):
            return s.plain(s.BUY_TRAVEL if deck == "travel" else s.BUY_EVENT, 0)
        case m.Exchange(cards):
            return s.with_cards(s.EXCHANGE, _cards(cards))
        case m.Discard(card):
            return s.with_cards(s.DISCARD, _cards([card]))
        case m.DiscardEvent(event):
            return s.with_event(s.DISCARD, EVENT_CARDS.index(event), 0, 0)
        case m.Switch(first, second, princess):
            return s.with_event(s.SWITCH, _spent("switch", princess), first, second)
        case m.SendDetective(stop, princess):
            return s.with_event(s.SEND_DETECTIVE, _spent("detective", princess), stop, 0)
        case m.SellElephant(princess) | m.Connect(princess) | m.Distract(princess):
            return s.with_event(_KINDS[type(move)], _spent(EVENT_MOVES[type(move)], princess), 0, 0)
        case _:
            return s.plain(_KINDS[type(move)], 0)


def _spent(card: EventCard, princess: bool) -> int:
    return piles.PRINCESS if princess else EVENT_CARDS.index(card)


def _way(way: m.Travel) -> Step:
    days, spent = fares.days(way), [_spent(*played) for played in way.events]
    free = fares.flies(way) and all(played.card != "balloon" for played in way.events)
    kind = s.FLY_FREE if free else s.FLY if days.die else s.TRAVEL
    cards = _cards(ticket.card for ticket in way.tickets)
    return Step(kind, days.fixed, 0, cards, piles.pile_of(spent), spent[-1] if spent else NONE)
