"""Makes bot/ai/iberia/weights.npz by self-play, from a few guesses and nothing else."""

import pickle
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

import numpy as np

from bot.ai import iberia
from bot.ai.network import Network
from tuning.iberia.training import GENERATIONS, Training


def main() -> None:
    parser = ArgumentParser(prog="python -m tuning.iberia", description=__doc__)
    parser.add_argument("--generations", type=int, default=GENERATIONS, help="stop after so many")
    parser.add_argument("--out", type=Path, default=Path(iberia.__file__).with_name("weights.npz"))
    parser.add_argument("--checkpoint", type=Path, help="a file to keep the run in, and to go on from")
    arguments = parser.parse_args()
    checkpoint = arguments.checkpoint
    training = pickle.loads(checkpoint.read_bytes()) if checkpoint and checkpoint.exists() else Training()
    while training.generation < arguments.generations:
        outcome = training.advance()
        print(f"Generation {training.generation}: {outcome}, {process_time():.0f} CPU-seconds", flush=True)
        np.savez_compressed(
            arguments.out, **dict(zip(Network._fields, training.estimator.layers(), strict=True))
        )
        if checkpoint:
            checkpoint.write_bytes(pickle.dumps(training))


main()
