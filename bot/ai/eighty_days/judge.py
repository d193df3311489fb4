"""The days that each move leaves to go, if the rest of the turn is played well."""

from functools import cached_property, lru_cache
from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.eighty_days.race import Race
from bot.ai.eighty_days.route import Route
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
from rules.eighty_days.event_cards import copyable
from rules.eighty_days.events import Ticket
from rules.eighty_days.hands import without
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.travel import chip_at

#: About how often the next event card is grey, and takes the held ones with it.
_GREY_ODDS = 0.17
_NOWHERE = -1
#: These lose nothing by waiting until the card is taken and its action done.
_CAN_WAIT = (m.Buy, m.SendDetective, m.Connect, m.SellElephant)


class Means(Struct, frozen=True):
    """The player at some point of a turn that is only being thought about."""

    stop: int
    cards: tuple[Card, ...]
    events: tuple[EventCard, ...]
    gold: int
    balloon: bool
    #: How many more may be travelled in this turn.
    legs: int
    detective: int


class Judge:
    """For the current player, whose hand this is. It reads nothing but what that seat can see."""

    def __init__(self, position: Position, hand: Hand, route: Route) -> None:
        self._position, self._hand, self._route, self._weights = position, hand, route, route.weights
        self.race = Race(position, position.current, route, position.to_play)
        player, legs = position.player, 1 + position.connected - position.legs
        self.now = Means(
            player.stop, hand.cards, hand.events, player.gold, position.balloon, legs, position.detective
        )
        #: The ends of the turn that have been weighed.
        self.steps = 0
        self._chips: dict[int, Chip | None] = {}

    def ranked(self) -> list[tuple[float, Move]]:
        """The legal moves worth a thought, with their days, the best first."""
        moves = [move for move in turn.legal_moves(self._position, self._hand) if self._worth_a_thought(move)]
        if len(moves) == 1:
            return [(0, moves[0])]
        return sorted([(self._days(move), move) for move in moves], key=lambda rated: rated[0])

    def _worth_a_thought(self, move: Move) -> bool:
        if isinstance(move, m.Take):
            return move.action or (ACTIONS[move.space] == "event" and self._event_draw(self.now) < 0)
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
                return self._at_rest(now) + DETECTIVE_DAYS * (now.stop == now.detective)
            case m.Distract(princess):
                return self._at_rest(_having_played(now, "distraction", princess))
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
                return self._position.roll.pips - self._purse(now.stop + 1, now.events, now.gold)
            case m.Discard(card):
                return self._at_rest(replace(now, cards=without(now.cards, [card])))
            case m.DiscardEvent(event):
                return self._at_rest(replace(now, events=without(now.events, [event])))
            case _:
                return self._best(now)

    def ways(self, means: Means) -> list[m.Travel]:
        if means.stop == HOME or (means.stop == OVERLAND != self.now.stop):
            return []
        routes, top = self._position.box.legs[means.stop], copyable(self._position, means.events)
        return fares.ways_to_pay(routes, means.cards, means.events, top, balloon=means.balloon)

    def _best(self, means: Means) -> float:
        """Of staying and every way to travel."""
        days = self._at_rest(means)
        if means.stop == means.detective:
            excused = "distraction" in means.events
            days += min(self._weights.distraction, DETECTIVE_DAYS) if excused else DETECTIVE_DAYS
        for way in self.ways(means) if means.legs else ():
            if not _wasteful(way):
                days = min(days, self._by_way(means, way))
        return days

    def _at_rest(self, means: Means) -> float:
        self.steps += 1
        stop = means.stop
        if stop == HOME:
            return -self._route.gold(stop, means.gold)
        days, turns = self._route.outlook(stop, means.cards, means.events)
        blocked = self._weights.blocked * (means.detective == stop + 1)
        return days + self.race.cost(turns) + blocked - self._route.gold(stop, means.gold)

    def _by_way(self, means: Means, way: m.Travel) -> float:
        stop, events = means.stop + 1, means.events
        fixed, die = fares.days(way)
        if way.events:
            events = without(
                events, ["princess" if played.princess else played.card for played in way.events]
            )
        cards = without(means.cards, [ticket.card for ticket in way.tickets])
        there = Means(
            stop, cards, events, means.gold, means.balloon and not die, means.legs - 1, means.detective
        )
        return (
            fixed + (self._route.die(stop, means.gold) if die else 0) - self._chip(there) + self._best(there)
        )

    def _chip(self, there: Means) -> float:
        if there.stop not in self._chips:
            colour = chip_at(self._position, there.stop)
            self._chips[there.stop] = self._position.chips(colour)[there.stop] if colour else None
        match self._chips[there.stop]:
            case None:
                return 0
            case "gold":
                worth = self._route.gold(there.stop, there.gold + 1) - self._route.gold(
                    there.stop, there.gold
                )
            case "event":
                worth = self._event_draw(there)
            case "travel":
                worth = self._weights.unseen_card
            case "delay":
                worth = 1
        return worth * self._weights.chip

    def _event_draw(self, means: Means) -> float:
        at_risk = self._route.events(means.stop, means.events)
        return self._weights.unseen_event * self._route.fading[means.stop] - _GREY_ODDS * at_risk

    def _after_taking(self, means: Means, card: Card | None, action: Action | None) -> float:
        assert card is not None
        means = holding(means, card)
        match action:
            case "gold":
                return self._best(replace(means, gold=means.gold + 1))
            case "balloon":
                return self._best(replace(means, balloon=True))
            case "event":
                return self._best(means) - self._event_draw(means)
            case "detective":
                gain = max([self._hindrance[stop] for stop in ABROAD]) - self._hindrance[means.detective]
                return self._best(replace(means, detective=_NOWHERE)) - gain
            case "first":
                return self._best(means) - self._weights.marker * self._places_gained()
            case "exchange":
                return self._best(means) - self._weights.exchange
            case None:
                return self._best(means)

    def _places_gained(self) -> int:
        position = self._position
        return (position.current - position.marker - 1) % len(position.players)

    def _after_drawing(self, means: Means) -> float:
        days = sum([odds * self._best(holding(means, card)) for card, odds in self._route.draws])
        return days - self._weights.luck

    def _after_switching(self, means: Means, first: int, second: int) -> float:
        row, keeps_marker = self._position.row, self._position.marker == self._position.current
        return min(
            self._after_taking(means, row[origin], ACTIONS[space])
            for origin, space in ((first, second), (second, first))
            if not (keeps_marker and ACTIONS[space] == "first")
        )

    @cached_property
    def _hindrance(self) -> list[float]:
        return self.race.hindrance()

    def _after_placing(self, means: Means, stop: int) -> float:
        gain = self._hindrance[stop] - self._hindrance[means.detective]
        return self._best(replace(means, detective=stop)) - gain

    def _rolling_again(self, means: Means) -> float:
        stop, gold = means.stop + 1, means.gold - 1
        return self._route.die(stop, gold) - self._purse(stop, means.events, gold)

    def _purse(self, stop: int, events: tuple[EventCard, ...], gold: int) -> float:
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


def holding(means: Means, card: Card) -> Means:
    return replace(means, cards=tuple(sorted((*means.cards, card))))


def _having_played(means: Means, card: EventCard, princess: bool) -> Means:
    return replace(means, events=without(means.events, ["princess" if princess else card]))
