"""What each action, event card and part of an event card does to a board."""

from typing import NamedTuple

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import hands
from bot.ai.iberia.model.bitboard import COLOUR_COUNT, COLOUR_OF, NOWHERE, RED, REGIONS, SIZE, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.travel import lay_railway
from rules.iberia.actions import TOKENS_PURIFIED
from rules.iberia.components import EVENT_CARDS

(
    GOOD_SEASON,
    GOVERNMENT_MOBILIZATION,
    HOSPITAL_FOUNDING,
    MAIL_CORRESPONDENCE,
    NEW_RAILS,
    ONE_MORE_DAY,
    OVERSEAS_MIGRATION,
    PURIFY_WATER,
    RING_RAILROADS,
    SCIENCE_TRIUMPH,
    SECOND_CHANCE,
    SHIPS_ARRIVE,
    TELEGRAPH_MESSAGE,
    TRAVEL_DAY_AND_NIGHT,
    WHEN_THE_PLANS_WERE_GOOD,
) = range(SIZE, SIZE + len(EVENT_CARDS))
ALL_RESEARCHED = (1 << COLOUR_COUNT) - 1

# The kinds of action, each with what its `first` and `second` are.
(
    NOTHING,
    WALK,
    SHIP,  # the port, and the card
    LIFT,  # the city, and the passenger
    RAILWAY,  # the city, and the Railwayman's next
    HOSPITAL,
    TREAT,  # the colour, and the Rural Doctor's second cube as `colour * SIZE + city`
    GIVE,  # the seat
    TAKE,  # the seat
    RESEARCH,  # the set of cards
    PURIFY,  # the region, and the card
    IRRIGATE,  # the region
    EXCHANGE,  # the card paid, and the card taken
    LOOK,
    PLAY,  # the event card, and the one whose effect it has
    # The rest are the parts of event cards.
    FOUND,  # the city
    SWAP,  # the two cards
    SEND,  # the set of cards, and the seat
    BRING,  # the set of seats, and the city
    CLEAR,  # the region
    REMOVE,  # the city, and the colour
    ADD_TOKEN,  # the region
    LAY,  # the two cities
    MOBILIZE,  # the city, and a ship's card
    DONE,
) = range(25)


class Action(NamedTuple):
    kind: int
    #: Where the current player walks first, for no card.
    city: int
    first: int
    second: int


def typhus(board: Board, colour: int, city: int) -> bool:
    """Whether treating that cube takes an extra action."""
    return colour == RED and board[b.DISEASES] >> RED & 1 > 0 and b.cubes_in(board, RED, city) > 1


def mobilized(board: Board) -> int:
    return (board[b.EFFECT_HOLDER] + board[b.PARTS_DONE]) % board[b.PLAYERS]


def commonest_colour(board: Board, city: int) -> int:
    """The city's own, unless it has more cubes of another."""
    commonest = COLOUR_OF[city]
    for colour in range(COLOUR_COUNT):
        if b.cubes_in(board, colour, city) > b.cubes_in(board, commonest, city):
            commonest = colour
    return commonest


def after(board: Board, action: Action, walk: int) -> Board:
    """`walk` is how many actions away its city is."""
    board = board.copy()
    b.move_pawn(board, board[b.CURRENT], action.city)
    board[b.ACTIONS_LEFT] -= walk
    if action.kind > PLAY:
        _carry_out_part(board, action)
    elif action.kind == PLAY:
        _play(board, action.first, action.second)
    elif action.kind > WALK:
        _act(board, action)
    if action.kind in (GIVE, TAKE, SEND):
        for seat in range(board[b.PLAYERS]):
            hands.trim(board, seat)
    return board


