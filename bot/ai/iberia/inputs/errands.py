"""The inputs that tell how near the pawns are to the hospitals, to sites for them, and to meetings."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.places import disease, player
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.inputs.transport import NEARNESS
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import ALL_CITIES, COLOUR_COUNT, COLOUR_SETS, NOWHERE, members
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.travel import Distances
from bot.ai.iberia.model.turns import turns_of, wait
from rules.iberia.components import ACTIONS, CARDS_TO_RESEARCH

#: More actions than any errand takes.
_FAR = 40


def add_errands(survey: Survey, board: Board) -> None:
    amounts, politician = survey.amounts, b.seat_of(board, b.POLITICIAN)
    for colour in range(COLOUR_COUNT):
        seat, held = survey.notes[s.COLLECTOR + colour], survey.notes[s.HELD + colour]
        if seat == NOWHERE:
            continue
        if board[b.HOSPITALS + colour] == NOWHERE:
            next_turn = _add_sites(survey, board, colour)
        else:
            next_turn = _add_hospital(survey, board, colour)
        if held < CARDS_TO_RESEARCH:
            next_turn = _add_meetings(survey, board, colour)
            if politician != NOWHERE and board[b.DISCARDS] & COLOUR_SETS[colour]:
                _add_swap(survey, board, colour, politician)
        if next_turn and wait(board, seat) <= decks.turns_left(board):
            amounts[at.of_disease(colour) + disease.NEXT_TURN] = 1
            amounts[at.of_disease(colour) + disease.NEXT_TURN + 1] = 1 / wait(board, seat)


def _nearest(away: Distances, cities: int) -> int:
    walk = _FAR
    for city in members(cities):
        walk = min(walk, away[city])
    return walk


def _add_hospital(survey: Survey, board: Board, colour: int) -> bool:
    """Whether the collector can research in its next turn, as for the sites and the meetings."""
    amounts, block, hospital = survey.amounts, at.of_disease(colour), board[b.HOSPITALS + colour]
    seat, runner_up = survey.notes[s.COLLECTOR + colour], survey.notes[s.RUNNER_UP + colour]
    walk = survey.away[seat][hospital]
    amounts[block + disease.TO_HOSPITAL] = 2 * NEARNESS[walk]
    if runner_up != NOWHERE:
        amounts[block + disease.RUNNER_UP_TO_HOSPITAL] = NEARNESS[survey.away[runner_up][hospital]]
    amounts[block + disease.TOO_FAR] = walk >= ACTIONS * turns_of(board, seat)
    if survey.notes[s.HELD + colour] < CARDS_TO_RESEARCH:
        return False
    amounts[block + disease.READY_AT + min(walk, disease.DISTANCES - 1)] = 1
    amounts[at.of_player(seat) + player.TO_RESEARCH] += NEARNESS[walk]
    return walk < ACTIONS


def _add_sites(survey: Survey, board: Board, colour: int) -> bool:
    amounts, block, cards = survey.amounts, at.of_disease(colour), COLOUR_SETS[colour]
    seat, held = survey.notes[s.COLLECTOR + colour], survey.notes[s.HELD + colour]
    own, builder, nearest, shared, in_time = survey.away[seat], NOWHERE, _FAR, _FAR, False
    for mate in range(board[b.PLAYERS]):
        if mate == seat or wait(board, mate) > decks.turns_left(board):
            continue
        for card in members(board[b.HANDS + mate] & cards):
            walk = survey.away[mate][card]
            shared = min(shared, walk + own[card])
            in_time = in_time or (wait(board, mate) < wait(board, seat) and max(walk, own[card]) < ACTIONS)
            if walk < nearest:
                builder, nearest = mate, walk
    if builder != NOWHERE:
        amounts[block + disease.SITE] = 2 * NEARNESS[nearest]
        amounts[block + disease.SHARED_SITE] = 2 * NEARNESS[shared]
        amounts[at.of_player(builder) + player.TO_BUILD] += NEARNESS[nearest] * held / CARDS_TO_RESEARCH
    walk = _nearest(own, board[b.HANDS + seat] & cards)
    amounts[block + disease.OWN_SITE] = 2 * NEARNESS[walk]
    if held <= CARDS_TO_RESEARCH:
        return in_time and held == CARDS_TO_RESEARCH
    amounts[block + disease.READY_AT + min(walk + 1, disease.DISTANCES - 1)] = 1
    amounts[at.of_player(seat) + player.TO_RESEARCH] += NEARNESS[walk + 1]
    return in_time or walk + 1 < ACTIONS


def _add_swap(survey: Survey, board: Board, colour: int, politician: int) -> None:
    """She takes a discard in its city and can send it on. For herself, the city of the card paid does too."""
    spares = board[b.HANDS + politician] & ALL_CITIES & ~COLOUR_SETS[colour]
    if spares and wait(board, politician) <= decks.turns_left(board):
        cities, block = board[b.DISCARDS] & COLOUR_SETS[colour], at.of_disease(colour)
        collects = politician == survey.notes[s.COLLECTOR + colour]
        walk = _nearest(survey.away[politician], cities | spares if collects else cities) + (not collects)
        survey.amounts[block + disease.SWAP] = 2 * NEARNESS[walk]
        survey.amounts[block + disease.SWAP + 1] = walk < ACTIONS


def meeting(survey: Survey, board: Board, receiver: int, holder: int, card: int) -> tuple[int, int, bool]:
    """The walks that handing the card over takes, the turns until then, and whether the receiver acts."""
    players, theirs, own = board[b.PLAYERS], survey.away[holder][card], survey.away[receiver][card]
    gives, takes = wait(board, holder), wait(board, receiver)
    if board[b.ROLES + holder] == b.POLITICIAN:
        return theirs, gives + players * (theirs // ACTIONS), False
    # Whoever acts needs an action more than the walk, and the other must be there by then.
    holder_first = gives < takes
    gives += players * max(theirs // ACTIONS, (own + ACTIONS - 1) // ACTIONS - (not holder_first))
    takes += players * max(own // ACTIONS, (theirs + ACTIONS - 1) // ACTIONS - holder_first)
    return theirs + own, min(gives, takes), takes < gives


def _add_meetings(survey: Survey, board: Board, colour: int) -> bool:
    amounts, block, hospital = survey.amounts, at.of_disease(colour), board[b.HOSPITALS + colour]
    seat, players = survey.notes[s.COLLECTOR + colour], board[b.PLAYERS]
    last_card = survey.notes[s.HELD + colour] == CARDS_TO_RESEARCH - 1 and hospital != NOWHERE
    turns, own = turns_of(board, seat), survey.away[seat]
    first_turn = wait(board, seat)
    best, best_holder, least, next_least = NOWHERE, NOWHERE, 1.0 * _FAR, 1.0 * _FAR
    best_walks, best_turn, next_walks, next_turn, total, finishes = _FAR, _FAR, _FAR, _FAR, 0.0, False
    for holder in range(players):
        for card in members(0 if holder == seat else board[b.HANDS + holder] & COLOUR_SETS[colour]):
            walks, turn, takes = meeting(survey, board, seat, holder, card)
            # The collector's own actions, up to the research.
            actions = 1
            if board[b.ROLES + holder] == b.POLITICIAN:
                actions += 0 if hospital == NOWHERE else own[hospital]
            else:
                actions += own[card] + takes + (0 if hospital == NOWHERE else survey.hospitals[colour][card])
            if turn > first_turn + players * (turns - 1) or actions > ACTIONS * turns:
                continue
            finishes = finishes or (last_card and turn <= first_turn and actions <= ACTIONS)
            cost, total = walks + 0.3 * turn + 0.4 * actions * last_card, total + NEARNESS[walks]
            if cost < least:
                next_least, next_walks, next_turn = least, best_walks, best_turn
                best, best_holder, least, best_walks, best_turn = card, holder, cost, walks, turn
            elif cost < next_least:
                next_least, next_walks, next_turn = cost, walks, turn
    amounts[block + disease.ALL_MEETINGS] = total
    if best != NOWHERE:
        _add_best_meeting(survey, board, colour, best_holder, best)
    if next_walks < _FAR:
        amounts[block + disease.SECOND_MEETING] = 2 * NEARNESS[next_walks]
        amounts[block + disease.SECOND_MEETING + 1] = next_turn <= players
    if survey.notes[s.RUNNER_UP + colour] != NOWHERE:
        _add_runner_ups_meeting(survey, board, colour)
    return finishes


def _add_best_meeting(survey: Survey, board: Board, colour: int, holder: int, card: int) -> None:
    amounts, block, seat = survey.amounts, at.of_disease(colour), survey.notes[s.COLLECTOR + colour]
    walks, turn, takes = meeting(survey, board, seat, holder, card)
    actor, other = (seat, holder) if takes else (holder, seat)
    remote, stake = board[b.ROLES + holder] == b.POLITICIAN, survey.notes[s.HELD + colour] / 3
    amounts[block + disease.MEETING_COST + min(walks, disease.COSTS - 1)] = 1
    amounts[block + disease.MEETING_NEAR] = 2 * NEARNESS[walks]
    amounts[block + disease.MEETING_THIS_ROUND] = turn <= board[b.PLAYERS]
    amounts[block + disease.MEETING_SOON] = 2 / turn
    amounts[block + disease.MEETING_THERE] = remote or not survey.away[other][card]
    amounts[block + disease.MEETING_THERE + 1] = not survey.away[actor][card]
    amounts[block + disease.COLLECTOR_ACTS] = takes
    amounts[block + disease.MEETING_APART] = NEARNESS[survey.away[seat][board[b.PAWNS + holder]]]
    if board[b.HOSPITALS + colour] != NOWHERE:
        amounts[block + disease.MEETING_TO_HOSPITAL] = NEARNESS[survey.hospitals[colour][card]]
    amounts[at.of_player(actor) + player.TO_MEET] += stake * NEARNESS[walks]
    if not remote and turn <= board[b.PLAYERS]:
        waits = player.AWAITS if wait(board, other) < turn else player.TO_MEET
        amounts[at.of_player(other) + waits] += stake * NEARNESS[walks]


def _add_runner_ups_meeting(survey: Survey, board: Board, colour: int) -> None:
    seat, players = survey.notes[s.RUNNER_UP + colour], board[b.PLAYERS]
    last_turn = wait(board, seat) + players * (turns_of(board, seat) - 1)
    best_walks, best_turn = _FAR, _FAR
    for holder in range(players):
        for card in members(0 if holder == seat else board[b.HANDS + holder] & COLOUR_SETS[colour]):
            walks, turn, _ = meeting(survey, board, seat, holder, card)
            if turn <= last_turn and 3 * walks + turn < 3 * best_walks + best_turn:
                best_walks, best_turn = walks, turn
    if best_walks < _FAR:
        place = at.of_disease(colour) + disease.RUNNER_UP_MEETING
        survey.amounts[place], survey.amounts[place + 1] = 2 * NEARNESS[best_walks], best_turn <= players
        survey.amounts[place + 2] = 2 / best_turn
