"""Getting tiles into the storage: taking, buying, and discarding to make room."""

from collections.abc import Collection

from rules.burgundy.components import BLACK_DEPOT, FACES, KINDS, PRICE, STORAGE_SPACES, Kind, Tile
from rules.burgundy.events import Bought, Discarded, Paid, TookTile
from rules.burgundy.knowledge_tiles import BUY_FROM_ANY_DEPOT
from rules.burgundy.moves import Buy, Discard, TakeTile
from rules.burgundy.position import Position
from rules.burgundy.workers import DiceFor
from rules.contract import Event, Move


def takes(position: Position, dice_for: DiceFor, kinds: Collection[Kind] = KINDS) -> list[Move]:
    moves: list[Move] = []
    for depot, dice in dice_for.items():
        if dice:
            for tile in _different(position.depots[depot]):
                if kinds is KINDS or tile.kind in kinds:
                    for die in dice:
                        moves.append(TakeTile(die, depot, tile))
    return moves


def _different(spaces: tuple[Tile | None, ...]) -> list[Tile]:
    tiles = []
    for tile in spaces:
        if tile and tile not in tiles:
            tiles.append(tile)
    return tiles


def take(position: Position, move: TakeTile, paid: Paid | None, log: list[Event]) -> None:
    log.append(TookTile(position.current, paid, move.tile, move.depot))
    _store(position, move.depot, move.tile, log)


def depots_to_buy_from(position: Position) -> tuple[int, ...]:
    player = position.player
    if position.bought or player.silver < PRICE:
        return ()
    return (BLACK_DEPOT, *FACES) if BUY_FROM_ANY_DEPOT in player.knowledge else (BLACK_DEPOT,)


def purchases(position: Position) -> list[Move]:
    moves: list[Move] = []
    for depot in depots_to_buy_from(position):
        for tile in _different(position.depots[depot]):
            moves.append(Buy(depot, tile))
    return moves


def buy(position: Position, move: Buy, log: list[Event]) -> None:
    position.player.silver -= PRICE
    position.bought = True
    log.append(Bought(position.current, move.tile, move.depot))
    _store(position, move.depot, move.tile, log)


def discards(position: Position) -> list[Move]:
    """Never the tile just taken."""
    return [*map(Discard, dict.fromkeys(position.player.storage[:STORAGE_SPACES]))]


def discard(position: Position, tile: Tile, log: list[Event]) -> None:
    position.player.storage = without(position.player.storage, tile)
    position.removed += (tile,)
    log.append(Discarded(position.current, tile))


def without(storage: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    index = storage.index(tile)
    return storage[:index] + storage[index + 1 :]


def _store(position: Position, depot: int, tile: Tile, log: list[Event]) -> None:
    player, spaces = position.player, list(position.depots[depot])
    spaces[spaces.index(tile)] = None
    position.depots[depot] = tuple(spaces)
    player.storage += (tile,)
    if player.must_discard and len(set(player.storage[:STORAGE_SPACES])) == 1:
        discard(position, player.storage[0], log)
