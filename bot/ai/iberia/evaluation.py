"""How well the team stands once the actions end: the log-odds of winning, by the network.

The inputs come in groups, and a group is worked out again only if an action has changed what it tells of.
"""

from typing import NamedTuple

import numpy as np

from bot.ai.iberia import ACTION
from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.cubes import Threat, add_cover, add_cubes
from bot.ai.iberia.inputs.forecast import Forecast
from bot.ai.iberia.inputs.places import Amounts
from bot.ai.iberia.inputs.research import Collector, add_errands, add_research
from bot.ai.iberia.inputs.transport import add_pawns, add_railways
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import ALL_EVENTS
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.infection import move_patients
from bot.ai.iberia.model.travel import Distances, from_pawn, from_pawns
from bot.ai.network import Network, Sums

#: Beyond anything that the network says.
CERTAIN = 12.0
#: A question may keep the table waiting for hours, so what it asks for must be worth an action more.
_CONSENT_COST = ACTION
#: Of two plans that end alike, the shorter is taken.
_UNUSED_ACTION = 1 / 1024
#: Amounts are rounded to so many parts, so that every sum is exact, and the same on every machine.
PARTS = 64


class Survey(NamedTuple):
    """A board, with the first layer's sums for each group of inputs but the pawns'."""

    board: Board
    away: list[Distances]
    table: Sums
    cubes: Sums
    threats: list[Threat]
    #: Whether the patients are about to end the game.
    lost: bool
    cards: Sums
    collectors: list[Collector]


def cube_amounts(board: Board, forecast: Forecast) -> tuple[Amounts, list[Threat], bool]:
    """No card comes between the actions and the patients, so these are counted once they have moved."""
    if board[b.PATIENTS] and board[b.STAGE] < b.DRAWING:
        board = board.copy()
        move_patients(board)
    amounts = [0.0] * at.CUBE_INPUTS
    return amounts, add_cubes(amounts, board, forecast), board[b.ENDING] == b.LOST


def card_amounts(board: Board, forecast: Forecast) -> tuple[Amounts, list[Collector]]:
    amounts = [0.0] * at.CARD_INPUTS
    add_railways(amounts, board, forecast)
    return amounts, add_research(amounts, board, forecast)


def pawn_amounts(survey: Survey, forecast: Forecast) -> Amounts:
    amounts = [0.0] * at.PAWN_INPUTS
    add_cover(amounts, survey.board, forecast, survey.threats, survey.away)
    add_pawns(amounts, survey.board, survey.away)
    add_errands(amounts, survey.board, survey.collectors, survey.away)
    return amounts


def sums_for(network: Network, first: int, amounts: Amounts) -> Sums:
    """For the inputs from number `first`."""
    parts = np.rint(np.array(amounts, np.float32) * PARTS)
    sums: Sums = parts.dot(network.first[first : first + len(amounts)]) / PARTS
    return sums


def output(network: Network, survey: Survey, pawns: Sums) -> float:
    first = network.first_bias + survey.table + survey.cubes + survey.cards + pawns
    second = np.maximum(first, 0).dot(network.second) + network.second_bias
    return float(np.maximum(second, 0).dot(network.last) + network.last_bias[0])


def survey_of(network: Network, forecast: Forecast, board: Board) -> Survey:
    cubes, threats, lost = cube_amounts(board, forecast)
    cards, collectors = card_amounts(board, forecast)
    table = sums_for(network, 0, forecast.amounts)
    cube_sums, card_sums = sums_for(network, at.FIRST_CUBE, cubes), sums_for(network, at.FIRST_CARD, cards)
    return Survey(board, from_pawns(board), table, cube_sums, threats, lost, card_sums, collectors)


def revised(network: Network, forecast: Forecast, survey: Survey, board: Board) -> Survey:
    """For a board that an action or a part of an event card has led to."""
    before, away, table, cubes, threats, lost, cards, collectors = survey
    same_cards = b.alike(before, board, b.HANDS, b.RAILWAY_SUPPLY)
    if not b.alike(before, board, b.GOOD_SEASON, b.PURIFIED) or (board[b.PATIENTS] and not same_cards):
        amounts, threats, lost = cube_amounts(board, forecast)
        cubes = sums_for(network, at.FIRST_CUBE, amounts)
    if not same_cards:
        amounts, collectors = card_amounts(board, forecast)
        cards = sums_for(network, at.FIRST_CARD, amounts)
    new_railway = before[b.RAILWAY_SUPPLY] != board[b.RAILWAY_SUPPLY]
    for seat in range(board[b.PLAYERS]):
        if new_railway or before[b.PAWNS + seat] != board[b.PAWNS + seat]:
            away = away.copy()
            away[seat] = from_pawn(board, seat)
    return Survey(board, away, table, cubes, threats, lost, cards, collectors)


def value_of(network: Network, forecast: Forecast, survey: Survey) -> float:
    board = survey.board
    manners = _UNUSED_ACTION * board[b.ACTIONS_LEFT]
    manners -= _CONSENT_COST * (board[b.IMPOSED] & board[b.PEOPLE]).bit_count()
    if board[b.ENDING] == b.WON:
        # The quickest win, with no event card played for the sake of it.
        return CERTAIN + manners + 3 * _UNUSED_ACTION * (b.held_cards(board) & ALL_EVENTS).bit_count()
    if survey.lost:
        return manners - CERTAIN
    odds = output(network, survey, sums_for(network, at.FIRST_PAWN, pawn_amounts(survey, forecast)))
    return manners + max(2 - CERTAIN, min(odds, CERTAIN - 2))


def value(network: Network, forecast: Forecast, board: Board) -> float:
    return value_of(network, forecast, survey_of(network, forecast, board))
