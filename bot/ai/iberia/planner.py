"""The search as one seat uses it: with its level, its budget and its manners."""

from functools import cache

from bot.ai.iberia import ACTION
from bot.ai.iberia.boards import board_of
from bot.ai.iberia.etiquette import add_manners
from bot.ai.iberia.evaluation import value
from bot.ai.iberia.inputs.places import disease, player
from bot.ai.iberia.inputs.surveying import survey_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import hands
from bot.ai.iberia.model.bitboard import ALL_CITIES, as_set
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.network import Network, trained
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


@cache
def _network(level: Level) -> Network:
    """A beginner does not think of meetings, and passes a card on only when the chance is there."""
    network = trained()
    if level == "strong":
        return network
    diseases, players = network.disease.copy(), network.player.copy()
    diseases[disease.MEETINGS :] = players[player.MEETINGS : player.INPUTS] = 0
    return network._replace(disease=diseases, player=players)


class Planner:
    def __init__(self, position: Position, seat: int, brief: Brief) -> None:
        self.position, self.seat, self.brief = position, seat, brief
        self.root = self.board(position)
        self.effort = Effort(brief.budget // _STEPS_A_WIDTH, _KEPT if self.root[b.PEOPLE] else 1, ACTION)
        self.network, self.survey = _network(brief.level), survey_of(self.root)

    def board(self, position: Position) -> Board:
        """As the seat thinks of it. It plans no action in another's turn."""
        board = board_of(position)
        add_manners(board, position, self.seat, self.brief.humans)
        own_actions = self.seat == position.current and pending.Acting() in position.pending
        if not own_actions:
            board[b.ACTIONS_LEFT] = 0
            board[b.STAGE] = max(board[b.STAGE], b.MOVING_PATIENTS)
        if not position.turn:
            _before_first_turn(board)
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
        same = all(
            b.alike(board, self.root, first, last)
            for first, last in ((b.CURRENT, b.STAGE), (b.ROLES, b.PAWNS - 1), (b.CARDS_LEFT, b.CHANCE))
        )
        return value(self.network, self.survey if same else survey_of(board), board)

    def plans(self, board: Board, effort: Effort | None = None) -> list[Plan]:
        """The best few, the best first."""
        return best_plans(self.network, board, effort or self.effort)


def _before_first_turn(board: Board) -> None:
    """The network judges the end of a turn, so set-up is taken for one with no card to come."""
    board[b.CURRENT] = (board[b.CURRENT] - 1) % board[b.PLAYERS]
    board[b.STAGE], board[b.ACTIONS_LEFT] = b.INFECTION_BEGUN, 0


def _forget_infection_cards(board: Board) -> None:
    """A beginner does not track the infection deck, and fears every city outside its discards alike."""
    board[b.LAYERS : b.CHANCE] = [0] * (b.CHANCE - b.LAYERS)
    board[b.LAYER_COUNT], board[b.LAYERS] = 1, ALL_CITIES & ~board[b.INFECTION_DISCARDS]
