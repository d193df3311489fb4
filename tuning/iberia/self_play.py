"""Whole games on the model, in which some turns' best few plans are each played on against the same cards."""

from itertools import permutations
from operator import attrgetter
from random import Random

import numpy as np
from numpy.typing import NDArray

from bot.ai.iberia import ACTION, DEFENCES
from bot.ai.iberia.evaluation import CERTAIN
from bot.ai.iberia.inputs.places import INPUTS
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks
from bot.ai.iberia.model.bitboard import ALL_EVENTS, NOWHERE, as_set, members
from bot.ai.iberia.shortlist import Effort
from bot.ai.network import Network
from rules.iberia.components import HAND_LIMIT
from rules.iberia.decks import CARDS_LOOKED_AT
from tuning.iberia import compiled

Board = NDArray[np.int64]

#: A position. Its result is what the game was worth if it ended before the next one.
RECORD = np.dtype([("inputs", np.float16, INPUTS), ("result", np.float32)])
UNFINISHED = -1
#: The plans of one turn that are compared, and the best so many that they are picked from.
COMPARED = 4
_CANDIDATES = Effort(1, 16, 5 * ACTION)
_QUICK = Effort(1)
#: They are played on for a round, but for at least so many turns.
_FEWEST_TURNS = 3
#: A loss is worth a little for each disease, and a win less for each outbreak, so that play never slackens.
_FOR_A_DISEASE, _FOR_AN_OUTBREAK = 0.02, 0.004
_NO_ROW = np.zeros(0, np.float32)
_DEFENCES = as_set(DEFENCES)


class Game:
    """In the `comparing` share of the turns, plans are compared."""

    def __init__(self, network: Network, board: Board, effort: Effort, comparing: float = 0) -> None:
        self._network, self._random = network, Random(int(board[b.CHANCE]))
        turns, comparisons = [], []
        while not board[b.ENDING]:
            board[b.PLAYABLE] = ALL_EVENTS
            # Every turn takes as many numbers, so a seed gives the same cards however the game is played.
            seed, compares = self._random.randrange(1, decks.MODULUS), self._random.random() < comparing
            plans = compiled.best_plans(network, board, _CANDIDATES if compares else effort)
            if compares and len(plans) >= COMPARED and plans[0].value < CERTAIN - 1:
                random = Random(seed)
                boards = [plan.board for plan in (plans[0], *random.sample(plans[1:], COMPARED - 1))]
                seeds = [
                    random.randrange(1, decks.MODULUS) for _ in range(max(_FEWEST_TURNS, board[b.PLAYERS]))
                ]
                comparisons.append([[self._record(one), self._played_on(one, seeds)] for one in boards])
            board = self._with_events(max(plans, key=attrgetter("value")).board, ALL_EVENTS)
            if not board[b.ENDING]:
                turns.append(self._record(board))
                board = self._after_draws(board, seed)
        self.board, self.won = board, bool(board[b.ENDING] == b.WON)
        #: The end of each turn's actions.
        self.turns = np.array(turns, RECORD)
        self.turns["result"][-1] = _result(board)
        #: By comparison and by plan: where the plan ends, and where playing on led.
        self.comparisons = np.array(comparisons, RECORD).reshape(-1, COMPARED, 2)

    def _value(self, board: Board) -> float:
        return compiled.value(self._network, board, _NO_ROW)

    def _record(self, board: Board) -> tuple[NDArray[np.float32], float]:
        inputs = np.zeros(INPUTS, np.float32)
        if board[b.ENDING]:
            return inputs, _result(board)
        compiled.value(self._network, board, inputs)
        return inputs, UNFINISHED

    def _played_on(self, board: Board, seeds: list[int]) -> tuple[NDArray[np.float32], float]:
        """Quickly: with no event card, and with rules of thumb for discards."""
        board = self._looked(board.copy(), seeds[0] // 2 + 1)
        board[b.PLAYABLE] = 0
        for seed in seeds:
            if not board[b.ENDING]:
                board[b.CHANCE] = seed
                compiled.end_turn(board, True, True)
            if not board[b.ENDING]:
                board = self._looked(
                    compiled.best_plans(self._network, board, _QUICK)[0].board, seed // 3 + 1
                )
        return self._record(board)

    def _with_events(self, board: Board, cards: int) -> Board:
        """Once no action is left, for as long as one of these cards is worth playing."""
        held = None
        while not board[b.ENDING] and held != (held := b.held_cards(board) & cards) != 0:
            board[b.PLAYABLE], board[b.ACTIONS_LEFT] = cards, 0
            board = compiled.best_plans(self._network, board, _QUICK)[0].board
        return board

    def _looked(self, board: Board, seed: int) -> Board:
        if not board[b.LOOKING]:
            return board
        known = board.tolist()
        known[b.CHANCE] = seed
        decks.foresee(known)
        cards, boards = [card for card in known[b.FORESEEN :][:CARDS_LOOKED_AT] if card != NOWHERE], []
        for order in permutations(cards):
            known[b.FORESEEN : b.FORESEEN + len(order)] = order
            boards.append(np.array(known))
        return max(boards, key=self._value)

    def _after_draws(self, board: Board, seed: int) -> Board:
        board = self._looked(board, seed // 2 + 1)
        board[b.CHANCE], rate_space, seat = seed, board[b.RATE_SPACE], board[b.CURRENT]
        compiled.end_turn(board, True, False)
        while not board[b.ENDING] and len(hand := members(int(board[b.HANDS + seat]))) > HAND_LIMIT:
            boards = [board.copy() for _ in hand]
            for other, card in zip(boards, hand, strict=True):
                b.spend(other, seat, 1 << card)
            board = max(boards, key=self._value)
        if board[b.RATE_SPACE] > rate_space:
            board = self._with_events(board, _DEFENCES)
        if not board[b.ENDING]:
            compiled.end_turn(board, False, True)
        return board


def _result(board: Board) -> float:
    if board[b.ENDING] == b.WON:
        return 1 - _FOR_AN_OUTBREAK * int(board[b.OUTBREAKS])
    return _FOR_A_DISEASE * int(board[b.RESEARCHED]).bit_count()
