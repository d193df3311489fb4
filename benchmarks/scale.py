"""10,000 open and 100,000 finished tables, beside 10: `python -m benchmarks.scale`.

The many are copies of really played tables, with seats, posts, jobs and their last steps, among 500 servers
of 20 regulars. None has a job due during the run. The same ten tables get the same presses in both bots.
"""

import asyncio
import shutil
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import seating
from benchmarks.live.meter import compare
from benchmarks.live.timed_bot import FILE, by_turns, running
from rules import GAMES

FEW, OPEN, FINISHED = 10, 10_000, 100_000
STEPS_KEPT, PRESSES_A_TABLE, STARTS, IDLE_SECONDS = 3, 9, 3, 5


async def main(folder: Path) -> None:
    few, many, finished = folder / "few", folder / "many", folder / "finished.db"
    kinds = enumerate(islice(cycle(GAMES), FEW), 1)
    games = [seating.part_played(key, seed, 1 / 2, STEPS_KEPT) for seed, key in kinds]
    await seating.seat(few / FILE, games)
    await seating.seat(
        finished, [seating.part_played(game.key, game.seed, 1, STEPS_KEPT) for game in games[:3]]
    )
    shutil.copytree(few, many)
    seating.copy_tables(many / FILE, few / FILE, range(FEW + 1, OPEN + 1))
    seating.copy_tables(many / FILE, finished, range(OPEN + 1, OPEN + FINISHED + 1))
    print(f"The large database holds {(many / FILE).stat().st_size / 2**20:.0f} MiB. Ratios are many / few.")

    starts = {many: [], few: []}
    # The first start of each also sends Discord the commands.
    for _ in range(STARTS):
        for place, times in starts.items():
            async with running(place) as timed:
                times.append(timed.start_up)
    compare("Start-up, until connected", *starts.values(), tail=False)

    async with running(many) as large, running(few) as small:
        lines = {table: game.rest[:PRESSES_A_TABLE] for table, game in enumerate(games, 1)}
        compare("Press to updated board", *await by_turns(large, small, lines))
        ours, theirs = large.meter.mebibytes(), small.meter.mebibytes()
        print(f"Memory after those presses: {ours:.0f} / {theirs:.0f} MiB = {ours / theirs:.2f}x")
        began = large.meter.now(), small.meter.now()
        await asyncio.sleep(IDLE_SECONDS)
        ours, theirs = (
            timed.meter.now().since(at).cpu for timed, at in zip((large, small), began, strict=True)
        )
        print(f"CPU in {IDLE_SECONDS} idle seconds: {ours * 1000:.1f} and {theirs * 1000:.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
