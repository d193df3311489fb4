"""A turn: two actions with all that they set off, and one purchase. It touches nothing that is hidden."""

from rules.burgundy import depots, effects, goods, placing, workers
from rules.burgundy.components import FACES
from rules.burgundy.events import Paid
from rules.burgundy.knowledge_tiles import FREE_STEP_TO_TAKE
from rules.burgundy.moves import (
    Action,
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
    """An action with a die needs no list of moves."""
    player = position.player
    if position.chain or player.must_discard or not isinstance(move, Action):
        return move in legal_moves(position)
    if isinstance(move, TakeTile):
        possible = move.depot in FACES and move.tile is not None and move.tile in position.depots[move.depot]
    elif isinstance(move, PlaceTile):
        possible = move.tile in player.storage and move.space in placing.spaces_for(
            position, player, move.tile
        )
    else:
        possible = isinstance(move, TakeWorkers) or move.colour in player.goods
    return possible and move.die in player.dice and workers.cost(position, move) <= player.workers


def perform(position: Position, move: Move) -> list[Event]:
    """Any legal move of a turn but its end."""
    log: list[Event] = []
    if isinstance(move, Action):
        _act(position, move, workers.pay_for(position, move), log)
    elif isinstance(move, Discard):
        depots.discard(position, move.tile, log)
    elif isinstance(move, Buy):
        depots.buy(position, move, log)
    elif isinstance(move, Load):
        goods.load(position, move, log)
    else:
        assert isinstance(move, Decline)
        effects.lose(position, log, declined=True)
    if position.chain:
        effects.resolve(position, log)
    return log


def tried(position: Position, move: Move) -> tuple[Position, list[Event]]:
    """What `perform` would give, with the position left as it is."""
    after = position.copy()
    return after, perform(after, move)


def _act(position: Position, action: Action, paid: Paid | None, log: list[Event]) -> None:
    if isinstance(action, TakeTile):
        depots.take(position, action, paid, log)
    elif isinstance(action, PlaceTile):
        placing.place(position, action, paid, log)
    elif isinstance(action, SellGoods):
        goods.sell(position, action.colour, paid, log)
    else:
        workers.take_workers(position, paid, log)
