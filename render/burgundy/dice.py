"""Which die pays for an action that both could, so that a player chooses only what to do."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.burgundy import turn, workers
from rules.burgundy.components import STORAGE_SPACES
from rules.burgundy.moves import Action, PlaceTile, SellGoods, TakeTile
from rules.burgundy.position import Position

#: What it is worth to a die that it can place a tile, sell a colour or reach a depot.
_PLACING, _SELLING, _TAKING = 4, 2, 1


def by_die(position: Position, actions: Iterable[Action]) -> tuple[list[Action], list[Action]]:
    """Each thing to do with its usual die, and then those that the other die could do too."""
    ways: dict[Action, list[Action]] = {}
    for action in actions:
        ways.setdefault(replace(action, die=None), []).append(action)
    usual, others = [], []
    for same in ways.values():
        costs = [workers.cost(position, action) for action in same]
        cheapest = [action for action, cost in zip(same, costs, strict=True) if cost == min(costs)]
        best = max(cheapest, key=lambda one: _use_left(position, one)) if cheapest[1:] else cheapest[0]
        usual.append(best)
        others += [action for action in same if action is not best]
    return usual, others


def _use_left(position: Position, action: Action) -> float:
    """How much the remaining die can do after the action, a tile just taken included."""
    after, _ = turn.tried(position, action)
    # The effects and the discard still to be chosen are left out, to reach the next action.
    after.chain, after.player.storage = (), after.player.storage[-STORAGE_SPACES:]
    uses: dict[object, float] = {}
    for move in turn.legal_moves(after):
        subject: object
        match move:
            case PlaceTile(tile=subject):
                worth = _PLACING
            case SellGoods(colour=subject):
                worth = _SELLING
            case TakeTile(depot=subject):
                worth = _TAKING
            case _:
                continue
        key = type(move), subject
        uses[key] = max(uses.get(key, 0), worth / (1 + workers.cost(after, move)) ** 2)
    return sum(uses.values())
