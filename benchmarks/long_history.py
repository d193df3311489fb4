"""A press in a game with ten times the usual history, beside the usual: `python -m benchmarks.long_history`.

Each random game is really played up to its last presses. In one bot's database its steps and snapshots are
then repeated ten times over, and both bots get those last presses.
"""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import seating
from benchmarks.live.meter import compare
from benchmarks.live.timed_bot import FILE, by_turns, running
from rules import GAMES
from tests.simulator.script import script

TIMES, PRESSES = 10, 50


def nearly_over(key: str) -> seating.Game:
    """The longest of a few, since random players lose a team's game early."""
    seed = max(range(1, 4), key=lambda seed: len(script(key, seed)))
    played = len(script(key, seed)) - PRESSES
    return seating.Game(key, seed, played, played)


async def main(folder: Path) -> None:
    games = [nearly_over(key) for key in GAMES]
    await seating.seat(folder / "usual" / FILE, games)
    shutil.copytree(folder / "usual", folder / "long")
    seating.lengthen_history(folder / "long" / FILE, TIMES)
    async with running(folder / "long") as long, running(folder / "usual") as usual:
        for table, game in enumerate(games, 1):
            # The last move charts the whole game, which a repeated history is not.
            times = await by_turns(long, usual, {table: game.rest[:-1]})
            compare(f"{game.key}: {game.played * TIMES} / {game.played} steps", *times)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
