"""Chooses the one reason given for a move. `render.eighty_days.motives` words it."""

from collections import Counter

from bot.ai.eighty_days.rivals import rivals_of
from bot.ai.eighty_days.route import route_of
from bot.ai.eighty_days.translation import as_seen
from render.motive import Motive
from rules.contract import Move
from rules.eighty_days import fares
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, HOME, Card, Kind
from rules.eighty_days.position import Hand, Position, View
from rules.eighty_days.travel import chip_ahead, may_travel


def motive_for(view: View, move: Move) -> Motive:
    position = view.position
    match move:
        case m.Take():
            return _for_taking(view, move)
        case m.Travel():
            return _for_travelling(view, move)
        case m.EndTurn():
            return _for_ending(view)
        case m.MoveDetective(stop) | m.SendDetective(stop):
            return _for_placing(view, stop)
        case m.Buy("travel") if may_travel(position) and not fares.ways(position, view.hand):
            return Motive("buy_to_travel", (position.player.stop + 1,))
        case m.Buy(deck):
            return Motive(f"buy_{deck}")
        case m.Decline():
            return Motive("leave_detective" if position.phase == "detective" else "keep_cards")
        case m.KeepRoll() | m.Reroll():
            assert position.roll is not None
            code = "reroll" if move == m.Reroll() else "keep_roll" if position.player.gold else "no_gold"
            return Motive(code, (position.roll.pips,))
        case m.SellElephant():
            return Motive("sell_to_roll" if position.roll else "sell")
        case m.Discard(card):
            return Motive("discard" if _wanted(position, card.kind) else "discard_useless", card)
        case _:
            return Motive(_PLAIN[type(move)])


_PLAIN: dict[type[Move], str] = {
    m.DrawBlind: "draw_blind",
    m.Exchange: "exchange",
    m.Switch: "switch",
    m.Connect: "connect",
    m.Distract: "distract",
    m.DiscardEvent: "discard_event",
}


def _wanted(position: Position, kind: Kind, copies: int = 1) -> bool:
    """Whether any leg ahead takes so many."""
    return any(
        fare.count(kind) >= copies for leg in position.box.legs[position.player.stop :] for fare in leg
    )


def _for_taking(view: View, take: m.Take) -> Motive:
    position, card = view.position, view.position.row[take.space]
    assert card is not None
    if not take.action:
        return Motive("take_no_event")
    action = ACTIONS[take.space]
    if view.hand.cards.count(card) == 1 and _wanted(position, card.kind, 2):
        return Motive("take_pair", card)
    ways = fares.ways(position, Hand(tuple(sorted((*view.hand.cards, card))), view.hand.events))
    if ways and not fares.ways(position, view.hand):
        return Motive("take_to_travel", (*card, position.player.stop + 1))
    if action == "balloon" and any(way.tickets for way in ways):
        return Motive("take_balloon")
    if _wanted(position, card.kind) and _fastest(position, card):
        return Motive("take_fastest", card)
    if action != "balloon" and (action != "gold" or position.gold_supply):
        return Motive(f"take_{action}")
    return Motive("take_for_later", card) if _wanted(position, card.kind) else Motive("take_any")


def _fastest(position: Position, card: Card) -> bool:
    alike = [other.days for other in position.row if other and other.kind == card.kind]
    return card.days == min(alike) < max(alike)


def _for_travelling(view: View, way: m.Travel) -> Motive:
    position, days = view.position, fares.days(way)
    stop = position.player.stop + 1
    if stop == HOME:
        return Motive("go_home", (position.player.days + days.fewest, position.player.days + days.most))
    ways = fares.ways(position, view.hand)
    quicker = [other for other in ways if fares.days(other).average < days.average]
    if any(_spent(other) - _spent(way) for other in quicker):
        return Motive("go_thriftily", (stop,))
    if quicker and not days.die:
        return Motive("go_surely", (stop,))
    if not quicker and any(fares.days(other).average > days.average for other in ways):
        return Motive("go_quickest_on_average" if days.die else "go_quickest", (stop,))
    return Motive("go_for_chip" if chip_ahead(position) else "go", (stop,))


def _spent(way: m.Travel) -> Counter[object]:
    return Counter([*(ticket.card for ticket in way.tickets), *way.events])


def _for_ending(view: View) -> Motive:
    position = view.position
    stop = position.player.stop + 1
    if not may_travel(position):
        return Motive("done")
    if not (ways := fares.ways(position, view.hand)):
        return Motive("cannot_pay", (stop,))
    if stop == position.detective:
        return Motive("avoid_detective", (stop,))
    return Motive("stay_for_cards" if any(way.tickets for way in ways) else "stay", (stop,))


def _for_placing(view: View, stop: int) -> Motive:
    position = view.position
    threats = [rival.seat for rival in rivals_of(route_of(position.box.legs), as_seen(view))]
    for code, theirs in (("block", stop - 1), ("shadow", stop)):
        if rivals := [rival for rival in threats if position.players[rival].stop == theirs]:
            return Motive(code, (rivals[0], stop))
    own = position.player.stop
    if position.detective in (own, own + 1) and stop not in (own, own + 1):
        return Motive("shake_off")
    return Motive("move_detective", (stop,))
