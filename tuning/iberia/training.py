"""Generations of self-play from a guess. Each is fitted while the next is played."""

from concurrent.futures import Executor
from random import Random

import numpy as np
from numpy.typing import NDArray

from bot.ai.iberia.boards import board_of
from bot.ai.iberia.inputs.places import INPUTS
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import ALL_EVENTS
from bot.ai.iberia.model.decks import MODULUS
from bot.ai.iberia.network import Network, network_of
from rules import GAMES
from tuning.iberia.fitting import Learner
from tuning.iberia.guesses import guessed_chances
from tuning.iberia.incremental import running
from tuning.iberia.self_play import FORKS, NO_SAMPLE, Samples, Settings, play_games

GENERATIONS = 480
#: A generation is so many pieces of work, of so many games each.
_PIECES, _GAMES = 20, 10
#: More than any game has.
_TURNS = 40
#: The most generations whose samples are learnt from, and how often each sample is.
_REPLAY, _REUSE = 200, 8
#: The first generations, which learn a guess.
_GUESSED = 3
#: From this generation the network changes slowly, and its noise matters more than a sample's age.
_SETTLED = 80
#: The generations in which the network becomes half as raw.
_HALF_LIFE = 25
_FIRST_RATE, _LAST_RATE = 0.002, 0.0002
#: The turns in a batch, and those that it takes from one generation at a time.
_BATCH, _FROM_EACH = 160, 20
Boards = NDArray[np.int64]


def opening(seed: int, players: int, **options: object) -> list[int]:
    """The real set-up, with the starting cities chosen at random."""
    game, random = GAMES["iberia"], Random(seed)
    state = game.setup(players, seed, **options)
    while not state.position.turn:
        seat = game.waiting(state)[0]
        game.apply(state, seat, random.choice(game.moves(state, seat)))
    board = board_of(state.position)
    board[b.CHANCE], board[b.PLAYER_CHANCE] = random.randrange(1, MODULUS), random.randrange(1, MODULUS)
    board[b.PLAYABLE] = ALL_EVENTS
    return board


def mixed_opening(seed: int) -> list[int]:
    """Hard games teach most, since easy ones are nearly all won."""
    random = Random(f"table {seed}")
    (players,) = random.choices((2, 3, 4, 5), (10, 12, 68, 10))
    patients, diseases = random.random() < 0.1, random.choices((0, 1, 2, 4), (89, 2, 2, 7))[0]
    shares = (40, 35, 25) if patients or diseases else (12, 33, 55)
    (difficulty,) = random.choices(("introductory", "standard", "heroic"), shares)
    return opening(seed, players, difficulty=difficulty, patients=patients, diseases=diseases)


def play(network: Network, openings: list[list[int]], settings: Settings) -> tuple[Boards, Samples]:
    """How the games ended, and their samples."""
    boards, turns = np.array(openings), _TURNS * (len(openings) if settings.forks > 1 else 1)
    samples = Samples(np.zeros((turns, FORKS, INPUTS), np.int16), np.zeros((turns, FORKS), np.float32))
    count = play_games(running(network), boards, settings, samples)
    return boards, Samples(samples.inputs[:count], samples.targets[:count])


def settings_for(generation: int) -> Settings:
    """While the network is raw, its estimates count for less, and a loss for more by how far it got."""
    raw = 0.5 ** (generation / _HALF_LIFE)
    turns = 3 if generation < _SETTLED else 2
    return Settings(1, FORKS, turns, 0.55 + 0.35 * raw, exploration=0.15, consolation=0.05 + 0.3 * raw * raw)


class Training:
    def __init__(self) -> None:
        self.generation = 0
        self._random = np.random.default_rng(0)
        self._learner = Learner(self._random)
        self._replay: list[Samples] = []

    def layers(self) -> list[NDArray[np.int16]]:
        return self._learner.layers()

    def compile(self) -> None:
        """Once, rather than in each worker."""
        play(network_of(self.layers()), [mixed_opening(0)], settings_for(0))

    def advance(self, workers: Executor, generations: int) -> str:
        network, first = network_of(self.layers()), self.generation * _PIECES * _GAMES
        pieces = [
            workers.submit(_play_seeds, network, range(start, start + _GAMES), settings_for(self.generation))
            for start in range(first, first + _PIECES * _GAMES, _GAMES)
        ]
        error = self._fit(self.generation / generations) if self._replay else 0
        ended, samples = zip(*(piece.result() for piece in pieces), strict=True)
        inputs, targets = map(np.concatenate, zip(*samples, strict=True))
        if self.generation < _GUESSED:
            targets = np.where(targets == NO_SAMPLE, targets, guessed_chances(inputs))
        self._replay.append(Samples(inputs, targets))
        settled = max(0, self.generation - _SETTLED)
        del self._replay[: -min(_REPLAY, 3 + self.generation // 5 + settled // 2)]
        if not self.generation:
            self._learner.centre(self._replay[0])
        self.generation += 1
        return f"won {np.mean(np.concatenate(ended)[:, b.ENDING] == b.WON):.0%}, error {error:.4f}"

    def _fit(self, progress: float) -> float:
        """The rate is steady through the first third, so a run can be made longer until then."""
        rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * max(0, 1.5 * progress - 0.5)
        steps = _REUSE * len(self._replay[-1].targets) // _BATCH
        kept = len(self._replay)
        return self._learner.learn(self._batch, steps, rate, min(0.2, 6 / kept), memory=50 * min(kept, 50))

    def _batch(self) -> Samples:
        parts = []
        for number in self._random.integers(len(self._replay), size=_BATCH // _FROM_EACH):
            samples = self._replay[number]
            turns = self._random.integers(len(samples.targets), size=_FROM_EACH)
            parts.append((samples.inputs[turns], samples.targets[turns]))
        return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def _play_seeds(network: Network, seeds: range, settings: Settings) -> tuple[Boards, Samples]:
    return play(network, [mixed_opening(seed) for seed in seeds], settings)
