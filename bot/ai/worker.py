"""The processes in which computers think, so that no table waits for another's search."""

import asyncio
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

T = TypeVar("T")
#: Seconds after which an idle worker ends, so a quiet bot has none.
_IDLE = 300


class Workers:
    def __init__(self) -> None:
        self._pool: Any = None

    async def run(self, work: Callable[[], T]) -> T:
        """Work waits its turn for a core. A worker that has died is replaced, and the work done again."""
        try:
            return await self._submit(work)
        except BrokenExecutor:
            return await self._submit(work)

    def stop(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
            self._pool = None

    async def _submit(self, work: Callable[[], T]) -> T:
        import loky  # noqa: PLC0415 - a bot without computers need not load it

        self._pool = loky.get_reusable_executor(
            max(1, (os.cpu_count() or 1) - 1), timeout=_IDLE, initializer=_stand_back
        )
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)


def _stand_back() -> None:
    # Ctrl-C reaches the whole process group, and the bot stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
