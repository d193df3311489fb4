"""The inputs that tell of the cards: who holds what of each disease, and what the deck may still bring."""

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs import survey as s
from bot.ai.iberia.inputs.forecast import missing
from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import (
    ALL_EVENTS,
    COLOUR_COUNT,
    COLOUR_SETS,
    EPIDEMIC_CARD,
    NOWHERE,
    SIZE,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.hands import wanted_cards
from bot.ai.iberia.model.turns import about_to_draw, drawer, turns_of, wait
from rules.iberia.components import CARDS_TO_RESEARCH, HAND_LIMIT
from rules.iberia.decks import CARDS_LOOKED_AT
from rules.iberia.turn import CARDS_DRAWN

_JOURNEYS = sum(
    1 << card for card in (a.GOVERNMENT_MOBILIZATION, a.ONE_MORE_DAY, a.SHIPS_ARRIVE, a.TRAVEL_DAY_AND_NIGHT)
)


def add_research(survey: Survey, board: Board) -> None:
    amounts, notes, foreseen = survey.amounts, survey.notes, 0
    for seat in range(board[b.PLAYERS]):
        notes[s.HANDS + seat] = board[b.HANDS + seat]
    for place in range(CARDS_LOOKED_AT):
        card = board[b.FORESEEN + place]
        foreseen += card != NOWHERE
        if NOWHERE < card < EPIDEMIC_CARD:
            notes[s.HANDS + drawer(board, place)] |= 1 << card
    amounts[team.FORESEEN], amounts[team.LOOKING] = foreseen / 2, board[b.LOOKING]
    researched, events = board[b.RESEARCHED].bit_count(), _add_events(survey, board)
    for mark in range(min(researched, COLOUR_COUNT - 1)):
        amounts[team.RESEARCHED_ABOVE + mark] = 1
    for colour in range(COLOUR_COUNT):
        block = at.of_disease(colour)
        amounts[block + disease.BUILT] = board[b.HOSPITALS + colour] != NOWHERE
        if board[b.RESEARCHED] >> colour & 1:
            amounts[block + disease.RESEARCHED], notes[s.COLLECTOR + colour] = 1, NOWHERE
            continue
        amounts[block + disease.OTHERS_RESEARCHED] = researched / 2
        _choose_collector(survey, board, colour)
        _add_collector(survey, board, colour)
        _add_pool(survey, board, colour, events)
    for seat in range(board[b.PLAYERS]):
        _add_hand(survey, board, seat, foreseen)


def _add_events(survey: Survey, board: Board) -> int:
    """Those whose effect the team can have."""
    amounts, events = survey.amounts, 0
    for seat in range(board[b.PLAYERS]):
        events |= survey.notes[s.HANDS + seat] & ALL_EVENTS
    for card in members(events):
        amounts[team.EVENT_HELD + card - SIZE] = 1
    amounts[team.EVENTS_HELD] = events.bit_count()
    amounts[team.EVENTS_HELD + 1] = events.bit_count() * min(decks.turns_left(board), 12) / 12
    return events | board[b.DISCARDS] & ALL_EVENTS if events >> a.WHEN_THE_PLANS_WERE_GOOD & 1 else events


def _count(survey: Survey, seat: int, colour: int) -> int:
    return (survey.notes[s.HANDS + seat] & COLOUR_SETS[colour]).bit_count()


def _choose_collector(survey: Survey, board: Board, colour: int) -> None:
    amounts, forecast, block = survey.amounts, survey.forecast, at.of_disease(colour)
    best, runner_up, least, next_least, all_short = NOWHERE, NOWHERE, 99.0, 99.0, 1.0
    for seat in range(board[b.PLAYERS]):
        count = _count(survey, seat, colour)
        short = missing(forecast, colour, seat, count)
        if wait(board, seat) > decks.turns_left(board):
            short += 2 * CARDS_TO_RESEARCH
        else:
            all_short *= short - missing(forecast, colour, seat, count + 1)
        # Of equals, whoever plays sooner.
        short += wait(board, seat) / 64 - count
        if short < least:
            best, runner_up, least, next_least = seat, best, short, least
        elif short < next_least:
            runner_up, next_least = seat, short
    held, second = _count(survey, best, colour), _count(survey, runner_up, colour)
    close = 0 < second >= max(held - 1, min(held, 2)) and held < CARDS_TO_RESEARCH
    survey.notes[s.COLLECTOR + colour], survey.notes[s.HELD + colour] = best, held
    survey.notes[s.RUNNER_UP + colour] = runner_up if close else NOWHERE
    for mark in range(min(second, CARDS_TO_RESEARCH - 1)):
        amounts[block + disease.RUNNER_UP_ABOVE + mark] = 1
    amounts[block + disease.RUNNER_UP_MISSING] = missing(forecast, colour, runner_up, second) / 2
    amounts[block + disease.ALL_SHORT] = 2 * all_short


def _add_collector(survey: Survey, board: Board, colour: int) -> None:
    amounts, block = survey.amounts, at.of_disease(colour)
    seat, held = survey.notes[s.COLLECTOR + colour], survey.notes[s.HELD + colour]
    lacking, turns = missing(survey.forecast, colour, seat, held), turns_of(board, seat)
    for mark in range(min(held, CARDS_TO_RESEARCH + 1)):
        amounts[block + disease.HELD_ABOVE + mark] = 1
    amounts[block + disease.MISSING] = lacking
    amounts[block + disease.SHORT] = 2 * (lacking - missing(survey.forecast, colour, seat, held + 1))
    steps = max(0, CARDS_TO_RESEARCH - held) + (board[b.HOSPITALS + colour] == NOWHERE)
    amounts[block + disease.HURRY] = steps / (turns + 1)
    amounts[block + disease.TURNS + min(turns, disease.TURN_COUNTS - 1)] = 1
    amounts[block + disease.WAIT] = wait(board, seat) / 4
    amounts[block + disease.ABOUT_TO_DRAW] = about_to_draw(board, seat)
    amounts[block + disease.ROLE + board[b.ROLES + seat]] = 1
    others = most = 0
    for other in members(a.ALL_RESEARCHED & ~board[b.RESEARCHED] & ~(1 << colour)):
        count = _count(survey, seat, other)
        others, most = others + count, max(most, count)
    amounts[block + disease.OTHER_CARDS], amounts[block + disease.OTHER_CARDS + 1] = others / 2, most / 2


def _add_pool(survey: Survey, board: Board, colour: int, events: int) -> None:
    """The colour's cards outside the collector's hand, and the ways to get them there."""
    amounts, block, cards = survey.amounts, at.of_disease(colour), COLOUR_SETS[colour]
    collector, unbuilt = survey.notes[s.COLLECTOR + colour], board[b.HOSPITALS + colour] == NOWHERE
    pooled = most = 0
    for seat in range(board[b.PLAYERS]):
        count = _count(survey, seat, colour)
        pooled, most = pooled + count, most if seat == collector else max(most, count)
        if board[b.ROLES + seat] == b.POLITICIAN:
            amounts[block + disease.POLITICIAN] = 1
            amounts[block + disease.POLITICIAN_HOLDS] = 0 if seat == collector else count
            amounts[block + disease.RECOVERABLE] = min(4, (board[b.DISCARDS] & cards).bit_count()) / 2
    surplus, in_deck = pooled - CARDS_TO_RESEARCH - unbuilt, (survey.forecast.unseen & cards).bit_count()
    amounts[block + disease.POOLED] = pooled / 2
    amounts[block + disease.SURPLUS + min(max(surplus + 3, 0), disease.SURPLUSES - 1)] = 1
    amounts[block + disease.SLACK + min(max(surplus + in_deck + 1, 0), disease.SLACKS - 1)] = 1
    amounts[block + disease.IN_DECK] = in_deck / 3
    amounts[block + disease.SHARE_OF_DECK] = 4 * in_deck / (board[b.CARDS_LEFT] + 2)
    if surplus < 0:
        depth = min(1.5, -surplus / (in_deck + 1))
        late = depth + board[b.PLAYERS] / (decks.turns_left(board) + 1) - 0.6
        amounts[block + disease.DEPTH] = 2 * depth
        amounts[block + disease.DEPTH + 1] = 2 * min(max(0.0, late), 1.5)
    amounts[block + disease.BY_TELEGRAPH] = (events >> a.TELEGRAPH_MESSAGE & 1) * min(most, 2)
    amounts[block + disease.BY_MAIL] = (events >> a.MAIL_CORRESPONDENCE & 1) * min(most, 1)
    amounts[block + disease.BY_FOUNDING] = events >> a.HOSPITAL_FOUNDING & 1
    amounts[block + disease.BY_SECOND_CHANCE] = events >> a.SECOND_CHANCE & (board[b.DISCARDS] & cards > 0)
    amounts[block + disease.BY_TRAVEL] = min(2, (events & _JOURNEYS).bit_count())


def _add_hand(survey: Survey, board: Board, seat: int, foreseen: int) -> None:
    amounts, block, hand = survey.amounts, at.of_player(seat), survey.notes[s.HANDS + seat]
    size, events = hand.bit_count(), (hand & ALL_EVENTS).bit_count()
    kept = events + (hand & wanted_cards(board)).bit_count()
    coming = max(0, CARDS_DRAWN - foreseen) if about_to_draw(board, seat) else 0
    amounts[block + player.HAND] = size / 3
    amounts[block + player.FULL_HAND] = size >= HAND_LIMIT - 1
    amounts[block + player.FULL_HAND + 1] = size >= HAND_LIMIT
    amounts[block + player.MUST_DISCARD] = max(0, size + coming - HAND_LIMIT)
    amounts[block + player.MUST_DISCARD + 1] = max(0, kept + coming - HAND_LIMIT)
    amounts[block + player.SPARE_CARDS] = (size - kept) / 2
    amounts[block + player.EVENTS] = events
    collected = most = 0
    for colour in range(COLOUR_COUNT):
        if survey.notes[s.COLLECTOR + colour] == seat:
            held = survey.notes[s.HELD + colour]
            collected, most = collected + held, max(most, held)
    amounts[block + player.COLLECTED] = collected / 3
    amounts[block + player.COLLECTED + 1] = (collected - most) / 2
