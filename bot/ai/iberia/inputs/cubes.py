"""The inputs that tell of cubes, tokens and patients, and where the pawns stand towards them."""

from typing import NamedTuple

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.forecast import Forecast, wait
from bot.ai.iberia.inputs.places import Amounts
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
    REGIONS,
    REGIONS_AT,
    YELLOW,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.infection import CUBES_OF_A_COLOUR, LAST_OUTBREAK
from bot.ai.iberia.model.layout import none_like
from bot.ai.iberia.model.travel import Distances, distances
from rules.iberia.components import CUBES_IN_A_CITY

#: By the actions to a city, how well a pawn could treat it in its next turn.
_REACH = (1.0, 0.8, 0.6, 0.4, 0.14, 0.1, 0.07, 0.04, 0.02, 0.01, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
#: By the turns until a seat's next, the share of the short term that is still to come.
_TO_COME = (1.0, 1.0, 0.7, 0.5, 0.35, 0.25)
#: By a city's cubes, a guess at the harm of one more. It only ranks the moves worth evaluating.
_HARM = (0.3, 0.4, 1.0, 3.0)
#: With fewer cubes in a colour's supply, it is a worry, and then a danger.
_LOW_SUPPLY, _VERY_LOW_SUPPLY = 12, 6


class Threat(NamedTuple):
    """A city with two cubes or more, or a hospital that patients will overrun."""

    city: int
    #: 1 if its next cube breaks out, or else 0.
    full: int
    #: The cubes that should get past the tokens, this turn and in the next few.
    now: float
    soon: float
    #: The same risk that no token and no Nurse can stop.
    overrun: float


def region_need(forecast: Forecast, threats: list[Threat], region: int) -> float:
    """A guess at what guarding it would save."""
    draws = forecast.regions[region]
    need = _HARM[0] * (draws.now + draws.soon)
    for threat in threats:
        if REGIONS[region] >> threat.city & 1:
            need += _HARM[2 + threat.full] * (threat.now + threat.soon)
    return need


def nurse_region(board: Board, forecast: Forecast, threats: list[Threat]) -> int:
    """Where her token is, or else where it would do most."""
    best, most, nurse = board[b.NURSE_REGION], -1.0, b.seat_of(board, b.NURSE)
    if best == NOWHERE and nurse != NOWHERE:
        for region in members(REGIONS_AT[board[b.PAWNS + nurse]]):
            need = region_need(forecast, threats, region)
            if need > most:
                best, most = region, need
    return best


def _infection_share(board: Board) -> float:
    """Good Season stops this turn's cards, unless the first has been turned."""
    return 0.0 if board[b.GOOD_SEASON] and board[b.STAGE] != b.INFECTION_BEGUN else 1.0


def add_cubes(amounts: Amounts, board: Board, forecast: Forecast) -> list[Threat]:
    threats = none_like(Threat(NOWHERE, 0, 0.0, 0.0, 0.0))
    for mark in range(min(board[b.OUTBREAKS], LAST_OUTBREAK - 1)):
        amounts[at.OUTBREAKS_ABOVE + mark] = 1
    amounts[at.GOOD_SEASON] = 1 - _infection_share(board)
    for colour in range(COLOUR_COUNT):
        _add_colour(amounts, board, forecast, colour, threats)
        if board[b.PATIENTS] and board[b.HOSPITALS + colour] != NOWHERE:
            _add_patients(amounts, board, colour, threats)
    margin, full = max(1, LAST_OUTBREAK - board[b.OUTBREAKS]), CUBES_IN_A_CITY - 1
    amounts[at.DANGER_BY_MARGIN] = 4 * (amounts[at.DRAWN_NOW + full] + amounts[at.CHAIN]) / margin
    amounts[at.DANGER_BY_MARGIN + 1] = 4 * (amounts[at.DRAWN_SOON + full] + amounts[at.CHAIN + 1]) / margin
    if board[b.DISEASES] >> RED & 1:
        amounts[at.TYPHUS] = b.cubes_on_board(board, RED) - b.cities_with(board, RED, 1).bit_count()
    if board[b.DISEASES] >> BLACK & 1:
        for city in members(COLOUR_SETS[BLACK] & ~b.cities_with(board, BLACK, 1)):
            amounts[at.MALARIA] += forecast.cities[city].now + forecast.cities[city].soon
    _add_tokens(amounts, board, forecast)
    return threats


def _add_colour(
    amounts: Amounts, board: Board, forecast: Forecast, colour: int, threats: list[Threat]
) -> None:
    ones, twos, threes = (
        b.cities_with(board, colour, 1),
        b.cities_with(board, colour, 2),
        b.cities_with(board, colour, 3),
    )
    own, purified, share = COLOUR_SETS[colour], board[b.PURIFIED], _infection_share(board)
    supply = CUBES_OF_A_COLOUR - ones.bit_count() - twos.bit_count() - threes.bit_count()
    amounts[at.SUPPLY_LOW] += max(0, _LOW_SUPPLY - supply) / 2
    amounts[at.SUPPLY_LOW + 1] += max(0, _VERY_LOW_SUPPLY - supply) / 2
    amounts[at.FOREIGN] += (ones & ~own).bit_count()
    amounts[at.FOREIGN + 1] += (twos & ~own).bit_count()
    amounts[at.FOREIGN + 2] += (threes & ~own).bit_count()
    worsened = board[b.DISEASES] >> colour & 1 and colour in (BLUE, YELLOW)
    for city in members(ones & own):
        level = (twos >> city & 1) + (threes >> city & 1)
        unshielded, soon, later, struck = forecast.cities[city]
        now = unshielded * share
        unshielded = now + soon
        for region in members(REGIONS_AT[city] & purified):
            rivals, tokens = forecast.regions[region], board[b.TOKENS + region]
            now *= _used_up(0.4 * rivals.now, tokens)
            soon *= _used_up(rivals.now + 0.5 * rivals.soon, tokens)
        amounts[at.CITIES_WITH + level] += 1
        amounts[at.DRAWN_NOW + level] += now
        amounts[at.DRAWN_SOON + level] += soon
        amounts[at.DRAWN_LATER + level] += later
        amounts[at.STRUCK] += 8 * struck
        if level:
            amounts[at.SHIELDED + level - 1] += unshielded - now - soon
            threats.append(Threat(city, level - 1, now, soon, 0.0))
        if level == CUBES_IN_A_CITY - 1:
            near = NEIGHBOURS[city]
            chain, spill = (near & threes).bit_count(), near.bit_count() / 4 + (near & twos).bit_count() / 2
            amounts[at.CHAIN] += now * chain
            amounts[at.CHAIN + 1] += soon * chain
            amounts[at.SPILL] += now * spill
            amounts[at.SPILL + 1] += soon * spill
            if worsened:
                amounts[at.WORSENED + (colour == YELLOW)] += now + soon


def _used_up(draws: float, tokens: int) -> float:
    """About the chance that so many draws, on average, spend all these tokens."""
    chance = 1.0
    for _ in range(tokens):
        chance *= draws / (1 + draws)
    return chance


def _add_tokens(amounts: Amounts, board: Board, forecast: Forecast) -> None:
    amounts[at.TOKENS_LOW] = max(0, 4 - board[b.TOKEN_SUPPLY]) / 2
    for region in members(board[b.PURIFIED]):
        draws = forecast.regions[region]
        for token in range(1, board[b.TOKENS + region] + 1):
            amounts[at.TOKENS] += 0.5
            amounts[at.TOKENS_USED] += _used_up(draws.now + draws.soon, token)
            amounts[at.TOKENS_USED + 1] += _used_up(draws.now + draws.later, token)


def _add_patients(amounts: Amounts, board: Board, colour: int, threats: list[Threat]) -> None:
    """They come one move a turn, the nearest first, and the fourth overruns the hospital."""
    hospital = board[b.HOSPITALS + colour]
    inside, away = b.cubes_in(board, colour, hospital), distances(board, hospital, False)
    for level in range(inside):
        amounts[at.IN_HOSPITAL + level] += 1
    amounts[at.PATIENTS_COMING] += b.cubes_on_board(board, colour) / 4
    room, turns, sick = CUBES_IN_A_CITY + 1 - inside, 0, b.cities_with(board, colour, 1) & ~(1 << hospital)
    while room and sick:
        nearest = NOWHERE
        for city in members(sick):
            if nearest == NOWHERE or away[city] < away[nearest]:
                nearest = city
        coming = min(room, b.cubes_in(board, colour, nearest))
        room, turns, sick = room - coming, turns + coming * away[nearest], sick ^ 1 << nearest
    if not room and turns < decks.turns_left(board):
        amounts[at.OVERRUN] += turns == 1
        amounts[at.OVERRUN + 1] += max(0, 5 - turns) / 4
        amounts[at.OVERRUN + 2] += max(0, 12 - turns) / 8
        threats.append(Threat(hospital, 1, 0.0, 0.0, 1 / turns))


def add_cover(
    amounts: Amounts, board: Board, forecast: Forecast, threats: list[Threat], away: list[Distances]
) -> None:
    """What the Nurse guards, and how well the threats can be reached in the coming turns."""
    region, guarded, stays = nurse_region(board, forecast, threats), 0, 0.0
    if region != NOWHERE:
        guarded, stays = REGIONS[region], 1 - _TO_COME[wait(board, b.seat_of(board, b.NURSE))]
        draws = forecast.regions[region]
        amounts[at.GUARDED_DRAWS] = draws.now * _infection_share(board) + draws.soon * stays
    players, current = board[b.PLAYERS], board[b.CURRENT]
    turns, sick = min(players, decks.turns_left(board)), b.infected(board, 1)
    for city, full, now, soon, overrun in threats:
        if guarded >> city & 1:
            amounts[at.GUARDED_NOW + full] += now
            amounts[at.GUARDED_SOON + full] += soon * stays
        best = 0.0
        for turn in range(1, turns + 1):
            reach = _REACH[away[(current + turn) % players][city]] * _TO_COME[turn]
            if reach > best:
                best = reach
        amounts[at.COVERED + full] += best
        amounts[at.COVERED_RISK + full] += best * (overrun + soon * (1 - stays * (guarded >> city & 1)))
    for turn in range(1, turns + 1):
        seat, best = (current + turn) % players, 0.0
        row = away[seat]
        for city, full, _, soon, overrun in threats:
            reach, risk = _REACH[row[city]], overrun + soon * (1 - stays * (guarded >> city & 1))
            if turn == 1:
                amounts[at.NEXT_COVERS + full] += reach * risk
            worth = reach * (0.15 + risk) * _HARM[2 + full]
            if worth > best:
                best = worth
        amounts[at.NEXT_BEST if turn == 1 else at.EACH_BEST] += best
        amounts[at.ON_CUBES] += sick >> board[b.PAWNS + seat] & 1
        if board[b.ROLES + seat] == b.RURAL_DOCTOR:
            amounts[at.DOCTOR_COVERS] = best
