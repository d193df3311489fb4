"""The program that a `DrawingProcess` runs. It draws until its input ends, as when the bot is killed."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot import allocator


def _answer(png: bytes) -> None:
    pickle.dump(png, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    allocator.tune()
    # A picture is larger than a pipe, so writing it waits for the bot. The next is drawn meanwhile.
    with ThreadPoolExecutor(1) as writer, suppress(EOFError):
        while True:
            writer.submit(_answer, pickle.load(sys.stdin.buffer)())
