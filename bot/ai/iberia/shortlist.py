"""The best few plans of a search. Tables and tuning both ask for these."""

from math import inf
from typing import NamedTuple

from bot.ai.iberia.inputs.surveying import survey_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import NOWHERE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.network import Network
from bot.ai.iberia.search import Leaf, Plan, plan_of, search


class Effort(NamedTuple):
    #: The plans with as many actions left that are taken further.
    width: int
    #: How many whole plans are kept, and how far behind the best they may be.
    plans: int = 1
    margin: float = 0.0


def best_plans(network: Network, board: Board, effort: Effort) -> list[Plan]:
    """The best first, and of those that leave the pawns and the cards alike only the best."""
    tree = search(network, survey_of(board), board, effort.width)
    kept, floor, ceiling = tree.branches[:0], -inf, inf
    while len(kept) < effort.plans:
        best = _best_between(tree.leaves, floor, ceiling)
        if best == NOWHERE:
            break
        plan, new = plan_of(tree, tree.leaves[best]), True
        floor, ceiling = max(floor, plan.value - effort.margin), plan.value
        for other in kept:
            new = new and not b.alike(plan.board, other.board, b.PAWNS, b.DISCARDS)
        if new:
            kept.append(plan)
    return kept


def _best_between(leaves: list[Leaf], floor: float, ceiling: float) -> int:
    best = NOWHERE
    for number in range(len(leaves)):
        if floor < leaves[number].value < ceiling:
            best, floor = number, leaves[number].value
    return best
