"""The columns of a seat that say whom it is proposed or offered to."""

from bot.store.schema import SeatRow
from bot.tables import votes
from bot.tables.change import Change
from bot.tables.tokens import new_token
from bot.tables.types import Successor


def make(
    change: Change, seat: SeatRow, to: Successor, *, by_vote: bool = False, imposed: bool = False
) -> None:
    withdraw(change, seat)
    seat.offer, seat.offer_to, seat.offer_computer = new_token(), to.person, to.computer
    seat.offer_by_vote, seat.offer_imposed = by_vote, imposed


def successor(seat: SeatRow) -> Successor:
    return Successor(seat.offer_to, seat.offer_computer)


def withdraw(change: Change, seat: SeatRow) -> None:
    seat.offer = seat.offer_to = seat.offer_computer = None
    seat.offer_by_vote = seat.offer_open = seat.offer_imposed = False
    votes.to_replace(seat).withdraw(change.table.seats)
