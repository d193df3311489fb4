"""Reads from a table's rows who has resigned, and who has left the server."""

from collections.abc import Iterable

from bot.store.schema import HandoverRow, SeatRow
from render.scene import Resignation, seat_name
from render.text.language import Language


def has_left_server(seat: SeatRow) -> bool:
    """As found in the present wait. Someone who has moved since, as they can by DM, is still playing."""
    return bool(seat.found_gone_at and seat.waiting_since and seat.found_gone_at >= seat.waiting_since)


def resignations(handovers: Iterable[HandoverRow], say: Language) -> tuple[Resignation, ...]:
    return tuple(
        Resignation(row.seat, row.person_id, seat_name(row.name, row.seat, say, computer=False))
        for row in handovers
        if row.resigned
    )
