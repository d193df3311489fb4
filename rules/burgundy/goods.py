"""Loading goods with a ship, and selling them, along the trade route if there is one."""

from itertools import combinations

from rules.burgundy.components import FACES, HOLD_COLOURS, POINTS_FOR_A_GOOD
from rules.burgundy.events import EarnedRouteBonus, Loaded, Paid, SoldGoods
from rules.burgundy.knowledge_tiles import SALES_PAY_A_WORKER, SALES_PAY_MORE_SILVER, SHIPS_LOAD_TWO_DEPOTS
from rules.burgundy.moves import Decline, Load, SellGoods
from rules.burgundy.position import Effect, Position
from rules.burgundy.workers import DiceFor
from rules.contract import Event, Move

_SINGLE_DEPOTS = tuple((depot,) for depot in FACES)
_NEIGHBOURS = tuple((depot, depot % len(FACES) + 1) for depot in FACES)


def loads(position: Position) -> list[Move]:
    """Each different cargo once. Empty if no depot gives anything."""
    player, heaps = position.player, position.depot_goods
    held = set(player.goods)
    room = HOLD_COLOURS - len(held)
    moves: list[Move] = []
    may_load_nothing = False
    for depots in _SINGLE_DEPOTS + (_NEIGHBOURS if SHIPS_LOAD_TWO_DEPOTS in player.knowledge else ()):
        first, last = heaps[depots[0]], heaps[depots[-1]]  # the same heap, for a single depot
        if not (there := {*first, *last}):
            may_load_nothing = True
            continue
        new = sorted(there - held)
        for picked in combinations(new, min(room, len(new))):
            colours = (there & held).union(picked)
            may_load_nothing |= not colours
            if not (colours.isdisjoint(first) or colours.isdisjoint(last)):
                moves.append(Load(depots, tuple(sorted(colours))))
    return [*moves, Decline()] if moves and may_load_nothing else moves


def load(position: Position, move: Load, log: list[Event]) -> None:
    heaps = position.depot_goods
    cargo = sorted(colour for depot in move.depots for colour in heaps[depot] if colour in move.colours)
    for depot in move.depots:
        heaps[depot] = tuple(colour for colour in heaps[depot] if colour not in move.colours)
    position.player.goods = tuple(sorted((*position.player.goods, *cargo)))
    position.chain = position.chain[:-1]
    log.append(Loaded(position.current, move.depots, tuple(cargo)))


def sales(position: Position, dice_for: DiceFor) -> list[Move]:
    moves: list[Move] = []
    for colour in dict.fromkeys(position.player.goods):
        for die in dice_for[colour]:
            moves.append(SellGoods(die, colour))
    return moves


def sell(position: Position, colour: int, paid: Paid | None, log: list[Event]) -> None:
    """The sale pays, all its goods are laid on the route, and then their bonuses come left to right."""
    player, seat = position.player, position.current
    count = player.goods.count(colour)
    points = count * POINTS_FOR_A_GOOD[len(position.players)]
    silver = 2 if SALES_PAY_MORE_SILVER in player.knowledge else 1
    workers = int(SALES_PAY_A_WORKER in player.knowledge)
    player.points += points
    player.silver += silver
    player.workers += workers
    log.append(SoldGoods(seat, paid, colour, count, points, silver, workers))

    covered = player.route[len(player.sold) :][:count]
    bonuses = [space.bonus for space in covered if space.colour == colour]
    player.goods = tuple(other for other in player.goods if other != colour)
    player.sold += (colour,) * count
    log += [EarnedRouteBonus(seat, colour, bonus) for bonus in bonuses]
    position.chain += tuple(Effect(bonus, from_route=True) for bonus in reversed(bonuses))
