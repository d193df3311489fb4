"""Casting and counting votes, for every kind of motion. `motions` has what each does when it passes.

A vote is kept with its voter's seat, so it goes when they do. A person has one, however many seats they hold.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bot.store.schema import SeatRow, TableRow
from render.scene import Tally


@dataclass(frozen=True)
class Motion:
    #: Stored with each vote.
    key: str
    #: Whether the person in that seat counts towards the number needed if they have not voted.
    asks: Callable[[SeatRow], bool]

    def cast(self, table: TableRow, person: int) -> None:
        for seat in table.seats_of(person):
            seat.votes = sorted({*seat.votes, self.key})

    def withdraw(self, seats: list[SeatRow]) -> None:
        for seat in seats:
            if self.key in seat.votes:
                seat.votes = [key for key in seat.votes if key != self.key]

    def tally(self, table: TableRow) -> Tally:
        agreed, undecided = [], []
        for person in table.people:
            seats = table.seats_of(person)
            if any(self.key in seat.votes for seat in seats):
                agreed.append(seats[0].number)
            elif all(map(self.asks, seats)):
                undecided.append(seats[0].number)
        return Tally(tuple(sorted(agreed)), tuple(sorted(undecided)))


#: Someone whose clock is out cannot keep the others at the table by not answering.
TO_ABANDON = Motion("abandon", lambda seat: not seat.overdue)

#: It passes only once nobody is undecided.
TO_TAKE_BACK = Motion("takeback", lambda _: True)


def to_replace(seat: SeatRow) -> Motion:
    return Motion(f"replace:{seat.number}", lambda other: other is not seat)
