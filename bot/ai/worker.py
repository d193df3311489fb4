"""The processes in which computer players search, so that no table waits for another's search."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
#: One core is left to the bot.
_WORKERS = max(1, (os.cpu_count() or 1) - 1)
#: Seconds after which an idle worker ends, so a quiet bot has none.
_IDLE = 300
#: Seconds between a worker's checks that the bot is still running.
_PARENT_CHECK_INTERVAL = 0.5
#: NumPy would start a thread for each core, which costs memory and does nothing for a network this small.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


class Workers:
    def __init__(self) -> None:
        self._pool: Any = None
        # Starting a process blocks, so a thread hands each piece of work over and waits for it.
        self._queue = ThreadPoolExecutor(_WORKERS, "computer")

    async def run(self, work: Callable[[], T]) -> T:
        """Work waits its turn for a core. A worker that has died is replaced, and the work done again."""
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._queue, self._run_in_worker, work)
        except BrokenExecutor:
            return await loop.run_in_executor(self._queue, self._run_in_worker, work)

    def stop(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)

    def _run_in_worker(self, work: Callable[[], T]) -> T:
        import loky  # noqa: PLC0415 - a bot without computers need not load it

        self._pool = loky.get_reusable_executor(
            _WORKERS, timeout=_IDLE, initializer=init_worker, env=_ONE_THREAD
        )
        result: T = self._pool.submit(work).result()
        return result


def init_worker() -> None:
    """Run first in a worker, so that it yields to the bot, prints nothing and does not outlive it."""
    # Standard error is the bot's log, where a traceback or a warning could name a card.
    # The work's own exceptions reach the bot with its result.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    # Ctrl-C reaches the whole process group, and should end this one without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(5)
    # Only on POSIX does an orphan's parent id change.
    if os.name == "posix" and (bot := multiprocessing.parent_process()):
        threading.Thread(target=_exit_with_parent, args=(bot.pid,), daemon=True).start()


def _exit_with_parent(bot: int) -> None:
    """A bot that is killed cannot stop its workers."""
    while os.getppid() == bot:
        time.sleep(_PARENT_CHECK_INTERVAL)
    os._exit(1)
