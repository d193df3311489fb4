"""What follows a turn's actions. Each card is drawn by lot from those that it could be."""

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import (
    ALL_CITIES,
    ALL_EVENTS,
    BLACK,
    BOX,
    COLOUR_OF,
    EPIDEMIC_CARD,
    NOWHERE,
    lowest,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.infection import infect, move_patients
from rules.iberia.components import ACTIONS, CUBES_IN_A_CITY
from rules.iberia.decks import CARDS_LOOKED_AT
from rules.iberia.turn import CARDS_DRAWN

RATES = BOX.rates
#: Park and Miller's generator, whose products fit in 64 bits, so that compiled code draws the same cards.
MODULUS = 2**31 - 1
_MULTIPLIER = 48271


def roll(board: Board, generator: int, sides: int) -> int:
    board[generator] = board[generator] * _MULTIPLIER % MODULUS
    return board[generator] * sides // MODULUS


def _one_of(board: Board, generator: int, cards: int) -> int:
    for _ in range(roll(board, generator, cards.bit_count())):
        cards &= cards - 1
    return lowest(cards)


def unseen_cards(board: Board) -> int:
    """The event cards that went back in the box are among them."""
    seen = board[b.DISCARDS] | b.held_cards(board)
    for place in range(b.FORESEEN, b.FORESEEN + CARDS_LOOKED_AT):
        if NOWHERE < board[place] < EPIDEMIC_CARD:
            seen |= 1 << board[place]
    return (ALL_CITIES | ALL_EVENTS) & ~seen


def plain_cards_in_piles(board: Board) -> int:
    cards = -board[b.EPIDEMIC_PILES].bit_count()
    for pile in range(board[b.PILE_COUNT]):
        cards += board[b.PILES + pile]
    return cards


def _from_piles(board: Board) -> int:
    top, unseen = board[b.PILE_COUNT] - 1, unseen_cards(board)
    if roll(board, b.PLAYER_CHANCE, board[b.PILES + top]) == 0 and board[b.EPIDEMIC_PILES] >> top & 1:
        board[b.EPIDEMIC_PILES] ^= 1 << top
        card = EPIDEMIC_CARD
    else:
        city = roll(board, b.PLAYER_CHANCE, plain_cards_in_piles(board)) < (unseen & ALL_CITIES).bit_count()
        card = _one_of(board, b.PLAYER_CHANCE, unseen & (ALL_CITIES if city else ALL_EVENTS))
    board[b.PILES + top] -= 1
    if not board[b.PILES + top]:
        board[b.PILE_COUNT] = top
    return card


def foresee(board: Board) -> None:
    board[b.LOOKING] = 0
    for place in range(b.FORESEEN, b.FORESEEN + CARDS_LOOKED_AT):
        if board[place] == NOWHERE and board[b.PILE_COUNT]:
            board[place] = _from_piles(board)


def _draw_player_card(board: Board) -> int:
    card, last = board[b.FORESEEN], b.FORESEEN + CARDS_LOOKED_AT - 1
    for place in range(b.FORESEEN, last):
        board[place] = board[place + 1]
    board[last] = NOWHERE
    board[b.CARDS_LEFT] -= 1
    return _from_piles(board) if card == NOWHERE else card


def _turn_infection_card(board: Board, layer: int) -> int:
    city = _one_of(board, b.CHANCE, board[b.LAYERS + layer])
    board[b.LAYERS + layer] ^= 1 << city
    board[b.INFECTION_DISCARDS] |= 1 << city
    if not board[b.LAYERS + layer]:
        board[b.LAYER_COUNT] -= 1
        for place in range(b.LAYERS + layer, b.LAYERS + board[b.LAYER_COUNT]):
            board[place], board[place + 1] = board[place + 1], 0
    return city


def intensify(board: Board) -> None:
    board[b.LAYERS + board[b.LAYER_COUNT]] = board[b.INFECTION_DISCARDS]
    board[b.LAYER_COUNT] += 1
    board[b.INFECTION_DISCARDS] = 0


def draw_cards(board: Board) -> None:
    """The patients, and the player cards with their epidemics. The hand may be left over its limit."""
    board[b.ACTIONS_LEFT] = 0
    if board[b.PATIENTS] and board[b.STAGE] < b.DRAWING:
        move_patients(board)
    board[b.STAGE] = b.INFECTING
    if board[b.CARDS_LEFT] < CARDS_DRAWN:
        board[b.ENDING] = b.LOST
        return
    for _ in range(CARDS_DRAWN):
        card = _draw_player_card(board)
        if card == EPIDEMIC_CARD:
            board[b.RATE_SPACE] += 1
            infect(board, _turn_infection_card(board, 0), CUBES_IN_A_CITY)
            intensify(board)
        else:
            board[b.HANDS + board[b.CURRENT]] |= 1 << card


def infect_cities(board: Board) -> None:
    good_season, board[b.GOOD_SEASON] = board[b.GOOD_SEASON], 0
    for _ in range(1 if good_season else RATES[board[b.RATE_SPACE]]):
        city = _turn_infection_card(board, 0 if good_season else board[b.LAYER_COUNT] - 1)
        malaria = COLOUR_OF[city] == BLACK and board[b.DISEASES] >> BLACK & 1
        infect(board, city, 2 if malaria and not b.cubes_in(board, BLACK, city) else 1)


def begin_next_turn(board: Board) -> None:
    board[b.CURRENT] = (board[b.CURRENT] + 1) % board[b.PLAYERS]
    board[b.STAGE], board[b.ACTIONS_LEFT], board[b.BUILT_DOUBLE] = b.ACTING, ACTIONS, 0


def turns_left(board: Board) -> int:
    """After this one. The last has its actions, and then no cards to draw."""
    drawn = 1 if board[b.STAGE] > b.DRAWING else 0
    return board[b.CARDS_LEFT] // CARDS_DRAWN + drawn
