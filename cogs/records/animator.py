"""Makes animations one at a time and off the event loop, so that no table waits for them."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.records.animation_worker import animate_in_subprocess
from bot.records.service import StoredGame
from bot.tables.errors import Refusal
from render.text.language import N_, Language

#: Discord lets an answer wait a quarter of an hour, and the last in the queue must get one.
LONGEST_QUEUE = 12


class Animator:
    def __init__(self) -> None:
        self._drawing = asyncio.Lock()
        self._queue: set[int] = set()
        #: The last one made, since the players of a game that has just ended all ask for the same.
        self._last: dict[tuple[object, ...], bytes] = {}

    @contextmanager
    def queueing(self, person: int) -> Iterator[None]:
        if person in self._queue:
            raise Refusal(N_("I am still drawing your last animation."))
        if len(self._queue) >= LONGEST_QUEUE:
            raise Refusal(N_("I have many animations to draw just now. Ask again in a few minutes."))
        self._queue.add(person)
        try:
            yield
        finally:
            self._queue.remove(person)

    async def gif(self, stored: StoredGame, names: Sequence[str], say: Language) -> bytes:
        key = (stored.table, say.code, *names)
        async with self._drawing:
            if key not in self._last:
                self._last = {
                    key: await asyncio.to_thread(animate_in_subprocess, stored.history, names, say.code)
                }
            return self._last[key]
