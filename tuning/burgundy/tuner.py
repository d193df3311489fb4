"""Least-squares policy iteration.

Each generation plays at random tables, with noise on the weights so that every kind of move gets tried.
LSTD(lambda) then fits the evaluation at the end of each turn to what came after it.
"""

import json
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from bot.ai.burgundy.evaluation import Evaluator
from bot.ai.burgundy.outlook import Outlook
from bot.ai.burgundy.search import Search, starts
from bot.ai.burgundy.weights import KNOTS, shares
from rules import GAMES
from rules.burgundy.position import Position
from tuning.burgundy.guesses import GUESSES

GAME = GAMES["burgundy"]
TUNING_SEEDS = 1_000_000
#: At each knot, how far a guess has gone from its last round's points to its first round's.
GUESS_CURVE = np.array([0, 0.3, 0.55, 0.8, 1])
#: Of the search: narrower than at a table, so that more games are played.
WIDTH = 2
MOST_FEATURES = 460
COLUMNS = len(KNOTS) + 1
LAMBDA = 0.6
#: The share of the earlier games' evidence that a generation keeps.
MEMORY = 0.96
#: Penalties on a weight's distance from its guess, and on the change in that from knot to knot.
RIDGE, SMOOTHING = 50.0, 200.0
#: The features that have a guess matter most, so they are freer to move.
RIDGE_IF_GUESSED = 15.0
#: The standard deviation, in points, of the noise on each weight in a turn.
NOISE = 0.1

#: A turn's end: the points in hand, the features, and the shares of each feature's weights.
Sample = tuple[float, np.ndarray, list[float]]


class Tuner:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.rows = {name: row for row, name in enumerate(GUESSES)}
        self.weights = np.zeros((MOST_FEATURES, COLUMNS))
        self.weights[: len(GUESSES), : len(KNOTS)] = [
            late + (early - late) * GUESS_CURVE for late, early in GUESSES.values()
        ]
        self.guesses = self.weights.flatten()
        self.matrix = np.zeros((self.weights.size, self.weights.size))
        self.vector = np.zeros(self.weights.size)

    def play(self) -> list[list[Sample]]:
        """One game's samples, by seat."""
        players = int(self.random.choice((2, 2, 3, 4)))
        state = GAME.setup(
            players,
            int(self.random.integers(TUNING_SEEDS)),
            trade_routes=bool(self.random.random() < 0.4),
            estates="advanced" if self.random.random() < 0.5 else "standard",
        )
        samples: list[list[Sample]] = [[] for _ in range(players)]
        while waiting := GAME.waiting(state):
            seat = waiting[0]
            position = replace(state.position, current=seat).copy()
            outlook = Outlook.of(position)
            parts = shares(outlook.rounds_left, players)
            weights = self.weights @ parts + self.random.normal(0, NOISE, MOST_FEATURES)
            evaluator = Evaluator(outlook, dict(zip(self.rows, weights.tolist(), strict=False)))
            if position.stage == "choosing":
                choices = list(starts(position).items())
                last, ending = choices[self.random.integers(len(choices))]
            else:
                *moves, last = Search(position, evaluator.worth).at_width(WIDTH).moves
                for move in moves:
                    GAME.apply(state, seat, move)
                ending = state.position.copy()
            samples[seat].append((*self.sampled(evaluator, ending), parts))
            GAME.apply(state, seat, last)
        return samples

    def sampled(self, evaluator: Evaluator, position: Position) -> tuple[float, np.ndarray]:
        in_hand, features = evaluator.explained(position)
        rows = np.array([self.rows.setdefault(name, len(self.rows)) for name, _ in features], dtype=int)
        return in_hand, np.bincount(rows, [amount for _, amount in features], MOST_FEATURES)

    def learn(self, games: list[list[Sample]]) -> None:
        """Each game is one seat's samples. Its last has no features, since it is the final score."""
        traces, changes, gains = [], [], []
        for samples in games:
            inputs = np.array(
                [np.outer(features, parts).ravel() for _, features, parts in samples], np.float32
            )
            ages = np.subtract.outer(*[np.arange(len(samples) - 1)] * 2)
            traces.append(np.tril(LAMBDA ** np.abs(ages)).astype(np.float32) @ inputs[:-1])
            changes.append(inputs[:-1] - inputs[1:])
            gains.append(np.diff([in_hand for in_hand, _, _ in samples]))
        trace = np.concatenate(traces).T
        self.matrix = MEMORY * self.matrix + trace @ np.concatenate(changes)
        self.vector = MEMORY * self.vector + trace @ np.concatenate(gains).astype(np.float32)
        steps = np.diff(np.eye(COLUMNS)[: len(KNOTS)], axis=0)
        ridge = np.where(np.arange(MOST_FEATURES) < len(GUESSES), RIDGE_IF_GUESSED, RIDGE)
        penalty = np.diag(ridge.repeat(COLUMNS)) + np.kron(np.eye(MOST_FEATURES), SMOOTHING * steps.T @ steps)
        fitted = np.linalg.solve(self.matrix + penalty, self.vector + penalty @ self.guesses)
        self.weights = fitted.reshape(self.weights.shape)

    def write(self, path: Path) -> None:
        lines = [
            f"{json.dumps(name)}: {json.dumps(self.weights[row].round(2).tolist())}"
            for name, row in sorted(self.rows.items())
        ]
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
