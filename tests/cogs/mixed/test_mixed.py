"""Seeded mixes of all that people do at a table, since faults live where features meet.

A failure lists its steps. `pytest tests/cogs/mixed -m long -k "[iberia-3]"` runs that game and seed alone.
"""

from collections import Counter
from itertools import product

import pytest

from rules import GAMES
from tests.cogs.mixed import actions
from tests.cogs.mixed.mix import Mix
from tests.simulator.room import open_room

KEYS = (*GAMES, "toy")
STEPS = 60
SEEDS = range(10)
LONG_SEEDS = range(3, 7)
#: Between them they have every action. In seed 1 a person starts alone against computers.
DEFAULT = (("iberia", 0), ("notredame", 1), ("80days", 0), ("80days", 2), ("toy", 0), ("toy", 1))
#: What some invariants need before they have anything to judge.
OCCASIONS = (
    "a press on the newest DM",
    "a press on the newest board",
    "a press on the newest hand",
    "a press on a hand that others have moved since",
    "a press on an open offer",
    "a clock that ran out",
    "an open reminder",
    "a count on the board",
    "a count on a vote",
    "a table abandoned by vote",
    "a seat refilled by vote",
    "a secret shown to its holder",
)


@pytest.fixture
def play(toy, tmp_path, caplog):
    async def play(game, seed):
        with pytest.MonkeyPatch.context() as patch:
            async with open_room(tmp_path / f"{game}-{seed}.db", patch, computer_effort=0.001) as room:
                mix = Mix(room, game, seed, patch, caplog)
                try:
                    await actions.run(mix, STEPS)
                except Exception as error:
                    steps = (f"{number:4}. {step}" for number, step in enumerate(mix.steps, start=1))
                    error.add_note("\n".join([f"In {game} with seed {seed}, after:", *steps]))
                    raise
        return mix.happened

    return play


@pytest.mark.long
async def test_every_invariant_holds_in_mixes_that_have_every_action(play):
    happened = Counter()
    kinds = {*(action.__name__ for action in actions.ACTIONS), *OCCASIONS}
    unlisted = [(key, 0) for key in KEYS if key not in dict(DEFAULT)]
    for game, seed in (*DEFAULT, *unlisted):
        happened += await play(game, seed)
    # A change to any screen sends a seed another way, so further seeds make up for what those have missed.
    for seed, game in product(SEEDS[3:], KEYS):
        if kinds - happened.keys():
            happened += await play(game, seed)
    assert not kinds - happened.keys()


@pytest.mark.long
@pytest.mark.parametrize("seed", LONG_SEEDS)
@pytest.mark.parametrize("game", KEYS)
async def test_every_invariant_holds_in_a_mix(play, game, seed):
    await play(game, seed)


@pytest.mark.parametrize(("game", "seed"), [("iberia", 0), ("notredame", 1), ("toy", 0)])
async def test_every_invariant_holds_in_a_few_mixes(play, game, seed):
    assert await play(game, seed)
