"""The inputs that tell of the railways, and of what is within each pawn's reach."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import BOX, COLOUR_COUNT, COLOUR_SETS, NOWHERE, PORTS, around, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.hands import wanted_cards
from bot.ai.iberia.model.travel import WITHIN
from bot.ai.iberia.model.turns import seat_after, share_left
from rules.iberia.components import ACTIONS

_RAILWAYS = BOX.railways
#: By the actions to a city: from 1 in the city itself, with a step down where it takes another turn.
NEARNESS = tuple(6 / (6 + walk) if walk < ACTIONS else 3 / (3 + walk) for walk in range(64))


def add_railways(survey: Survey, board: Board) -> None:
    amounts, life, main, stations = survey.amounts, share_left(board), 0, 0
    for place in range(b.LINES, b.LINES + board[b.LINE_COUNT]):
        stations |= board[place]
        if (board[place].bit_count(), board[place]) > (main.bit_count(), main):
            main = board[place]
    survey.notes[s.MAIN_LINE], survey.notes[s.STATIONS], near = main, stations, around(main)
    amounts[team.LAID] = life * (_RAILWAYS - board[b.RAILWAY_SUPPLY]) / 2
    amounts[team.FEW_LEFT] = life * max(0, 6 - board[b.RAILWAY_SUPPLY]) / 2
    amounts[team.LINES] = life * board[b.LINE_COUNT]
    amounts[team.SERVED] = life * main.bit_count() / 2
    amounts[team.SERVED + 1] = life * near.bit_count() / 4
    amounts[team.SERVED + 2] = life * around(near).bit_count() / 6
    amounts[team.SERVED + 3] = life * (stations ^ main).bit_count() / 2
    amounts[team.SERVED + 4] = life * (around(stations) & ~near).bit_count() / 4
    for city in members(main):
        amounts[team.ON_MAIN_LINE + city] = life
    amounts[team.DRAWS_SERVED] = life * (main & survey.forecast.recurring).bit_count() / 2
    amounts[team.DRAWS_SERVED + 1] = life * (near & survey.forecast.recurring).bit_count() / 2
    held = b.held_cards(board)
    for colour in range(COLOUR_COUNT):
        collector, hospital = survey.notes[s.COLLECTOR + colour], board[b.HOSPITALS + colour]
        if collector == NOWHERE:
            continue
        block, others = at.of_disease(colour), held & COLOUR_SETS[colour] & ~board[b.HANDS + collector]
        amounts[block + disease.CARDS_SERVED] = (others & main).bit_count() / 2
        amounts[block + disease.CARDS_SERVED + 1] = (others & near).bit_count() / 2
        if hospital != NOWHERE:
            amounts[block + disease.HOSPITAL_SERVED] = main >> hospital & 1
            amounts[block + disease.HOSPITAL_SERVED + 1] = near >> hospital & 1
            reach = survey.hospitals[colour][WITHIN + ACTIONS - 1]
            amounts[block + disease.HOSPITAL_REACH] = reach.bit_count() / 24


def add_pawns(survey: Survey, board: Board) -> None:
    amounts, notes, players = survey.amounts, survey.notes, board[b.PLAYERS]
    sick, cards = b.infected(board, 1), b.held_cards(board) & wanted_cards(board)
    for turn in range(1, min(players, decks.turns_left(board)) + 1):
        seat = seat_after(board, turn)
        city, away, block = board[b.PAWNS + seat], survey.away[seat], at.of_player(seat)
        one, two = away[WITHIN + 1], away[WITHIN + 2]
        amounts[block + player.REACH] = one.bit_count() / 8
        amounts[block + player.REACH + 1] = two.bit_count() / 12
        amounts[block + player.REACH + 2] = away[WITHIN + 3].bit_count() / 16
        amounts[block + player.ON_MAIN_LINE] = notes[s.MAIN_LINE] >> city & 1
        amounts[block + player.ON_LINE] = notes[s.STATIONS] >> city & 1
        amounts[block + player.RAILWAYS_LEFT] = min(board[b.RAILWAY_SUPPLY], 8) / 8
        amounts[block + player.IN_PORT] = PORTS >> city & 1
        amounts[block + player.SICK_WITHIN] = sick >> city & 1
        amounts[block + player.SICK_WITHIN + 1] = (sick & one).bit_count() / 4
        amounts[block + player.SICK_WITHIN + 2] = (sick & two).bit_count() / 6
        amounts[block + player.HOT_WITHIN] = (survey.forecast.hot & two).bit_count() / 4
        amounts[block + player.CARDS_WITHIN] = cards >> city & 1
        amounts[block + player.CARDS_WITHIN + 1] = (cards & one).bit_count() / 4
        # The pawn itself is counted below.
        together, near = -1, -1.0
        for mate in range(players):
            apart = away[board[b.PAWNS + mate]]
            together, near = together + (apart == 0), near + NEARNESS[apart]
        amounts[block + player.WITH_MATE], amounts[block + player.NEAR_MATES] = together, near
