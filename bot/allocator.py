"""How the bot's process takes and frees memory."""

import ctypes
import gc
import platform
import threading
import time

from PIL import Image

#: The numbers of `mallopt`'s parameters, from glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
#: Pillow takes an image's memory in blocks of this size, which fit the gaps that other images have left.
_BLOCK = 2**18
#: Room for two boards, which is kept when they are freed.
_KEPT = 8 * 2**20
#: Seconds without a picture, after which the memory that was kept for the next goes back to the system.
QUIET = 5

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_used = threading.Event()


def tune() -> None:
    """Call it before any thread starts."""
    # At the usual 700 objects, a rush's tables would be walked again and again while they wait.
    gc.set_threshold(10_000)
    Image.core.set_block_size(_BLOCK)  # type: ignore[attr-defined]
    if _LIBC:
        # Each thread would have an arena of its own, and keep the most that it had ever needed.
        _LIBC.mallopt(_ARENA_MAX, 1)
        # A board's memory is kept for the next, since fresh pages cost more than drawing on them does.
        _LIBC.mallopt(_MMAP_THRESHOLD, 16 * _BLOCK)
        _LIBC.mallopt(_TRIM_THRESHOLD, _KEPT)
        threading.Thread(target=_trim_when_quiet, name="trimming", daemon=True).start()


def trim_later() -> None:
    """For after work that has freed much memory. Any thread may call it."""
    _used.set()


def trim_now() -> None:
    if _LIBC:
        _LIBC.malloc_trim(0)


def _trim_when_quiet() -> None:
    while _used.wait():
        _used.clear()
        time.sleep(QUIET)
        if not _used.is_set():
            trim_now()
