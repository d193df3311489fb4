"""One cache for the sprites of every game. A limit for each function would grow with every game and language.

Every sprite is kept compressed, in about a sixth of its bytes, and those in use are also kept ready.
Unpacking one is many times quicker than drawing it, so little is lost when more are in use than fit.
"""

import pickle
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from threading import local
from typing import Any, ParamSpec, TypeVar, cast

from lz4 import block
from PIL import Image

from render.canvas.sized_cache import SizedCache

P = ParamSpec("P")
T = TypeVar("T")

READY: SizedCache[Any] = SizedCache(10 * 2**20)
PACKED: SizedCache[bytes] = SizedCache(5 * 2**20)
#: A larger sprite that is drawn as part of something cached is not kept ready, since the whole is.
LARGEST_PART = 8 * 2**10

_thread = local()


def cached_sprite(draw: Callable[P, T]) -> Callable[P, T]:
    """For a function that returns a sprite, or tuples and lists with sprites in them. Callers share it."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        key = draw, args, *kwargs.items()
        if (result := READY.get(key)) is not None:
            return cast("T", result)
        if packed := PACKED.get(key):
            result = pickle.loads(block.decompress(packed))
        else:
            result = as_parts(draw, *args, **kwargs)
            packed = block.compress(pickle.dumps(result))
            PACKED.keep(key, packed, len(packed))
        sprites = list(_sprites_in(result))
        for index, sprite in enumerate(sprites):
            vars(sprite).setdefault("cache_key", (key, index))
        # Four bytes a pixel, and about a kilobyte for the objects around them.
        size = sum(4 * sprite.width * sprite.height + 1024 for sprite in sprites)
        if size <= LARGEST_PART or not getattr(_thread, "drawing", False):
            READY.keep(key, result, size)
        return cast("T", result)

    return cached


def as_parts(draw: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls a function whose result will be cached whole."""
    before, _thread.drawing = getattr(_thread, "drawing", False), True
    try:
        return draw(*args, **kwargs)
    finally:
        _thread.drawing = before


def key_of(sprite: Image.Image) -> Hashable | None:
    """What a cached sprite was drawn from. Any other has none, even a copy of it."""
    return getattr(sprite, "cache_key", None)


def _sprites_in(result: object) -> Iterator[Image.Image]:
    if isinstance(result, Image.Image):
        yield result
    elif isinstance(result, tuple | list):
        for each in result:
            yield from _sprites_in(each)
