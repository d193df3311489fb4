"""Generations of self-play from random weights. Each is fitted while the next is played."""

from concurrent.futures import Executor

import numpy as np
from numpy.typing import NDArray

from bot.ai.network import network_of
from bot.ai.notredame.inputs import CONTEXT, FIRST_CONTEXT_COUNT, FITTED
from bot.ai.notredame.networks import UNITS, for_play
from bot.ai.notredame.round import reach_of
from rules.notredame.components import ROUNDS, components
from tuning.notredame.fitting import BATCH, RoundLearner, Values
from tuning.notredame.self_play import GROUP, Groups, Samples, play_games

GENERATIONS = 240
#: Players, New Persons and the English rules.
Table = tuple[int, bool, bool]
#: A generation's pieces of work: a table, and its games.
_PIECES: list[tuple[Table, int]] = [
    *[((4, False, False), 100)] * 6,
    ((4, True, False), 50),
    ((4, True, True), 40),
    ((2, False, False), 100),
    ((2, True, True), 80),
    ((3, False, True), 80),
    ((3, True, False), 100),
    ((5, False, False), 40),
    ((5, True, False), 36),
]
#: After these generations the networks start again, from sensible games.
_WARM_UP = 8
#: How often each sample is learnt from.
_REUSE = 7
_FIRST_RATE, _LAST_RATE = 0.002, 0.0001
#: About a round's prestige. It is taken off every gain, to keep the networks' answers near 0.
_USUAL_GAIN = 8

Layers = list[NDArray[np.int16]]


def play(
    layers: list[Layers], table: Table, games: int, seed: int, *, explore: bool
) -> tuple[Samples, float]:
    """With the mean score."""
    players, networks = table[0], tuple(for_play(network_of(one)) for one in layers)
    shape = (ROUNDS - 1, games * players)
    own = np.zeros((*shape, GROUP, FIRST_CONTEXT_COUNT), np.uint8)
    contexts, gains = np.zeros((*shape, len(CONTEXT)), np.uint8), np.zeros((*shape, GROUP), np.float32)
    samples = Samples(own, own.copy(), contexts, gains)
    reach = reach_of(components().streets, 4 if players == 2 else players)
    return samples, play_games(networks, samples, *table, reach, seed, explore)


class Training:
    def __init__(self) -> None:
        self.generation = 0
        self._random = np.random.default_rng(0)
        #: By round.
        self._learners: dict[int, RoundLearner] = {}
        self._replay: list[Samples] = []

    def layers(self) -> list[Layers]:
        """For each round but the last."""
        if self._learners:
            return [self._learners[number].layers() for number in range(1, ROUNDS)]
        shapes = (len(FITTED), UNITS[0]), UNITS[0], UNITS, UNITS[1], UNITS[1], 1
        random = np.random.default_rng(0)
        return [[random.integers(-128, 128, shape, np.int16) for shape in shapes]] * (ROUNDS - 1)

    def score(self, games: int) -> float:
        """Of four quick players, on average."""
        return play(self.layers(), _PIECES[0][0], games, 0, explore=False)[1]

    def advance(self, workers: Executor, generations: int) -> float:
        """It returns the root mean square error between siblings."""
        layers, first = self.layers(), 1 + self.generation * len(_PIECES)
        pieces = [
            workers.submit(play, layers, table, games, seed, explore=True)
            for seed, (table, games) in enumerate(_PIECES, first)
        ]
        error = self._fit(self.generation / generations) if self._replay else 0
        parts = zip(*(piece.result()[0] for piece in pieces), strict=True)
        self._replay.append(Samples(*(np.concatenate(arrays, axis=1) for arrays in parts)))
        # The first quarter of the run's games were played too badly to learn from.
        del self._replay[: -1 - max(0, self.generation - _WARM_UP // 2) * 3 // 4]
        self.generation += 1
        return error

    def _fit(self, progress: float) -> float:
        """From the last round back. The rate is steady through the first third."""
        rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * max(0, 1.5 * progress - 0.5)
        kept, squares = len(self._replay), []
        for number in range(ROUNDS - 1, 0, -1):
            groups, targets = self._drawn(number)
            if self.generation in (1, _WARM_UP):
                self._learners[number] = RoundLearner(groups, targets, self._random)
            memory = len(targets) / BATCH * min(kept / 8, 6)
            squares.append(self._learners[number].learn(groups, targets, rate, min(0.3, 3 / kept), memory))
        return float(np.sqrt(np.mean(squares)))

    def _drawn(self, number: int) -> tuple[Groups, Values]:
        """A target is the next round's gain, and what that round's network now makes of the rest."""
        seats, later = self._replay[0].gains.shape[1], min(number, ROUNDS - 2)
        parts = []
        for before, after, contexts, gains in self._replay:
            rows = self._random.integers(seats, size=_REUSE * seats // len(self._replay))
            now = number - 1, rows
            parts.append((before[now], contexts[now], after[now], contexts[later, rows], gains[now]))
        order = self._random.permutation(len(parts) * len(rows))
        before, context, after, following, gains = (
            np.concatenate(arrays)[order] for arrays in zip(*parts, strict=True)
        )
        rest = self._learners[number + 1].estimates(Groups(after, following)) if number + 1 < ROUNDS else 0
        return Groups(before, context), gains - _USUAL_GAIN + rest
