"""Seeded mixes of all that people do at a table, since faults live where features meet.

A failure lists its steps. `pytest tests/cogs/mixed -m long -k "[iberia-3]"` runs that game and seed alone.
"""

from collections import Counter

import pytest

from rules import GAMES
from tests.cogs.mixed import actions
from tests.cogs.mixed.mix import Mix
from tests.simulator.room import open_room

KEYS = (*GAMES, "toy")
STEPS = 80
DEFAULT_SEEDS = range(2)
LONG_SEEDS = range(10)
#: What some invariants need before they have anything to judge.
OCCASIONS = (
    "a press on the newest DM",
    "a press on the newest board",
    "a press on the newest hand",
    "a press on a hand that others have moved since",
    "a press on an open offer",
    "a clock that ran out",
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
            async with open_room(tmp_path / f"{game}-{seed}.db", patch) as room:
                mix = Mix(room, game, seed, patch, caplog)
                try:
                    await actions.run(mix, STEPS)
                except Exception as error:
                    steps = (f"{number:4}. {step}" for number, step in enumerate(mix.steps, start=1))
                    error.add_note("\n".join([f"In {game} with seed {seed}, after:", *steps]))
                    raise
        return mix.happened

    return play


async def test_every_invariant_holds_in_mixes_that_have_every_action(play):
    happened = Counter()
    for game in KEYS:
        for seed in DEFAULT_SEEDS:
            happened += await play(game, seed)
    kinds = [*(action.__name__ for action in actions.ACTIONS), *OCCASIONS]
    assert [kind for kind in kinds if not happened[kind]] == []


@pytest.mark.long
@pytest.mark.parametrize("seed", LONG_SEEDS)
@pytest.mark.parametrize("game", KEYS)
async def test_every_invariant_holds_in_a_mix(play, game, seed):
    await play(game, seed)
