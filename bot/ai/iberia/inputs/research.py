"""The inputs that tell how near each disease is to being researched: its cards, hospital and meetings."""

from typing import NamedTuple

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.forecast import Forecast, drawer, missing, turns_of, wait
from bot.ai.iberia.inputs.places import Amounts
from bot.ai.iberia.inputs.transport import stations
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import (
    ALL_CITIES,
    ALL_EVENTS,
    COLOUR_COUNT,
    COLOUR_SETS,
    EPIDEMIC_CARD,
    NOWHERE,
    SIZE,
    around,
    members,
)
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.hands import wanted_cards
from bot.ai.iberia.model.travel import Distances
from rules.iberia.components import ACTIONS, CARDS_TO_RESEARCH, HAND_LIMIT
from rules.iberia.decks import CARDS_LOOKED_AT
from rules.iberia.turn import CARDS_DRAWN

_MESSAGES = 1 << a.TELEGRAPH_MESSAGE | 1 << a.MAIL_CORRESPONDENCE


class Collector(NamedTuple):
    """The seat that is likeliest to research a disease."""

    colour: int
    seat: int
    #: Another that holds as many cards, or `NOWHERE`.
    rival: int
    held: int
    #: The chance that its own draws leave it short, which is what one more card is worth.
    gain: float


def _hands_with_foreseen(board: Board) -> list[int]:
    hands = [board[b.HANDS + seat] for seat in range(board[b.PLAYERS])]
    for place in range(CARDS_LOOKED_AT):
        if NOWHERE < board[b.FORESEEN + place] < EPIDEMIC_CARD:
            hands[drawer(board, place)] |= 1 << board[b.FORESEEN + place]
    return hands


def add_research(amounts: Amounts, board: Board, forecast: Forecast) -> list[Collector]:
    hands, unseen = _hands_with_foreseen(board), decks.unseen_cards(board)
    researched = board[b.RESEARCHED].bit_count()
    collectors = [Collector(NOWHERE, NOWHERE, NOWHERE, 0, 0.0)] * (COLOUR_COUNT - researched)
    found = 0
    for colour in range(COLOUR_COUNT):
        if not board[b.RESEARCHED] >> colour & 1:
            collector = _collector(amounts, board, forecast, colour, hands)
            _add_disease(amounts, board, forecast, collector, hands, unseen)
            collectors[found] = collector
            found += 1
    for mark in range(min(researched, COLOUR_COUNT - 1)):
        amounts[at.RESEARCHED_ABOVE + mark] = 1
    for place in range(b.FORESEEN, b.FORESEEN + CARDS_LOOKED_AT):
        amounts[at.FORESEEN] += board[place] != NOWHERE
    _add_hands(amounts, board, collectors, hands)
    amounts[at.LOOKING] = board[b.LOOKING]
    return collectors


def _collector(
    amounts: Amounts, board: Board, forecast: Forecast, colour: int, hands: list[int]
) -> Collector:
    """It also adds what the other hands contribute."""
    best, rival, held, second, least, unlikely = NOWHERE, NOWHERE, 0, 0, 0.0, 1.0
    left = decks.turns_left(board)
    for seat in range(len(hands)):
        count = (hands[seat] & COLOUR_SETS[colour]).bit_count()
        short = missing(forecast, colour, seat, min(count, CARDS_TO_RESEARCH))
        if wait(board, seat) > left:
            short += CARDS_TO_RESEARCH
        elif count < CARDS_TO_RESEARCH:
            unlikely *= short - missing(forecast, colour, seat, count + 1)
        else:
            unlikely = 0.0
        short -= count / 2
        if best == NOWHERE or short < least:
            if count >= held >= second and best != NOWHERE:
                rival, second = best, held
            best, held, least = seat, count, short
        elif count > second:
            rival, second = seat, count
    amounts[at.RUNNER_UP] += second >= 2
    amounts[at.RUNNER_UP + 1] += second >= 3
    amounts[at.UNLIKELY] += unlikely
    amounts[at.UNLIKELY + 1] += unlikely * unlikely * unlikely
    gain = 0.0
    if held < CARDS_TO_RESEARCH:
        gain = missing(forecast, colour, best, held) - missing(forecast, colour, best, held + 1)
    return Collector(colour, best, rival if second >= held else NOWHERE, held, gain)


def _holding(collector: Collector) -> int:
    return min(max(collector.held - 2, 0), at.HOLDINGS - 1)


