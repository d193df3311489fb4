"""200 tables pressed in the same second: `python -m benchmarks.rush [--beside FOLDER]`.

They are copies of 12 games in mid-play, a third of each kind, under other names so that no two share a
picture. All presses go down the gateway at once, and then again evenly over one second. A move is done when
its board and DMs have been sent. Beside it, the same bot makes one move at a time.

`--beside` names a checkout of another version. Its own rush is run first, and ours is given as a ratio to it.
"""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Mapping
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from textwrap import indent

from benchmarks.live import seating
from benchmarks.live.timed_bot import FILE, TimedBot, running
from tests.loopback.process import until
from tests.simulator.script import Line

#: Those that every version has, so that versions can be compared.
KINDS = ("iberia", "notredame", "80days")
TABLES, ORIGINALS, ALONE = 200, 12, 24
#: Far more than the moves take, even on a busy machine.
PATIENCE = 600


async def rush(timed: TimedBot, lines: Mapping[int, Line], seconds: float) -> float:
    """Returns the moves a second."""
    controls = [timed.control(table, line) for table, line in lines.items()]
    wanted = {table: timed.steps(table) + 1 for table in lines}
    began, sent = timed.meter.with_children(), []
    for number, control in enumerate(controls):
        # A press that this process is late in sending still counts from when it was due.
        due = began.wall + seconds * number / len(controls)
        if due > time.perf_counter():
            await asyncio.sleep(due - time.perf_counter())
        sent.append((due, await timed.server.press(*control)))
    for table, steps in wanted.items():
        await until(lambda table=table, steps=steps: timed.steps(table) == steps, PATIENCE)
    taken = timed.meter.with_children().since(began)
    await timed.meter.rest()
    waits = [timed.acknowledgement(interaction) - due for due, interaction in sent]
    made = sum(timed.steps(table) == steps for table, steps in wanted.items())
    print(f"{len(sent)} presses {f'over {seconds} s' if seconds else 'at once'}")
    print(f"  acknowledged in {median(waits):.2f} s at the median and {max(waits):.2f} s at most")
    print(f"  {made} moves made once and delivered, in {taken.wall:.1f} s and {taken.cpu:.1f} s of CPU")
    print(f"  {made / taken.wall:.1f} moves a second, {made / taken.cpu:.1f} a CPU second", flush=True)
    return made / taken.wall


async def read_memory(timed: TimedBot, readings: list[float]) -> None:
    while True:
        readings.append(timed.meter.mebibytes())
        await asyncio.sleep(0.05)


def rush_of(checkout: Path) -> list[float]:
    """The moves a second of each of its rushes."""
    command = sys.executable, "-m", "benchmarks.rush"
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve())}
    printed = subprocess.check_output(command, cwd=checkout, env=environment, text=True)
    print(indent(printed, f"{checkout.name} | "), flush=True)
    return [float(rate) for rate in re.findall(r"([\d.]+) moves a second", printed)]


async def main(folder: Path) -> list[float]:
    kinds = enumerate(islice(cycle(KINDS), ORIGINALS), 1)
    games = [seating.part_played(key, seed, 0.6, kept=10) for seed, key in kinds]
    await seating.seat(folder / "originals.db", games)
    await seating.seat(folder / FILE, [])
    seating.copy_tables(folder / FILE, folder / "originals.db", range(1, TABLES + ALONE + 1))
    with closing(sqlite3.connect(folder / FILE)) as connection, connection:
        connection.execute("UPDATE seats SET name = name || table_id")

    def line(table: int, number: int) -> Line:
        return games[(table - 1) % ORIGINALS].rest[number]

    async with running(folder) as timed:
        for number in range(2):
            # The first round warms it up.
            began = timed.meter.now()
            for table in range(TABLES + 1, TABLES + ALONE + 1):
                await timed.play(table, line(table, number))
        alone = timed.meter.now().since(began)
        print(f"One at a time: {ALONE / alone.cpu:.1f} moves a CPU second")
        readings: list[float] = []
        reading = asyncio.create_task(read_memory(timed, readings))
        rates = [
            await rush(timed, {table: line(table, number) for table in range(1, TABLES + 1)}, seconds)
            for number, seconds in enumerate((0, 1))
        ]
        reading.cancel()
        print(f"Memory afterwards: {timed.meter.mebibytes():.0f} MiB")
        print(f"Memory at its peak: {max(readings):.0f} MiB")
        print(f"Each process's own peak, whenever it was, summed: {timed.meter.mebibytes(peak=True):.0f} MiB")
    return rates


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="a checkout of another version")
    beside = parser.parse_args().beside
    theirs = rush_of(beside) if beside else []
    with TemporaryDirectory() as temporary:
        ours = asyncio.run(main(Path(temporary)))
    if beside:
        ratios = (f"{our / their:.2f}x" for our, their in zip(ours, theirs, strict=True))
        print(f"Ratios to {beside.name}: {' and '.join(ratios)}")
