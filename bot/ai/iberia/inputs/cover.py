"""The inputs that tell what the Nurse guards, and how soon the threatened cities can be treated."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.cubes import infection_share
from bot.ai.iberia.inputs.places import player, team
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import NOWHERE, REGIONS, REGIONS_AT, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.travel import WITHIN
from bot.ai.iberia.model.turns import seat_after, wait
from rules.iberia.components import ACTIONS

#: By the actions to a city, how well a pawn could treat it in its next turn.
_REACH = (1.0, 0.8, 0.6, 0.4)
#: By the turns until a seat's next, the share of the short term that has gone by then.
_GONE = (0.0, 0.0, 0.3, 0.5, 0.65, 0.75)
#: Guesses at the harm of one more cube: in any city, in one with two, and in a full one.
_HARM = (0.3, 1.0, 3.0)


def region_need(survey: Survey, region: int) -> float:
    """A guess at what guarding it would save."""
    draws, risks, full = survey.forecast.regions[region], survey.risks, survey.notes[s.FULL]
    need = _HARM[0] * (draws.now + draws.soon)
    for city in members(REGIONS[region] & survey.notes[s.THREATENED]):
        need += _HARM[1 + (full >> city & 1)] * (risks[s.NOW + city] + 0.6 * risks[s.SOON + city])
    return need


def nurse_region(survey: Survey, board: Board) -> int:
    """Where her token is, or else where it would do most."""
    best, most, nurse = board[b.NURSE_REGION], -1.0, b.seat_of(board, b.NURSE)
    if best == NOWHERE and nurse != NOWHERE:
        for region in members(REGIONS_AT[board[b.PAWNS + nurse]]):
            need = region_need(survey, region)
            if need > most:
                best, most = region, need
    return best


def add_cover(survey: Survey, board: Board) -> None:
    amounts, risks, full_cities = survey.amounts, survey.risks, survey.notes[s.FULL]
    region, guarded, stays = nurse_region(survey, board), 0, 0.0
    if region != NOWHERE:
        guarded, stays = REGIONS[region], _GONE[wait(board, b.seat_of(board, b.NURSE))]
        draws = survey.forecast.regions[region]
        amounts[team.GUARDED_DRAWS] = draws.now * infection_share(board) + draws.soon * stays
    turns = min(board[b.PLAYERS], decks.turns_left(board))
    for city in members(survey.notes[s.THREATENED]):
        full, now, soon = full_cities >> city & 1, risks[s.NOW + city], risks[s.SOON + city]
        if guarded >> city & 1:
            now, soon = 0.0, soon * (1 - stays)
        soon += risks[s.OVERRUN + city]
        risks[s.URGENCY + city] = (0.15 + soon) * _HARM[1 + full]
        cover = full * team.COVERS + _cover(survey, board, city, turns)
        amounts[team.OPEN_NOW + full] += 2 * now
        amounts[team.OPEN_SOON + full] += soon
        amounts[team.COVERED + cover] += 0.5
        amounts[team.COVERED_RISK + cover] += soon
        if full:
            _add_outbreak(survey, city, 0, 2 * now)
            _add_outbreak(survey, city, 1, soon)
    for turn in range(1, turns + 1):
        _add_threats_in_reach(survey, seat_after(board, turn))


def _cover(survey: Survey, board: Board, city: int, turns: int) -> int:
    """The next player's actions to it. Or else two grades each for the one after, the rest, and nobody."""
    nearest = 2 * ACTIONS
    for turn in range(1, turns + 1):
        walk = survey.away[seat_after(board, turn)][city]
        if walk < ACTIONS:
            return walk if turn == 1 else ACTIONS + 2 * (turn > 2) + (walk > 1)
        nearest = min(nearest, walk)
    return team.COVERS - 1 - (nearest == ACTIONS)


def _add_outbreak(survey: Survey, city: int, term: int, risk: float) -> None:
    amounts, chain, margin = survey.amounts, survey.risks[s.CHAIN + city], survey.notes[s.MARGIN]
    amounts[team.CHAIN + term] += risk * (chain - 1)
    amounts[team.SPILL + term] += risk * survey.risks[s.SPILL + city] / 2
    amounts[team.FATAL + term] += risk * (chain >= margin)
    amounts[team.DANGER_BY_MARGIN + term] += 2 * risk * min(1.0, chain / margin)


def _add_threats_in_reach(survey: Survey, seat: int) -> None:
    amounts, away, block = survey.amounts, survey.away[seat], at.of_player(seat)
    worst, total, nearest = 0.0, 0.0, ACTIONS
    for city in members(survey.notes[s.THREATENED] & away[WITHIN + ACTIONS - 1]):
        worth = _REACH[away[city]] * survey.risks[s.URGENCY + city]
        worst, total = max(worst, worth), total + worth
        if survey.notes[s.FULL] >> city & 1:
            nearest = min(nearest, away[city])
    amounts[block + player.WORST_THREAT], amounts[block + player.THREATS] = worst, total / 2
    if nearest < ACTIONS:
        amounts[block + player.NEAREST_FULL + nearest] = 1
