"""What castles, ships and buildings give, whether placed or copied by a route's space."""

from rules.burgundy import depots, goods, placing
from rules.burgundy.components import BANK_SILVER, BOARDING_HOUSE_WORKERS, WATCHTOWER_POINTS, Kind
from rules.burgundy.events import Gained, LostEffect
from rules.burgundy.moves import Decline, TakeWorkers
from rules.burgundy.position import Position
from rules.burgundy.workers import ANY_NUMBER
from rules.contract import Event, Move

#: The kinds of tile that each of these buildings takes from a numbered depot.
FETCHES: dict[str, tuple[Kind, ...]] = {
    "carpenter": ("building",),
    "church": ("castle", "mine", "knowledge"),
    "market": ("ship", "animal"),
}


def choices(position: Position) -> list[Move]:
    """The ways to use the next effect of the chain. Empty if it cannot be used."""
    effect = position.chain[-1].of
    if effect == "ship":
        return goods.loads(position)
    if effect == "castle":
        return [
            *depots.takes(position, ANY_NUMBER),
            *placing.placements(position, free=True),
            *goods.sales(position, ANY_NUMBER),
            TakeWorkers(None),
        ]
    if effect == "warehouse":
        uses = goods.sales(position, ANY_NUMBER)
    elif effect == "city_hall":
        uses = placing.placements(position, free=True)
    else:
        uses = depots.takes(position, ANY_NUMBER, FETCHES[effect])
    return [*uses, Decline()] if uses else []


def resolve(position: Position, log: list[Event]) -> None:
    """Gives the chain's effects, newest first, up to one that asks for a choice."""
    player, seat = position.player, position.current
    while position.chain and not player.must_discard:
        match position.chain[-1].of:
            case "bank":
                _gain(position, Gained(seat, "bank", silver=BANK_SILVER), log)
            case "boarding_house":
                _gain(position, Gained(seat, "boarding_house", workers=BOARDING_HOUSE_WORKERS), log)
            case "watchtower":
                _gain(position, Gained(seat, "watchtower", points=WATCHTOWER_POINTS), log)
            case effect if effect == "castle" or choices(position):
                return
            case _:
                lose(position, log, declined=False)


def lose(position: Position, log: list[Event], *, declined: bool) -> None:
    log.append(LostEffect(position.current, position.chain[-1], declined))
    position.chain = position.chain[:-1]


def _gain(position: Position, gain: Gained, log: list[Event]) -> None:
    player = position.player
    player.silver += gain.silver
    player.workers += gain.workers
    player.points += gain.points
    position.chain = position.chain[:-1]
    log.append(gain)
