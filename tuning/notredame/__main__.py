"""Makes the eight networks in bot/ai/notredame/weights by self-play, from nothing."""

import pickle
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import monotonic

import numpy as np

from bot.ai.network import Network
from bot.ai.notredame import weights
from tuning.notredame.training import GENERATIONS, Training

#: The generations between two saves of the weights, and of a checkpoint, which grows to 3 GB.
_SAVE_EVERY, _CHECKPOINT_EVERY = 20, 40
_SCORED_GAMES = 2000


def main() -> None:
    parser = ArgumentParser(prog="python -m tuning.notredame", description=__doc__)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--out", type=Path, default=Path(weights.__file__).parent)
    parser.add_argument("--checkpoint", type=Path, help="a file to keep the run in, and to go on from")
    given, began = parser.parse_args(), monotonic()
    resumed = given.checkpoint and given.checkpoint.exists()
    training = pickle.loads(given.checkpoint.read_bytes()) if resumed else Training()
    # Compile once, rather than in each worker.
    training.score(1)
    with ProcessPoolExecutor() as workers:
        while training.generation < given.generations:
            error = training.advance(workers, given.generations)
            print(
                f"Generation {training.generation}: error {error:.4f}, {monotonic() - began:.0f} s",
                flush=True,
            )
            if training.generation % _SAVE_EVERY == 0 or training.generation == given.generations:
                print(f"Four quick players score {training.score(_SCORED_GAMES):.2f} each", flush=True)
                for number, layers in enumerate(training.layers(), 1):
                    named = dict(zip(Network._fields, layers, strict=True))
                    np.savez_compressed(given.out / f"round_{number}.npz", **named)
            if given.checkpoint and training.generation % _CHECKPOINT_EVERY == 0:
                with given.checkpoint.open("wb") as file:
                    pickle.dump(training, file)


if __name__ == "__main__":
    main()
