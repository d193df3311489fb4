"""The inputs that tell of the railways, and of how freely the pawns can move."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.forecast import Forecast
from bot.ai.iberia.inputs.places import Amounts
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks, hands
from bot.ai.iberia.model.bitboard import BOX, PORTS, SIZE, around, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.travel import Distances

_RAILWAYS = BOX.railways
#: About the number of turns in a game.
_TURNS = 24


def stations(board: Board) -> int:
    cities = 0
    for place in range(b.LINES, b.LINES + board[b.LINE_COUNT]):
        cities |= board[place]
    return cities


def add_railways(amounts: Amounts, board: Board, forecast: Forecast) -> None:
    life, longest, served = decks.turns_left(board) / _TURNS, 0, stations(board)
    for place in range(b.LINES, b.LINES + board[b.LINE_COUNT]):
        if (board[place].bit_count(), board[place]) > (longest.bit_count(), longest):
            longest = board[place]
    near = around(longest)
    amounts[at.RAILWAYS] = life * (_RAILWAYS - board[b.RAILWAY_SUPPLY]) / 2
    amounts[at.LINES] = life * board[b.LINE_COUNT]
    amounts[at.SERVED] = life * longest.bit_count() / 2
    amounts[at.SERVED + 1] = life * near.bit_count() / 4
    amounts[at.SERVED + 2] = life * around(near).bit_count() / 4
    amounts[at.SERVED + 3] = life * (served ^ longest).bit_count() / 2
    amounts[at.SERVED + 4] = life * (around(served) & ~near).bit_count() / 4
    for city in members(served):
        amounts[at.STATIONS_INFECTED] += life * forecast.cities[city].later
    amounts[at.STATIONS_HELD] = life * (served & b.held_cards(board) & hands.wanted_cards(board)).bit_count()


def add_pawns(amounts: Amounts, board: Board, away: list[Distances]) -> None:
    players, served = board[b.PLAYERS], stations(board)
    for turn in range(1, min(players, decks.turns_left(board)) + 1):
        seat = (board[b.CURRENT] + turn) % players
        city, role, row = board[b.PAWNS + seat], board[b.ROLES + seat], away[seat]
        amounts[at.REMOTE + (turn > 1)] += sum(row) / SIZE - 3
        amounts[at.ON_LINE] += served >> city & 1
        amounts[at.IN_PORT] += PORTS >> city & 1
        carries = PORTS if role == b.SAILOR else served if role == b.RAILWAYMAN else 0
        for mate in range(players):
            apart = row[board[b.PAWNS + mate]]
            amounts[at.APART] += apart / (2 * players - 2)
            if not apart and mate != seat:
                amounts[at.TOGETHER] += 1 / players
                amounts[at.LIFT] += carries >> city & 1
