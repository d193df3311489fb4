"""A cache that is limited by its bytes, since images differ a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Any, Generic, TypeVar
from weakref import WeakSet

T = TypeVar("T")

#: About what a key and its place in the cache take.
_ENTRY = 512
_ALL: "WeakSet[SizedCache[Any]]" = WeakSet()


class SizedCache(Generic[T]):
    """What has been unused for longest makes room. Any thread may use it."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._kept: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()
        _ALL.add(self)

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if found := self._kept.get(key):
                self._kept.move_to_end(key)
                return found[0]
        return None

    def keep(self, key: Hashable, value: T, size: int) -> None:
        with self._lock:
            # Another thread may have made it meanwhile.
            if key not in self._kept:
                self._kept[key] = value, size + _ENTRY
                self._bytes += size + _ENTRY
            while self._bytes > self.most_bytes:
                self._bytes -= self._kept.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._bytes = 0


def clear_all() -> None:
    for cache in _ALL:
        cache.clear()
