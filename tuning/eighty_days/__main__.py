"""Makes a network of the 80 Days player from nothing, by self-play and TD(lambda).

    python -m tuning.eighty_days [--two-players] [--checkpoint FILE]

It writes the weights into bot/ai/eighty_days/. With a checkpoint, a run that was stopped goes on.
"""

import pickle
from argparse import ArgumentParser
from collections import deque
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np
from scipy.sparse import vstack

from bot.ai import eighty_days
from bot.ai.eighty_days.choice import weights_for
from tuning.eighty_days.self_play import self_play
from tuning.eighty_days.tied_learner import TiedLearner

_UNITS = 96, 32
_GAMES = 250
#: The generations that are learned from at once.
_REPLAYED = 5


class Stage(NamedTuple):
    generations: int
    #: The learning rate and TD's lambda, each at the start and at the end.
    rates: tuple[float, float]
    traces: tuple[float, float]


_LEARN, _REFINE = Stage(200, (2e-3, 6e-5), (0.8, 0.5)), Stage(100, (4e-4, 3e-5), (0.5, 0.5))
#: Each player count's share of the games, and the stages.
_MANY = {3: 2, 4: 14, 5: 2, 6: 1}, [_LEARN, _REFINE]
_TWO = {2: 1}, [_LEARN._replace(generations=50)]


def schedule(stages: list[Stage]) -> list[tuple[float, float]]:
    """Each generation's rate and lambda."""
    found = []
    for generations, (first, last), traces in stages:
        shares = (generation / (generations - 1) for generation in range(generations))
        found += [
            (first * (last / first) ** share**1.5, np.interp(share, (0, 1), traces)) for share in shares
        ]
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--two-players", action="store_true", help="for two, where the first one home wins")
    parser.add_argument("--checkpoint", type=Path)
    given = parser.parse_args()
    counts, stages = _TWO if given.two_players else _MANY
    generations = schedule(stages)
    path = Path(eighty_days.__file__).with_name(f"{weights_for(min(counts))}.npz")

    if given.checkpoint and given.checkpoint.exists():
        done, learner, replay = pickle.loads(given.checkpoint.read_bytes())
    else:
        done, learner, replay = 0, TiedLearner(_UNITS, 1 / min(counts)), deque(maxlen=_REPLAYED)
    for generation, (rate, trace) in enumerate(generations[done:], done):
        began = process_time()
        seeds = range(generation * _GAMES, (generation + 1) * _GAMES)
        lessons = self_play(learner.network(), counts, seeds, trace)
        replay.append((lessons.rows @ learner.ties, lessons.targets))
        rows, targets = zip(*replay, strict=True)
        played = process_time()
        loss = learner.learn(vstack(rows), np.concatenate(targets), rate)
        print(
            f"Generation {generation + 1}: {lessons.rounds_a_game:.1f} rounds a game, loss {loss:.4f}, "
            f"{played - began:.1f} s to play, {process_time() - played:.1f} s to learn",
            flush=True,
        )
        if (generation + 1) % 10 == 0 or generation + 1 == len(generations):
            learner.save(path)
            if given.checkpoint:
                given.checkpoint.write_bytes(pickle.dumps((generation + 1, learner, replay)))


if __name__ == "__main__":
    main()
