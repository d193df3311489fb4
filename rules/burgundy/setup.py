"""Setting up, and choosing estates in the advanced game."""

from rules.burgundy import placing, rounds
from rules.burgundy.components import (
    CASTLE,
    FACES,
    GOODS_OF_A_COLOUR,
    ROUTE_CARDS_DEALT,
    STARTING_GOODS,
    RouteCard,
    components,
)
from rules.burgundy.estates import CENTRE, STANDARD_ESTATE, estate
from rules.burgundy.events import ChoseEstate, EstatesShown
from rules.burgundy.moves import ChooseEstate
from rules.burgundy.position import Options, Player, Position, Start
from rules.burgundy.state import State
from rules.chance import Chance
from rules.contract import Event, Move


def new_game(
    players: int, chance: Chance, options: Options, corrections: tuple[tuple[int, RouteCard], ...]
) -> State:
    box = components()
    supplies = {
        name: chance.shuffled([tile for tile, copies in tiles for _ in range(copies)])
        for name, tiles in box.supplies.items()
    }
    goods = chance.shuffled([*FACES] * GOODS_OF_A_COLOUR)
    first = chance.below(players)
    order = tuple((first + place) % players for place in range(players))
    position = Position(
        options=options,
        corrections=corrections,
        players=[
            Player(
                workers=order.index(seat) + 1, goods=tuple(sorted(goods.pop() for _ in range(STARTING_GOODS)))
            )
            for seat in range(players)
        ],
        depots=[()] * (1 + len(FACES)),
        depot_goods=[()] * (1 + len(FACES)),
        track=order,
        order=order,
        current=first,
    )
    state = State(position, supplies, goods, {}, chance)
    if options.trade_routes:
        cards = chance.shuffled([*position.route_cards.values()])
        for player in position.players:
            player.route = tuple(space for _ in range(ROUTE_CARDS_DEALT[players]) for space in cards.pop())
    if options.estates == "advanced":
        position.stage = "choosing"
        for player, sides in zip(position.players, chance.shuffled(box.boards), strict=False):
            player.estate, player.sides, player.has_chosen = sides[0], sides, False
    else:
        _begin(state, (Start(STANDARD_ESTATE, CENTRE),) * players, [])
    return state


def starts_for(position: Position, seat: int) -> list[Start]:
    return [
        Start(side, space)
        for side in position.players[seat].sides
        for space in estate(position.edition, side).spaces_for["castle"]
    ]


def choices(position: Position, seat: int) -> list[Move]:
    return [ChooseEstate(*start) for start in starts_for(position, seat)]


def choose(state: State, seat: int, move: ChooseEstate) -> list[Event]:
    """Each choice is secret until the last is made."""
    position = state.position
    state.starts[seat] = Start(move.estate, move.space)
    position.players[seat].has_chosen = True
    log: list[Event] = [ChoseEstate(seat)]
    if not position.waiting:
        starts = tuple(state.starts.pop(other) for other in range(len(position.players)))
        log.append(EstatesShown(starts))
        _begin(state, starts, log)
    return log


def _begin(state: State, starts: tuple[Start, ...], log: list[Event]) -> None:
    for player, start in zip(state.position.players, starts, strict=True):
        player.estate = start.estate
        state.supplies["castle"].remove(CASTLE)
        placing.put(player, CASTLE, start.space)
    state.position.stage = "playing"
    rounds.begin_phase(state, log)
