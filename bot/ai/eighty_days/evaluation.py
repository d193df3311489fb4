"""Evaluates each move by a search of the rest of the turn, in days still to go."""

from functools import cached_property, lru_cache
from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.eighty_days.rivals import Rivals
from bot.ai.eighty_days.route_cost import RouteCost
from rules.contract import Move
from rules.eighty_days import fares, turn
from rules.eighty_days import moves as m
from rules.eighty_days.components import (
    ABROAD,
    ACTIONS,
    CARD_PRICE,
    DETECTIVE_DAYS,
    HOME,
    OVERLAND,
    Action,
    Card,
    Chip,
    EventCard,
)
from rules.eighty_days.events import Ticket
from rules.eighty_days.hands import without
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.travel import chip_at

#: About how often the next event card is grey, and takes the held ones with it.
_GREY_ODDS = 0.17
_NOWHERE = -1
#: These lose nothing by waiting until the card is taken and its action done.
_CAN_WAIT = (m.Buy, m.SendDetective, m.Connect, m.SellElephant)


class Node(Struct, frozen=True):
    """The player at one point in the search of a turn."""

    stop: int
    cards: tuple[Card, ...]
    events: tuple[EventCard, ...]
    gold: int
    balloon: bool
    #: How many more may be travelled in this turn.
    legs: int
    detective: int
    #: The top event discard, which the Princess would copy.
    top: EventCard | None


