"""Finds the weights of the Burgundy computer player by self-play.

    python -m tuning.burgundy [--generations 12] [--games 40] [--seed 0]

It starts from rough guesses, and writes bot/ai/burgundy/weights.json after every generation. Its games have
seeds below 1,000,000; those from there up are kept for measuring.
"""

from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean
from time import process_time

from tuning.burgundy.tuner import Tuner

WEIGHTS = Path(__file__).parents[2] / "bot/ai/burgundy/weights.json"


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--games", type=int, default=40, help="in each generation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    tuner = Tuner(arguments.seed)
    for generation in range(arguments.generations):
        games = [seat for _ in range(arguments.games) for seat in tuner.play()]
        tuner.learn(games)
        tuner.write(arguments.output)
        score = fmean(samples[-1][0] for samples in games)
        print(
            f"Generation {generation + 1}: mean score {score:.1f}, {process_time():.0f} CPU seconds",
            flush=True,
        )


if __name__ == "__main__":
    main()
