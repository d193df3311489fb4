"""Makes bot/ai/iberia/weights.npz by self-play, from a few guesses and nothing else."""

import pickle
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import monotonic

import numpy as np

from bot.ai import iberia
from bot.ai.iberia.network import Network
from tuning.iberia.training import GENERATIONS, Training

#: The generations between two saves of the weights, and of a checkpoint, which grows to 8 GB.
_SAVE_EVERY, _CHECKPOINT_EVERY = 20, 100


def main() -> None:
    parser = ArgumentParser(prog="python -m tuning.iberia", description=__doc__)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--out", type=Path, default=Path(iberia.__file__).with_name("weights.npz"))
    parser.add_argument("--checkpoint", type=Path, help="a file to keep the run in, and to go on from")
    given, began = parser.parse_args(), monotonic()
    resumed = given.checkpoint and given.checkpoint.exists()
    training = pickle.loads(given.checkpoint.read_bytes()) if resumed else Training()
    training.compile()
    with ProcessPoolExecutor() as workers:
        while training.generation < given.generations:
            outcome = training.advance(workers, given.generations)
            print(f"Generation {training.generation}: {outcome}, {monotonic() - began:.0f} s", flush=True)
            if training.generation % _SAVE_EVERY == 0 or training.generation == given.generations:
                np.savez_compressed(given.out, **dict(zip(Network._fields, training.layers(), strict=True)))
            if given.checkpoint and training.generation % _CHECKPOINT_EVERY == 0:
                with given.checkpoint.open("wb") as file:
                    pickle.dump(training, file)


if __name__ == "__main__":
    main()
