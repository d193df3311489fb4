"""A turn: two actions with all that they set off, and one purchase. It touches nothing that is hidden."""

from rules.burgundy import depots, effects, goods, placing, workers
from rules.burgundy.components import FACES
from rules.burgundy.knowledge_tiles import FREE_STEP_TO_TAKE
from rules.burgundy.moves import (
    Buy,
    Decline,
    Discard,
    EndTurn,
    Load,
    PlaceTile,
    SellGoods,
    TakeTile,
    TakeWorkers,
)
from rules.burgundy.position import Position
from rules.contract import Event, Move


def legal_moves(position: Position) -> list[Move]:
    """The current player's. The turn never ends by itself, so that its last action can be undone too."""
    player = position.player
    if player.must_discard:
        return depots.discards(position)
    if position.chain:
        return effects.choices(position)
    if not player.dice:
        return [*depots.purchases(position), EndTurn()]
    return [
        *depots.takes(position, workers.dice_for(player, FREE_STEP_TO_TAKE)),
        *placing.placements(position),
        *goods.sales(position, workers.dice_for(player)),
        *map(TakeWorkers, dict.fromkeys(player.dice)),
        *depots.purchases(position),
    ]


def is_legal(position: Position, move: Move) -> bool:
    """Outside an effect or a discard, only the move's own rule is asked."""
    player = position.player
    if position.chain or player.must_discard:
        return move in legal_moves(position)
    if type(move) is EndTurn:
        return not player.dice
    if type(move) is TakeTile:
        possible = move.depot in FACES and move.tile is not None and move.tile in position.depots[move.depot]
    elif type(move) is PlaceTile:
        possible = move.tile in player.storage and move.space in placing.spaces_for(
            position, player, move.tile
        )
    elif type(move) is SellGoods:
        possible = move.colour in player.goods
    elif type(move) is TakeWorkers:
        possible = True
    else:
        return move in depots.purchases(position)
    return possible and move.die in player.dice and workers.cost(position, move) <= player.workers


def perform(position: Position, move: Move) -> list[Event]:
    """Any legal move of a turn but its end."""
    log: list[Event] = []
    if type(move) is TakeTile:
        depots.take(position, move, workers.pay_for(position, move), log)
    elif type(move) is PlaceTile:
        placing.place(position, move, workers.pay_for(position, move), log)
    elif type(move) is SellGoods:
        goods.sell(position, move.colour, workers.pay_for(position, move), log)
    elif type(move) is TakeWorkers:
        workers.take_workers(position, workers.pay_for(position, move), log)
    elif type(move) is Discard:
        depots.discard(position, move.tile, log)
    elif type(move) is Buy:
        depots.buy(position, move, log)
    elif type(move) is Load:
        goods.load(position, move, log)
    else:
        assert type(move) is Decline
        effects.lose(position, log, declined=True)
    if position.chain:
        effects.resolve(position, log)
    return log


def tried(position: Position, move: Move) -> tuple[Position, list[Event]]:
    """What `perform` would give, with the position left as it is."""
    after = position.copy()
    return after, perform(after, move)
