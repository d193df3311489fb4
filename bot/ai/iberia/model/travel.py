"""Railways, and how many actions a journey takes."""

from functools import lru_cache

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import PORTS, SIZE, around, members
from bot.ai.iberia.model.board import Board
from rules.iberia.components import ACTIONS

#: By city, the actions to get there. It may be shared, so it is never changed.
Distances = list[int]
#: From this place on, it has the sets of cities within no action, one, two and three.
WITHIN = SIZE


def line_through(board: Board, city: int) -> int:
    """The city, and those that a train reaches from it."""
    for place in range(b.LINES, b.LINES + board[b.LINE_COUNT]):
        if board[place] >> city & 1:
            return board[place]
    return 1 << city


def lay_railway(board: Board, one: int, other: int) -> None:
    joined, kept = 1 << one | 1 << other, 0
    for number in range(board[b.LINE_COUNT]):
        line, board[b.LINES + number] = board[b.LINES + number], 0
        if line & joined:
            joined |= line
        else:
            board[b.LINES + kept] = line
            kept += 1
    board[b.LINES + kept] = joined
    board[b.LINE_COUNT] = kept + 1
    board[b.RAILWAY_SUPPLY] -= 1


def one_move(board: Board, cities: int, sailor: bool) -> int:
    """These cities, and where one action leads from them for no card."""
    reached = around(cities)
    for place in range(b.LINES, b.LINES + board[b.LINE_COUNT]):
        if board[place] & cities:
            reached |= board[place]
    return reached | PORTS if sailor and cities & PORTS else reached


def count_distances(away: Distances, board: Board, city: int, sailor: bool) -> None:
    steps, seen, edge = 0, 0, 1 << city
    while edge or steps < ACTIONS:
        seen |= edge
        for other in members(edge):
            away[other] = steps
        if steps < ACTIONS:
            away[WITHIN + steps] = seen
        steps, edge = steps + 1, one_move(board, edge, sailor) & ~seen


def no_distances(rows: int) -> list[Distances]:
    """For `measure` to fill. Compiled code has an array in its place."""
    return [[]] * rows


def measure(rows: list[Distances], row: int, board: Board, city: int, sailor: bool) -> None:
    """Python does best to remember distances. Compiled code calls `count_distances` in its place."""
    rows[row] = _remembered(city, sailor, *board[b.LINES : b.LINES + board[b.LINE_COUNT]])


@lru_cache(maxsize=4096)
def _remembered(city: int, sailor: bool, *lines: int) -> Distances:
    away = [0] * (WITHIN + ACTIONS)
    count_distances(away, [*[0] * b.LINE_COUNT, len(lines), *lines], city, sailor)
    return away


def distances(board: Board, city: int, sailor: bool) -> Distances:
    rows = no_distances(1)
    measure(rows, 0, board, city, sailor)
    return rows[0]


def from_pawn(board: Board, seat: int) -> Distances:
    return distances(board, board[b.PAWNS + seat], board[b.ROLES + seat] == b.SAILOR)


def railway_gain(board: Board, line: int, city: int) -> int:
    """A quick guess at how good it is to join a city to this line: by the cities that it then serves."""
    joined = line | line_through(board, city)
    return 2 * joined.bit_count() + 2 * around(joined).bit_count() + around(around(joined)).bit_count()
