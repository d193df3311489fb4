"""Days lost to anything but travel."""

from collections.abc import Sequence

from rules.contract import Event
from rules.eighty_days.events import DaysLost, Setback
from rules.eighty_days.position import Position


def lose_days(position: Position, seats: Sequence[int], days: int, cause: Setback, log: list[Event]) -> None:
    for seat in seats:
        position.players[seat].days += days
    if seats:
        log.append(DaysLost(tuple(seats), days, cause))
