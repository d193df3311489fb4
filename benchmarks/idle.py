"""The memory of an idle bot that has drawn every game: `python -m benchmarks.idle`.

Each game has one table of four in mid-play. Moves are made there until its board has been drawn once.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import seating
from benchmarks.live.timed_bot import FILE, running
from rules import GAMES

IDLE = 15


async def main(folder: Path) -> None:
    games = [seating.part_played(key, 1, 0.6, kept=10) for key in GAMES]
    await seating.seat(folder / FILE, games)
    async with running(folder) as timed:
        await timed.meter.rest()
        print(f"Connected: {timed.meter.mebibytes():.0f} MiB")
        for table, game in enumerate(games, 1):
            lines = iter(game.rest)
            while not timed.server.shown[seating.channel_of(table)]:
                await timed.play(table, next(lines))
        print(f"Just after the last picture: {timed.meter.mebibytes():.0f} MiB")
        await asyncio.sleep(IDLE)
        print(f"Idle, {IDLE} seconds later: {timed.meter.mebibytes():.0f} MiB")
        print(f"At its peak: {timed.meter.mebibytes(peak=True):.0f} MiB")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
