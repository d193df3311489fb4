"""Makes the eight networks from nothing: each generation plays games, and then fits them to the latest."""

import pickle
from argparse import ArgumentParser
from dataclasses import dataclass, field
from pathlib import Path
from time import process_time

import numpy as np

from bot.ai.network import Network, network_of
from bot.ai.notredame import weights
from bot.ai.notredame.inputs import COUNTS, FITTED
from bot.ai.notredame.networks import UNITS, for_play
from bot.ai.notredame.round import reach_of
from rules.notredame.components import ROUNDS, components
from tuning.notredame.fitting import RoundLearner
from tuning.notredame.self_play import GROUP, Samples, play_games

#: Players, New Persons and the English rules.
Table = tuple[int, bool, bool]
#: With each one's share of a generation's seats.
TABLES: dict[Table, float] = {
    (4, False, False): 0.55,
    (4, True, False): 0.05,
    (4, True, True): 0.04,
    (2, False, False): 0.06,
    (2, True, True): 0.05,
    (3, False, True): 0.07,
    (3, True, False): 0.08,
    (5, False, False): 0.06,
    (5, True, False): 0.04,
}
#: About a round's prestige. It is taken off every gain, to keep the networks' answers near 0.
USUAL_GAIN = 8
#: The first generations are small, and in the last of them the networks start again from sensible games.
WARM_UP, WARM_UP_SEATS, WARM_UP_PASSES = 12, 600, 4
#: The most generations whose games are learnt from, and how many samples are fitted for each new one.
REPLAY, REUSE = 30, 6
FIRST_RATE, LAST_RATE = 0.002, 0.0001


@dataclass
class Run:
    """All that a checkpoint holds."""

    random: np.random.Generator
    #: By round.
    learners: dict[int, RoundLearner] = field(default_factory=dict)
    replay: list[Samples] = field(default_factory=list)
    generation: int = 0

    def networks(self) -> tuple[Network, ...]:
        if self.learners:
            return tuple(for_play(self.learners[number].network()) for number in range(1, ROUNDS))
        shapes = (len(FITTED), UNITS[0]), UNITS[0], UNITS, UNITS[1], UNITS[1], 1
        weights = [self.random.integers(-256, 256, shape, np.int16) for shape in shapes]
        return (for_play(network_of(weights)),) * (ROUNDS - 1)

    def seed(self) -> int:
        return int(self.random.integers(1_000_000))


def play(
    networks: tuple[Network, ...], table: Table, games: int, seed: int, *, explore: bool
) -> tuple[Samples, float]:
    """With the mean score."""
    players = table[0]
    shape = (ROUNDS - 1, games * players, GROUP)
    counts = np.zeros((*shape, len(COUNTS)), np.uint8)
    samples = Samples(counts, counts.copy(), np.zeros(shape, np.float32))
    reach = reach_of(components().streets, 4 if players == 2 else players)
    return samples, play_games(networks, samples, *table, reach, seed, explore)


def play_generation(run: Run, seats: int) -> None:
    networks = run.networks()
    parts = [
        play(networks, table, max(round(seats * part / table[0]), 1), run.seed(), explore=True)[0]
        for table, part in TABLES.items()
    ]
    run.replay.append(Samples(*(np.concatenate(arrays, axis=1) for arrays in zip(*parts, strict=True))))
    del run.replay[: -min(REPLAY, run.generation // 2 + 1)]


def fit(run: Run, seats: int, rate: float, passes: int) -> float:
    """From the last round back. Returns the root mean square of the errors between siblings."""
    share, squares = REUSE * seats / sum(samples.gains.shape[1] for samples in run.replay), []
    for number in range(ROUNDS - 1, 0, -1):
        chosen = [run.random.random(samples.gains.shape[1]) < share for samples in run.replay]
        before, after, gains = (
            np.concatenate([array[number - 1][rows] for array, rows in zip(arrays, chosen, strict=True)])
            for arrays in zip(*run.replay, strict=True)
        )
        targets = gains - USUAL_GAIN
        if number + 1 < ROUNDS:
            targets += run.learners[number + 1].estimates(after)
        if run.generation in (1, WARM_UP):
            run.learners[number] = RoundLearner(before, targets, rate, passes, run.seed())
        squares.append(run.learners[number].learn(before, targets, rate, passes))
    return float(np.sqrt(np.mean(squares)))


def main() -> None:
    parser = ArgumentParser(description="Tune Notre Dame's computer player by self-play.")
    parser.add_argument("--generations", type=int, default=80)
    parser.add_argument("--seats", type=int, default=3000, help="that play a game in each generation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--checkpoint", type=Path, help="a file to save the run in, and to resume it from")
    parser.add_argument("--out", type=Path, default=Path(weights.__file__).parent)
    given = parser.parse_args()
    resumed = given.checkpoint and given.checkpoint.exists()
    run = pickle.loads(given.checkpoint.read_bytes()) if resumed else Run(np.random.default_rng(given.seed))
    while run.generation < given.generations:
        run.generation += 1
        seats, passes = (given.seats, 1) if run.generation > WARM_UP else (WARM_UP_SEATS, WARM_UP_PASSES)
        play_generation(run, seats)
        progress = max(run.generation - WARM_UP, 0) / max(given.generations - WARM_UP, 1)
        error = fit(run, seats, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** progress, passes)
        print(f"Generation {run.generation}: error {error:.3f}, {process_time():.0f} s", flush=True)
        if run.generation % 4 == 0 or run.generation == given.generations:
            _, score = play(run.networks(), next(iter(TABLES)), 300, 0, explore=False)
            print(f"Four quick players score {score:.2f} each", flush=True)
            for number, learner in run.learners.items():
                learner.save(given.out / f"round_{number}.npz")
            if given.checkpoint:
                given.checkpoint.write_bytes(pickle.dumps(run))


if __name__ == "__main__":
    main()
