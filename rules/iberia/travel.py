"""Moving by carriage, train and ship, and the Nurse's token that follows her."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from rules.contract import Move
from rules.iberia import hands
from rules.iberia.components import Route, components
from rules.iberia.events import Means, Moved, NursePlaced
from rules.iberia.moves import Carriage, PlaceNurse, Ship, Train, Travel
from rules.iberia.pending import PlacingNurse
from rules.iberia.phase import Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State


def ways(position: Position, seat: int, city: str) -> list[Travel]:
    """Every single move the seat's pawn could make from `city`, with no passenger."""
    return [
        *carriages(position, seat, city),
        *trains(position, seat, city, passengers=False),
        *ships(position, seat, city, passengers=False),
    ]


def carriages(position: Position, seat: int, city: str) -> Sequence[Carriage]:
    return _carriages(position.edition, city)


def trains(position: Position, seat: int, city: str, *, passengers: bool = True) -> Sequence[Train]:
    """The Railwayman may take a passenger."""
    if not (line := stations(position, city)):
        return ()
    if passengers and position.players[seat].role == "railwayman":
        riders = (None, *position.companions(seat))
        return [Train(station, rider) for station in line for rider in riders]
    return [*map(Train, line)]


def ships(position: Position, seat: int, city: str, *, passengers: bool = True) -> Sequence[Ship]:
    """The Sailor needs no card, and may take a passenger."""
    player = position.players[seat]
    if not position.box.cities[city].port:
        return ()
    if player.role == "sailor":
        return _free_ships(
            position.edition, city, (None, *position.companions(seat)) if passengers else (None,)
        )
    moves: list[Ship] = []
    fares = _paid_ships(position.edition, city)
    for card in player.hand:
        moves += fares.get(card, ())
    return moves


# Moves are immutable, so those that depend on the map alone are made once.


@cache
def _carriages(edition: str, city: str) -> tuple[Carriage, ...]:
    return tuple(map(Carriage, components(edition).neighbours[city]))


@cache
def _free_ships(edition: str, city: str, riders: tuple[int | None, ...]) -> tuple[Ship, ...]:
    ports = components(edition).ports
    return tuple(Ship(port, None, rider) for port in ports if port != city for rider in riders)


@cache
def _paid_ships(edition: str, city: str) -> dict[str, tuple[Ship, ...]]:
    """A city card pays for the ports of its colour."""
    box = components(edition)
    ports = [port for port in box.ports if port != city]
    return {
        card: tuple(Ship(port, card) for port in ports if box.cities[port].colour == shown.colour)
        for card, shown in box.cities.items()
    }


def tracks(position: Position) -> Mapping[str, Sequence[str]]:
    """For each city with a railway, the neighbours that its railways lead to."""
    return _tracks(tuple(position.railways))


@lru_cache(maxsize=32)
def _tracks(railways: tuple[Route, ...]) -> dict[str, list[str]]:
    onward: dict[str, list[str]] = {}
    for a, b in railways:
        onward.setdefault(a, []).append(b)
        onward.setdefault(b, []).append(a)
    return onward


def stations(position: Position, city: str) -> list[str]:
    """The other cities on an unbroken railway from this one."""
    onward = tracks(position)
    if city not in onward:
        return []
    reached = [city]
    for station in reached:
        for other in onward[station]:
            if other not in reached:
                reached.append(other)
    return reached[1:]


def travel(position: Position, seat: int, move: Travel, mover: int, log: Log) -> None:
    if type(move) is Ship:
        if move.card:
            hands.spend(position, seat, move.card)
        send(position, seat, move.city, mover, log, "ship", card=move.card, passenger=move.passenger)
    elif type(move) is Train:
        send(position, seat, move.city, mover, log, "train", passenger=move.passenger)
    else:
        send(position, seat, move.city, mover, log, "carriage")


def send(
    position: Position,
    seat: int,
    city: str,
    mover: int,
    log: Log,
    by: Means = "event",
    *,
    card: str | None = None,
    passenger: int | None = None,
) -> None:
    """Put the pawn in the city. Whoever moves the Nurse places her token."""
    log.append(Moved(seat, position.players[seat].city, city, by, card, passenger))
    for pawn in (seat,) if passenger is None else (seat, passenger):
        position.players[pawn].city = city
        if position.players[pawn].role == "nurse":
            position.nurse_region = None
            position.pending.append(PlacingNurse(mover))


class NursePhase(Phase[PlacingNurse]):
    def proceed(self, state: State, step: PlacingNurse, log: Log) -> bool:
        moves = self.moves(state, step, step.seat)
        if len(moves) == 1:
            self.play(state, step, step.seat, moves[0], log)
        return len(moves) == 1

    def waiting(self, position: Position, step: PlacingNurse) -> list[int]:
        return [step.seat]

    def moves(self, state: State, step: PlacingNurse, seat: int) -> list[Move]:
        position = state.position
        city = next(player.city for player in position.players if player.role == "nurse")
        return [PlaceNurse(region) for region in position.box.regions_at[city]]

    def play(self, state: State, step: PlacingNurse, seat: int, move: Move, log: Log) -> None:
        assert isinstance(move, PlaceNurse)
        state.position.pending.pop()
        state.position.nurse_region = move.region
        log.append(NursePlaced(move.region))
