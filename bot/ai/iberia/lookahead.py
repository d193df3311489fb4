"""The best few plans, tried against what the next players could make of them."""

from math import inf
from typing import NamedTuple

from bot.ai.iberia.evaluation import CERTAIN, cube_amounts
from bot.ai.iberia.inputs.cubes import nurse_region
from bot.ai.iberia.inputs.forecast import Forecast, forecast_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import NOWHERE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.search import Plan, best_of, search
from bot.ai.network import Network

#: No card is drawn on the way to a later turn, so a win or a loss there counts for no more than this.
_MOST_SWING = 2.5


class Effort(NamedTuple):
    #: The plans with as many actions left that are taken further.
    width: int
    #: How many whole plans are kept, and how far behind the best they may be.
    plans: int = 1
    margin: float = 0.0
    #: The later turns that each is tried against, and their share of its value.
    turns: int = 0
    share: float = 0.0


def best_plans(network: Network, board: Board, effort: Effort) -> list[Plan]:
    forecast = forecast_of(board)
    plans = _distinct(search(network, forecast, board, effort.width), effort.plans, effort.margin)
    turns = min(effort.turns, decks.turns_left(board))
    if len(plans) < 2 or not turns or abs(plans[0].value) > CERTAIN - 1:
        return plans
    for number in range(len(plans)):
        plan = reached = plans[number]
        later, gain = forecast, 0.0
        for _ in range(turns):
            if abs(reached.value) < CERTAIN - 1:
                next_turn = _next_turn(reached.board, later)
                later = forecast_of(next_turn)
                reached = best_of(search(network, later, next_turn, 1))
            gain += max(-_MOST_SWING, min(reached.value - plan.value, _MOST_SWING)) / turns
        worth = plan.value + effort.share * gain
        plans[number] = Plan(worth, plan.board, plan.first, plan.purpose, plan.imposed, plan.actions)
    return plans


def _distinct(plans: list[Plan], most: int, margin: float) -> list[Plan]:
    """The best first. Only where the pawns and the cards end up makes much difference to the next players."""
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


def place_nurse(board: Board, forecast: Forecast) -> None:
    if board[b.NURSE_REGION] == NOWHERE and b.seat_of(board, b.NURSE) != NOWHERE:
        board[b.NURSE_REGION] = nurse_region(board, forecast, cube_amounts(board, forecast)[1])


def _next_turn(board: Board, forecast: Forecast) -> Board:
    """With no card drawn meanwhile, and no event card to play."""
    board = board.copy()
    place_nurse(board, forecast)
    board[b.PLAYABLE], board[b.UNWILLING], board[b.PEOPLE] = 0, 0, board[b.PEOPLE] & board[b.IMPOSED]
    board[b.TURNS_SKIPPED] += 1
    decks.begin_next_turn(board)
    return board
