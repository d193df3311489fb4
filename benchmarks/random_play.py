"""Random play in each game, beside catanatron's.

    pip install --target /tmp/catanatron catanatron==3.2.1
    PYTHONPATH=/tmp/catanatron python -m benchmarks.random_play [--seconds 5]

catanatron is only the yardstick, and no dependency of Parlour. On both sides four players play whole games
from set-up: list the legal moves, choose one, and apply it with the check that it is legal. Standing
instructions, which are cheap and advance nothing, are not chosen. The engines take short turns, so that a
change in the machine's load meets them alike, and time is CPU time.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from random import Random
from time import process_time

from bot.ai.baselines import play_out
from rules import GAMES

YARDSTICK = "3.2.1"
PLAYERS = 4
SLICES = 10


@dataclass
class Engine:
    name: str
    #: Plays the game with this seed, and returns how many moves it took.
    play: Callable[[int], int]
    games: int = 0
    moves: int = 0
    seconds: float = 0

    def run_until(self, seconds: float) -> None:
        while self.seconds < seconds:
            self.games += 1
            began = process_time()
            self.moves += self.play(self.games)
            self.seconds += process_time() - began


def parlour(key: str) -> Engine:
    game = GAMES[key]
    return Engine(key, lambda seed: play_out(game, game.setup(PLAYERS, seed), Random(seed)))


def catanatron() -> Engine:
    from catanatron import Color, Game, RandomPlayer  # noqa: PLC0415 - main() first says how to install it

    def play(seed: int) -> int:
        game = Game([RandomPlayer(colour) for colour in list(Color)[:PLAYERS]], seed=seed)
        game.play()
        return len(game.state.actions)

    return Engine(f"catanatron {version('catanatron')}", play)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for each engine")
    seconds = parser.parse_args().seconds
    if not seconds > 0:
        parser.error("--seconds must be more than 0")
    try:
        yardstick = catanatron()
    except (ModuleNotFoundError, PackageNotFoundError):
        parser.error(f"catanatron {YARDSTICK} is not installed; the top of {__file__} says how")
    engines = [yardstick, *map(parlour, GAMES)]
    for done in range(1, SLICES + 1):
        for engine in engines:
            engine.run_until(seconds * done / SLICES)
    print(f"{'':18}{'moves/s':>9}{'ratio':>7}{'games/s':>9}{'moves/game':>12}")
    for engine in engines:
        speed = engine.moves / engine.seconds
        print(
            f"{engine.name:18}{speed:9,.0f}{speed * yardstick.seconds / yardstick.moves:7.2f}"
            f"{engine.games / engine.seconds:9.1f}{engine.moves / engine.games:12.0f}"
        )


if __name__ == "__main__":
    main()
