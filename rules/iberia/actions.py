"""The action phase: the nine actions and the roles' changes to them."""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations

from rules.contract import Move
from rules.iberia import decks, hands, pieces, travel
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS, Colour, route
from rules.iberia.diseases import actions_to_treat, affordable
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


def railways(position: Position, seat: int, here: str) -> Sequence[Move]:
    """On a free solid route from here. Once a turn the Railwayman may lay two in a row."""
    supply = position.railway_supply
    if not supply:
        return ()
    double = position.players[seat].role == "railwayman" and not position.built_double and supply > 1
    solid, laid = position.box.solid_neighbours, travel.tracks(position)
    moves = []
    for city in solid[here]:
        if city not in laid.get(here, ()):
            moves.append(BuildRailway(city))
            for then in solid[city] if double else ():
                if then != here and then not in laid.get(city, ()):
                    moves.append(BuildRailway(city, then))
    return moves


def hospitals(position: Position, seat: int, here: str) -> Sequence[Move]:
    """For the card of this city, unless its hospital is here already."""
    held = here in position.players[seat].hand
    return [BuildHospital()] if held and here not in position.hospitals.values() else ()


def treatments(position: Position, seat: int, here: str) -> Sequence[Move]:
    """One cube from here. The Rural Doctor may take another from any city of an adjacent region."""
    moves = []
    for colour, cities in position.cubes.items():
        if here in cities:
            moves.append(Treat(colour))
            if position.players[seat].role == "rural_doctor":
                moves += second_cubes(position, here, colour)
    return affordable(position, here, moves) if position.diseases else moves


def second_cubes(position: Position, here: str, colour: Colour) -> list[Treat]:
    """The Rural Doctor's treatments that begin with this colour, whatever they cost."""
    return [
        Treat(colour, (city, other))
        for city in (here, *position.box.nearby[here])
        for other, cities in position.cubes.items()
        if city in cities and (cities[city] > 1 or (city, other) != (here, colour))
    ]


def shares(position: Position, seat: int, here: str) -> Sequence[Move]:
    """The card of this city, between two players in it. The Politician gives it at any distance."""
    player = position.players[seat]
    if here in player.hand:
        receivers = range(len(position.players)) if player.role == "politician" else position.companions(seat)
        return [Give(other) for other in receivers if other != seat]
    for other in position.players:
        if other.city == here and here in other.hand:
            return [Take(position.holder(here))]
    return ()


def research(position: Position, seat: int, here: str) -> Sequence[Move]:
    """At a hospital, for five city cards of its colour."""
    for colour, city in position.hospitals.items():
        if city == here and colour not in position.researched:
            cards = sorted(position.city_cards(seat, colour))
            return [*map(Research, combinations(cards, CARDS_TO_RESEARCH))]
    return ()


def purifications(position: Position, seat: int, here: str) -> Sequence[Move]:
    """An adjacent region, for a card that matches one of its cities or a researched disease."""
    player = position.players[seat]
    if not position.token_supply:
        return ()
    box, moves = position.box, []
    anywhere = COLOURS if player.role == "scientist" else position.researched
    third_token = player.role == "agronomist" and position.token_supply > TOKENS_PURIFIED
    for region in box.regions_at[here]:
        colours = box.region_colours[region]
        for card in player.hand:
            city = box.cities.get(card)
            if city and (city.colour in colours or city.colour in anywhere):
                if third_token:
                    moves.append(Purify(region, card, extra=True))
                moves.append(Purify(region, card))
    return moves


def powers(position: Position, seat: int, here: str) -> Sequence[Move]:
    """The actions that only one role has."""
    player = position.players[seat]
    if player.role == "agronomist" and position.token_supply:
        return [*map(Irrigate, position.box.regions_at[here])]
    if player.role == "scientist" and (position.piles or position.foreseen):
        return [Look()]
    return _exchanges(position, seat, here) if player.role == "politician" else ()


