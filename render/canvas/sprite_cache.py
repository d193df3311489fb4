"""One cache for the sprites of every game, limited by their bytes.

A limit for each function could only count sprites, whose sizes differ a thousandfold, and the limits would
add up with every game and language.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock, local
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 42 * 2**20
#: A larger sprite that is drawn as part of a cached one is not kept, since the whole is.
LARGEST_PART = 12 * 2**10

#: Each result and its bytes, the least recently used first.
_kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
_bytes = 0
_lock = Lock()
_thread = local()


def cached_sprite(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function that returns a sprite, or tuples and lists with sprites in them. Callers share it."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        key = draw, args, *kwargs.items()
        with _lock:
            if found := _kept.get(key):
                _kept.move_to_end(key)
                return cast("T", found[0])
        is_part, _thread.drawing = getattr(_thread, "drawing", False), True
        try:
            result = draw(*args, **kwargs)
        finally:
            _thread.drawing = is_part
        if (size := _size(result)) <= LARGEST_PART or not is_part:
            _keep(key, result, size)
        return result

    return cached


def clear() -> None:
    global _bytes  # noqa: PLW0603 - there is one cache
    with _lock:
        _kept.clear()
        _bytes = 0


def _keep(key: Hashable, result: object, size: int) -> None:
    global _bytes  # noqa: PLW0603 - there is one cache
    with _lock:
        # Another thread may have drawn it meanwhile.
        if key not in _kept:
            _kept[key] = result, size
            _bytes += size
        while _bytes > MOST_BYTES:
            _bytes -= _kept.popitem(last=False)[1][1]


def _size(result: object) -> int:
    if isinstance(result, Image.Image):
        # Four bytes a pixel, and about a kilobyte for the objects around them.
        return 4 * result.width * result.height + 1024
    return sum(map(_size, result)) if isinstance(result, tuple | list) else 0
