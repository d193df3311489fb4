"""Lets a few tables at a time be loaded, drawn and written.

In a rush the rest wait unloaded. They take no memory, and moves made meanwhile are drawn as one picture.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager

#: Enough to keep the database, the drawing and the network busy together.
AT_ONCE = 16
#: Seconds. A table that takes longer is waiting for Discord, and stops counting so as to hold up no other.
LONGEST_TURN = 5.0


class Admission:
    def __init__(self, when_full: Callable[[], None]) -> None:
        self._when_full = when_full
        self._places = asyncio.Semaphore(AT_ONCE)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._places.acquire()
        if self._places.locked():
            self._when_full()
        # Closing it twice releases the place once.
        with ExitStack() as place:
            place.callback(self._places.release)
            place.callback(asyncio.get_running_loop().call_later(LONGEST_TURN, place.close).cancel)
            yield
