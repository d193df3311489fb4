"""Generations of self-play and fitting, by TD(lambda) and by comparing plans."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from bot.ai.iberia.boards import board_of
from bot.ai.iberia.inputs.places import INPUTS
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.decks import MODULUS
from bot.ai.iberia.shortlist import Effort
from bot.ai.network import network_of
from rules import GAMES
from tuning.iberia.fitting import Estimator, Floats
from tuning.iberia.self_play import COMPARED, UNFINISHED, Game

GENERATIONS = 12
_GAMES = 100
_COMPARING = 0.45
_LAMBDA = 0.7
#: A win is worth a little less for each turn until it.
_PATIENCE = 0.999
#: The noise in a chance of 1/2: of a turn's target, which its neighbours share, and of a comparison.
_TURN_NOISE, _COMPARISON_NOISE = 0.35, 0.09
#: A chance near 0 or 1 says little about the log-odds, and is not allowed to say more than this does.
_LEAST_SLOPE = 0.04
Records = NDArray[np.void]


def opening(seed: int, players: int, **options: object) -> NDArray[np.int64]:
    """The real set-up, with the starting cities chosen at random."""
    game, random = GAMES["iberia"], Random(seed)
    state = game.setup(players, seed, **options)
    while not state.position.turn:
        seat = game.waiting(state)[0]
        game.apply(state, seat, random.choice(game.moves(state, seat)))
    board = board_of(state.position)
    board[b.CHANCE] = random.randrange(1, MODULUS)
    return np.array(board)


def mixed_opening(seed: int) -> NDArray[np.int64]:
    """Hard games teach most, since easy ones are nearly all won."""
    random = Random(f"table {seed}")
    (players,) = random.choices((2, 3, 4, 5), (13, 15, 58, 14))
    patients, diseases = random.random() < 0.14, random.choices((0, 1, 2, 4), (84, 2, 3, 11))[0]
    shares = (55, 30, 15) if patients or diseases else (15, 30, 55)
    (difficulty,) = random.choices(("introductory", "standard", "heroic"), shares)
    return opening(seed, players, difficulty=difficulty, patients=patients, diseases=diseases)


def targets_of(results: Floats, chances: Floats) -> Floats:
    """TD(lambda) returns, for the turns of one game after another."""
    targets, ahead = [], 0.0
    for result, chance in zip(results[::-1].tolist(), chances[::-1].tolist(), strict=True):
        targets.append(_PATIENCE * (ahead if result == UNFINISHED else result))
        ahead = chance + _LAMBDA * (targets[-1] - chance)
    return np.array(targets[::-1], np.float32)


class Training:
    def __init__(self) -> None:
        self.generation = 0
        self.estimator = Estimator()
        self._turns: list[Records] = []
        self._comparisons: list[Records] = []

    def advance(self) -> str:
        network, first = network_of(self.estimator.layers()), self.generation * _GAMES
        games = [
            Game(network, mixed_opening(seed), Effort(1), _COMPARING) for seed in range(first, first + _GAMES)
        ]
        self._turns = [*self._turns, np.concatenate([game.turns for game in games])]
        self._comparisons = [*self._comparisons, np.concatenate([game.comparisons for game in games])]
        slopes, errors = zip(self._turn_errors(), self._comparison_errors(), strict=True)
        self.estimator.improve(np.concatenate(slopes), np.concatenate(errors), 0.8)
        self.generation += 1
        spread = " and ".join(f"{part.std():.2f}" for part in errors)
        return f"won {np.mean([game.won for game in games]):.0%}, errors {spread}"

    def _turn_errors(self) -> tuple[Floats, Floats]:
        """They tell what lasts: the time left, the outbreaks, a disease researched."""
        turns = np.concatenate(self._turns)
        rows = turns["inputs"].astype(np.float32)
        chances = expit(self.estimator.odds(rows))
        root = np.sqrt(np.maximum(chances * (1 - chances), _LEAST_SLOPE))
        errors = (targets_of(turns["result"], chances) - chances) / (2 * _TURN_NOISE * root)
        return self.estimator.slopes(rows) * (root / (2 * _TURN_NOISE))[:, None], errors

    def _comparison_errors(self) -> tuple[Floats, Floats]:
        """They tell one plan from another. The plans met the same cards, so most of the luck cancels."""
        records = np.concatenate(self._comparisons)
        rows, reached = (
            records["inputs"][:, :, end].astype(np.float32).reshape(-1, INPUTS) for end in (0, 1)
        )
        chances, later = (expit(self.estimator.odds(part)).reshape(-1, COMPARED) for part in (rows, reached))
        results, mean = records["result"][:, :, 1], chances.mean(axis=1, keepdims=True)
        root = np.sqrt(np.maximum(mean * (1 - mean), _LEAST_SLOPE))
        errors = (np.where(results == UNFINISHED, later, results) - chances) / (2 * _COMPARISON_NOISE * root)
        slopes = self.estimator.slopes(rows).reshape(len(records), COMPARED, -1)
        slopes -= slopes.mean(axis=1, keepdims=True)
        slopes *= (root / (2 * _COMPARISON_NOISE))[:, :, None]
        return slopes.reshape(len(rows), -1), (errors - errors.mean(axis=1, keepdims=True)).ravel()
