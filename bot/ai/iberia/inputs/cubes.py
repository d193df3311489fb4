"""The inputs that tell of cubes, tokens and patients."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.places import disease, team
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import (
    BLACK,
    BLUE,
    COLOUR_COUNT,
    COLOUR_SETS,
    NEIGHBOURS,
    NOWHERE,
    RED,
    REGIONS_AT,
    around,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.infection import CUBES_OF_A_COLOUR, LAST_OUTBREAK
from rules.iberia.components import CUBES_IN_A_CITY


def infection_share(board: Board) -> float:
    """Good Season stops this turn's cards, unless the first has been turned."""
    return 0.0 if board[b.GOOD_SEASON] and board[b.STAGE] != b.INFECTION_BEGUN else 1.0


def add_cubes(survey: Survey, board: Board) -> None:
    amounts, notes = survey.amounts, survey.notes
    notes[s.THREATENED] = notes[s.FULL] = 0
    notes[s.MARGIN] = max(1, LAST_OUTBREAK - board[b.OUTBREAKS])
    for mark in range(LAST_OUTBREAK - notes[s.MARGIN]):
        amounts[team.OUTBREAKS_ABOVE + mark] = 1
    amounts[team.GOOD_SEASON] = 1 - infection_share(board)
    for colour in range(COLOUR_COUNT):
        _add_supply(survey, board, colour)
        _add_cities(survey, board, colour)
        if board[b.PATIENTS] and board[b.HOSPITALS + colour] != NOWHERE:
            _add_patients(survey, board, colour)
    if board[b.DISEASES] >> RED & 1:
        amounts[team.TYPHUS] = (b.cubes_on_board(board, RED) - b.cities_with(board, RED, 1).bit_count()) / 2
    if board[b.DISEASES] >> BLACK & 1:
        for city in members(COLOUR_SETS[BLACK] & ~b.cities_with(board, BLACK, 1)):
            amounts[team.MALARIA] += survey.forecast.cities[city].now + survey.forecast.cities[city].soon
    _add_tokens(survey, board)


def _add_supply(survey: Survey, board: Board, colour: int) -> None:
    amounts, block = survey.amounts, at.of_disease(colour)
    supply = CUBES_OF_A_COLOUR - b.cubes_on_board(board, colour)
    for number, mark in enumerate(disease.SUPPLY_MARKS):
        amounts[block + disease.SUPPLY_BELOW + number] = max(0, mark - supply) / 4
    for level in range(CUBES_IN_A_CITY):
        foreign = b.cities_with(board, colour, level + 1) & ~COLOUR_SETS[colour]
        amounts[team.FOREIGN + level] += foreign.bit_count() / 2


def _add_cities(survey: Survey, board: Board, colour: int) -> None:
    amounts, risks, forecast, block = survey.amounts, survey.risks, survey.forecast, at.of_disease(colour)
    twos, threes = b.cities_with(board, colour, 2), b.cities_with(board, colour, 3)
    own, purified, share = COLOUR_SETS[colour], board[b.PURIFIED], infection_share(board)
    survey.notes[s.THREATENED] |= twos & own
    survey.notes[s.FULL] |= threes & own
    for city in members(b.cities_with(board, colour, 1) & own):
        level, draws = (twos >> city & 1) + (threes >> city & 1), forecast.cities[city]
        now, soon = draws.now * share, draws.soon
        for region in members(REGIONS_AT[city] & purified):
            shared, tokens = forecast.regions[region], board[b.TOKENS + region]
            now *= _used_up(0.5 * (shared.now - draws.now), tokens)
            soon *= _used_up(shared.now * share + 0.5 * shared.soon - 0.3 * draws.soon, tokens)
        amounts[team.CITIES_WITH + level] += 0.5 if level else 0.25
        amounts[team.DRAWN_NOW + level] += 2 * now
        amounts[team.DRAWN_SOON + level] += soon
        amounts[team.DRAWN_LATER + level] += draws.later / 2
        amounts[team.STRUCK] += 8 * draws.struck
        if not level:
            continue
        amounts[team.CLUSTERED] += (NEIGHBOURS[city] & twos).bit_count() / 4
        risks[s.NOW + city], risks[s.SOON + city], risks[s.OVERRUN + city] = now, soon, 0.0
        if level == CUBES_IN_A_CITY - 1:
            cubes = _note_outbreak(survey, board, colour, city)
            amounts[block + disease.OUTBREAKS_COMING] += 2 * now
            amounts[block + disease.OUTBREAKS_COMING + 1] += soon
            amounts[block + disease.CUBES_COMING] += now * cubes / 2
            amounts[block + disease.CUBES_COMING + 1] += soon * cubes / 4


