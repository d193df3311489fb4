"""A league of 60 people over five rounds: `python -m benchmarks.league`.

The real bot runs on the simulator, and people play the toy game by pressing in their DMs. In each round one
person falls silent for good, one leaves, one is forgotten, and a moderator closes a table. The bot crashes
while each round is opening and after every fourth table, and stays down for an hour. The audit at the end is
that of the test with seven people.
"""

import asyncio
import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from render import PRESENTERS
from rules import GAMES
from tests.cogs.leagues import playing, season
from tests.simulator.room import open_room
from tests.toy.rules import Toy
from tests.toy.table import ToyPresenter


async def main(folder: Path, patch: pytest.MonkeyPatch) -> None:
    patch.setitem(GAMES, "toy", Toy())
    patch.setitem(PRESENTERS, "toy", ToyPresenter())
    playing.prepare(patch)
    async with open_room(folder / "parlour.db", patch) as room:
        happened = await season.run(room, patch, people=60, rounds=5, seed=1)
        [(steps,)], [(active,)] = map(
            room.query, ("SELECT count(*) FROM steps", "SELECT count(*) FROM entrants WHERE active")
        )
        print(", ".join(f"{kind}: {count}" for kind, count in happened.items()))
        print(f"{steps} moves in {(room.env.now() - room.opened_at).days} days, and {active} people stayed")
        print(room.last("has ended").text)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    # As in the tests: full collections would outlast the time that the simulator allows a restart.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    with TemporaryDirectory() as temporary, pytest.MonkeyPatch.context() as monkeypatch:
        asyncio.run(main(Path(temporary), monkeypatch))
