"""Remembers what a computer suggested, since a seat that follows it is not rated."""

from collections.abc import Sequence

from bot.store.schema import SeatRow
from render.menu import Pick
from rules.contract import Move
from rules.trial import Trial, flattened

_HINTS_KEPT = 64


def remember(seat: SeatRow, advice: Trial) -> None:
    """Without the step that closes a longer turn, which any other turn would end with too."""
    steps = advice.pressed
    chosen = flattened(steps[:-1] if advice.end and len(steps) > 1 else steps)
    seat.hinted = [*seat.hinted, *map(_digest, chosen)][-_HINTS_KEPT:]


def follows_hint(seat: SeatRow, moves: Sequence[Move]) -> bool:
    """Whichever control or command makes the moves."""
    return bool(seat.hinted) and any(_digest(move) in seat.hinted for move in moves)


def _digest(move: Move) -> str:
    return Pick(label="", moves=(move,)).digest
