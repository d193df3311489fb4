"""What any legal move is worth: the rules make it, and the search goes on from there."""

from collections.abc import Sequence

from bot.ai.iberia import ACTION
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import hands
from bot.ai.iberia.model.bitboard import NOWHERE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.planner import Planner
from bot.ai.iberia.shortlist import Effort
from bot.ai.iberia.trials import tried
from bot.ai.player import Brief
from rules.contract import Move
from rules.iberia import decks, pending
from rules.iberia import moves as m
from rules.iberia.position import View

#: Worst first, by what the network makes of the first position of a team with each.
_ROLES = ("sailor", "railwayman", "scientist", "agronomist", "rural_doctor", "nurse", "politician")


def weigh(view: View, moves: Sequence[Move], brief: Brief) -> list[float] | None:
    """A role is a matter of taste, and what follows a question to a team-mate is their decision."""
    if (
        view.seat is None
        or view.position.ending
        or any(isinstance(move, m.ChooseRole | m.Ask) for move in moves)
    ):
        return None
    planner = Planner(view.position, view.seat, brief)
    return [worth(planner, view, move, planner.effort) for move in moves]


def worth(planner: Planner, view: View, move: Move, effort: Effort | None) -> float:
    """With no effort, as if nothing more were done before the next card."""
    if isinstance(move, m.ChooseRole):
        return _ROLES.index(move.role) * ACTION
    board = _after(planner, view, move)
    if effort is None or board[b.ENDING] or not view.position.turn:
        return planner.value(board)
    for seat in range(board[b.PLAYERS]):
        hands.trim(board, seat)
    if not (plans := planner.plans(board, effort)):
        # The event card has no use that is worth trying, so it is wasted.
        a.finish_event(board)
        plans = planner.plans(board, effort)
    return plans[0].value


def _after(planner: Planner, view: View, move: Move) -> Board:
    position, board = view.position, planner.root.copy()
    step = position.pending[-1]
    match move:
        case m.EndTurn() | m.Continue():
            board[b.ACTIONS_LEFT] = board[b.PLAYABLE] = 0
        case m.Look():
            board[b.ACTIONS_LEFT] -= 1
            board[b.LOOKING] = int(board[b.FORESEEN + decks.CARDS_LOOKED_AT - 1] == NOWHERE)
        case m.Reorder(cards):
            position = position.copy()
            position.pending.pop()
            decks.foresee(position, view.looking_at)
            position.foreseen = list(cards)
            return planner.board(position)
        case m.Agree() | m.Decline():
            assert isinstance(step, pending.Requesting)
            return _answered(planner, step, move)
        case _ if not move.aside:
            return planner.board(tried(position, planner.seat, move))
    return board


def _answered(planner: Planner, request: pending.Requesting, answer: Move) -> Board:
    """The asker goes on with the turn, so the board is as the asker sees it."""
    position = tried(planner.position, planner.seat, answer) if answer == m.Decline() else None
    if position is None:
        position = planner.position.copy()
        position.pending.pop()
        position = tried(position, request.seat, request.move)
    return Planner(position, request.seat, planner.brief).root
