"""Has each picture drawn once, off the event loop: in a thread, or during a rush in another process."""

import asyncio
import os
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic

from bot import allocator
from bot.drawing_process import DrawingProcess
from render.canvas import sized_cache
from render.screen import Picture

#: Seconds for which a rush goes on after the last sign of it.
RUSH_LASTS = 10.0
_PICTURES_KEPT = 24


class Drawing:
    def __init__(self) -> None:
        # Drawing holds Python's lock, so a second thread would gain nothing. It is not the loop's default
        # executor, since DNS lookups use that one and would queue behind the pictures.
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._process = DrawingProcess()
        #: By key. The board and the DMs that follow it mostly share one picture, which must not queue again.
        self._drawn: OrderedDict[bytes, bytes] = OrderedDict()
        #: The last picture of each kind, by the function that draws it.
        self._latest: dict[Callable[..., bytes], Callable[[], bytes]] = {}
        self._rush_until = 0.0

    def expect_rush(self) -> None:
        """Call it whenever as many tables are being served as can be."""
        if (os.cpu_count() or 1) == 1:
            return
        if monotonic() >= self._rush_until:
            # The process keeps sprites of its own, and a small server has no room for both.
            sized_cache.clear_all()
            allocator.trim_now()
            # A rush's moves are all saved first. Meanwhile the process fills its caches.
            for draw in self._latest.values():
                self._process.submit(draw)
        self._rush_until = monotonic() + RUSH_LASTS

    async def png_of(self, picture: Picture) -> bytes:
        if picture.key not in self._drawn:
            self._drawn[picture.key] = await self._draw(picture)
            if isinstance(picture.draw, partial):
                self._latest[picture.draw.func] = picture.draw
            if len(self._drawn) > _PICTURES_KEPT:
                self._drawn.popitem(last=False)
            allocator.trim_later()
        return self._drawn[picture.key]

    async def _draw(self, picture: Picture) -> bytes:
        if monotonic() < self._rush_until:
            answer = asyncio.wrap_future(self._process.submit(picture.draw))
            if png := await asyncio.shield(answer):
                return png
        return await asyncio.get_running_loop().run_in_executor(self._thread, picture.draw)


#: One for all the bots of a process, as its caches are.
DRAWING = Drawing()
