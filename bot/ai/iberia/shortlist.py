"""The best few plans of a search. Tables and tuning both ask for these."""

from math import inf
from typing import NamedTuple

from bot.ai.iberia.inputs.forecast import forecast_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import NOWHERE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.search import Plan, search
from bot.ai.network import Network


class Effort(NamedTuple):
    #: The plans with as many actions left that are taken further.
    width: int
    #: How many whole plans are kept, and how far behind the best they may be.
    plans: int = 1
    margin: float = 0.0


def best_plans(network: Network, board: Board, effort: Effort) -> list[Plan]:
    return _distinct(search(network, forecast_of(board), board, effort.width), effort.plans, effort.margin)


def _distinct(plans: list[Plan], most: int, margin: float) -> list[Plan]:
    """The best first, and of those that leave the pawns and the cards alike only the best."""
    kept = plans[:0]
    floor, ceiling = -inf, inf
    while len(kept) < most:
        best = _best_between(plans, floor, ceiling)
        if best == NOWHERE:
            break
        floor, ceiling, new = max(floor, plans[best].value - margin), plans[best].value, True
        for other in kept:
            new = new and not b.alike(plans[best].board, other.board, b.PAWNS, b.DISCARDS)
        if new:
            kept.append(plans[best])
    return kept


def _best_between(plans: list[Plan], floor: float, ceiling: float) -> int:
    best = NOWHERE
    for number in range(len(plans)):
        if floor < plans[number].value < ceiling:
            best, floor = number, plans[number].value
    return best
