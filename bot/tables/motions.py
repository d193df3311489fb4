"""Recounts every open vote after each change to a table, and carries out those that have passed."""

from bot.tables import ending, offers, seats, takebacks, votes
from bot.tables.change import Change
from bot.types import UNFINISHED


async def recount(change: Change) -> None:
    """One motion can change who votes on another, so they are counted until none is decided."""
    while await takebacks.recount(change) or (
        change.table.status in UNFINISHED and await _decide_one(change)
    ):
        change.nothing_to_deliver = change.board_unchanged = False


async def _decide_one(change: Change) -> bool:
    table = change.table
    if (tally := votes.TO_ABANDON.tally(table)).passed:
        await ending.abandon(change, "ended", by={table.seats[seat].person_id for seat in tally.agreed})
        return True
    for seat in table.seats:
        if seat.offer and not seat.offer_open:
            tally = votes.to_replace(seat).tally(table)
            if tally.passed:
                await seats.carry_out(change, seat, keep=True)
                return True
            if not tally.agreed:
                offers.withdraw(change, seat)
                return True
    return False
