"""Where each of the network's inputs is. The team's come first, then each disease's, then each player's.

Each block is in groups by what changes it, so that a group can be worked out again alone.
"""

from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.model.bitboard import COLOUR_COUNT
from bot.ai.iberia.model.board import MOST_PLAYERS

FIRST_DISEASE = team.INPUTS
FIRST_PLAYER = FIRST_DISEASE + COLOUR_COUNT * disease.INPUTS
INPUTS = FIRST_PLAYER + MOST_PLAYERS * player.INPUTS


def of_disease(colour: int) -> int:
    return FIRST_DISEASE + colour * disease.INPUTS


def of_player(seat: int) -> int:
    return FIRST_PLAYER + seat * player.INPUTS