def _add_disease(
    amounts: Amounts, board: Board, forecast: Forecast, collector: Collector, hands: list[int], unseen: int
) -> None:
    colour, seat, _, held, _ = collector
    cards, hospital, turns = COLOUR_SETS[colour], board[b.HOSPITALS + colour], turns_of(board, seat)
    unbuilt, politician = int(hospital == NOWHERE), b.seat_of(board, b.POLITICIAN)
    needed, pooled = CARDS_TO_RESEARCH + unbuilt, 0
    for hand in hands:
        pooled += (hand & cards).bit_count()
    for mark in range(min(held, needed)):
        amounts[at.HELD_ABOVE + mark] += 1
    amounts[at.POOLED] += min(pooled, needed) / 2
    amounts[at.POOLED + 1] += pooled >= needed
    short, lacking = (
        max(0, CARDS_TO_RESEARCH - held),
        missing(forecast, colour, seat, min(held, CARDS_TO_RESEARCH)),
    )
    amounts[at.MISSING] += lacking
    amounts[at.MISSING + 1] += lacking * lacking / 2
    amounts[at.MISSING + 2] += 4 * lacking / (turns + 1)
    amounts[at.HURRY] += 2 * (short + unbuilt) / (turns + 1)
    amounts[at.HURRY + 1] += turns == 0

    in_deck, left = (unseen & cards).bit_count(), decks.turns_left(board)
    slack = pooled + in_deck - needed
    for mark in range(max(0, slack + 1), at.SLACK_MARKS):
        amounts[at.SLACK_BELOW + mark] += 1
    if politician == NOWHERE:
        amounts[at.SCARCE_FOR_GOOD] += slack < 0
        amounts[at.SCARCE_FOR_GOOD + 1] += max(0, 3 - max(slack, 0)) / 2
    else:
        amounts[at.POLITICIAN_COLLECTS] += lacking if seat == politician else 0.0
        if seat != politician:
            amounts[at.POLITICIAN_HOLDS] += min(lacking, (hands[politician] & cards).bit_count())
    # The share of the deck that must be drawn before the team holds enough.
    depth = min(1.5, max(0, needed - pooled) / (in_deck + 1))
    amounts[at.POOL_SHORT] += depth
    amounts[at.POOL_SHORT + 1] += max(0.0, depth + len(hands) / (left + 1) - 0.6) if depth else 0.0

    if unbuilt:
        amounts[at.NO_SITE] += held >= CARDS_TO_RESEARCH - 1 and pooled == held <= CARDS_TO_RESEARCH
        amounts[at.FOUNDING_GAIN] += b.held_cards(board) >> a.HOSPITAL_FOUNDING & 1
    else:
        amounts[at.HOSPITAL + _holding(collector)] += 1
        amounts[at.HOSPITAL_SERVED] += stations(board) >> hospital & 1
        amounts[at.HOSPITAL_SERVED + 1] += around(around(1 << hospital)).bit_count() / 8
    if b.held_cards(board) & _MESSAGES:
        amounts[at.MESSAGE_GAIN] = max(amounts[at.MESSAGE_GAIN], min(lacking, pooled - held, 2))

    work = 0.5 + lacking / 2 + short / 8 + unbuilt / 4 + depth / 2
    amounts[at.WORK_A_TURN] += 4 * work / (left + 2)
    for place in range(at.WORK, at.WORK + COLOUR_COUNT):
        if work > amounts[place]:
            amounts[place], work = work, amounts[place]


def _add_hands(amounts: Amounts, board: Board, collectors: list[Collector], hands: list[int]) -> None:
    wanted, left = wanted_cards(board), decks.turns_left(board)
    for seat, hand in enumerate(hands):
        collected = 0
        for collector in collectors:
            if collector.seat == seat:
                amounts[at.TWO_COLOURS] += collected * collector.held / 8
                collected += collector.held
        size, kept = hand.bit_count(), (hand & (wanted | ALL_EVENTS)).bit_count()
        amounts[at.CROWDED] += max(0, collected - CARDS_TO_RESEARCH)
        amounts[at.CROWDED + 1] += max(0, kept - CARDS_TO_RESEARCH)
        amounts[at.FULL_HANDS] += size >= HAND_LIMIT - 1
        amounts[at.FULL_HANDS + 1] += size >= HAND_LIMIT
        amounts[at.SPENT_COLOURS] += (size - kept) / 2
        if seat == board[b.CURRENT] and board[b.STAGE] <= b.DRAWING:
            unknown = CARDS_DRAWN - min(CARDS_DRAWN, amounts[at.FORESEEN])
            amounts[at.MUST_DISCARD] = max(0, size + unknown - HAND_LIMIT)
            amounts[at.MUST_DISCARD + 1] = max(0, kept + unknown - HAND_LIMIT)
        for card in members(hand & ALL_EVENTS):
            amounts[at.EVENT_HELD + card - SIZE] = 1
            amounts[at.EVENTS_HELD] += 1
            amounts[at.EVENTS_HELD + 1] += min(left, 12) / 12
        if hand >> a.WHEN_THE_PLANS_WERE_GOOD & 1:
            amounts[at.BEST_TO_REPEAT] = (board[b.DISCARDS] & _MESSAGES) > 0


