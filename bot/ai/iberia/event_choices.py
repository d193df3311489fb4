"""The event cards that can be played, and the choices worth considering for the one in play."""

# ruff: noqa: PERF401 - Numba compiles no generator
from bot.ai.iberia.inputs.cover import region_need
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import hands
from bot.ai.iberia.model.actions import Action
from bot.ai.iberia.model.bitboard import (
    ALL_CITIES,
    ALL_EVENTS,
    COLOUR_COUNT,
    COLOUR_OF,
    COLOUR_SETS,
    NOWHERE,
    PORTS,
    REGION_COUNT,
    REGIONS,
    TRACKS,
    around,
    lowest,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.layout import none_like
from bot.ai.iberia.model.travel import Distances, line_through, one_move, railway_gain
from rules.iberia.components import CARDS_TO_RESEARCH

#: How many regions or routes are tried, the likeliest first.
_TRIED = 4


def plays(board: Board) -> list[Action]:
    """When the Plans Were Good is offered once for each card that it could repeat."""
    here, found = board[b.PAWNS + board[b.CURRENT]], []
    naming = board[b.EFFECT] == a.WHEN_THE_PLANS_WERE_GOOD
    for card in members(1 << board[b.EFFECT] if naming else board[b.PLAYABLE] & b.held_cards(board)):
        holder = board[b.EFFECT_HOLDER] if naming else b.holder_of(board, card)
        repeats = card == a.WHEN_THE_PLANS_WERE_GOOD
        for effect in members(board[b.DISCARDS] & ALL_EVENTS & ~(1 << card) if repeats else 1 << card):
            if _possible(board, effect, holder):
                found.append(Action(a.PLAY, here, card, effect))
    return found


def _possible(board: Board, effect: int, holder: int) -> bool:
    """For the cards that act at once. Any other is dropped when it turns out to have no choice."""
    if effect == a.GOOD_SEASON:
        return not board[b.GOOD_SEASON] and board[b.STAGE] != b.INFECTION_BEGUN
    if effect == a.ONE_MORE_DAY:
        return board[b.STAGE] == b.ACTING
    return effect != a.SECOND_CHANCE or board[b.DISCARDS] >> board[b.PAWNS + holder] & 1 > 0


def parts_worth_trying(survey: Survey, board: Board) -> list[Action]:
    """They keep to what has been named for the card, and leave unwilling seats alone."""
    effect, found = board[b.EFFECT], none_like(_part(board, a.DONE, NOWHERE, NOWHERE))
    if effect == a.HOSPITAL_FOUNDING:
        for city in members(_sites(board)):
            found.append(_part(board, a.FOUND, city, NOWHERE))
    elif effect == a.OVERSEAS_MIGRATION:
        worst = b.infected(board, 2) or b.infected(board, 1)
        for city in members(worst):
            found.append(_part(board, a.REMOVE, city, a.commonest_colour(board, city)))
    elif effect in (a.PURIFY_WATER, a.SCIENCE_TRIUMPH):
        _regions(found, survey, board)
    elif effect in (a.NEW_RAILS, a.RING_RAILROADS):
        _routes(found, board, PORTS if effect == a.RING_RAILROADS else ALL_CITIES)
    elif effect in (a.TELEGRAPH_MESSAGE, a.MAIL_CORRESPONDENCE):
        _messages(found, board, survey.away)
    elif effect in (a.SHIPS_ARRIVE, a.TRAVEL_DAY_AND_NIGHT):
        _journeys(found, board)
    elif effect == a.GOVERNMENT_MOBILIZATION:
        _free_moves(found, board)
    return found


def _part(board: Board, kind: int, first: int, second: int) -> Action:
    return Action(kind, board[b.PAWNS + board[b.CURRENT]], first, second)


def _sites(board: Board) -> int:
    """Near whoever has nearly enough cards, or under a pawn. With patients, also where it clears three."""
    sites = b.infected(board, 3) if board[b.PATIENTS] else 0
    for colour in range(COLOUR_COUNT):
        if not board[b.RESEARCHED] >> colour & 1:
            cards = COLOUR_SETS[colour]
            for seat in range(board[b.PLAYERS]):
                near = 1 << board[b.PAWNS + seat]
                while not near & cards and hands.count(board, seat, colour) >= CARDS_TO_RESEARCH - 1:
                    near = one_move(board, near, board[b.ROLES + seat] == b.SAILOR)
                sites |= near & cards
    for colour in range(COLOUR_COUNT):
        if board[b.HOSPITALS + colour] != NOWHERE:
            sites &= ~(1 << board[b.HOSPITALS + colour])
    return sites


def _likeliest(scores: list[float]) -> list[int]:
    """The places of the highest few that are above nothing."""
    places = []
    for _ in range(min(_TRIED, len(scores))):
        place = scores.index(max(scores))
        if scores[place] > 0:
            places.append(place)
        scores[place] = 0.0
    return places


def _regions(found: list[Action], survey: Survey, board: Board) -> None:
    purifying, sick = board[b.EFFECT] == a.PURIFY_WATER, b.infected(board, 1)
    if board[b.TARGET] != NOWHERE:
        found.append(_part(board, a.CLEAR, board[b.TARGET], NOWHERE))
    elif board[b.TOKEN_SUPPLY] or not purifying:
        scores = [region_need(survey, region) for region in range(REGION_COUNT)]
        for region in range(0 if purifying else REGION_COUNT):
            cities = (REGIONS[region] & sick).bit_count()
            scores[region] = scores[region] + cities if cities else 0.0
        for region in _likeliest(scores):
            found.append(_part(board, a.ADD_TOKEN if purifying else a.CLEAR, region, NOWHERE))


def _routes(found: list[Action], board: Board, cities: int) -> None:
    routes, scores = [], []
    for city in members(cities if board[b.RAILWAY_SUPPLY] else 0):
        line = line_through(board, city)
        for other in members(TRACKS[city] & cities & ~line & (1 << city) - 1):
            routes.append(_part(board, a.LAY, other, city))
            scores.append(float(railway_gain(board, line, other)))
    for place in _likeliest(scores):
        found.append(routes[place])


def _messages(found: list[Action], board: Board, away: list[Distances]) -> None:
    """To a seat with two cards of the colour or more, and no fewer than the sender would have left."""
    willing, picked = (1 << board[b.PLAYERS]) - 1 & ~board[b.UNWILLING], board[b.PICKED]
    for colour in members(a.ALL_RESEARCHED & ~board[b.RESEARCHED]):
        for receiver in members(willing):
            held = hands.count(board, receiver, colour)
            for sender in members(willing & ~(1 << receiver) if 2 <= held <= CARDS_TO_RESEARCH else 0):
                cards = board[b.HANDS + sender] & COLOUR_SETS[colour]
                if not cards or held < cards.bit_count() - 2 or picked & ~cards:
                    continue
                # The cards that stay should be those that are easiest to hand over or to build in.
                first = 1 << (lowest(picked) if picked else hands.furthest_card(cards, away))
                if board[b.EFFECT] == a.MAIL_CORRESPONDENCE:
                    _swaps(found, board, lowest(first), receiver)
                    continue
                found.append(_part(board, a.SEND, first | picked, receiver))
                if cards != first and picked.bit_count() < 2:
                    second = 1 << hands.furthest_card(cards ^ first, away)
                    found.append(_part(board, a.SEND, first | second, receiver))


def _swaps(found: list[Action], board: Board, card: int, receiver: int) -> None:
    """For a card of each other colour, or for an event card, which serves the team in any hand."""
    hand = board[b.HANDS + receiver] & ~COLOUR_SETS[COLOUR_OF[card]]
    for colour in range(COLOUR_COUNT + 1):
        cards = hand & (COLOUR_SETS[colour] if colour < COLOUR_COUNT else ALL_EVENTS)
        if cards:
            found.append(_part(board, a.SWAP, card, lowest(cards)))


def _journeys(found: list[Action], board: Board) -> None:
    """A pawn to its hospital, to a full city or to a meeting. By ship, also both seats of a meeting."""
    ships, target = board[b.EFFECT] == a.SHIPS_ARRIVE, board[b.TARGET]
    seats, cities = (1 << board[b.PLAYERS]) - 1 & ~board[b.UNWILLING], PORTS if ships else ALL_CITIES
    if target != NOWHERE:
        seats, cities = (seats, 1 << target) if ships else (seats & 1 << target, cities)
    if board[b.PARTS_DONE]:
        found.append(_part(board, a.DONE, NOWHERE, NOWHERE))
    for seat in members(seats):
        goals = b.infected(board, 3) if seat == board[b.CURRENT] else 0
        for colour in members(a.ALL_RESEARCHED & ~board[b.RESEARCHED]):
            held, cards = hands.count(board, seat, colour), COLOUR_SETS[colour]
            hospital = board[b.HOSPITALS + colour]
            if held >= CARDS_TO_RESEARCH:
                goals |= board[b.HANDS + seat] & cards if hospital == NOWHERE else 1 << hospital
        goals = around(goals) if ships else goals
        for mate in range(board[b.PLAYERS]):
            shared = _cards_to_share(board, seat, mate)
            goals |= shared & (1 << board[b.PAWNS + mate] if ships else ALL_CITIES)
            if ships and mate < seat and seats >> mate & 1:
                apart = ~(1 << board[b.PAWNS + seat] | 1 << board[b.PAWNS + mate])
                for city in members(shared & cities & apart):
                    found.append(_part(board, a.BRING, 1 << seat | 1 << mate, city))
        goals = ALL_CITIES if ships and target != NOWHERE else goals
        for city in members(goals & cities & ~(1 << board[b.PAWNS + seat])):
            found.append(_part(board, a.BRING, 1 << seat, city))


def _cards_to_share(board: Board, seat: int, mate: int) -> int:
    """Those that either holds of a colour that the other collects."""
    cards = 0
    for colour in members(a.ALL_RESEARCHED & ~board[b.RESEARCHED] if mate != seat else 0):
        most = hands.most_held(board, colour)
        for receiver, holder in ((seat, mate), (mate, seat)):
            if 3 <= most == hands.count(board, receiver, colour):
                cards |= board[b.HANDS + holder] & COLOUR_SETS[colour]
    return cards


def _free_moves(found: list[Action], board: Board) -> None:
    """Staying, or any move for no card. A seat with a card of no more use may pay it for a ship."""
    seat = a.mobilized(board)
    here, sailor = board[b.PAWNS + seat], board[b.ROLES + seat] == b.SAILOR
    found.append(_part(board, a.MOBILIZE, here, NOWHERE))
    if board[b.UNWILLING] >> seat & 1:
        return
    free = one_move(board, 1 << here, sailor)
    for city in members(free ^ 1 << here):
        found.append(_part(board, a.MOBILIZE, city, NOWHERE))
    for city in members(PORTS & ~free if PORTS >> here & 1 else 0):
        spare = board[b.HANDS + seat] & COLOUR_SETS[COLOUR_OF[city]] & ~hands.wanted_cards(board)
        if spare:
            found.append(_part(board, a.MOBILIZE, city, lowest(spare)))
