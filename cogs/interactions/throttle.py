"""Turns away a flood of presses from one person."""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.errors import Refusal
from render.text.language import N_


class Throttle:
    """Only presses that pile up count, so someone who waits for each answer is never refused."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._unanswered: Counter[int] = Counter()
        self._admitted: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=per_second))

    @contextmanager
    def admitting(self, person: int) -> Iterator[None]:
        now, admitted = time.monotonic(), self._admitted[person]
        if len(admitted) == self._per_second and now - admitted[0] < 1:
            raise Refusal(
                N_(
                    "That is more than {most} presses in a second, so I left this one out. Please try it "
                    "again."
                ),
                most=self._per_second,
            )
        admitted.append(now)
        self._unanswered[person] += 1
        try:
            yield
        finally:
            self._unanswered[person] -= 1
            if not self._unanswered[person]:
                del self._unanswered[person], self._admitted[person]
