"""The player's search as machine code, for boards that are lists."""

import numpy as np
from numba import njit

import tuning.iberia.compiling  # noqa: F401 - it lets the player's functions be compiled
from bot.ai.iberia import shortlist
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.network import Network
from bot.ai.iberia.search import Plan
from tuning.iberia.incremental import running

_best_plans = njit(cache=True, error_model="numpy")(shortlist.best_plans)


def best_plans(network: Network, board: Board, effort: shortlist.Effort) -> list[Plan]:
    plans = _best_plans(running(network), np.array(board), effort)
    return [plan._replace(board=plan.board.tolist()) for plan in plans]
