"""The computer player of another checkout, seated at today's engine.

This file is also the program that the other checkout runs, so it imports only what every release has.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import getfile
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from time import process_time
from typing import IO, Any

import msgspec

from bot.ai import PLAYERS
from bot.ai.player import Brief, Level, Player
from render.motive import Motive
from rules import GAMES
from rules.contract import Move

RandomState = tuple[int, tuple[int, ...], float | None]


def _send(pipe: IO[bytes], *message: object) -> None:
    pipe.write(msgspec.json.encode(message) + b"\n")
    pipe.flush()


class CheckoutPlayer(Player[Any]):
    """It is sent the seat's view as JSON, and ignores the fields that its version lacks.

    Its move is read as a stored one would be, and is never corrected: an illegal one fails the match.
    """

    def __init__(self, key: str, process: "Popen[bytes]") -> None:
        self._game, self._process = GAMES[key], process
        self._seconds = 0.0
        (self.budgets,) = self._receive(tuple[dict[Level, int]])

    def clock(self) -> float:
        return self._seconds

    def decide(self, view: Any, brief: Brief) -> tuple[Move | None, Motive]:
        _send(self._process.stdin, view, brief.level, brief.budget, brief.random.getstate())
        stored, seconds = self._receive(tuple[bytes, float])
        self._seconds += seconds
        return next(iter(self._game.move_codec.load(stored)), None), Motive("")

    def _receive(self, shape: Any) -> Any:
        if not (line := self._process.stdout.readline()):
            raise RuntimeError("The other checkout's player has stopped. Its error is above.")
        return msgspec.json.decode(line, type=shape)


@contextmanager
def checkout_player(folder: Path, key: str) -> Iterator[CheckoutPlayer]:
    folder = folder.resolve()
    command = [sys.executable, "-P", __file__, key, folder]
    with Popen(command, stdin=PIPE, stdout=PIPE, env=os.environ | {"PYTHONPATH": str(folder)}) as process:
        yield CheckoutPlayer(key, process)


def serve(key: str, folder: str) -> None:
    # Otherwise Python would quietly fall back on the installed version.
    if not Path(getfile(Player)).is_relative_to(folder):
        sys.exit(f"{folder} is not a checkout of Parlour.")
    if key not in PLAYERS:
        sys.exit(f"{folder} has no computer player for {key}.")
    game, player = GAMES[key], PLAYERS[key]
    view_type = type(game.view(game.setup(game.players[0], 0), 0))
    questions = msgspec.json.Decoder(tuple[view_type, Level, int, RandomState])
    _send(sys.stdout.buffer, dict(player.budgets))
    for line in sys.stdin.buffer:
        view, level, budget, state = questions.decode(line)
        random = Random()
        random.setstate(state)
        began = process_time()
        move, _ = player.decide(view, Brief(level, budget, random))
        seconds = process_time() - began
        _send(sys.stdout.buffer, game.move_codec.dump([] if move is None else [move]), seconds)


if __name__ == "__main__":
    serve(*sys.argv[1:])