class Evaluator:
    """For the current player, whose hand this is. It reads nothing but what that seat can see."""

    def __init__(self, position: Position, hand: Hand, route: RouteCost) -> None:
        self._position, self._hand, self._route, self._weights = position, hand, route, route.weights
        self.rivals = Rivals(position, position.current, route, position.to_play)
        player, legs = position.player, 1 + position.connected - position.legs
        top = position.event_discards[-1] if position.event_discards else None
        self.now = Node(
            player.stop, hand.cards, hand.events, player.gold, position.balloon, legs, position.detective, top
        )
        #: The ends of the turn that have been evaluated.
        self.steps = 0
        self._chips: dict[int, Chip | None] = {}

    def ranked(self) -> list[tuple[float, Move]]:
        """The legal moves that are not pruned, with their days, the best first."""
        moves = [move for move in turn.legal_moves(self._position, self._hand) if self._is_candidate(move)]
        if len(moves) == 1:
            return [(0, moves[0])]
        return sorted([(self._days(move), move) for move in moves], key=lambda rated: rated[0])

    def _is_candidate(self, move: Move) -> bool:
        if isinstance(move, m.Take):
            return move.action or (ACTIONS[move.space] == "event" and bool(self.now.events))
        if isinstance(move, m.Travel):
            return not _wasteful(move)
        if (roll := self._position.roll) and isinstance(move, m.Reroll | m.SellElephant):
            return roll.pips > 1 and (move == m.Reroll() or not self.now.gold)
        return self._position.phase == "travel" or not isinstance(move, _CAN_WAIT)

    def _days(self, move: Move) -> float:
        now, row = self.now, self._position.row
        match move:
            case m.Take(space, action):
                return self._after_taking(now, row[space], ACTIONS[space] if action else None)
            case m.Travel():
                return self._by_way(now, move)
            case m.EndTurn():
                return self._leaf_days(now) + DETECTIVE_DAYS * (now.stop == now.detective)
            case m.Distract(princess):
                return self._leaf_days(_having_played(now, "distraction", princess))
            case m.Buy("event"):
                return self._best(replace(now, gold=now.gold - CARD_PRICE)) - self._event_draw(now)
            case m.Buy():
                return self._after_drawing(replace(now, gold=now.gold - CARD_PRICE))
            case m.DrawBlind():
                return self._after_drawing(now)
            case m.MoveDetective(stop):
                return self._after_placing(now, stop)
            case m.SendDetective(stop, princess):
                return self._after_placing(_having_played(now, "detective", princess), stop)
            case m.Exchange(cards):
                kept = without(now.cards, cards)
                return self._best(replace(now, cards=kept)) - len(cards) * self._route.fresh_card(
                    now.stop, kept
                )
            case m.Switch(first, second, princess):
                return self._after_switching(_having_played(now, "switch", princess), first, second)
            case m.Connect(princess):
                return self._best(replace(_having_played(now, "connection", princess), legs=now.legs + 1))
            case m.SellElephant(princess):
                sold = replace(_having_played(now, "elephant", princess), gold=now.gold + 1)
                return self._rolling_again(sold) if self._position.roll else self._best(sold)
            case m.Reroll():
                return self._rolling_again(now)
            case m.KeepRoll():
                assert self._position.roll is not None
                return self._position.roll.pips - self._holdings_worth(now.stop + 1, now.events, now.gold)
            case m.Discard(card):
                return self._leaf_days(replace(now, cards=without(now.cards, [card])))
            case m.DiscardEvent(event):
                return self._leaf_days(replace(now, events=without(now.events, [event])))
            case _:
                return self._best(now)

    def ways(self, node: Node) -> list[m.Travel]:
        if node.stop == HOME or (node.stop == OVERLAND != self.now.stop):
            return []
        routes, top = self._position.box.legs[node.stop], node.top if "princess" in node.events else None
        return fares.ways_to_pay(routes, node.cards, node.events, top, balloon=node.balloon)

    def _best(self, node: Node) -> float:
        """The fewest days among staying and every way to travel."""
        days = self._leaf_days(node)
        if node.stop == node.detective:
            excused = "distraction" in node.events
            days += min(self._weights.distraction, DETECTIVE_DAYS) if excused else DETECTIVE_DAYS
        for way in self.ways(node) if node.legs else ():
            if not _wasteful(way):
                days = min(days, self._by_way(node, way))
        return days

    def _leaf_days(self, node: Node) -> float:
        self.steps += 1
        stop = node.stop
        if stop == HOME:
            return -self._route.gold(stop, node.gold)
        days, turns = self._route.cost_to_go(stop, node.cards, node.events)
        blocked = self._weights.blocked * (node.detective == stop + 1)
        return days + self.rivals.cost(turns) + blocked - self._route.gold(stop, node.gold)

    def _by_way(self, node: Node, way: m.Travel) -> float:
        for played in way.events:
            node = _having_played(node, played.card, played.princess)
        stop, (fixed, die) = node.stop + 1, fares.days(way)
        cards = without(node.cards, [ticket.card for ticket in way.tickets])
        balloon = node.balloon and not fares.flies(way)
        there = replace(node, stop=stop, cards=cards, balloon=balloon, legs=node.legs - 1)
        return (
            fixed + (self._route.die(stop, node.gold) if die else 0) - self._chip(there) + self._best(there)
        )

    def _chip(self, there: Node) -> float:
        if there.stop not in self._chips:
            colour = chip_at(self._position, there.stop)
            self._chips[there.stop] = self._position.chips(colour)[there.stop] if colour else None
        match self._chips[there.stop]:
            case None:
                return 0
            case "gold" if not self._coin_left(there):
                return 0
            case "gold":
                worth = self._route.gold(there.stop, there.gold + 1) - self._route.gold(
                    there.stop, there.gold
                )
                worth += self._card_paid_for(there)
            case "event":
                worth = self._event_draw(there)
            case "travel":
                worth = self._weights.unseen_card
            case "delay":
                worth = 1
        return worth * self._weights.chip

    def _coin_left(self, node: Node) -> bool:
        return self._position.gold_supply + self.now.gold - node.gold > 0

    def _card_paid_for(self, node: Node) -> float:
        """The extra worth of one more coin, if it makes up the price of a card."""
        return self._weights.second_coin * ((node.gold + 1) % CARD_PRICE == 0)

    def _event_draw(self, node: Node) -> float:
        at_risk = self._route.events(node.stop, node.events)
        return self._weights.unseen_event * self._route.fading[node.stop] - _GREY_ODDS * at_risk

    def _after_taking(self, node: Node, card: Card | None, action: Action | None) -> float:
        assert card is not None
        node = holding(node, card)
        match action:
            case "gold" if self._coin_left(node):
                return self._best(replace(node, gold=node.gold + 1)) - self._card_paid_for(node)
            case "balloon":
                return self._best(replace(node, balloon=True))
            case "event":
                return self._best(node) - self._event_draw(node) - self._weights.event_space
            case "detective":
                gain = (
                    max([self._detective_values[stop] for stop in ABROAD])
                    - self._detective_values[node.detective]
                )
                return self._best(replace(node, detective=_NOWHERE)) - gain - self._weights.detective_space
            case "first":
                return self._best(node) - self._weights.marker * self._places_gained()
            case "exchange":
                return self._best(node) - self._weights.exchange
            case "gold" | None:
                return self._best(node)

    def _places_gained(self) -> int:
        """The travellers who would go before this one next round, if the marker only passed on."""
        position, seats = self._position, len(self._position.players)
        between = range(position.marker + 1, position.marker + (position.current - position.marker) % seats)
        return sum([not position.players[seat % seats].home for seat in between])

    def _after_drawing(self, node: Node) -> float:
        days = sum([odds * self._best(holding(node, card)) for card, odds in self._route.draws])
        return days - self._weights.draw_bonus

    def _after_switching(self, node: Node, first: int, second: int) -> float:
        row, keeps_marker = self._position.row, self._position.marker == self._position.current
        return min(
            self._after_taking(node, row[origin], ACTIONS[space])
            for origin, space in ((first, second), (second, first))
            if not (keeps_marker and ACTIONS[space] == "first")
        )

    @cached_property
    def _detective_values(self) -> list[float]:
        return self.rivals.detective_values()

    def _after_placing(self, node: Node, stop: int) -> float:
        gain = self._detective_values[stop] - self._detective_values[node.detective]
        return self._best(replace(node, detective=stop)) - gain

    def _rolling_again(self, node: Node) -> float:
        stop, gold = node.stop + 1, node.gold - 1
        return self._route.die(stop, gold) - self._holdings_worth(stop, node.events, gold)

    def _holdings_worth(self, stop: int, events: tuple[EventCard, ...], gold: int) -> float:
        return self._route.events(stop, events) + self._route.gold(stop, gold)


@lru_cache(maxsize=4096)
def _wasteful(way: m.Travel) -> bool:
    """Whether the same cards would be quicker with their effects shared out otherwise, or with none."""
    cards, days = [ticket.card for ticket in way.tickets], fares.days(way)
    if cards and way.events and fares.days(m.Travel(tuple(map(Ticket, cards)))).fixed <= days.fewest:
        return True
    others = (tuple(map(Ticket, cards, effects)) for effects in permutations(e for _, e in way.tickets))
    return any(
        fares.days(m.Travel(tickets, way.events)).fixed < days.fixed
        for tickets in others
        if all(effect in fares.EFFECTS[card.kind] for card, effect in tickets)
    )


def holding(node: Node, card: Card) -> Node:
    return replace(node, cards=tuple(sorted((*node.cards, card))))


def _having_played(node: Node, card: EventCard, princess: bool) -> Node:
    spent = "princess" if princess else card
    return replace(node, events=without(node.events, [spent]), top=spent)
