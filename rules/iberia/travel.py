"""Moving by carriage, train and ship, and the Nurse's token that follows her."""

from rules.contract import Move
from rules.iberia import hands
from rules.iberia.events import Means, Moved, NursePlaced
from rules.iberia.moves import Carriage, PlaceNurse, Ship, Train, Travel
from rules.iberia.pending import PlacingNurse
from rules.iberia.phase import Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State


def ways(position: Position, seat: int, city: str, *, passengers: bool = False) -> list[Travel]:
    """Every single move the seat's pawn could make from `city`."""
    box = position.box
    role = position.players[seat].role
    riders: list[int | None] = [None]
    if passengers and role in ("railwayman", "sailor"):
        riders += position.companions(seat)
    moves: list[Travel] = [Carriage(neighbour) for neighbour in box.neighbours[city]]
    on_train = riders if role == "railwayman" else [None]
    moves += [Train(station, rider) for station in stations(position, city) for rider in on_train]
    if box.cities[city].port:
        if role == "sailor":
            moves += [Ship(port, None, rider) for port in box.ports if port != city for rider in riders]
        else:
            for card in position.city_cards(seat):
                moves += [Ship(port, card) for port in box.ports_of[box.cities[card].colour] if port != city]
    return moves


def stations(position: Position, city: str) -> list[str]:
    """The other cities on an unbroken railway from this one."""
    reached = [city]
    for station in reached:
        for a, b in position.railways:
            if a == station and b not in reached:
                reached.append(b)
            elif b == station and a not in reached:
                reached.append(a)
    return reached[1:]


def travel(position: Position, seat: int, move: Travel, mover: int, log: Log) -> None:
    match move:
        case Carriage(city):
            send(position, seat, city, mover, log, "carriage")
        case Train(city, passenger):
            send(position, seat, city, mover, log, "train", passenger=passenger)
        case Ship(city, card, passenger):
            if card:
                hands.spend(position, seat, card)
            send(position, seat, city, mover, log, "ship", card=card, passenger=passenger)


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
