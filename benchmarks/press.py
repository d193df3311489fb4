"""From a press to the updated board, beside a bare discord.py bot.

    python -m benchmarks.press [--thinking] [GAME...]

The second halves of random four-player games are pressed, on the board or else in the DM. The clock runs from
the press leaving the gateway until the channel's new picture has arrived, whether as an edit or a new
message. After each press that changed the picture, the bare bot is pressed and encodes that same picture.
With `--thinking`, strong computers play at other tables all the while.
"""

import asyncio
import os
import sys
from argparse import ArgumentParser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live import bare, seating
from benchmarks.live.meter import Meter, Time, compare
from benchmarks.live.timed_bot import FILE, WARM_UP, TimingServer, running
from rules import GAMES
from tests.loopback import wire
from tests.loopback.process import ROOT, until

#: Of each game. A few leave the picture as it was.
PRESSES = 90
#: Enough that their games outlast the presses.
COMPUTER_TABLES = 6


@asynccontextmanager
async def bare_bot(folder: Path) -> AsyncIterator[TimingServer]:
    async with TimingServer() as server:
        command = sys.executable, "-m", bare.__name__, str(server.port)
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment)
        try:
            server.meter = Meter(process.pid)
            await until(lambda: server.sessions)
            yield server
        finally:
            process.kill()
            await process.wait()


async def press_bare(server: TimingServer, folder: Path, picture: bytes) -> Time:
    message, shown = server.message(1, wire.CHANNEL), server.shown[wire.CHANNEL]
    person, button = wire.user(1, "Ana"), {"component_type": 2}
    (folder / bare.PICTURE).write_bytes(picture)
    loading = await server.press(person, message, button | {"custom_id": bare.LOAD})
    await until(lambda: loading.acknowledged)
    await server.meter.rest()
    began = server.meter.now()
    await server.press(person, message, button | {"custom_id": "move"})
    await until(lambda: shown)
    await server.meter.rest()
    return shown.pop().at.since(began)


def second_halves(key: str) -> list[seating.Game]:
    games: list[seating.Game] = []
    seeds = count(1)
    while sum(len(game.rest) for game in games) < PRESSES:
        games.append(seating.part_played(key, next(seeds), 1 / 2, kept=20))
    return games


async def main(folder: Path, keys: list[str], *, thinking: bool) -> None:
    games = [game for key in keys for game in second_halves(key)]
    await seating.seat(folder / FILE, games)
    if thinking:
        await seating.seat_computers(folder / FILE, range(len(games) + 1, len(games) + 1 + COMPUTER_TABLES))
    async with running(folder) as timed, bare_bot(folder) as server:
        for key in keys:
            presses = [(n, line) for n, game in enumerate(games, 1) if game.key == key for line in game.rest]
            ours, theirs = [], []
            [(before,)] = timed.rows(thought := "SELECT total(steps) FROM tables WHERE id > ?", len(games))
            for table, line in presses[:PRESSES]:
                if shown := await timed.play(table, line):
                    ours.append(shown.at)
                    theirs.append(await press_bare(server, folder, shown.picture))
            compare(f"{key}: Parlour / bare bot", ours[WARM_UP:], theirs[WARM_UP:])
            if thinking:
                print(
                    f"  computers made {timed.rows(thought, len(games))[0][0] - before:.0f} moves meanwhile"
                )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--thinking", action="store_true", help="while computers play at other tables")
    given = parser.parse_args()
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), given.games, thinking=given.thinking))
