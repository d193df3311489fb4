"""The player's functions as machine code, for boards that are arrays."""

from typing import Any

import numpy as np
from numba import njit

import tuning.iberia.compiling  # noqa: F401 - it lets the player's functions be compiled
from bot.ai.iberia import evaluation, shortlist
from bot.ai.iberia.inputs.cubes import nurse_region
from bot.ai.iberia.inputs.forecast import forecast_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks, hands
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.search import Plan
from bot.ai.network import Network

best_plans = njit(cache=True, error_model="numpy")(shortlist.best_plans)


def best_plans_of_list(network: Network, board: Board, effort: shortlist.Effort) -> list[Plan]:
    plans = best_plans(network, np.array(board), effort)
    return [plan._replace(board=plan.board.tolist()) for plan in plans]


@njit(cache=True)
def value(network: Any, board: Any, row: Any) -> float:
    """The network's inputs are written in `row`, unless it is empty."""
    forecast = forecast_of(board)
    survey = evaluation.survey_of(network, forecast, board)
    if len(row):
        amounts = forecast.amounts.copy()
        amounts.extend(evaluation.cube_amounts(board, forecast)[0])
        amounts.extend(evaluation.card_amounts(board, forecast)[0])
        amounts.extend(evaluation.pawn_amounts(survey, forecast))
        for place, amount in enumerate(amounts):
            row[place] = amount
    return evaluation.value_of(network, forecast, survey)


@njit(cache=True)
def end_turn(board: Any, draw: bool, infect: bool) -> None:
    """Either half of what follows the actions, or both."""
    forecast = forecast_of(board)
    board[b.NURSE_REGION] = nurse_region(board, forecast, evaluation.cube_amounts(board, forecast)[1])
    if draw:
        decks.draw_cards(board)
    if infect and not board[b.ENDING]:
        hands.trim(board, board[b.CURRENT])
        decks.infect_cities(board)
        decks.begin_next_turn(board)
