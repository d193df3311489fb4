"""The quickest ways to each city, as runs of moves, so that a player names only the destination."""

from msgspec import Struct

from rules.contract import Move
from rules.iberia import travel
from rules.iberia.moves import PlaceNurse, Ship, Travel
from rules.iberia.position import Position


class Journey(Struct, frozen=True):
    legs: tuple[Travel, ...]
    #: The card that its one paid ship costs, if it has one.
    card: str | None = None

    @property
    def city(self) -> str:
        return self.legs[-1].city


def journeys(position: Position, seat: int, actions: int) -> dict[str, list[Journey]]:
    """For each city in reach: the quickest free way, then each card that gives a quicker one."""
    start = position.players[seat].city
    ways: dict[str, list[Travel]] = {}
    found: dict[tuple[str, str | None], Journey] = {(start, None): Journey(())}
    frontier = [(start, Journey(()))]
    for _ in range(actions):
        # Free ways go first, so that a card is offered only where it saves an action.
        steps = []
        for city, journey in frontier:
            if city not in ways:
                ways[city] = travel.ways(position, seat, city)
            for leg in ways[city]:
                card = leg.card if isinstance(leg, Ship) else None
                if not (card and journey.card):
                    steps.append((journey, leg, card or journey.card))
        frontier = []
        for journey, leg, card in sorted(steps, key=lambda step: step[2] is not None):
            if (leg.city, None) not in found and (leg.city, card) not in found:
                found[leg.city, card] = Journey((*journey.legs, leg), card)
                frontier.append((leg.city, found[leg.city, card]))
    by_city: dict[str, list[Journey]] = {}
    for journey in sorted(found.values(), key=lambda journey: journey.card is not None):
        if journey.legs:
            by_city.setdefault(journey.city, []).append(journey)
    return by_city


def moves_of(position: Position, seat: int, journey: Journey) -> tuple[Move, ...]:
    """The Nurse's token protects nothing on the way, so it is placed for her until she arrives."""
    moves: list[Move] = []
    for leg in journey.legs[:-1]:
        moves.append(leg)
        regions = position.box.regions_at[leg.city]
        if position.players[seat].role == "nurse" and len(regions) > 1:
            moves.append(PlaceNurse(regions[0]))
    return (*moves, journey.legs[-1])
