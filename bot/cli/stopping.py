"""Ctrl-C and SIGTERM."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """A signal cancels the work, so that its `finally` clauses run, and is not a failure."""

    async def main() -> None:
        task = asyncio.current_task()
        assert task is not None

        def stop() -> None:
            # An impatient second Ctrl-C must not cut the closing short.
            if not task.cancelling():
                task.cancel()

        for number in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such handlers, but there asyncio turns Ctrl-C into a cancellation itself.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with suppress(asyncio.CancelledError):
            await work

    asyncio.run(main())
