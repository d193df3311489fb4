"""Remembers what a hint suggested, since a seat that follows one is not rated."""

from collections.abc import Sequence

from bot.store.schema import SeatRow
from bot.tables.change import Change, require_seat
from bot.tables.types import Person
from render.menu import Pick
from rules.contract import Move

_HINTS_KEPT = 16


async def remember(change: Change, person: Person, number: int, moves: Sequence[Move]) -> None:
    change.nothing_to_deliver = True
    seat = require_seat(change.table, person, number)
    seat.hinted = [*seat.hinted, *map(_digest, moves)][-_HINTS_KEPT:]


def follows_hint(seat: SeatRow, moves: Sequence[Move]) -> bool:
    """Whichever control or command makes the move."""
    return bool(seat.hinted) and _digest(moves[0]) in seat.hinted


def _digest(move: Move) -> str:
    return Pick(label="", moves=(move,)).digest
