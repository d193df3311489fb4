"""Makes a survey, and revises the groups of inputs that a change to the board bears on."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.cover import add_cover
from bot.ai.iberia.inputs.cubes import add_cubes
from bot.ai.iberia.inputs.errands import add_errands
from bot.ai.iberia.inputs.forecast import forecast_of
from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.inputs.research import add_research
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.inputs.table import add_table
from bot.ai.iberia.inputs.transport import add_pawns, add_railways
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import COLOUR_COUNT, NOWHERE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.buffers import Amounts, clear, no_amounts, overwrite, packed
from bot.ai.iberia.model.infection import move_patients
from bot.ai.iberia.model.travel import measure, no_distances


def survey_of(board: Board) -> Survey:
    survey = Survey(
        forecast_of(board),
        packed([NOWHERE] * b.BOARD_SIZE),
        no_amounts(at.INPUTS),
        no_distances(board[b.PLAYERS]),
        no_distances(COLOUR_COUNT),
        packed([0] * s.NOTE_COUNT),
        packed([0.0] * s.RISK_COUNT),
    )
    add_table(survey, board)
    revise(survey, board)
    return survey


def revise(survey: Survey, board: Board) -> None:
    """The board must have the decks and the turn of the one that the survey was made for."""
    before, amounts = survey.board, survey.amounts
    new_railways = not b.alike(before, board, b.RAILWAY_SUPPLY, b.RAILWAY_SUPPLY) or not b.alike(
        before, board, b.LINE_COUNT, b.LINES + board[b.LINE_COUNT] - 1
    )
    new_hospitals = not b.alike(before, board, b.HOSPITALS, b.RESEARCHED)
    new_cards = not b.alike(before, board, b.HANDS, b.LOOKING)
    _measure(survey, board, new_railways, new_hospitals)
    if not b.alike(before, board, b.GOOD_SEASON, b.NURSE_REGION - 1) or (
        board[b.PATIENTS] and (new_railways or new_hospitals)
    ):
        clear(amounts, team.CUBES, team.CARDS)
        _clear_diseases(amounts, disease.CUBES, disease.CARDS)
        _add_cubes_after_patients(survey, board)
    if new_cards:
        clear(amounts, team.CARDS, team.RAILWAYS)
        _clear_diseases(amounts, disease.CARDS, disease.RAILWAYS)
        _clear_players(amounts, board, player.CARDS, player.PAWNS)
        add_research(survey, board)
    if new_cards or new_railways:
        clear(amounts, team.RAILWAYS, team.PAWNS)
        _clear_diseases(amounts, disease.RAILWAYS, disease.PAWNS)
        add_railways(survey, board)
    clear(amounts, team.PAWNS, team.INPUTS)
    _clear_diseases(amounts, disease.PAWNS, disease.INPUTS)
    _clear_players(amounts, board, player.PAWNS, player.INPUTS)
    add_cover(survey, board)
    add_pawns(survey, board)
    add_errands(survey, board)
    overwrite(before, board)


def _measure(survey: Survey, board: Board, new_railways: bool, new_hospitals: bool) -> None:
    for seat in range(board[b.PLAYERS]):
        if new_railways or survey.board[b.PAWNS + seat] != board[b.PAWNS + seat]:
            measure(survey.away, seat, board, board[b.PAWNS + seat], board[b.ROLES + seat] == b.SAILOR)
    for colour in range(COLOUR_COUNT if new_railways or new_hospitals else 0):
        needed = board[b.PATIENTS] or not board[b.RESEARCHED] >> colour & 1
        if needed and board[b.HOSPITALS + colour] != NOWHERE:
            measure(survey.hospitals, colour, board, board[b.HOSPITALS + colour], False)


def _add_cubes_after_patients(survey: Survey, board: Board) -> None:
    """No card comes between the actions and the patients, so these are counted once they have moved."""
    if board[b.PATIENTS] and board[b.STAGE] < b.DRAWING:
        board = board.copy()
        move_patients(board)
    survey.notes[s.LOST] = int(board[b.ENDING] == b.LOST)
    add_cubes(survey, board)


def _clear_diseases(amounts: Amounts, first: int, end: int) -> None:
    for colour in range(COLOUR_COUNT):
        block = at.of_disease(colour)
        clear(amounts, block + first, block + end)


def _clear_players(amounts: Amounts, board: Board, first: int, end: int) -> None:
    for seat in range(board[b.PLAYERS]):
        block = at.of_player(seat)
        clear(amounts, block + first, block + end)
