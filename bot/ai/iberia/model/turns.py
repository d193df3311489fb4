"""The turns and draws that are left to each seat."""

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.decks import turns_left
from rules.iberia.turn import CARDS_DRAWN

#: About the number of turns in a game.
_TURNS = 24


def share_left(board: Board) -> float:
    return turns_left(board) / _TURNS


def wait(board: Board, seat: int) -> int:
    """How many turns from now the seat's next one is."""
    turns = seat - board[b.CURRENT]
    return turns if turns > 0 else turns + board[b.PLAYERS]


def seat_after(board: Board, turns: int) -> int:
    """Within a round."""
    seat = board[b.CURRENT] + turns
    return seat if seat < board[b.PLAYERS] else seat - board[b.PLAYERS]


def turns_of(board: Board, seat: int) -> int:
    """After this one."""
    return (turns_left(board) - wait(board, seat)) // board[b.PLAYERS] + 1


def about_to_draw(board: Board, seat: int) -> bool:
    return seat == board[b.CURRENT] and board[b.STAGE] <= b.DRAWING


def useful_draws(board: Board, seat: int) -> int:
    """The draws that the seat has a later turn to use."""
    return max(0, turns_of(board, seat) - (0 if about_to_draw(board, seat) else 1))


def drawer(board: Board, place: int) -> int:
    """The seat that draws the card so far from the top."""
    return seat_after(board, place // CARDS_DRAWN + (board[b.STAGE] > b.DRAWING))
