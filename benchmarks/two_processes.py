"""Two processes on PostgreSQL, one killed: `scripts/with-postgres python -m benchmarks.two_processes`.

Each has one of two shards, so DMs reach one and the channels the other, and both move the same six tables.
The survivor must deliver what the dead one owed and play its computers' turns before it is started again.
The exit status is 1 if the audit found a fault.
"""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.kills import progress, report
from tests.bot.store.engines import SERVER, fresh_postgres
from tests.loopback.kill_runs import KillRun, kill_one_of_two


async def run(folder: Path, asked: argparse.Namespace) -> KillRun:
    alterations = [*["hurried"] * asked.hurried, *filter(None, [asked.plant])]
    # Empty, so that the two also race to make its tables.
    async with fresh_postgres(migrated=False) as url:
        return await kill_one_of_two(
            folder, url, asked.kills, seed=asked.seed, alterations=alterations, tell=progress
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hurried", action="store_true", help="claims of 4 s and leases of 3, not 30 and 15")
    parser.add_argument(
        "--plant", choices=("drops_reminders", "doubles_moves"), help="a fault that the audit must find"
    )
    asked = parser.parse_args()
    if not SERVER:
        parser.error("it needs PostgreSQL: run it under scripts/with-postgres")
    with TemporaryDirectory() as folder:
        report(asyncio.run(run(Path(folder), asked)), "From the last press until the survivor had done all")


if __name__ == "__main__":
    main()
