"""Which rule an illegal move breaks. The list of legal moves decides; this only explains."""

from typing import Literal

from rules.contract import Move
from rules.eighty_days import event_cards, row, travel
from rules.eighty_days import moves as m
from rules.eighty_days.components import CARD_PRICE, OVERLAND, EventCard
from rules.eighty_days.position import Hand, Phase, Position

Reason = Literal[
    "game_over",
    "not_your_turn",
    "take_first",
    "action_first",
    "roll_first",
    "discard_first",
    "already_taken",
    "no_card_there",
    "marker_holder",
    "blind_needs_six",
    "already_travelled",
    "cannot_pay",
    "event_does_not_fit",
    "one_balloon",
    "overland",
    "buy_needs_gold",
    "reroll_needs_gold",
    "no_cards_left",
    "no_gold_left",
    "event_not_held",
    "switch_too_late",
    "detective_must_move",
    "no_connection",
    "no_detective_here",
    "not_on_offer",
]

_FIRST: dict[Phase, Reason] = {
    "take": "take_first",
    "detective": "action_first",
    "exchange": "action_first",
    "roll": "roll_first",
    "discard": "discard_first",
}
#: The card that each of these moves plays.
EVENT_MOVES: dict[type[Move], EventCard] = {
    m.Switch: "switch",
    m.SendDetective: "detective",
    m.SellElephant: "elephant",
    m.Connect: "connection",
    m.Distract: "distraction",
}


def objection(position: Position, hand: Hand, seat: int, move: Move) -> Reason:
    """`hand` is the seat's own."""
    if position.phase == "over":
        return "game_over"
    if seat != position.current:
        return "not_your_turn"
    if position.phase == "discard" and not isinstance(move, m.Discard | m.DiscardEvent):
        return "discard_first"
    first = _FIRST.get(position.phase)
    match move:
        case m.Take() | m.DrawBlind():
            return _to_taking(position, move)
        case m.Travel() if not first:
            if not travel.may_travel(position):
                return "already_travelled"
            return "overland" if position.player.stop == OVERLAND else "cannot_pay"
        case m.Travel() | m.EndTurn() if first:
            return first
        case m.Buy() if position.phase == "roll":
            return "roll_first"
        case m.Buy():
            return "buy_needs_gold" if position.player.gold < CARD_PRICE else "no_cards_left"
        case m.Reroll() if position.phase == "roll":
            return "reroll_needs_gold"
        case m.MoveDetective() if position.phase == "detective":
            return "detective_must_move"
        case m.Switch() | m.SendDetective() | m.SellElephant() | m.Connect() | m.Distract():
            card = EVENT_MOVES[type(move)]
            if (m.Played(card, move.princess),) not in event_cards.plays(position, hand, [card]):
                return "event_not_held"
            return to_event_card(position, card)
    return "not_on_offer"


def _to_taking(position: Position, move: Move) -> Reason:
    if position.phase != "take":
        return "already_taken"
    if not isinstance(move, m.Take):
        return "no_cards_left" if len(position.players) == 6 else "blind_needs_six"
    if move.space not in range(len(position.row)) or not position.row[move.space]:
        return "no_card_there"
    return "marker_holder" if row.forbidden(position, move.space) else "not_on_offer"


def to_event_card(position: Position, card: EventCard) -> Reason:
    """Why the current player, who holds the card, cannot play it now."""
    match card:
        case _ if position.phase == "discard":
            return "discard_first"
        case "switch":
            return "no_card_there" if position.phase == "take" else "switch_too_late"
        case "detective":
            return "detective_must_move"
        case "elephant":
            return "no_gold_left"
        case "connection" if not event_cards.can_connect(position):
            return "no_connection"
        case _ if position.phase in _FIRST:
            return _FIRST[position.phase]
        case "distraction":
            return "no_detective_here"
        case _ if not travel.may_travel(position):
            return "already_travelled"
        case _ if position.player.stop == OVERLAND:
            return "overland"
    return "one_balloon" if card == "balloon" and position.balloon else "event_does_not_fit"
