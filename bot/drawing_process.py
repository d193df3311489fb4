"""A process that draws pictures, so that a rush can use a second core. It ends when it has none to draw.

It is spoken to through its standard input and output. A pool from `multiprocessing` or loky would add a
process that tracks its resources, and a small server has no memory for that.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from io import BytesIO
from queue import Empty, SimpleQueue

from render.text.language import Language, language

#: Seconds without a picture, after which the process ends and its memory is free again.
IDLE = 30.0
#: So that the process has its next picture while this thread waits for Python's lock.
_SENT_AHEAD = 4
_Answer = Future[bytes | None]


class _Pickler(pickle.Pickler):
    dispatch_table = {Language: lambda say: (language, (say.code,))}  # noqa: RUF012


class DrawingProcess:
    def __init__(self) -> None:
        self._requests: SimpleQueue[tuple[Callable[[], bytes], _Answer]] = SimpleQueue()
        self._serving = threading.Thread(target=self._serve, name="drawing process", daemon=True)

    def submit(self, draw: Callable[[], bytes]) -> _Answer:
        """The answer is None if anything went wrong. Drawing it again then shows any fault of its own."""
        if not self._serving.is_alive():
            self._serving.start()
        self._requests.put((draw, answer := _Answer()))
        return answer

    def _serve(self) -> None:
        while True:
            draw, answer = self._requests.get()
            sent: deque[_Answer] = deque()
            with suppress(Empty, EOFError, OSError, pickle.UnpicklingError), _start() as process:
                assert process.stdout
                while True:
                    if _send(process, draw):
                        sent.append(answer)
                    else:
                        answer.set_result(None)
                    while sent and (len(sent) == _SENT_AHEAD or self._requests.empty()):
                        sent[0].set_result(pickle.load(process.stdout))
                        sent.popleft()
                    draw, answer = self._requests.get(timeout=IDLE)
            for lost in {*sent, answer}:
                if not lost.done():
                    lost.set_result(None)


def _send(process: subprocess.Popen[bytes], draw: Callable[[], bytes]) -> bool:
    assert process.stdin
    try:
        _Pickler(request := BytesIO()).dump(draw)
    except Exception:  # noqa: BLE001 - a game may draw with anything, such as a closure
        return False
    process.stdin.write(request.getvalue())
    process.stdin.flush()
    return True


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "bot.drawing_worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Standard error is the bot's log, where a traceback could name a card.
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
