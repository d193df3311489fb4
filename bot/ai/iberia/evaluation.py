"""How well the team stands once the actions end: the log-odds of winning, less the cost of bad manners."""

from bot.ai.iberia import ACTION
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.inputs.surveying import revise
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import ALL_EVENTS
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.network import Network, log_odds

#: Beyond anything that the network says.
CERTAIN = 12.0
#: A question may keep the table waiting for hours, so what it asks for must be worth an action more.
_CONSENT_COST = ACTION
#: Of two plans that end alike, the shorter is taken.
_UNUSED_ACTION = 1 / 1024


def value(network: Network, survey: Survey, board: Board) -> float:
    """It leaves the survey telling of this board."""
    revise(survey, board)
    manners = _UNUSED_ACTION * board[b.ACTIONS_LEFT]
    manners -= _CONSENT_COST * (board[b.IMPOSED] & board[b.PEOPLE]).bit_count()
    if board[b.ENDING] == b.WON:
        # The quickest win, with no event card played for the sake of it.
        return CERTAIN + manners + 3 * _UNUSED_ACTION * (b.held_cards(board) & ALL_EVENTS).bit_count()
    if survey.notes[s.LOST] or board[b.ENDING]:
        return manners - CERTAIN
    return manners + max(2 - CERTAIN, min(log_odds(network, survey.amounts), CERTAIN - 2))
