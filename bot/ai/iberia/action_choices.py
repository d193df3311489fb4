"""The actions worth considering, each with the walk that leads to it.

Where an action has many forms, such as which card to spend, only the likeliest one or two are offered.
"""

# ruff: noqa: PERF401 - Numba compiles no generator
from bot.ai.iberia.inputs.cover import region_need
from bot.ai.iberia.inputs.forecast import Forecast
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks, hands
from bot.ai.iberia.model.actions import Action
from bot.ai.iberia.model.bitboard import (
    ALL_CITIES,
    COLOUR_COUNT,
    COLOUR_OF,
    COLOUR_SETS,
    NEARBY,
    NOWHERE,
    PORTS,
    REGION_CARDS,
    REGIONS,
    REGIONS_AT,
    SIZE,
    TRACKS,
    around,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.layout import none_like
from bot.ai.iberia.model.travel import WITHIN, Distances, line_through, railway_gain
from rules.iberia.components import CARDS_TO_RESEARCH
from rules.iberia.decks import CARDS_LOOKED_AT

#: A region is worth a walk only if it needs this share of what the neediest in reach does.
_WORTH_A_WALK = 0.6


def actions_worth_trying(survey: Survey, board: Board) -> list[Action]:
    """Those of one kind are together, since they change the same inputs."""
    seat, away = board[b.CURRENT], survey.away
    here, role, walks = board[b.PAWNS + seat], board[b.ROLES + seat], away[seat]
    found = none_like(Action(a.NOTHING, here, NOWHERE, NOWHERE))
    reach = 0
    for city in range(SIZE):
        if walks[city] < board[b.ACTIONS_LEFT]:
            reach |= 1 << city
    for city in members(reach if role in (b.SAILOR, b.RAILWAYMAN) else 0):
        _lifts(found, board, city)
    # There is always a railway worth laying close by.
    for city in members(reach & walks[WITHIN + 1] if board[b.RAILWAY_SUPPLY] else 0):
        if city == here or _is_junction(board, city):
            _railways(found, board, city)
    for city in members(reach & b.infected(board, 1)):
        _treatments(found, board, survey.forecast, city, board[b.ACTIONS_LEFT] - walks[city])
    if board[b.TOKEN_SUPPLY]:
        _purifications(found, survey, board, reach)
    for city in members(reach):
        _card_actions(found, board, city, away)
    if role != b.SAILOR:
        _ships(found, board, reach, away)
    looked = board[b.LOOKING] or board[b.FORESEEN + CARDS_LOOKED_AT - 1] != NOWHERE
    if role == b.SCIENTIST and not looked and decks.turns_left(board) > 1:
        found.append(Action(a.LOOK, here, NOWHERE, NOWHERE))
    if (board[b.HANDS + seat] & board[b.PLAYABLE]) >> a.SECOND_CHANCE & 1:
        for city in members(reach & board[b.DISCARDS] & hands.wanted_cards(board) & ~(1 << here)):
            found.append(Action(a.PLAY, city, a.SECOND_CHANCE, a.SECOND_CHANCE))
    return found


def _treatments(found: list[Action], board: Board, forecast: Forecast, city: int, actions: int) -> None:
    for colour in range(COLOUR_COUNT):
        slow = a.typhus(board, colour, city)
        if not b.cubes_in(board, colour, city) or (slow and actions < 2):
            continue
        if board[b.ROLES + board[b.CURRENT]] != b.RURAL_DOCTOR:
            found.append(Action(a.TREAT, city, colour, NOWHERE))
            continue
        # Typhus can make a second cube cost an action, so the best at each price is tried.
        second = _second_cube(board, forecast, city, colour, actions > 1)
        found.append(Action(a.TREAT, city, colour, second))
        if second != NOWHERE and not slow and a.typhus(board, second // SIZE, second % SIZE):
            found.append(Action(a.TREAT, city, colour, _second_cube(board, forecast, city, colour, False)))


def _second_cube(board: Board, forecast: Forecast, here: int, treated: int, with_typhus: bool) -> int:
    best, most = NOWHERE, 0.0
    for colour in range(COLOUR_COUNT):
        for city in members(NEARBY[here] & b.cities_with(board, colour, 1)):
            cubes = b.cubes_in(board, colour, city) - (city == here and colour == treated)
            draws = forecast.cities[city]
            risk = draws.now + draws.soon + draws.later / 2 if colour == COLOUR_OF[city] else 0.0
            # The cubes here can be reached by treating again.
            harm = cubes * cubes * (0.3 + risk) * (0.7 if city == here else 1.0)
            if harm > most and (with_typhus or not a.typhus(board, colour, city)):
                best, most = colour * SIZE + city, harm
    return best


def _card_actions(found: list[Action], board: Board, city: int, away: list[Distances]) -> None:
    seat, colour = board[b.CURRENT], COLOUR_OF[city]
    hand, politician = board[b.HANDS + seat], board[b.ROLES + seat] == b.POLITICIAN
    held, researched = hand >> city & 1, board[b.RESEARCHED] >> colour & 1
    if politician:
        _exchanges(found, board, city, away)
    if held and board[b.HOSPITALS + colour] != city and (board[b.PATIENTS] or not researched):
        found.append(Action(a.HOSPITAL, city, NOWHERE, NOWHERE))
    if researched:
        return
    cards = hand & COLOUR_SETS[colour]
    if board[b.HOSPITALS + colour] == city and cards.bit_count() >= CARDS_TO_RESEARCH:
        while cards.bit_count() > CARDS_TO_RESEARCH:
            cards &= cards - 1
        found.append(Action(a.RESEARCH, city, cards, NOWHERE))
    for mate in range(board[b.PLAYERS]):
        met = board[b.PAWNS + mate] == city
        if mate != seat and (met or politician) and not board[b.UNWILLING] >> mate & 1:
            if held:
                found.append(Action(a.GIVE, city, mate, NOWHERE))
            elif met and board[b.HANDS + mate] >> city & 1:
                found.append(Action(a.TAKE, city, mate, NOWHERE))


def _exchanges(found: list[Action], board: Board, city: int, away: list[Distances]) -> None:
    seat = board[b.CURRENT]
    hand, own = board[b.HANDS + seat], COLOUR_SETS[COLOUR_OF[city]]
    wanted = board[b.DISCARDS] & hands.wanted_cards(board)
    if hand >> city & 1:
        for colour in range(COLOUR_COUNT):
            nearest = NOWHERE
            for card in members(wanted & COLOUR_SETS[colour] & ~own):
                if nearest == NOWHERE or away[seat][card] < away[seat][nearest]:
                    nearest = card
            if nearest != NOWHERE:
                found.append(Action(a.EXCHANGE, city, city, nearest))
    elif wanted >> city & 1 and hand & ALL_CITIES & ~own:
        found.append(Action(a.EXCHANGE, city, _spare_card(board, ~own, away), city))


def _spare_card(board: Board, cards: int, away: list[Distances]) -> int:
    """Of these, the one that the current player can best spare. The hand must have one."""
    seat = board[b.CURRENT]
    colour = hands.cheapest_colour(board, seat, cards)
    return hands.furthest_card(board[b.HANDS + seat] & COLOUR_SETS[colour], away)


def _purifications(found: list[Action], survey: Survey, board: Board, reach: int) -> None:
    seat, away, regions, most = board[b.CURRENT], survey.away, 0, 0.0
    role, here = board[b.ROLES + seat], board[b.PAWNS + seat]
    for city in members(reach):
        regions |= REGIONS_AT[city]
    needs = [(region, region_need(survey, region)) for region in members(regions)]
    for _, need in needs:
        most = max(most, need)
    anywhere = ALL_CITIES if role == b.SCIENTIST else ALL_CITIES & ~hands.wanted_cards(board)
    for region, need in needs:
        cities = REGIONS[region] & (reach if need > _WORTH_A_WALK * most else 1 << here)
        cards = board[b.HANDS + seat] & (REGION_CARDS[region] | anywhere)
        card = _spare_card(board, cards, away) if cards and cities else NOWHERE
        nearest = board[b.ACTIONS_LEFT]
        for city in members(cities):
            nearest = min(nearest, away[seat][city])
        for city in members(cities):
            if away[seat][city] == nearest and card != NOWHERE:
                found.append(Action(a.PURIFY, city, region, card))
            if away[seat][city] == nearest and role == b.AGRONOMIST:
                found.append(Action(a.IRRIGATE, city, region, NOWHERE))


def _is_junction(board: Board, city: int) -> bool:
    return line_through(board, city) != 1 << city or TRACKS[city].bit_count() > 3


def _railways(found: list[Action], board: Board, city: int) -> None:
    """Every new line from the pawn's city, and the best from a city that it must walk to."""
    seat, line = board[b.CURRENT], line_through(board, city)
    double = (
        board[b.ROLES + seat] == b.RAILWAYMAN and not board[b.BUILT_DOUBLE] and board[b.RAILWAY_SUPPLY] > 1
    )
    best, most = Action(a.NOTHING, city, NOWHERE, NOWHERE), 0
    for to in members(TRACKS[city] & ~line):
        joined, then, gain = line | line_through(board, to), NOWHERE, railway_gain(board, line, to)
        for on in members(TRACKS[to] & ~joined if double else 0):
            if railway_gain(board, joined, on) > gain:
                then, gain = on, railway_gain(board, joined, on)
        if city == board[b.PAWNS + seat]:
            found.append(Action(a.RAILWAY, city, to, then))
        elif gain > most:
            best, most = Action(a.RAILWAY, city, to, then), gain
    if most:
        found.append(best)


def _lifts(found: list[Action], board: Board, city: int) -> None:
    """With a passenger, to a hospital or the city of a card that either holds, or next to one."""
    seat = board[b.CURRENT]
    for mate in range(board[b.PLAYERS]):
        if mate == seat or board[b.PAWNS + mate] != city or board[b.UNWILLING] >> mate & 1:
            continue
        line = PORTS if board[b.ROLES + seat] == b.SAILOR else line_through(board, city)
        goals = _research_cities(board, board[b.HANDS + seat] | board[b.HANDS + mate])
        stops = line & (around(goals) | b.infected(board, 3)) & ~(1 << city) if line >> city & 1 else 0
        for stop in members(stops):
            found.append(Action(a.LIFT, city, stop, mate))


def _ships(found: list[Action], board: Board, reach: int, away: list[Distances]) -> None:
    """From the nearest port to where something is close by. A card still needed must save two actions."""
    seat, port = board[b.CURRENT], NOWHERE
    walks, goals = away[seat], b.infected(board, 2) | _research_cities(board, b.held_cards(board))
    for city in members(reach & PORTS):
        if port == NOWHERE or walks[city] < walks[port]:
            port = city
    for colour in range(COLOUR_COUNT if port != NOWHERE else 0):
        held = hands.count(board, seat, colour)
        collecting = 3 <= held <= CARDS_TO_RESEARCH and not board[b.RESEARCHED] >> colour & 1
        if held and not collecting:
            card = hands.furthest_card(board[b.HANDS + seat] & COLOUR_SETS[colour], away)
            spare = board[b.RESEARCHED] >> colour & 1
            for city in members(PORTS & COLOUR_SETS[colour] & around(goals)):
                if walks[city] > walks[port] + 2 - spare:
                    found.append(Action(a.SHIP, port, city, card))


def _research_cities(board: Board, cards: int) -> int:
    """The hospitals of the diseases still to research, and the cities of those among these cards."""
    for colour in range(COLOUR_COUNT):
        if board[b.HOSPITALS + colour] != NOWHERE:
            cards |= 1 << board[b.HOSPITALS + colour]
    return cards & hands.wanted_cards(board)