def _exchanges(position: Position, seat: int, here: str) -> Sequence[Move]:
    """A city card in hand for one in the discards. One of the two is this city's."""
    if here in position.players[seat].hand:
        return [Exchange(here, card) for card in position.discards if card in position.box.cities]
    if here in position.discards:
        return [Exchange(card, here) for card in position.city_cards(seat)]
    return ()


#: The action that offers each kind of move.
_OFFERING: dict[type[Move], Callable[[Position, int, str], Sequence[Move]]] = {
    Carriage: travel.carriages,
    Train: travel.trains,
    Ship: travel.ships,
    BuildRailway: railways,
    BuildHospital: hospitals,
    Treat: treatments,
    Give: shares,
    Take: shares,
    Research: research,
    Purify: purifications,
    Irrigate: powers,
    Look: powers,
    Exchange: powers,
}


class ActionPhase(Phase[Acting]):
    open_to_events = True

    def moves(self, state: State, step: Acting, seat: int) -> list[Move]:
        position = state.position
        if not position.actions:
            return [EndTurn()]
        here = position.players[seat].city
        return [
            *travel.carriages(position, seat, here),
            *travel.trains(position, seat, here),
            *travel.ships(position, seat, here),
            *railways(position, seat, here),
            *hospitals(position, seat, here),
            *treatments(position, seat, here),
            *shares(position, seat, here),
            *research(position, seat, here),
            *purifications(position, seat, here),
            *powers(position, seat, here),
            EndTurn(),
        ]

    def allows(self, state: State, step: Acting, seat: int, move: Move) -> bool:
        if action := _OFFERING.get(type(move)):
            position = state.position
            return position.actions > 0 and move in action(position, seat, position.players[seat].city)
        return type(move) is EndTurn

    def concerned(self, position: Position, step: Acting, move: Move) -> set[int]:
        if isinstance(move, Give | Take):
            return {move.seat}
        if isinstance(move, Train | Ship) and move.passenger is not None:
            return {move.passenger}
        return set()

    def play(self, state: State, step: Acting, seat: int, move: Move, log: Log) -> None:
        position = state.position
        if type(move) is EndTurn:
            end_actions(position, log)
        else:
            here = position.players[seat].city
            position.actions -= actions_to_treat(position, here, move) if type(move) is Treat else 1
            _act(position, seat, move, log)


def _act(position: Position, seat: int, move: Move, log: Log) -> None:
    # Not `match`: each class pattern that fails costs five times as much as one of these tests.
    here = position.players[seat].city
    if type(move) is Carriage or type(move) is Train or type(move) is Ship:
        travel.travel(position, seat, move, seat, log)
    elif type(move) is BuildRailway:
        pieces.lay_railway(position, seat, route(here, move.city), log)
        if move.then:
            position.built_double = True
            pieces.lay_railway(position, seat, route(move.city, move.then), log)
    elif type(move) is BuildHospital:
        hands.spend(position, seat, here)
        pieces.place_hospital(position, seat, here, log)
    elif type(move) is Treat:
        pieces.remove_cube(position, seat, here, move.colour, log)
        if move.also:
            pieces.remove_cube(position, seat, *move.also, log)
    elif type(move) is Give:
        hands.give(position, seat, move.seat, here, log)
    elif type(move) is Take:
        hands.give(position, move.seat, seat, here, log)
    elif type(move) is Research:
        _research(position, seat, move.cards, log)
    elif type(move) is Purify:
        hands.spend(position, seat, move.card)
        pieces.place_tokens(position, seat, move.region, TOKENS_PURIFIED + move.extra, log, move.card)
    elif type(move) is Irrigate:
        pieces.place_tokens(position, seat, move.region, 1, log)
    elif type(move) is Exchange:
        hands.recover(position, seat, move.discarded, log, paid=move.card)
    else:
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
        # Skipping the stop leaks nothing: the order she leaves is told to the team anyway.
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
