"""Games in which the network plays every seat, at many paces, player counts and routes."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from bot.ai.eighty_days.inputs import width
from bot.ai.eighty_days.pace import BRISK, CASUAL, STRONG, Pace, set_pace
from bot.ai.eighty_days.route import route_of
from bot.ai.eighty_days.search import Judge
from bot.ai.eighty_days.translation import as_dealt
from bot.ai.network import Network
from rules import GAMES
from tuning.eighty_days.compiled import as_arrays
from tuning.eighty_days.game import play
from tuning.learner import positions

GAME = GAMES["80days"]
#: The share of the games on a corrected route, and those routes.
_CORRECTED = 0.06
_CORRECTIONS = (
    {
        "suez_bombay": ["ship"],
        "calcutta_hong_kong": ["ship", "ship"],
        "yokohama_san_francisco": ["ship", "train"],
    },
    {"suez_bombay": ["ship", "train"], "hong_kong_yokohama": [["ship"], ["train", "train"]]},
    {"calcutta_hong_kong": ["ship", "train", "train"], "yokohama_san_francisco": ["ship", "ship", "train"]},
)
#: Each table's pace, with its share of the tables. People are in more of a hurry than self-play would be.
_PACES = {STRONG: 1, Pace(10, 13): 1, Pace(20, 12): 4, BRISK: 8, Pace(60, 11): 2, CASUAL: 1}
#: The share of the tables with one seat at the strong level's pace.
_WITH_STRONG = 0.8


class Lessons(NamedTuple):
    rows: csr_array
    targets: NDArray[np.float32]
    rounds_a_game: float


def self_play(network: Network, counts: dict[int, int], seeds: range, trace: float) -> Lessons:
    """`counts` gives each player count's share of the games, and `trace` is TD's lambda."""
    games = []
    for seed in seeds:
        random = Random(f"tuning {seed}")
        (players,) = random.choices(list(counts), list(counts.values()))
        legs = random.choice(_CORRECTIONS) if random.random() < _CORRECTED else {}
        state = GAME.setup(players, seed, corrections={"legs": legs})
        position = as_dealt(state, random)
        (pace,) = random.choices(list(_PACES), list(_PACES.values()))
        for seat in range(players):
            set_pace(position, seat, pace)
        if random.random() < _WITH_STRONG:
            set_pace(position, 0, STRONG)
        judge = Judge(network, as_arrays(route_of(state.position.box.legs)))
        games.append(play(judge, np.array(position), trace))
    on, lengths, targets, rounds = zip(*games, strict=True)
    rows = positions(np.concatenate(on), np.concatenate(lengths).cumsum(), width())
    return Lessons(rows, np.concatenate(targets), float(np.mean(rounds)))