def _note_outbreak(survey: Survey, board: Board, colour: int, city: int) -> int:
    """About the cubes that it would place."""
    threes, chain, before = b.cities_with(board, colour, 3), 1 << city, 0
    while chain != before:
        before, chain = chain, around(chain) & threes | chain
    reached = around(chain) & ~chain
    cubes = reached.bit_count()
    if colour == BLUE and board[b.DISEASES] >> BLUE & 1:
        cubes += (around(reached) & ~reached & ~b.infected(board, 1)).bit_count()
    survey.risks[s.CHAIN + city] = chain.bit_count()
    survey.risks[s.SPILL + city] = cubes / 4 + (reached & b.cities_with(board, colour, 2)).bit_count() / 2
    return cubes


def _used_up(draws: float, tokens: int) -> float:
    """About the chance that so many draws, on average, spend all these tokens."""
    each, chance = draws / (1 + draws), 1.0
    for _ in range(tokens):
        chance *= each
    return chance


def _add_tokens(survey: Survey, board: Board) -> None:
    amounts = survey.amounts
    amounts[team.TOKENS_LOW] = max(0, 4 - board[b.TOKEN_SUPPLY]) / 2
    for region in members(board[b.PURIFIED]):
        draws = survey.forecast.regions[region]
        for token in range(1, board[b.TOKENS + region] + 1):
            amounts[team.TOKENS] += 0.25
            amounts[team.TOKENS_USED] += _used_up(draws.now + draws.soon, token)
            amounts[team.TOKENS_USED + 1] += _used_up(draws.now + draws.later, token)


def _add_patients(survey: Survey, board: Board, colour: int) -> None:
    """They come one move a turn, the nearest first, and the fourth overruns the hospital."""
    amounts, block, hospital = survey.amounts, at.of_disease(colour), board[b.HOSPITALS + colour]
    inside, away = b.cubes_in(board, colour, hospital), survey.hospitals[colour]
    for level in range(inside):
        amounts[block + disease.IN_HOSPITAL + level] = 1
    room, turns, sick = CUBES_IN_A_CITY + 1 - inside, 0, b.cities_with(board, colour, 1) & ~(1 << hospital)
    while room and sick:
        nearest = NOWHERE
        for city in members(sick):
            if nearest == NOWHERE or away[city] < away[nearest]:
                nearest = city
        coming = min(room, b.cubes_in(board, colour, nearest))
        room, turns, sick = room - coming, turns + coming * away[nearest], sick ^ 1 << nearest
    if room or turns >= decks.turns_left(board):
        return
    amounts[block + disease.OVERRUN] = turns == 1
    amounts[block + disease.OVERRUN + 1] = max(0, 5 - turns) / 4
    amounts[block + disease.OVERRUN + 2] = max(0, 12 - turns) / 8
    if inside < CUBES_IN_A_CITY:
        survey.risks[s.NOW + hospital] = survey.risks[s.SOON + hospital] = 0.0
        _note_outbreak(survey, board, colour, hospital)
    survey.risks[s.OVERRUN + hospital] = 1 / turns
    survey.notes[s.THREATENED] |= 1 << hospital
    survey.notes[s.FULL] |= 1 << hospital
