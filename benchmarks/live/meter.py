"""A process's CPU time and memory, and how two sets of timings compare."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple


class Time(NamedTuple):
    """In seconds. The CPU time is the bot's, in all its threads."""

    wall: float
    cpu: float

    def since(self, earlier: "Time") -> "Time":
        return Time(self.wall - earlier.wall, self.cpu - earlier.cpu)


class Meter:
    def __init__(self, pid: int) -> None:
        self._folder = Path(f"/proc/{pid}")
        # What clock_getcpuclockid gives, which Python lacks.
        self._clock = ~pid << 3 | 2

    def now(self) -> Time:
        return Time(time.perf_counter(), time.clock_gettime(self._clock))

    def mebibytes(self, *, peak: bool = False) -> float:
        """Resident, with every process that it has started and that is still running."""
        status = (self._folder / "status").read_text()
        own = int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) / 1024
        return own + sum(child.mebibytes(peak=peak) for child in self._children())

    def with_children(self) -> Time:
        """The CPU time is also that of the processes that it has started and that are still running."""
        wall, cpu = self.now()
        return Time(wall, cpu + sum(child.now().cpu for child in self._children()))

    def _children(self) -> list["Meter"]:
        files = self._folder.glob("task/*/children")
        return [Meter(int(pid)) for file in files for pid in file.read_text().split()]

    async def rest(self) -> None:
        """Until it has stopped working, so that it takes nothing from whatever is timed next."""
        used = None
        while used != (used := self.now().cpu) or self._runnable():  # noqa: ASYNC110 - it is another process
            await asyncio.sleep(0.005)

    def _runnable(self) -> bool:
        stats = self._folder.glob("task/*/stat")
        return any(stat.read_text().rpartition(")")[2].split()[0] in "RD" for stat in stats)


def _ninety_fifth(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def compare(label: str, ours: Sequence[Time], theirs: Sequence[Time], *, tail: bool = True) -> None:
    print(f"{label} ({len(ours)} each)")
    for name, figure in (("median", median), ("95th percentile", _ninety_fifth))[: 1 + tail]:
        parts = []
        for clock in Time._fields:
            a, b = (figure([getattr(taken, clock) for taken in side]) * 1000 for side in (ours, theirs))
            parts.append(f"{clock} {a:6.1f} / {b:6.1f} ms = {a / b:.2f}x")
        print(f"  {name:16}", "    ".join(parts), flush=True)
