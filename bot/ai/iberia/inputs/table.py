"""The inputs that no action changes: the rules in play, the roles, the order of turns and the decks."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import ALL_CITIES, COLOUR_COUNT, EPIDEMIC_CARD, SIZE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.turns import about_to_draw, share_left, turns_of, wait
from rules.iberia.decks import CARDS_LOOKED_AT


def add_table(survey: Survey, board: Board) -> None:
    amounts, players, left = survey.amounts, board[b.PLAYERS], decks.turns_left(board)
    amounts[team.ONE] = amounts[team.PLAYERS + players - 2] = 1
    amounts[team.PATIENTS] = board[b.PATIENTS]
    for number, mark in enumerate(team.TURN_MARKS):
        amounts[team.TURNS_BELOW + number] = max(0, mark - left) / mark
    _add_decks(survey, board)
    for colour in range(COLOUR_COUNT):
        block = at.of_disease(colour)
        amounts[block + disease.ONE] = amounts[block + disease.COLOUR + colour] = 1
        amounts[team.DISEASE + colour] = amounts[block + disease.HISTORICAL] = board[b.DISEASES] >> colour & 1
        amounts[block + disease.PATIENTS] = board[b.PATIENTS]
        amounts[block + disease.PLAYERS] = (players - 4) / 2
        amounts[block + disease.EPIDEMIC_CHANCE] = 2 * survey.forecast.epidemic[0]
        for number, mark in enumerate(disease.TURN_MARKS):
            amounts[block + disease.TURNS_BELOW + number] = 2 * max(0, mark - left) / mark
    for seat in range(players):
        block, role, turns = at.of_player(seat), board[b.ROLES + seat], turns_of(board, seat)
        amounts[team.ROLE + role] = amounts[block + player.ROLE + role] = 1
        amounts[block + player.ONE] = amounts[block + player.WAIT + wait(board, seat) - 1] = 1
        amounts[block + player.ABOUT_TO_DRAW] = about_to_draw(board, seat)
        amounts[block + player.TURNS_LEFT] = 2 * share_left(board)
        if turns < 2:
            amounts[block + player.LAST_TURNS + turns] = 1


def _add_decks(survey: Survey, board: Board) -> None:
    amounts, epidemic = survey.amounts, survey.forecast.epidemic
    epidemics, rate = board[b.EPIDEMIC_PILES].bit_count(), decks.RATES[board[b.RATE_SPACE]]
    for place in range(b.FORESEEN, b.FORESEEN + CARDS_LOOKED_AT):
        epidemics += board[place] == EPIDEMIC_CARD
    last_rate = decks.RATES[min(board[b.RATE_SPACE] + epidemics, len(decks.RATES) - 1)]
    discards = board[b.INFECTION_DISCARDS].bit_count()
    amounts[team.CARDS_DRAWN] = board[b.STAGE] > b.DRAWING
    amounts[team.RATE] = rate - 2
    amounts[team.EPIDEMICS_LEFT] = epidemics / 2
    amounts[team.INFECTIONS_LEFT] = decks.turns_left(board) * (rate + last_rate) / 48
    for turn in range(min(4, len(epidemic) - 1)):
        amounts[team.EPIDEMIC_CHANCE + min(turn, 2)] += 2 * epidemic[turn]
    amounts[team.STRUCK_AGAIN] = 4 * epidemic[0] * min(1.0, rate / (discards + 1))
    amounts[team.INFECTION_DISCARDS] = discards / 8
    amounts[team.CITIES_SEEN] = (SIZE - board[b.LAYERS].bit_count()) / 8
    cities = (decks.unseen_cards(board) & ALL_CITIES).bit_count()
    amounts[team.EVENTS_TO_COME] = (decks.plain_cards_in_piles(board) - cities) / 2
