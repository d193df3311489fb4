"""A position as one list of numbers: where each part is, and the smallest changes to it.

It holds only what the table knows. A face-down card is decided at the moment that it is drawn.
"""

from bot.ai.iberia.model.bitboard import BOX, COLOUR_COUNT, COLOUR_OF, NOWHERE
from bot.ai.iberia.model.layout import Layout
from rules.iberia import components
from rules.iberia.components import CUBES_IN_A_CITY, TOKENS_UNDER_A_HOSPITAL
from rules.iberia.decks import CARDS_LOOKED_AT

Board = list[int]

MOST_PLAYERS = max(BOX.starting_cards)
_MOST_EPIDEMICS = max(BOX.epidemics.values())
AGRONOMIST, NURSE, POLITICIAN, RAILWAYMAN, RURAL_DOCTOR, SAILOR, SCIENTIST = range(len(components.ROLES))
#: The stages of a turn, by what comes next.
ACTING, MOVING_PATIENTS, DRAWING, INFECTING, INFECTION_BEGUN = range(5)
WON, LOST = 1, 2

_layout = Layout()
PLAYERS = _layout.add()
PATIENTS = _layout.add()
#: The set of colours whose historical disease is in play.
DISEASES = _layout.add()
ENDING = _layout.add()
CURRENT = _layout.add()
STAGE = _layout.add()
ACTIONS_LEFT = _layout.add()
BUILT_DOUBLE = _layout.add()

# The order matters from here on, since `alike` compares runs of places.
ROLES = _layout.add(MOST_PLAYERS)
PAWNS = _layout.add(MOST_PLAYERS)
HANDS = _layout.add(MOST_PLAYERS)
DISCARDS = _layout.add()
HOSPITALS = _layout.add(COLOUR_COUNT)
RESEARCHED = _layout.add()
#: The Scientist has paid for a look, whose cards are not known yet.
LOOKING = _layout.add()
RAILWAY_SUPPLY = _layout.add()

GOOD_SEASON = _layout.add()
OUTBREAKS = _layout.add()
#: For each colour, the cities with at least one cube, with at least two, and with three.
CUBES = _layout.add(COLOUR_COUNT * CUBES_IN_A_CITY)
TOKEN_SUPPLY = _layout.add()
#: The set of regions that have a token, and the count in each region.
PURIFIED = _layout.add()
TOKENS = _layout.add(len(BOX.regions))
#: `NOWHERE` once the Nurse has moved, until her token is given the best region.
NURSE_REGION = _layout.add()
#: A line is a set of cities that one train joins.
LINE_COUNT = _layout.add()
LINES = _layout.add(BOX.railways)

CARDS_LEFT = _layout.add()
#: The top of the player deck as the Scientist left it, top first, and then `NOWHERE`.
FORESEEN = _layout.add(CARDS_LOOKED_AT)
#: The sizes of the piles beneath, bottom first, and the set of those that still hold their epidemic.
PILE_COUNT = _layout.add()
PILES = _layout.add(_MOST_EPIDEMICS + 1)
EPIDEMIC_PILES = _layout.add()
RATE_SPACE = _layout.add()
#: The infection cards still to turn, once the infection has begun.
TO_TURN = _layout.add()
INFECTION_DISCARDS = _layout.add()
#: The infection deck, bottom first.
LAYER_COUNT = _layout.add()
LAYERS = _layout.add(_MOST_EPIDEMICS + 2)
#: The states of the generators that decide the infection cards, and the player cards.
CHANCE = _layout.add()
PLAYER_CHANCE = _layout.add()

#: The event card in play or `NOWHERE`, whose it was, and how many of its parts have taken effect.
EFFECT = _layout.add()
EFFECT_HOLDER = _layout.add()
PARTS_DONE = _layout.add()
#: What has been named for it so far: a set of cards or cities, and a pawn, port or region.
PICKED = _layout.add()
TARGET = _layout.add()

#: The event cards that whoever is deciding may play.
PLAYABLE = _layout.add()
#: Sets of seats: those to ask first, those that have refused, and those whose pawn or cards a plan moves.
PEOPLE = _layout.add()
UNWILLING = _layout.add()
IMPOSED = _layout.add()
BOARD_SIZE = _layout.size


def alike(one: Board, other: Board, first: int, last: int) -> bool:
    """In these places and those between. Compiled code has a loop in its place."""
    return one[first : last + 1] == other[first : last + 1]


def seat_of(board: Board, role: int) -> int:
    for seat in range(board[PLAYERS]):
        if board[ROLES + seat] == role:
            return seat
    return NOWHERE


def holder_of(board: Board, card: int) -> int:
    for seat in range(board[PLAYERS]):
        if board[HANDS + seat] >> card & 1:
            return seat
    return NOWHERE


def held_cards(board: Board) -> int:
    cards = 0
    for seat in range(board[PLAYERS]):
        cards |= board[HANDS + seat]
    return cards


def spend(board: Board, seat: int, cards: int) -> None:
    board[HANDS + seat] ^= cards
    board[DISCARDS] |= cards


def move_pawn(board: Board, seat: int, city: int) -> None:
    if city != board[PAWNS + seat]:
        board[PAWNS + seat] = city
        if board[ROLES + seat] == NURSE:
            board[NURSE_REGION] = NOWHERE


def cities_with(board: Board, colour: int, cubes: int) -> int:
    """Those with at least so many cubes of the colour."""
    return board[CUBES + colour * CUBES_IN_A_CITY + cubes - 1]


def infected(board: Board, cubes: int) -> int:
    """The cities with at least so many cubes of some one colour."""
    cities = 0
    for colour in range(COLOUR_COUNT):
        cities |= board[CUBES + colour * CUBES_IN_A_CITY + cubes - 1]
    return cities


def cubes_in(board: Board, colour: int, city: int) -> int:
    first = CUBES + colour * CUBES_IN_A_CITY
    return (board[first] >> city & 1) + (board[first + 1] >> city & 1) + (board[first + 2] >> city & 1)


def cubes_on_board(board: Board, colour: int) -> int:
    first = CUBES + colour * CUBES_IN_A_CITY
    return board[first].bit_count() + board[first + 1].bit_count() + board[first + 2].bit_count()


def add_cube(board: Board, colour: int, city: int) -> None:
    board[CUBES + colour * CUBES_IN_A_CITY + cubes_in(board, colour, city)] |= 1 << city


def remove_cube(board: Board, colour: int, city: int) -> None:
    board[CUBES + colour * CUBES_IN_A_CITY + cubes_in(board, colour, city) - 1] ^= 1 << city


def clear_city(board: Board, colour: int, city: int) -> None:
    for level in range(CUBES_IN_A_CITY):
        board[CUBES + colour * CUBES_IN_A_CITY + level] &= ~(1 << city)


def place_tokens(board: Board, region: int, wanted: int) -> None:
    tokens = min(wanted, board[TOKEN_SUPPLY])
    board[TOKEN_SUPPLY] -= tokens
    board[TOKENS + region] += tokens
    board[PURIFIED] |= 1 << region


def place_hospital(board: Board, city: int) -> None:
    colour = COLOUR_OF[city]
    if board[PATIENTS]:
        clear_city(board, colour, city)
        if board[HOSPITALS + colour] == NOWHERE:
            board[TOKEN_SUPPLY] += TOKENS_UNDER_A_HOSPITAL
    board[HOSPITALS + colour] = city
