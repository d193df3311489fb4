"""The first two steps of a turn, taking a card and its action, and buying more."""

from itertools import combinations

from rules.contract import Event, Move
from rules.eighty_days import events as e
from rules.eighty_days import hands
from rules.eighty_days import moves as m
from rules.eighty_days.components import ABROAD, ACTIONS, CARD_PRICE, MOST_EXCHANGED, Card, Deck
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.state import State

#: These happen as the card is taken. The others can be passed over afterwards.
_AT_ONCE = ("gold", "event", "first")


def forbidden(position: Position, space: int) -> bool:
    """Whoever has the start marker may not take the card that would keep it."""
    return ACTIONS[space] == "first" and position.marker == position.current


def takes(position: Position) -> list[Move]:
    moves: list[Move] = []
    card_only: list[Move] = []
    for space, card in enumerate(position.row):
        if card and not forbidden(position, space):
            moves.append(m.Take(space))
            if ACTIONS[space] in _AT_ONCE:
                card_only.append(m.Take(space, action=False))
    if len(position.players) == 6 and position.cards_to_draw:
        moves.append(m.DrawBlind())
    return moves + card_only


def take(state: State, move: m.Take, log: list[Event]) -> None:
    position = state.position
    seat, card, action = position.current, position.row[move.space], ACTIONS[move.space]
    assert card is not None
    position.row[move.space] = None
    hands.add_cards(state, seat, [card])
    position.player.seen = tuple(sorted((*position.player.seen, card)))
    position.phase = "travel"
    log.append(e.CardTaken(seat, card, action))
    if not move.action:
        return
    match action:
        case "gold":
            hands.gain_gold(position, seat, log)
        case "balloon":
            position.balloon = True
        case "event":
            hands.draw(state, seat, "event", log)
        case "first":
            position.marker, position.marker_taken = seat, True
            log.append(e.MarkerTaken(seat))
        case "detective" | "exchange":
            position.phase = action


def draw_blind(state: State, log: list[Event]) -> None:
    hands.draw(state, state.position.current, "travel", log)
    state.position.phase = "travel"


def detective_stops(position: Position) -> list[int]:
    return [stop for stop in ABROAD if stop != position.detective]


def move_detective(position: Position, stop: int, log: list[Event]) -> None:
    log.append(e.DetectiveMoved(position.current, position.detective, stop))
    position.detective = stop


def exchanges(hand: Hand) -> list[Move]:
    sets = (cards for size in range(1, MOST_EXCHANGED + 1) for cards in combinations(hand.cards, size))
    return [m.Exchange(cards) for cards in dict.fromkeys(sets)]


def exchange(state: State, cards: tuple[Card, ...], log: list[Event]) -> None:
    hands.discard(state, state.position.current, cards, log)
    hands.draw_travel_cards(state, state.position.current, len(cards), log)
    state.position.phase = "travel"


def purchases(position: Position) -> list[Move]:
    if position.player.gold < CARD_PRICE:
        return []
    return [m.Buy("travel"), m.Buy("event")] if position.cards_to_draw else [m.Buy("event")]


def buy(state: State, deck: Deck, log: list[Event]) -> None:
    position = state.position
    position.player.gold -= CARD_PRICE
    log.append(e.Bought(position.current, deck))
    hands.draw(state, position.current, deck, log)
