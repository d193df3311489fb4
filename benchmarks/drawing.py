"""What it costs to draw and encode a board, beside only encoding the finished picture.

    python -m benchmarks.drawing [--games 4] [--boards 30] [--language en]

Seeded random games are played at every player count in turn, and drawn through the presenter with the
changes of the last turn marked. The last boards of each game are timed, each the first time that it is
drawn. The caches hold what a running bot's would: other games, and some earlier turns of this one.
The yardstick is our own encoder on the same finished picture, given as the palette indices that it packs, so
it only compresses. It finds every band that needs the slower compressor cached, since it has just seen them.
A second yardstick is the same, but is given the picture in full colour and maps it to a warm palette first.
All are timed by turns in CPU time. The targets are a ratio of 1.25 and a file of 250 KiB.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from statistics import mean, quantiles
from time import process_time
from typing import Any, NamedTuple
from unittest.mock import patch

from bot import allocator
from render import PRESENTERS
from render.canvas.press import Press
from render.text.language import Language, language
from rules import GAMES
from rules.contract import Event, TurnBegan

NAMES = ("Ana", "Benedikt", "김민준", "さくら", "Eli", "Fay")
#: The turns drawn before the timed boards. More would only warm the caches further.
EARLIER = 8
#: Each row's game and options.
TABLES: dict[str, tuple[str, dict[str, object]]] = {key: (key, {}) for key in GAMES} | {
    "iberia, both challenges": ("iberia", {"patients": True, "diseases": 4})
}


class Board(NamedTuple):
    view: Any
    changes: list[Event]
    begins_turn: bool


class Timing(NamedTuple):
    ours: float
    yardstick: float
    from_rgb: float
    size: int


def boards(key: str, players: int, seed: int, **options: object) -> list[Board]:
    """A spectator's, after each move that changes it."""
    game, chance = GAMES[key], Random(seed)
    state = game.setup(players, seed, **options)
    shown: list[Board] = []
    changes: list[Event] = []
    turn = 0
    while waiting := game.waiting(state):
        moves = game.moves(state, waiting[0])
        # The kind of move is drawn first, or the many journeys would leave nothing built.
        kind = chance.choice(list(dict.fromkeys(map(type, moves))))
        events = game.apply(state, waiting[0], chance.choice([move for move in moves if type(move) is kind]))
        changes += [event for event in events if event.seen_by(None)]
        begins_turn = any(isinstance(event, TurnBegan) for event in events)
        view = game.view(game.copy(state), None)
        if not shown or view != shown[-1].view:
            shown.append(Board(view, changes.copy(), begins_turn))
        if begins_turn:
            changes = changes[turn:]
            turn = len(changes)
    return shown


def draw(key: str, board: Board, say: Language) -> bytes:
    presenter = PRESENTERS[key]
    return presenter.picture(board.view, NAMES[: presenter.seats(board.view)], board.changes, say).draw()


def timings(key: str, game: list[Board], late: int, say: Language) -> Iterator[Timing]:
    for board in [board for board in game[:-late] if board.begins_turn][-EARLIER:]:
        draw(key, board, say)
    for board in game[-late:]:
        with patch.object(Press, "encode", autospec=True, side_effect=Press.encode) as encoder:
            start = process_time()
            encoded = draw(key, board, say)
            ours = process_time() - start
        press, finished = encoder.call_args.args
        rgb = finished.image.convert("RGB")
        press.paletted(rgb)
        yield Timing(ours, _seconds(press.encode, finished), _seconds(press.png, rgb), len(encoded))


def _seconds(encode: Callable[[Any], bytes], picture: object) -> float:
    start = process_time()
    encode(picture)
    return process_time() - start


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=4, help="of each game, after one to warm up")
    parser.add_argument("--boards", type=int, default=30, help="timed at the end of each")
    parser.add_argument("--language", default="en")
    given = parser.parse_args()
    allocator.tune()
    say = language(given.language)
    print(f"{'game':23} boards  ours ms  95th ms  yardstick ms  ratio  from RGB ms  ratio  largest KiB")
    for title, (key, options) in TABLES.items():
        counts = cycle(reversed(GAMES[key].players))
        list(timings(key, boards(key, GAMES[key].players[-1], 0, **options), given.boards, say))
        timed = [
            timing
            for seed in range(1, given.games + 1)
            for timing in timings(key, boards(key, next(counts), seed, **options), given.boards, say)
        ]
        ours, yardsticks, from_rgb, sizes = zip(*timed, strict=True)
        print(
            f"{title:23} {len(timed):6} {1000 * mean(ours):8.1f} {1000 * quantiles(ours, n=20)[-1]:8.1f}"
            f" {1000 * mean(yardsticks):13.1f} {sum(ours) / sum(yardsticks):6.2f}"
            f" {1000 * mean(from_rgb):12.1f} {sum(ours) / sum(from_rgb):6.2f} {max(sizes) / 1024:12.0f}"
        )


if __name__ == "__main__":
    main()
