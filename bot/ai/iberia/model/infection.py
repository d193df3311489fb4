"""Cubes arriving and patients moving. Where the players would choose, a rule of thumb does."""

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import (
    BLUE,
    BOX,
    COLOUR_COUNT,
    COLOUR_OF,
    NEIGHBOURS,
    NOWHERE,
    PORTS,
    REGIONS_AT,
    YELLOW,
    around,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.layout import none_like
from bot.ai.iberia.model.travel import distances, one_move
from rules.iberia.components import CUBES_IN_A_CITY

CUBES_OF_A_COLOUR = BOX.cubes
LAST_OUTBREAK = BOX.outbreaks
#: The cities that have broken out or are about to, in order.
Chain = list[int]


def infect(board: Board, city: int, cubes: int) -> None:
    """With cubes of its own colour."""
    chain = none_like(NOWHERE)
    _place(board, COLOUR_OF[city], 1 << city, cubes, chain)
    _break_out(board, COLOUR_OF[city], chain)


def _place(board: Board, colour: int, cities: int, cubes: int, chain: Chain) -> None:
    placed = 0
    for city in members(cities):
        for _ in range(cubes):
            if _arrive(board, colour, city, chain):
                placed |= 1 << city
    if colour == YELLOW and board[b.DISEASES] >> YELLOW & 1:
        for source in members(placed & PORTS):
            for port in members(NEIGHBOURS[source] & PORTS):
                _arrive(board, colour, port, chain)


def _arrive(board: Board, colour: int, city: int, chain: Chain) -> bool:
    """Whether the cube is placed."""
    nurse = board[b.NURSE_REGION]
    if city in chain or (nurse != NOWHERE and REGIONS_AT[city] >> nurse & 1):
        return False
    fullest = NOWHERE
    for region in members(REGIONS_AT[city] & board[b.PURIFIED]):
        if fullest == NOWHERE or board[b.TOKENS + region] > board[b.TOKENS + fullest]:
            fullest = region
    if fullest == NOWHERE:
        return _admit(board, colour, city, chain)
    board[b.TOKENS + fullest] -= 1
    board[b.TOKEN_SUPPLY] += 1
    if not board[b.TOKENS + fullest]:
        board[b.PURIFIED] ^= 1 << fullest
    return False


def _can_be_overrun(board: Board, city: int) -> bool:
    return board[b.PATIENTS] > 0 and board[b.HOSPITALS + COLOUR_OF[city]] == city


def _admit(board: Board, colour: int, city: int, chain: Chain) -> bool:
    full = b.cubes_in(board, colour, city) == CUBES_IN_A_CITY
    if full:
        chain.append(city)
        if not _can_be_overrun(board, city):
            return False
    if b.cubes_on_board(board, colour) >= CUBES_OF_A_COLOUR:
        board[b.ENDING] = b.LOST
    elif not full:
        b.add_cube(board, colour, city)
    return True


def _break_out(board: Board, colour: int, chain: Chain) -> None:
    broken = 0
    while broken < len(chain) and not board[b.ENDING]:
        city = chain[broken]
        broken += 1
        board[b.OUTBREAKS] += 1
        if board[b.OUTBREAKS] == LAST_OUTBREAK:
            board[b.ENDING] = b.LOST
        elif _can_be_overrun(board, city):
            _flee(board, colour, city, chain)
        else:
            _place(board, colour, NEIGHBOURS[city], 1, chain)
            if colour == BLUE and board[b.DISEASES] >> BLUE & 1:
                near = around(1 << city)
                _place(board, colour, around(near) & ~near & ~b.infected(board, 1), 1, chain)


def _flee(board: Board, colour: int, hospital: int, chain: Chain) -> None:
    """Each to the emptiest neighbour. One that is in the chain keeps none, so it is best."""
    b.clear_city(board, colour, hospital)
    for _ in range(CUBES_IN_A_CITY + 1):
        refuge, fewest = NOWHERE, CUBES_IN_A_CITY + 1
        for city in members(NEIGHBOURS[hospital]):
            cubes = -1 if city in chain else b.cubes_in(board, colour, city)
            if cubes < fewest:
                refuge, fewest = city, cubes
        if refuge not in chain:
            _admit(board, colour, refuge, chain)


def move_patients(board: Board) -> None:
    for colour in range(COLOUR_COUNT):
        hospital = board[b.HOSPITALS + colour]
        if hospital != NOWHERE and b.cities_with(board, colour, 1) & ~(1 << hospital):
            _move_patient(board, colour, hospital)
    board[b.STAGE] = b.DRAWING


def _move_patient(board: Board, colour: int, hospital: int) -> None:
    """Of the nearest by routes, from a full city to an empty one, and to the hospital last."""
    sick, near = b.cities_with(board, colour, 1) & ~(1 << hospital), 1 << hospital
    while not near & sick:
        near = around(near)
    away = distances(board, hospital, False)
    origin, goal, least = NOWHERE, NOWHERE, 0
    for city in members(near & sick):
        for onward in members(one_move(board, 1 << city, False)):
            if away[onward] < away[city]:
                harm = 3 * b.cubes_in(board, colour, onward) - b.cubes_in(board, colour, city) - away[onward]
                if origin == NOWHERE or harm < least:
                    origin, goal, least = city, onward, harm
    chain = none_like(NOWHERE)
    b.remove_cube(board, colour, origin)
    _admit(board, colour, goal, chain)
    _break_out(board, colour, chain)
