"""The action phase: the nine actions and the roles' changes to them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, permutations

from rules.contract import Move
from rules.iberia import decks, hands, pieces, travel
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS, route
from rules.iberia.diseases import actions_to_treat
from rules.iberia.events import Looked, Reordered, Researched
from rules.iberia.moves import (
    BuildHospital,
    BuildRailway,
    Carriage,
    EndTurn,
    Exchange,
    Give,
    Irrigate,
    Look,
    Purify,
    Reorder,
    Research,
    Ship,
    Take,
    Train,
    Treat,
)
from rules.iberia.pending import Acting, Looking
from rules.iberia.phase import GameOver, Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State
from rules.iberia.turn import end_actions

TOKENS_PURIFIED = 2


def rides(position: Position, seat: int) -> Iterable[Move]:
    """By carriage, train or ship."""
    return travel.ways(position, seat, position.players[seat].city, passengers=True)


def railways(position: Position, seat: int) -> Iterator[Move]:
    """On a free solid route from here. Once a turn the Railwayman may lay two in a row."""
    player = position.players[seat]
    if not position.railway_supply:
        return
    double = player.role == "railwayman" and not position.built_double and position.railway_supply > 1
    for city in _free_routes(position, player.city):
        yield BuildRailway(city)
        if double:
            yield from (BuildRailway(city, on) for on in _free_routes(position, city) if on != player.city)


def _free_routes(position: Position, city: str) -> list[str]:
    return [to for to in position.box.solid_neighbours[city] if route(city, to) not in position.railways]


def hospitals(position: Position, seat: int) -> Iterator[Move]:
    """For the card of this city, unless its hospital is here already."""
    player = position.players[seat]
    if player.city in player.hand and player.city not in position.hospitals.values():
        yield BuildHospital()


def treatments(position: Position, seat: int) -> Iterator[Move]:
    """One cube from here. The Rural Doctor may take another from any city of an adjacent region."""
    player = position.players[seat]
    for colour, cities in position.cubes.items():
        if player.city not in cities or actions_to_treat(position, player.city, colour) > position.actions:
            continue
        yield Treat(colour)
        if player.role == "rural_doctor":
            for city in (player.city, *position.box.nearby[player.city]):
                for other, count in position.cubes_in(city).items():
                    if count > 1 or (city, other) != (player.city, colour):
                        yield Treat(colour, (city, other))


def shares(position: Position, seat: int) -> Iterator[Move]:
    """The card of this city, between two players in it. The Politician gives it at any distance."""
    player = position.players[seat]
    companions = position.companions(seat)
    if player.city in player.hand:
        receivers = range(len(position.players)) if player.role == "politician" else companions
        yield from (Give(other) for other in receivers if other != seat)
    else:
        yield from (Take(other) for other in companions if player.city in position.players[other].hand)


def research(position: Position, seat: int) -> Iterator[Move]:
    """At a hospital, for five city cards of its colour."""
    for colour, city in position.hospitals.items():
        if city == position.players[seat].city and colour not in position.researched:
            cards = sorted(position.city_cards(seat, colour))
            yield from map(Research, combinations(cards, CARDS_TO_RESEARCH))


def purifications(position: Position, seat: int) -> Iterator[Move]:
    """An adjacent region, for a card that matches one of its cities or a researched disease."""
    player = position.players[seat]
    box = position.box
    if not position.token_supply:
        return
    cards = [(card, box.cities[card].colour) for card in player.hand if card in box.cities]
    anywhere = COLOURS if player.role == "scientist" else position.researched
    third_token = player.role == "agronomist" and position.token_supply > TOKENS_PURIFIED
    for region in box.regions_at[player.city]:
        colours = box.region_colours[region]
        for card, colour in cards:
            if colour in colours or colour in anywhere:
                if third_token:
                    yield Purify(region, card, extra=True)
                yield Purify(region, card)


def powers(position: Position, seat: int) -> Iterator[Move]:
    """The actions that only one role has."""
    player = position.players[seat]
    if player.role == "agronomist" and position.token_supply:
        yield from map(Irrigate, position.box.regions_at[player.city])
    elif player.role == "scientist" and position.cards_left:
        yield Look()
    elif player.role == "politician":
        if player.city in player.hand:
            discarded = [card for card in position.discards if card in position.box.cities]
            yield from (Exchange(player.city, card) for card in discarded)
        elif player.city in position.discards:
            yield from (Exchange(card, player.city) for card in position.city_cards(seat))


#: Each action, with the kinds of move that it offers.
_ACTIONS: dict[Callable[[Position, int], Iterable[Move]], tuple[type[Move], ...]] = {
    rides: (Carriage, Train, Ship),
    railways: (BuildRailway,),
    hospitals: (BuildHospital,),
    treatments: (Treat,),
    shares: (Give, Take),
    research: (Research,),
    purifications: (Purify,),
    powers: (Irrigate, Look, Exchange),
}
_OFFERING = {kind: action for action, kinds in _ACTIONS.items() for kind in kinds}


class ActionPhase(Phase[Acting]):
    open_to_events = True

    def moves(self, state: State, step: Acting, seat: int) -> list[Move]:
        position = state.position
        moves: list[Move] = []
        if position.actions:
            for action in _ACTIONS:
                moves += action(position, seat)
        moves.append(EndTurn())
        return moves

    def allows(self, state: State, step: Acting, seat: int, move: Move) -> bool:
        if action := _OFFERING.get(type(move)):
            return state.position.actions > 0 and move in action(state.position, seat)
        return isinstance(move, EndTurn)

    def concerned(self, position: Position, step: Acting, move: Move) -> set[int]:
        if isinstance(move, Give | Take):
            return {move.seat}
        if isinstance(move, Train | Ship) and move.passenger is not None:
            return {move.passenger}
        return set()

    def play(self, state: State, step: Acting, seat: int, move: Move, log: Log) -> None:
        position = state.position
        if isinstance(move, EndTurn):
            end_actions(position, log)
        else:
            here = position.players[seat].city
            position.actions -= (
                actions_to_treat(position, here, move.colour) if isinstance(move, Treat) else 1
            )
            _act(position, seat, move, log)


def _act(position: Position, seat: int, move: Move, log: Log) -> None:
    here = position.players[seat].city
    match move:
        case Carriage() | Train() | Ship():
            travel.travel(position, seat, move, seat, log)
        case BuildRailway(city, then):
            pieces.lay_railway(position, seat, route(here, city), log)
            if then:
                position.built_double = True
                pieces.lay_railway(position, seat, route(city, then), log)
        case BuildHospital():
            hands.spend(position, seat, here)
            pieces.place_hospital(position, seat, here, log)
        case Treat(colour, also):
            pieces.remove_cube(position, seat, here, colour, log)
            if also:
                pieces.remove_cube(position, seat, *also, log)
        case Give(receiver):
            hands.give(position, seat, receiver, here, log)
        case Take(giver):
            hands.give(position, giver, seat, here, log)
        case Research(cards):
            _research(position, seat, cards, log)
        case Purify(region, card, extra):
            hands.spend(position, seat, card)
            pieces.place_tokens(position, seat, region, TOKENS_PURIFIED + extra, log, card)
        case Irrigate(region):
            pieces.place_tokens(position, seat, region, 1, log)
        case Exchange(card, discarded):
            hands.recover(position, seat, discarded, log, paid=card)
        case Look():
            position.pending.append(Looking())
            log.append(Looked(seat))


def _research(position: Position, seat: int, cards: tuple[str, ...], log: Log) -> None:
    colour = position.box.cities[cards[0]].colour
    for card in cards:
        hands.spend(position, seat, card)
    position.researched.append(colour)
    log.append(Researched(seat, colour, cards))
    if len(position.researched) == len(COLOURS):
        raise GameOver("researched")


class LookPhase(Phase[Looking]):
    def proceed(self, state: State, step: Looking, log: Log) -> bool:
        # Skipping the stop betrays nothing: the order she leaves is told to the team anyway.
        moves = self.moves(state, step, state.position.current)
        if len(moves) == 1:
            self.play(state, step, state.position.current, moves[0], log)
        return len(moves) == 1

    def moves(self, state: State, step: Looking, seat: int) -> list[Move]:
        return [Reorder(cards) for cards in dict.fromkeys(permutations(decks.top_cards(state)))]

    def play(self, state: State, step: Looking, seat: int, move: Move, log: Log) -> None:
        assert isinstance(move, Reorder)
        position = state.position
        position.pending.pop()
        decks.foresee(position, decks.top_cards(state))
        state.player_deck[: len(move.cards)] = move.cards
        position.foreseen = list(move.cards)
        log.append(Reordered(seat, move.cards))
