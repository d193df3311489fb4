"""Cards changing hands, and quick guesses at which can best be spared."""

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import COLOUR_COUNT, COLOUR_SETS, NOWHERE, lowest, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.travel import Distances
from rules.iberia.components import CARDS_TO_RESEARCH, HAND_LIMIT


def count(board: Board, seat: int, colour: int) -> int:
    return (board[b.HANDS + seat] & COLOUR_SETS[colour]).bit_count()


def most_held(board: Board, colour: int) -> int:
    most = 0
    for seat in range(board[b.PLAYERS]):
        most = max(most, count(board, seat, colour))
    return most


def wanted_cards(board: Board) -> int:
    """The city cards of the diseases still to research."""
    cards = 0
    for colour in range(COLOUR_COUNT):
        if not board[b.RESEARCHED] >> colour & 1:
            cards |= COLOUR_SETS[colour]
    return cards


def cheapest_colour(board: Board, seat: int, cards: int) -> int:
    """Of these cards in the seat's hand, the colour that research needs least. `NOWHERE` with none."""
    cheapest, least = NOWHERE, 0
    for colour in range(COLOUR_COUNT):
        if board[b.HANDS + seat] & cards & COLOUR_SETS[colour]:
            held, most = count(board, seat, colour), most_held(board, colour)
            built = board[b.HOSPITALS + colour] != NOWHERE
            need = 2 * held + (held if held == most else 0) + (0 if built else 1)
            if board[b.RESEARCHED] >> colour & 1 or (built and most >= CARDS_TO_RESEARCH != held):
                need = 0
            if cheapest == NOWHERE or need < least:
                cheapest, least = colour, need
    return cheapest


def furthest_card(cards: int, away: list[Distances]) -> int:
    """The one whose city is furthest from the team, and so the hardest to hand over or to build in."""
    furthest, most = NOWHERE, -1
    for card in members(cards):
        total = 0
        for seat in range(len(away)):
            total += away[seat][card]
        if total > most:
            furthest, most = card, total
    return furthest


def trim(board: Board, seat: int) -> None:
    """Down to the hand limit."""
    while board[b.HANDS + seat].bit_count() > HAND_LIMIT:
        hand = board[b.HANDS + seat]
        colour = cheapest_colour(board, seat, hand)
        b.spend(board, seat, 1 << lowest(hand if colour == NOWHERE else hand & COLOUR_SETS[colour]))


def give(board: Board, giver: int, receiver: int, cards: int) -> None:
    board[b.HANDS + giver] ^= cards
    board[b.HANDS + receiver] |= cards
    board[b.IMPOSED] |= 1 << giver


def recover(board: Board, seat: int, card: int) -> None:
    board[b.DISCARDS] ^= 1 << card
    board[b.HANDS + seat] |= 1 << card
