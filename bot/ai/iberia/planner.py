"""The search as one seat uses it: with its level, its budget and its manners."""

from functools import cache

import numpy as np

from bot.ai import network
from bot.ai.iberia import ACTION
from bot.ai.iberia.boards import board_of
from bot.ai.iberia.etiquette import add_manners
from bot.ai.iberia.evaluation import pawn_amounts, sums_for, survey_of, value
from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.forecast import Forecast, forecast_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import hands
from bot.ai.iberia.model.bitboard import ALL_CITIES, as_set
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.search import Plan
from bot.ai.iberia.shortlist import Effort, best_plans
from bot.ai.player import Brief, Level
from rules.iberia import event_play, pending
from rules.iberia.components import ACTIONS
from rules.iberia.position import Position

#: About the steps that each plan more in the beam takes.
_STEPS_A_WIDTH = 120
#: The plans to choose a courteous one from.
_KEPT = 12
#: With a smaller budget, event cards are tried only before the first action and after the last.
_BUDGET_FOR_EVENTS = 1000
#: The log-odds beyond which a game seems decided.
_IN_DOUBT = (-3, 4)


@cache
def _network(level: Level) -> network.Network:
    """A beginner does not think of meetings, and passes a card on only when the chance is there."""
    trained = network.load(__package__)
    if level == "strong":
        return trained
    first = trained.first.copy()
    first[at.FIRST_PAWN + at.MEETING :] = 0
    return trained._replace(first=first)


def _in_doubt(trained: network.Network, forecast: Forecast, board: Board) -> network.Network:
    """The first layer's two units are the log-odds of surviving and of researching in time.

    Where either seems decided it is taken to be less so, or the other would be neglected altogether.
    """
    survey = survey_of(trained, forecast, board)
    pawns = sums_for(trained, at.FIRST_PAWN, pawn_amounts(survey, forecast))
    odds = np.rint(
        trained.first_bias + survey.table + survey.cubes + survey.cards + pawns + trained.last_bias
    )
    shift = np.clip(odds, *_IN_DOUBT) - odds
    return trained._replace(first_bias=trained.first_bias + shift.astype(np.float32))


class Planner:
    def __init__(self, position: Position, seat: int, brief: Brief) -> None:
        self.position, self.seat, self.brief = position, seat, brief
        self.root = self.board(position)
        self.effort = Effort(brief.budget // _STEPS_A_WIDTH, _KEPT if self.root[b.PEOPLE] else 1, ACTION)
        self.forecast = forecast_of(self.root)
        self.network = _in_doubt(_network(brief.level), self.forecast, self.root)

    def board(self, position: Position) -> Board:
        """As the seat thinks of it. It plans no action in another's turn."""
        board = board_of(position)
        add_manners(board, position, self.seat, self.brief.humans)
        own_actions = self.seat == position.current and pending.Acting() in position.pending
        if not own_actions:
            board[b.ACTIONS_LEFT] = 0
            board[b.STAGE] = max(board[b.STAGE], b.MOVING_PATIENTS)
        tries_events = self.brief.budget >= _BUDGET_FOR_EVENTS or not 0 < board[b.ACTIONS_LEFT] < ACTIONS
        if tries_events and not position.ending:
            board[b.PLAYABLE] = as_set(move.card for move in event_play.plays(position, self.seat))
        if self.brief.level == "casual":
            _forget_infection_cards(board)
        return board

    def value(self, board: Board) -> float:
        """Were nothing more done before the next card, but for the hand limit."""
        board = board.copy()
        for seat in range(board[b.PLAYERS]):
            hands.trim(board, seat)
        same_decks = board[b.CARDS_LEFT : b.CHANCE] == self.root[b.CARDS_LEFT : b.CHANCE]
        same = same_decks and board[b.STAGE] == self.root[b.STAGE]
        return value(self.network, self.forecast if same else forecast_of(board), board)

    def plans(self, board: Board, effort: Effort | None = None) -> list[Plan]:
        """The best few, the best first."""
        return sorted(best_plans(self.network, board, effort or self.effort), key=lambda plan: -plan.value)


def _forget_infection_cards(board: Board) -> None:
    """A beginner does not track the infection deck, and fears every city outside its discards alike."""
    board[b.LAYERS : b.CHANCE] = [0] * (b.CHANCE - b.LAYERS)
    board[b.LAYER_COUNT], board[b.LAYERS] = 1, ALL_CITIES & ~board[b.INFECTION_DISCARDS]