def nearness(actions: int) -> float:
    """From 1 in the city itself, with a step down where it takes another turn."""
    return 6 / (6 + actions) if actions < ACTIONS else 3 / (3 + actions)


def meeting(
    board: Board, away: list[Distances], receiver: int, holder: int, card: int
) -> tuple[float, float, float, int]:
    """How near a card is to changing hands: with one seat waiting, within a round, and at all.

    The last is how many turns from now it can, or 0.
    """
    first, early, left = wait(board, holder), away[holder][card], decks.turns_left(board)
    if board[b.ROLES + holder] == b.POLITICIAN:
        near = nearness(early)
        return (near, near, near, first) if early < ACTIONS and first <= left else (0.0, 0.0, near, 0)
    second, late = wait(board, receiver), away[receiver][card]
    if second < first:
        first, early, second, late = second, late, first, early
    near, turn = 4 / (4 + early + late), first if not late and early < ACTIONS else second
    if early > ACTIONS or late >= ACTIONS or turn > left:
        return 0.0, 0.0, near, 0
    return (0.0 if early and late else nearness(early + late)), near, near, turn


def add_errands(amounts: Amounts, board: Board, collectors: list[Collector], away: list[Distances]) -> None:
    """How near the pawns are to the hospitals, to where one could be built, and to their meetings."""
    for collector in collectors:
        colour, seat, _, held, _ = collector
        hospital = board[b.HOSPITALS + colour]
        if held < CARDS_TO_RESEARCH:
            _add_meetings(amounts, board, collector, away)
        if hospital == NOWHERE:
            _add_site(amounts, board, collector, away)
        elif held >= CARDS_TO_RESEARCH:
            walk, turns = away[seat][hospital], turns_of(board, seat)
            amounts[at.READY] += 1
            amounts[at.READY + 1] += nearness(walk)
            amounts[at.READY + 2] += walk < ACTIONS and turns > 0
            amounts[at.READY + 3] += 1 / wait(board, seat) if walk < ACTIONS and turns > 0 else 0.0
            amounts[at.TOO_FAR] += walk >= ACTIONS * turns
        elif held == CARDS_TO_RESEARCH - 1:
            amounts[at.NEARLY_READY] += nearness(away[seat][hospital])


def _add_site(amounts: Amounts, board: Board, collector: Collector, away: list[Distances]) -> None:
    colour, seat, _, held, _ = collector
    nearest, done = 0.0, False
    for builder in range(board[b.PLAYERS]):
        if builder != seat or held != CARDS_TO_RESEARCH:
            for card in members(board[b.HANDS + builder] & COLOUR_SETS[colour]):
                walk = away[builder][card]
                nearest = max(nearest, nearness(walk))
                if builder == seat:
                    done = done or walk + 2 <= ACTIONS
                elif wait(board, builder) < wait(board, seat):
                    done = done or max(walk, away[seat][card]) < ACTIONS
    ready = held >= CARDS_TO_RESEARCH
    amounts[at.SITE + (at.HOLDINGS if ready else _holding(collector))] += nearest
    amounts[at.SITE_AND_RESEARCH] += ready and done and turns_of(board, seat) > 0


def _add_meetings(amounts: Amounts, board: Board, collector: Collector, away: list[Distances]) -> None:
    colour, seat, rival, held, gain = collector
    cards = COLOUR_SETS[colour]
    waiting = best = second = anyway = at_once = 0.0
    for holder in range(board[b.PLAYERS]):
        receiver = rival if holder == seat else seat
        if receiver != NOWHERE:
            for card in members(board[b.HANDS + holder] & cards):
                waits, comes, near, turn = meeting(board, away, receiver, holder, card)
                waiting, anyway = max(waiting, waits), max(anyway, near)
                best, second = max(best, comes), max(second, min(best, comes))
                if turn:
                    at_once = max(at_once, waits / turn)
    for place, weight in ((at.MEETING + 3 * _holding(collector), 1.0), (at.MEETING + 3 * at.HOLDINGS, gain)):
        amounts[place] += weight * waiting
        amounts[place + 1] += weight * best
        amounts[place + 2] += weight * anyway
    last_card = held == CARDS_TO_RESEARCH - 1
    amounts[at.SECOND_MEETING + last_card] += gain * second
    amounts[at.MEETING_NEXT + last_card] += gain * at_once
    spares = board[b.HANDS + seat] & ALL_CITIES & ~cards
    if board[b.ROLES + seat] == b.POLITICIAN and spares and board[b.DISCARDS] & cards:
        walk = SIZE
        for city in members(spares | board[b.DISCARDS] & cards):
            walk = min(walk, away[seat][city])
        amounts[at.SWAP + last_card] += gain * nearness(walk)
