"""What the decks are likely to bring, which no action changes.

`rules.iberia.danger` is exact for one turn. This is rough, looks further, and is much quicker.
"""

from typing import NamedTuple

from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import (
    ALL_CITIES,
    COLOUR_COUNT,
    COLOUR_SETS,
    EPIDEMIC_CARD,
    NEIGHBOURS,
    NOWHERE,
    PORTS,
    REGION_COUNT,
    REGIONS,
    SIZE,
    YELLOW,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.buffers import packed
from bot.ai.iberia.model.turns import drawer, useful_draws
from rules.iberia.components import CARDS_TO_RESEARCH
from rules.iberia.decks import CARDS_LOOKED_AT
from rules.iberia.turn import CARDS_DRAWN

HORIZON = 10
#: How much less each turn counts than the one before, in the short term and in the long term.
_SOON_FADE, _LATER_FADE = 0.65, 0.92
#: A city is hot if its card should be turned more often than this in the short term.
_HOT = 0.25


class Draws(NamedTuple):
    """The times that a card should be turned: this turn, in the next few, and in all after this one."""

    now: float
    soon: float
    later: float
    #: The chance that an epidemic strikes it before long.
    struck: float


class Forecast(NamedTuple):
    cities: list[Draws]
    regions: list[Draws]
    #: See `missing`.
    shortfalls: list[float]
    #: See `_next_epidemic`.
    epidemic: list[float]
    #: The player cards that nobody has seen.
    unseen: int
    #: The cities whose infection cards are likely to come soon, and those that have come before.
    hot: int
    recurring: int


def missing(forecast: Forecast, colour: int, seat: int, held: int) -> float:
    """The cards that the seat's own draws should leave it short of researching the colour."""
    first = (seat * COLOUR_COUNT + colour) * (CARDS_TO_RESEARCH + 1)
    return forecast.shortfalls[first + min(held, CARDS_TO_RESEARCH)]


def forecast_of(board: Board) -> Forecast:
    epidemic = _next_epidemic(board)
    cities = [_draws(board, epidemic, 0, 0)] * SIZE
    above = 0
    for layer in range(board[b.LAYER_COUNT] - 1, -1, -1):
        cards = board[b.LAYERS + layer]
        draws = _draws(board, epidemic, above, cards)
        for city in members(cards):
            cities[city] = draws
        above += cards.bit_count()
    if board[b.DISEASES] >> YELLOW & 1:
        own, ports = cities.copy(), PORTS & COLOUR_SETS[YELLOW]
        for port in members(ports):
            cities[port] = _total(own, NEIGHBOURS[port] & ports | 1 << port)
    regions = [_total(cities, REGIONS[region]) for region in range(REGION_COUNT)]
    hot = 0
    for city in range(SIZE):
        hot |= (cities[city].soon > _HOT) << city
    return Forecast(
        packed(cities),
        packed(regions),
        packed(_shortfalls(board)),
        packed(epidemic),
        decks.unseen_cards(board),
        hot,
        ALL_CITIES & ~board[b.LAYERS],
    )


def _total(by_city: list[Draws], cities: int) -> Draws:
    now = soon = later = struck = 0.0
    for city in members(cities):
        one = by_city[city]
        now, soon, later, struck = now + one.now, soon + one.soon, later + one.later, struck + one.struck
    return Draws(now, soon, later, struck)


def _next_epidemic(board: Board) -> list[float]:
    """Its chance in each turn that has an infection, up to the horizon, and lastly in none of them."""
    turns = min(decks.turns_left(board), HORIZON)
    chances = [0.0] * (turns + 1)
    above = CARDS_DRAWN if board[b.STAGE] > b.DRAWING else 0
    for place in range(b.FORESEEN, b.FORESEEN + CARDS_LOOKED_AT):
        if board[place] == EPIDEMIC_CARD:
            chances[min(above // CARDS_DRAWN, turns)] = 1.0
            return chances
        above += board[place] != NOWHERE
    for pile in range(board[b.PILE_COUNT] - 1, -1, -1):
        cards = board[b.PILES + pile]
        if board[b.EPIDEMIC_PILES] >> pile & 1:
            for place in range(above, above + cards):
                chances[min(place // CARDS_DRAWN, turns)] += 1 / cards
            return chances
        above += cards
    chances[turns] = 1.0
    return chances


def _draws(board: Board, epidemic: list[float], above: int, layer: int) -> Draws:
    """For a card of a layer with so many cards above it, or with no layer for a discard.

    Once an epidemic has put cards back on top, they are taken to keep coming round.
    """
    turns, size, rate = len(epidemic) - 1, layer.bit_count(), decks.RATES[board[b.RATE_SPACE]]
    higher = decks.RATES[min(board[b.RATE_SPACE] + 1, len(decks.RATES) - 1)]
    first = board[b.TO_TURN] if board[b.STAGE] == b.INFECTION_BEGUN else rate
    now = soon = later = struck = 0.0
    for strikes in range(turns + 1):
        chance = epidemic[strikes]
        if not chance:
            continue
        before = first + rate * (strikes - 1) if strikes else 0
        put_back = board[b.INFECTION_DISCARDS].bit_count() + before + 1
        gone, again, near, far = 0.0 if size else 1.0, 0.0, 1 / _SOON_FADE, 1.0
        for turn in range(turns):
            depth = first + rate * turn
            if turn == strikes:
                again = gone * min(1.0, higher / put_back)
                struck += chance * far * far / size if layer == board[b.LAYERS] else 0.0
            if turn >= strikes:
                depth = before + max(0, higher * (turn + 1 - strikes) - put_back)
            turned = min(1.0, max(0, depth - above) / size) if size else 1.0
            drawn = chance * (turned - gone + again)
            if turn:
                soon, later = soon + drawn * near, later + drawn * far
            else:
                now += drawn
            gone, near, far = turned, near * _SOON_FADE, far * _LATER_FADE
    return Draws(now, soon, later, struck)


def _shortfalls(board: Board) -> list[float]:
    """Each card of the colour is taken to fall to the seat by its share of the deck."""
    unseen, shortfalls = decks.unseen_cards(board), []
    for seat in range(board[b.PLAYERS]):
        draws, cards = CARDS_DRAWN * useful_draws(board, seat), board[b.CARDS_LEFT]
        for place in range(CARDS_LOOKED_AT):
            if board[b.FORESEEN + place] != NOWHERE:
                draws, cards = draws - (drawer(board, place) == seat), cards - 1
        share = min(0.95, max(0, draws) / max(1, cards))
        for colour in range(COLOUR_COUNT):
            in_deck = (unseen & COLOUR_SETS[colour]).bit_count()
            exactly, at_most, short = 1.0, 0.0, 0.0
            for _ in range(in_deck):
                exactly *= 1 - share
            by_held = [0.0] * (CARDS_TO_RESEARCH + 1)
            for drawn in range(CARDS_TO_RESEARCH):
                at_most += exactly
                short += at_most
                by_held[CARDS_TO_RESEARCH - 1 - drawn] = short
                exactly *= (in_deck - drawn) / (drawn + 1) * share / (1 - share)
            shortfalls.extend(by_held)
    return shortfalls