def _act(board: Board, action: Action) -> None:
    kind, city, first, second = action
    seat = board[b.CURRENT]
    board[b.ACTIONS_LEFT] -= 1
    if kind == SHIP:
        b.spend(board, seat, 1 << second)
        b.move_pawn(board, seat, first)
    elif kind == LIFT:
        b.move_pawn(board, seat, first)
        _bring(board, second, first)
    elif kind == RAILWAY:
        lay_railway(board, city, first)
        if second != NOWHERE:
            lay_railway(board, first, second)
            board[b.BUILT_DOUBLE] = 1
    elif kind == HOSPITAL:
        b.spend(board, seat, 1 << city)
        b.place_hospital(board, city)
    elif kind == TREAT:
        if typhus(board, first, city) or (second != NOWHERE and typhus(board, second // SIZE, second % SIZE)):
            board[b.ACTIONS_LEFT] -= 1
        b.remove_cube(board, first, city)
        if second != NOWHERE:
            b.remove_cube(board, second // SIZE, second % SIZE)
    elif kind == GIVE:
        hands.give(board, seat, first, 1 << city)
    elif kind == TAKE:
        hands.give(board, first, seat, 1 << city)
    elif kind == RESEARCH:
        b.spend(board, seat, first)
        board[b.RESEARCHED] |= 1 << COLOUR_OF[city]
        if board[b.RESEARCHED] == ALL_RESEARCHED:
            board[b.ENDING] = b.WON
    elif kind == PURIFY:
        b.spend(board, seat, 1 << second)
        b.place_tokens(board, first, TOKENS_PURIFIED + (board[b.ROLES + seat] == b.AGRONOMIST))
    elif kind == IRRIGATE:
        b.place_tokens(board, first, 1)
    elif kind == EXCHANGE:
        b.spend(board, seat, 1 << first)
        hands.recover(board, seat, second)
    elif kind == LOOK:
        board[b.LOOKING] = 1


def _bring(board: Board, seat: int, city: int) -> None:
    if city != board[b.PAWNS + seat]:
        b.move_pawn(board, seat, city)
        board[b.IMPOSED] |= 1 << seat


def _play(board: Board, card: int, effect: int) -> None:
    holder = board[b.EFFECT_HOLDER]
    # Otherwise it is in play already, and only its effect is being named.
    if card != board[b.EFFECT]:
        holder = b.holder_of(board, card)
        b.spend(board, holder, 1 << card)
    finish_event(board)
    if effect == GOOD_SEASON:
        board[b.GOOD_SEASON] = 1
    elif effect == ONE_MORE_DAY:
        board[b.ACTIONS_LEFT] += 2
    elif effect == SECOND_CHANCE:
        hands.recover(board, holder, board[b.PAWNS + holder])
    else:
        board[b.EFFECT], board[b.EFFECT_HOLDER] = effect, holder


def _carry_out_part(board: Board, action: Action) -> None:
    kind, _, first, second = action
    parts = 1
    if kind == FOUND:
        b.place_hospital(board, first)
    elif kind == SWAP:
        one, other = b.holder_of(board, first), b.holder_of(board, second)
        hands.give(board, one, other, 1 << first)
        hands.give(board, other, one, 1 << second)
    elif kind == SEND:
        for card in members(first):
            hands.give(board, b.holder_of(board, card), second, 1 << card)
    elif kind == BRING:
        for seat in members(first):
            _bring(board, seat, second)
    elif kind == CLEAR:
        for city in members(REGIONS[first] & b.infected(board, 1) & ~board[b.PICKED]):
            b.remove_cube(board, commonest_colour(board, city), city)
    elif kind == REMOVE:
        b.remove_cube(board, second, first)
        parts = 2
    elif kind == ADD_TOKEN:
        b.place_tokens(board, first, 1)
        parts = 2
    elif kind == LAY:
        lay_railway(board, first, second)
        parts = 3 if board[b.EFFECT] == RING_RAILROADS else 2
    elif kind == MOBILIZE:
        if second != NOWHERE:
            b.spend(board, mobilized(board), 1 << second)
        _bring(board, mobilized(board), first)
        parts = board[b.PLAYERS]
    board[b.PARTS_DONE] += 1
    if board[b.PARTS_DONE] >= parts:
        finish_event(board)


def finish_event(board: Board) -> None:
    board[b.EFFECT], board[b.TARGET] = NOWHERE, NOWHERE
    board[b.EFFECT_HOLDER], board[b.PARTS_DONE], board[b.PICKED] = 0, 0, 0
