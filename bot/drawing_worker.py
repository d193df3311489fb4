"""The program that a `DrawingProcess` runs. It draws until its input ends, as when the bot is killed."""

import pickle
import sys
from contextlib import suppress

from bot import allocator

if __name__ == "__main__":
    allocator.tune()
    with suppress(EOFError):
        while True:
            pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
            sys.stdout.buffer.flush()
