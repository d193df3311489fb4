"""Has each picture drawn once, off the event loop: in a thread, and in a rush mostly in another process."""

import asyncio
import os
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from bot import allocator
from bot.drawing_process import DrawingProcess
from render.screen import Picture

#: A rush begins when this many pictures are waiting, and ends this many seconds after they last were.
RUSH, RUSH_LASTS = 6, 10.0
#: With this many waiting for the process, the event loop has little to do, so the thread draws too.
_MOST_FOR_THE_PROCESS = 8
_PICTURES_KEPT = 32


class Drawing:
    def __init__(self) -> None:
        # Drawing holds Python's lock, so a second thread would gain nothing. It is not the loop's default
        # executor, since DNS lookups use that one and would queue behind the pictures.
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._process = DrawingProcess()
        #: By key. The board and the DMs that follow it mostly share one picture, which must not queue again.
        self._drawn: OrderedDict[bytes, bytes] = OrderedDict()
        self._waiting = 0
        self._rush_until = 0.0

    async def png_of(self, picture: Picture) -> bytes:
        if picture.key not in self._drawn:
            self._waiting += 1
            try:
                self._drawn[picture.key] = await self._draw(picture)
            finally:
                self._waiting -= 1
            if len(self._drawn) > _PICTURES_KEPT:
                self._drawn.popitem(last=False)
            allocator.trim_later()
        return self._drawn[picture.key]

    async def _draw(self, picture: Picture) -> bytes:
        if self._waiting >= RUSH and (os.cpu_count() or 1) > 1:
            self._rush_until = monotonic() + RUSH_LASTS
        elsewhere = monotonic() < self._rush_until and self._process.waiting < _MOST_FOR_THE_PROCESS
        if elsewhere and (png := await self._process.draw(picture.draw)):
            return png
        return await asyncio.get_running_loop().run_in_executor(self._thread, picture.draw)
