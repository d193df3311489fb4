"""Whole games on the model, and the samples that they give.

Every few turns the game forks: the best plan and a few others are each played on against the same cards.
So the differences between what comes of them are nearly free of luck.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

import tuning.iberia.compiling  # noqa: F401 - it lets the player's functions be compiled
from bot.ai.iberia import DEFENCES
from bot.ai.iberia.evaluation import value
from bot.ai.iberia.inputs.cover import nurse_region
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.inputs.surveying import revise, survey_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks, hands
from bot.ai.iberia.model.bitboard import ALL_EVENTS, COLOUR_COUNT, NOWHERE, as_set, members
from bot.ai.iberia.network import PARTS
from bot.ai.iberia.search import Tree, best_of, plan_of, search
from rules.iberia.components import HAND_LIMIT
from rules.iberia.decks import CARDS_LOOKED_AT
from tuning.iberia.incremental import Running

Board = NDArray[np.int64]

#: Each fork's plan is the best of this share of the plans that the search tried.
_SHARES = (1.0, 0.2, 0.06, 0.015)
FORKS = len(_SHARES)
#: The chances that a turn's samples are taken after the Scientist's look, and after the player cards.
_AFTER_LOOK, _AFTER_DRAW = 0.15, 0.2
#: A win is worth a little less for each outbreak and each turn, so that play never slackens.
_FOR_AN_OUTBREAK, _PATIENCE = 0.002, 0.9996
#: One More Day trebles a search, so it is tried before the actions only once in so many turns.
_MORE_ACTIONS_FIRST = 4
_BEFORE_ACTIONS = ALL_EVENTS & ~as_set(["one_more_day"])
_DEFENCES = as_set(DEFENCES)
#: The target of a fork that has ended, and so gives no sample.
NO_SAMPLE = -1.0
_compiled = njit(error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)


class Settings(NamedTuple):
    width: int
    #: With one, the games are only played.
    forks: int
    #: The turns that a fork is played on for, on average, and the lambda of TD(lambda).
    turns: int = 3
    trace: float = 0.6
    #: The chance that the game goes on from another fork than the best.
    exploration: float = 0.0
    #: What a lost game is worth at the most, by how far it got.
    consolation: float = 0.0


class Samples(NamedTuple):
    """By turn, then by fork."""

    #: In parts.
    inputs: NDArray[np.int16]
    #: The chance of winning.
    targets: NDArray[np.float32]


@njit(cache=True, error_model="numpy")
def play_games(network: Running, boards: Board, settings: Settings, samples: Samples) -> int:
    """Each board is left as its game ended. It returns the number of turns with samples."""
    count = 0
    for number in range(len(boards)):
        board = boards[number].copy()
        np.random.seed(board[b.CHANCE])
        while not board[b.ENDING]:
            board, count = _play_forks(network, board, settings, samples, count)
        for place in range(b.BOARD_SIZE):
            boards[number, place] = board[place]
    return count


@_compiled
def _play_forks(
    network: Running, board: Board, settings: Settings, samples: Samples, first: int
) -> tuple[Board, int]:
    """From the start of a turn to the start of another."""
    survey, turns = survey_of(board), 1 + int(np.random.random() * (2 * settings.turns - 1))
    tree = search(network, survey, board, settings.width)
    seeds, stages = [1 + int(np.random.random() * (decks.MODULUS - 1)) for _ in range(turns)], [0.0] * turns
    for turn in range(turns):
        stages[turn] = np.random.random()
    kept = int(np.random.random() * settings.forks) if np.random.random() < settings.exploration else 0
    longest, onward = 0, board
    for fork in range(settings.forks):
        own, chances = survey, [0.0] * (turns + 1)
        now, odds = _other_plan(tree, _SHARES[fork]) if fork else _best_plan(network, survey, tree)
        played = 0
        while not now[b.ENDING] and played < turns:
            now[b.CHANCE], row = seeds[played], samples.inputs[first + played, fork]
            now = _next_turn(network, own, now, stages[played], row)
            played += 1
            if fork == kept:
                onward = now
            if not now[b.ENDING] and (settings.forks > 1 or played < turns):
                own = survey_of(now)
                now, odds = _best_plan(network, own, search(network, own, now, settings.width))
                chances[played] = 1 / (1 + np.exp(-odds))
        if now[b.ENDING]:
            chances[played], onward = _result(now, settings.consolation), now if fork == kept else onward
        target, longest = chances[played], max(longest, played)
        for turn in range(turns - 1, -1, -1):
            samples.targets[first + turn, fork] = _PATIENCE * target if turn < played else NO_SAMPLE
            if turn < played:
                target = chances[turn] + settings.trace * (_PATIENCE * target - chances[turn])
    return onward, first + longest * (settings.forks > 1)


@_compiled
def _best_plan(network: Running, survey: Survey, tree: Tree) -> tuple[Board, float]:
    plan = plan_of(tree, best_of(tree.leaves))
    return _with_events(network, survey, plan.board, plan.value, ALL_EVENTS)


@_compiled
def _other_plan(tree: Tree, share: float) -> tuple[Board, float]:
    top, best = best_of(tree.leaves).value, NOWHERE
    for number, leaf in enumerate(tree.leaves):
        if np.random.random() < share and leaf.value < top:
            best = number if best == NOWHERE or leaf.value > tree.leaves[best].value else best
    plan = plan_of(tree, tree.leaves[int(np.random.random() * len(tree.leaves)) if best == NOWHERE else best])
    return plan.board, plan.value


@_compiled
def _with_events(
    network: Running, survey: Survey, board: Board, odds: float, cards: int
) -> tuple[Board, float]:
    """Once no action is left, for as long as one of these cards is worth playing."""
    held = 0
    while not board[b.ENDING] and b.held_cards(board) & cards not in (0, held):
        held = b.held_cards(board) & cards
        board[b.PLAYABLE], board[b.ACTIONS_LEFT] = cards, 0
        tree = search(network, survey, board, np.int64(1))
        plan = plan_of(tree, best_of(tree.leaves))
        board, odds = plan.board, plan.value
    return board, odds


@_compiled
def _next_turn(network: Running, survey: Survey, board: Board, stage: float, row: NDArray[np.int16]) -> Board:
    """`row` gets the inputs of a moment between the actions and the infection, by the number `stage`."""
    _record(survey, board, row)
    board[b.NURSE_REGION], rate_space = nurse_region(survey, board), board[b.RATE_SPACE]
    if board[b.LOOKING]:
        board = _looked(network, board)
        if stage > 1 - _AFTER_LOOK:
            _record(survey_of(board), board, row)
    decks.draw_cards(board)
    crowded, struck = (
        board[b.HANDS + board[b.CURRENT]].bit_count() > HAND_LIMIT,
        board[b.RATE_SPACE] > rate_space,
    )
    if not board[b.ENDING] and (crowded or struck or stage < _AFTER_DRAW):
        survey = survey_of(board)
        while board[b.HANDS + board[b.CURRENT]].bit_count() > HAND_LIMIT:
            board = _made_room(network, survey, board)
        if struck:
            board, _ = _with_events(network, survey, board, 0.0, np.int64(_DEFENCES))
        if stage < _AFTER_DRAW:
            _record(survey, board, row)
        revise(survey, board)
        board[b.NURSE_REGION] = nurse_region(survey, board)
    if not board[b.ENDING]:
        decks.infect_cities(board)
        decks.begin_next_turn(board)
    board[b.PLAYABLE] = ALL_EVENTS if int(stage * 100) % _MORE_ACTIONS_FIRST == 0 else _BEFORE_ACTIONS
    return board


@_compiled
def _record(survey: Survey, board: Board, row: NDArray[np.int16]) -> None:
    revise(survey, board)
    amounts = survey.amounts
    for place in range(len(row)):
        row[place] = np.rint(amounts[place] * np.float32(PARTS))


@_compiled
def _looked(network: Running, board: Board) -> Board:
    """With the cards in their best order. Those of one draw need no order."""
    decks.foresee(board)
    best, most, last = board, -np.inf, b.FORESEEN + CARDS_LOOKED_AT - 1
    for place in range(b.FORESEEN, last + 1 if board[last] != NOWHERE else b.FORESEEN):
        other = board.copy()
        other[place], other[last] = board[last], board[place]
        odds = value(network, survey_of(other), other)
        if odds > most:
            best, most = other, odds
    return best


@_compiled
def _made_room(network: Running, survey: Survey, board: Board) -> Board:
    """By the best discard, or by playing an event card from that hand."""
    seat, boards = board[b.CURRENT], [board][:0]
    for card in members(board[b.HANDS + seat]):
        boards.append(board.copy())
        b.spend(boards[-1], seat, 1 << card)
    board[b.PLAYABLE] = board[b.HANDS + seat] & ALL_EVENTS
    tree = search(network, survey, board, np.int64(0))
    if len(tree.leaves) > 1:
        boards.append(plan_of(tree, best_of(tree.leaves[1:])).board)
    best, most = board, -np.inf
    for other in boards:
        trimmed = other.copy()
        hands.trim(trimmed, seat)
        odds = value(network, survey, trimmed)
        if odds > most:
            best, most = other, odds
    return best


@_compiled
def _result(board: Board, consolation: float) -> float:
    if board[b.ENDING] == b.WON:
        return 1 - _FOR_AN_OUTBREAK * board[b.OUTBREAKS]
    progress = board[b.RESEARCHED].bit_count() + 1 - decks.turns_left(board) / 26
    for colour in range(COLOUR_COUNT):
        progress += (board[b.HOSPITALS + colour] != NOWHERE) / 4
    return consolation * max(progress, 0) / 5
