"""From the rules' position to the model's board, and from the model's actions back to moves."""

from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.actions import Action
from bot.ai.iberia.model.bitboard import (
    CARDS,
    CITIES,
    NEIGHBOURS,
    NOWHERE,
    NUMBER,
    REGION_NAMES,
    REGIONS,
    SIZE,
    as_set,
    lowest,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.travel import distances, lay_railway, line_through, one_move
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia import pending
from rules.iberia.actions import TOKENS_PURIFIED
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, ROLES, route
from rules.iberia.decks import CARDS_LOOKED_AT
from rules.iberia.position import Position

#: Stand in for the city and the role of a player who has not chosen yet.
_MIDDLE, _PLAIN_ROLE = "madrid", "agronomist"


def board_of(position: Position) -> Board:
    board = [0] * b.BOARD_SIZE
    board[b.PLAYERS], board[b.CURRENT] = len(position.players), position.current
    board[b.PATIENTS] = int(position.options.patients)
    board[b.DISEASES] = sum(1 << COLOURS.index(colour) for colour in position.diseases)
    board[b.ENDING] = 0 if not position.ending else b.WON if position.ending == "researched" else b.LOST
    board[b.ACTIONS_LEFT], board[b.BUILT_DOUBLE] = position.actions, int(position.built_double)
    board[b.GOOD_SEASON], board[b.OUTBREAKS] = int(position.good_season), position.outbreaks
    for seat, player in enumerate(position.players):
        board[b.ROLES + seat] = ROLES.index(player.role or _PLAIN_ROLE)
        board[b.PAWNS + seat] = NUMBER[player.city or _MIDDLE]
        board[b.HANDS + seat] = as_set(player.hand)
    _put_pieces(board, position)
    _put_decks(board, position)
    _put_steps(board, position)
    return board


def _put_pieces(board: Board, position: Position) -> None:
    for number, colour in enumerate(COLOURS):
        board[b.HOSPITALS + number] = NUMBER.get(position.hospitals.get(colour, ""), NOWHERE)
        board[b.RESEARCHED] |= (colour in position.researched) << number
        for city, count in position.cubes[colour].items():
            for _ in range(min(count, CUBES_IN_A_CITY)):
                b.add_cube(board, number, NUMBER[city])
    for region, count in position.tokens.items():
        board[b.TOKENS + REGION_NAMES.index(region)] = count
        board[b.PURIFIED] |= 1 << REGION_NAMES.index(region)
    nurse = position.nurse_region
    board[b.NURSE_REGION] = NOWHERE if nurse is None else REGION_NAMES.index(nurse)
    board[b.TOKEN_SUPPLY], board[b.RAILWAY_SUPPLY] = position.token_supply, position.box.railways
    for one, other in position.railways:
        lay_railway(board, NUMBER[one], NUMBER[other])


def _put_decks(board: Board, position: Position) -> None:
    board[b.DISCARDS], board[b.CARDS_LEFT] = as_set(position.discards), position.cards_left
    foreseen = [NUMBER[card] for card in position.foreseen] + [NOWHERE] * CARDS_LOOKED_AT
    board[b.FORESEEN : b.FORESEEN + CARDS_LOOKED_AT] = foreseen[:CARDS_LOOKED_AT]
    board[b.PILE_COUNT], board[b.LAYER_COUNT] = len(position.piles), len(position.layers)
    for number, pile in enumerate(reversed(position.piles)):
        board[b.PILES + number] = pile.cards
        board[b.EPIDEMIC_PILES] |= pile.epidemic << number
    for number, layer in enumerate(reversed(position.layers)):
        board[b.LAYERS + number] = as_set(layer)
    board[b.RATE_SPACE], board[b.INFECTION_DISCARDS] = (
        position.rate_space,
        as_set(position.infection_discards),
    )


def _put_steps(board: Board, position: Position) -> None:
    """Steps higher in the stack come sooner, so the last that tells the stage decides it."""
    a.finish_event(board)
    board[b.STAGE] = b.INFECTION_BEGUN
    for step in position.pending:
        match step:
            case pending.SettingUp() | pending.Acting():
                board[b.STAGE] = b.ACTING
            case pending.MovingPatients(moved=()):
                board[b.STAGE] = b.MOVING_PATIENTS
            case pending.Drawing():
                board[b.STAGE] = b.DRAWING
            case pending.Infecting(None):
                board[b.STAGE] = b.INFECTING
            case pending.Infecting(int(cards)):
                board[b.TO_TURN] = cards
            case pending.Intensifying():
                decks.intensify(board)
            case pending.Looking():
                board[b.LOOKING] = 1
            case pending.Playing(finished=False) if step.effect not in _AT_ONCE:
                board[b.EFFECT], board[b.EFFECT_HOLDER] = NUMBER[step.effect], step.holder
                board[b.PARTS_DONE], board[b.PICKED] = step.done, as_set(step.cards)
                if step.region is not None:
                    board[b.TARGET], board[b.PICKED] = REGION_NAMES.index(step.region), as_set(step.cities)
                elif step.cities or step.pawn is not None:
                    board[b.TARGET] = NUMBER[step.cities[0]] if step.pawn is None else step.pawn


_AT_ONCE = ("good_season", "one_more_day", "second_chance")


def move_of(board: Board, action: Action) -> Move:
    """The next move towards the action, which may take a walk or several choices."""
    kind, city, first, second = action
    seat = board[b.CURRENT]
    if city != board[b.PAWNS + seat]:
        sailor = board[b.ROLES + seat] == b.SAILOR
        onward = members(one_move(board, 1 << board[b.PAWNS + seat], sailor))
        return _free_move(board, seat, min(onward, key=distances(board, city, sailor).__getitem__))
    match kind:
        case a.NOTHING:
            return m.EndTurn()
        case a.SHIP:
            return m.Ship(CITIES[first], CITIES[second])
        case a.LIFT if board[b.ROLES + seat] == b.SAILOR:
            return m.Ship(CITIES[first], None, second)
        case a.LIFT:
            return m.Train(CITIES[first], second)
        case a.RAILWAY:
            return m.BuildRailway(CITIES[first], None if second == NOWHERE else CITIES[second])
        case a.HOSPITAL:
            return m.BuildHospital()
        case a.TREAT:
            also = None if second == NOWHERE else (CITIES[second % SIZE], COLOURS[second // SIZE])
            return m.Treat(COLOURS[first], also)
        case a.GIVE:
            return m.Give(first)
        case a.TAKE:
            return m.Take(first)
        case a.RESEARCH:
            return m.Research(tuple(CITIES[card] for card in members(first)))
        case a.PURIFY:
            extra = board[b.ROLES + seat] == b.AGRONOMIST and board[b.TOKEN_SUPPLY] > TOKENS_PURIFIED
            return m.Purify(REGION_NAMES[first], CITIES[second], extra)
        case a.IRRIGATE:
            return m.Irrigate(REGION_NAMES[first])
        case a.EXCHANGE:
            return m.Exchange(CITIES[first], CITIES[second])
        case a.LOOK:
            return m.Look()
        case a.PLAY:
            return m.ChooseCard(CARDS[second]) if first == board[b.EFFECT] else m.PlayEvent(CARDS[first])
    return _choice(board, action)


def _free_move(board: Board, seat: int, city: int) -> Move:
    here = board[b.PAWNS + seat]
    if NEIGHBOURS[here] >> city & 1:
        return m.Carriage(CITIES[city])
    return m.Train(CITIES[city]) if line_through(board, here) >> city & 1 else m.Ship(CITIES[city])


def _choice(board: Board, part: Action) -> Move:
    kind, _, first, second = part
    picked, named = board[b.PICKED], board[b.TARGET] != NOWHERE
    match kind:
        case a.FOUND:
            return m.ChooseCity(CITIES[first])
        case a.SWAP:
            return m.ChooseCard(CARDS[second if picked else first])
        case a.SEND:
            return m.ChooseCard(CARDS[lowest(first & ~picked)]) if first & ~picked else m.ChoosePlayer(second)
        case a.BRING if named == (board[b.EFFECT] == a.SHIPS_ARRIVE):
            return m.ChoosePlayer(lowest(first))
        case a.BRING:
            return m.ChooseCity(CITIES[second])
        case a.CLEAR if named and (cities := REGIONS[first] & b.infected(board, 1) & ~picked):
            return m.ChooseCube(CITIES[lowest(cities)], COLOURS[a.commonest_colour(board, lowest(cities))])
        case a.CLEAR | a.ADD_TOKEN if not named:
            return m.ChooseRegion(REGION_NAMES[first])
        case a.REMOVE:
            return m.ChooseCube(CITIES[first], COLOURS[second])
        case a.LAY:
            return m.ChooseRoute(route(CITIES[first], CITIES[second]))
        case a.MOBILIZE if second != NOWHERE:
            return m.Ship(CITIES[first], CITIES[second])
        case a.MOBILIZE:
            seat = a.mobilized(board)
            return m.Stay() if first == board[b.PAWNS + seat] else _free_move(board, seat, first)
    return m.Done()
