"""One cache for the sprites of every game, limited by their bytes.

A limit for each function could only count sprites, whose sizes differ a thousandfold, and the limits would
add up with every game and language.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 40 * 2**20

#: Each result and its bytes, the least recently used first.
_kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
_bytes = 0
_lock = Lock()


def cached_sprite(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function that returns a sprite, or tuples and lists with sprites in them. Callers share it."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        key = draw, args, *kwargs.items()
        with _lock:
            if found := _kept.get(key):
                _kept.move_to_end(key)
        result: T = found[0] if found else _keep(key, draw(*args, **kwargs))
        return result

    return cached


def clear() -> None:
    global _bytes  # noqa: PLW0603 - there is one cache
    with _lock:
        _kept.clear()
        _bytes = 0


def _keep(key: Hashable, result: T) -> T:
    global _bytes  # noqa: PLW0603 - there is one cache
    size = _size(result)
    with _lock:
        # Another thread may have drawn it meanwhile.
        if key not in _kept:
            _kept[key] = result, size
            _bytes += size
        while _bytes > MOST_BYTES:
            _bytes -= _kept.popitem(last=False)[1][1]
    return result


def _size(result: object) -> int:
    if isinstance(result, Image.Image):
        # Four bytes a pixel, and about a kilobyte for the objects around them.
        return 4 * result.width * result.height + 1024
    return sum(map(_size, result)) if isinstance(result, tuple | list) else 0
