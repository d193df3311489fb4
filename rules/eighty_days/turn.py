"""A turn from step to step: which moves each phase offers, and what each move does."""

from rules.contract import Event, Move
from rules.eighty_days import event_cards, fares, hands, rounds, row, travel
from rules.eighty_days import moves as m
from rules.eighty_days.events import EventsDiscarded
from rules.eighty_days.moves import Played
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.state import State

_EXTRAS = (m.Buy, m.Switch, m.SendDetective, m.SellElephant, m.Connect, m.Distract)


def legal_moves(position: Position, hand: Hand) -> list[Move]:
    """The current player's. Nobody else ever has one."""
    return _steps(position, hand) + _extras(position, hand)


def is_legal(position: Position, hand: Hand, move: Move) -> bool:
    """As `legal_moves` has it, but listing only the part that the move could be in."""
    if type(move) is m.EndTurn:
        return position.phase == "travel"
    return move in (_extras if isinstance(move, _EXTRAS) else _steps)(position, hand)


def _steps(position: Position, hand: Hand) -> list[Move]:
    """The answers to the phase's own question."""
    match position.phase:
        case "take":
            return row.takes(position)
        case "travel":
            return [*(fares.ways(position, hand) if travel.may_travel(position) else ()), m.EndTurn()]
        case "detective":
            return [*map(m.MoveDetective, row.detective_stops(position)), m.Decline()]
        case "exchange":
            return [*row.exchanges(hand), m.Decline()]
        case "roll":
            return [m.KeepRoll(), m.Reroll()] if position.player.gold else [m.KeepRoll()]
        case "discard":
            return list(dict.fromkeys([*map(m.Discard, hand.cards), *map(m.DiscardEvent, hand.events)]))
        case "over":
            return []


def _extras(position: Position, hand: Hand) -> list[Move]:
    """Purchases, and the event cards that are a move of their own."""
    match position.phase:
        case "discard" | "over":
            return []
        case "roll":
            return event_cards.moves(position, hand)
        case _:
            return row.purchases(position) + event_cards.moves(position, hand)


def perform(state: State, move: Move) -> list[Event]:
    position = state.position
    log: list[Event] = []
    match move:
        case m.Take():
            row.take(state, move, log)
        case m.Travel():
            travel.set_out(state, move, log)
        case m.EndTurn():
            rounds.end_turn(state, log)
        case m.DrawBlind():
            row.draw_blind(state, log)
        case m.MoveDetective(stop):
            row.move_detective(position, stop, log)
            position.phase = "travel"
        case m.Exchange(cards):
            row.exchange(state, cards, log)
        case m.Decline():
            position.phase = "travel"
        case m.Buy(deck):
            row.buy(state, deck, log)
        case m.Reroll():
            travel.reroll(state, log)
        case m.KeepRoll():
            travel.keep_roll(state, log)
        case m.Discard(card):
            hands.discard(state, position.current, (card,), log)
            rounds.check_hand_limit(state, log)
        case m.DiscardEvent(event):
            hands.discard_event(state, position.current, event)
            log.append(EventsDiscarded(position.current, (event,)))
            rounds.check_hand_limit(state, log)
        case _:
            _play_event_card(state, move, log)
    return log


def _play_event_card(state: State, move: Move, log: list[Event]) -> None:
    position = state.position
    match move:
        case m.Switch(first, second, princess):
            event_cards.play(state, Played("switch", princess), log)
            event_cards.switch(position, first, second, log)
        case m.SendDetective(stop, princess):
            event_cards.play(state, Played("detective", princess), log)
            row.move_detective(position, stop, log)
        case m.SellElephant(princess):
            event_cards.play(state, Played("elephant", princess), log)
            hands.gain_gold(position, position.current, log)
        case m.Connect(princess):
            event_cards.play(state, Played("connection", princess), log)
            position.connected = True
        case m.Distract(princess):
            event_cards.play(state, Played("distraction", princess), log)
            rounds.end_turn(state, log, distracted=True)
