"""A league's rules at its tables: holidays, running out of time, and seats that are lost for good."""

from datetime import timedelta

from bot.store.schema import SeatRow
from bot.tables import clocks, ending, offers, seats
from bot.tables.change import Change
from bot.tables.types import Successor
from bot.types import Level

COMPUTER: Level = "strong"


async def enforce(change: Change) -> None:
    """After every change, so that the rules hold whichever feature has touched a seat or closed the table."""
    table = change.table
    if table.league_id is None:
        return
    for seat in table.seats:
        if table.status == "playing" and seat.overdue:
            change.cancel("overdue")
            if not await _take_holiday(change, seat):
                await drop(change, seat, tell=True)
        if table.status == "playing" and seat.offer_open:
            # A newcomer could come from another table of the round, so nobody is offered the seat.
            change.cancel("offer", seat=seat.number)
            offers.withdraw(change, seat)
            if seat.person_id:
                await drop(change, seat)
        if seat.kept_for:
            # Taking it back would let a player have a computer make the hard moves.
            seat.kept_for, seat.name = None, ""
    if table.status == "shelved":
        await ending.close(change, "abandoned")
    if table.status != "playing":
        await change.repository.jobs.wake_league(table.league_id, change.now)


async def drop(change: Change, seat: SeatRow, *, tell: bool = False) -> None:
    """A computer plays the seat to the end. With `tell`, its player gets a notice."""
    offers.make(change, seat, Successor(computer=COMPUTER), imposed=tell)
    await seats.carry_out(change, seat, keep=False)


async def take_out(change: Change, seat: SeatRow) -> None:
    """For someone who has left the server. Seating them again would hold up a table in the next round."""
    if entrant := await change.repository.leagues.entrant(change.table.league_id or 0, seat.person_id or 0):
        entrant.active = False
    await drop(change, seat)


async def _take_holiday(change: Change, seat: SeatRow) -> bool:
    """A day at a time, so that someone who is back early keeps the rest."""
    table, leagues, away_until = (
        change.table,
        change.repository.leagues,
        seat.person and seat.person.away_until,
    )
    # Their pings were held while they were away, so they are owed a whole clock from their return.
    if not away_until or away_until + timedelta(hours=table.clock) <= change.now:
        return False
    league = await leagues.get(table.league_id or 0)
    entrant = await leagues.entrant(table.league_id or 0, seat.person_id or 0)
    if league is None or entrant is None or entrant.holiday_used >= league.holiday:
        return False
    entrant.holiday_used += 1
    seat.overdue, seat.deadline, seat.deadline_set_at = False, change.now + timedelta(days=1), change.now
    clocks.schedule_deadline(change, seat)
    return True
