"""SIGKILL under play: `python -m benchmarks.kills [--kills 200] [--plant FAULT]`.

The real process, on SQLite, serves six tables of the three games on a loopback server. After each restart,
and before anyone presses, every move, board and ping is audited. The seed fixes the moments and the players'
dice, but not the deals or the scheduler. Each process is forked from one that has done only the imports and
filled the drawing caches. The exit status is 1 if the audit found a fault.
"""

import argparse
import asyncio
import statistics
import sys
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback.audit import Audit
from tests.loopback.kill_runs import KillRun, kill_again_and_again

FAULTS = ("loses_moves", "doubles_moves", "forgets_deliveries", "pings_nobody")


def progress(audit: Audit) -> None:
    print(f"{audit.counts['kills']} kills", end="\r", file=sys.stderr, flush=True)


def report(kill_run: KillRun, recovery: str) -> None:
    for name, number in kill_run.audit.counts.items():
        print(f"{number:7,}  {name}")
    if seconds := kill_run.recoveries:
        print(f"{recovery}: median {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s")
    for kind, cases in kill_run.audit.faults.items():
        print(f"FAULT, {kind}:", *sorted(cases), sep="\n    ")
    if kill_run.audit.faults:
        sys.exit(1)
    print("No fault found.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--minutes", type=float, default=inf, help="stop after this long, with fewer kills")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--plant", choices=FAULTS, help="a fault to put in the bot, which the audit must find"
    )
    asked = parser.parse_args()
    planted = {"alterations": [asked.plant], "patience": 10} if asked.plant else {}
    with TemporaryDirectory() as folder:
        random_players = kill_again_and_again(
            Path(folder), asked.kills, seed=asked.seed, minutes=asked.minutes, tell=progress, **planted
        )
        report(asyncio.run(random_players), "From connecting until all was delivered and audited")


if __name__ == "__main__":
    main()
