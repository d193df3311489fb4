"""Who the table waits for, and what follows from that: tokens, pings, new boards and reminders."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from bot.store.schema import SeatRow
from bot.tables.change import Change, new_token
from render.scene import Status

REMIND_AFTER = timedelta(days=1)
HALF_DONE_AFTER = timedelta(minutes=10)


async def start(change: Change, waiting: Collection[int]) -> None:
    change.new_board()
    for seat in change.table.seats:
        seat.call = 0
    for seat in await _update(change, waiting):
        change.call(seat)


async def after_step(
    change: Change, mover: SeatRow, waiting: Collection[int], *, new_turn: bool, together: bool, aside: bool
) -> None:
    seats = change.table.seats
    newly = await _update(change, waiting)
    # The mover is here, so only a new turn calls them.
    called = [
        seat
        for seat in seats
        if seat.number in waiting and (new_turn or (seat in newly and seat is not mover))
    ]
    for seat in [mover, *newly, *called] if together else seats:
        seat.token = new_token()
    for seat in called:
        change.call(seat)
        await _expect(change, seat)
    if mover.number in waiting and mover not in called and not aside:
        await _expect(change, mover, half_done=True)
    if new_turn or (called and not together):
        await _new_board_for(change, called)


async def after_undo(change: Change, mover: SeatRow, waiting: Collection[int]) -> None:
    """Nobody is called: whoever is waited for again was called the first time."""
    await _update(change, waiting)
    for seat in change.table.seats:
        seat.token = new_token()
    if mover.number in waiting:
        await _expect(change, mover, half_done=True)


async def close(change: Change, status: Status) -> None:
    table = change.table
    begun = table.status == "playing"
    table.status, table.ended_at = status, change.now
    await _update(change, ())
    await change.ledger.bar_undo(table.id)
    for seat in table.seats:
        seat.token, seat.call = new_token(), 0
        if status == "finished":
            change.call(seat)
    if status == "finished":
        await _new_board_for(change, table.seats)
    elif begun:
        change.new_board()


async def _update(change: Change, waiting: Collection[int]) -> list[SeatRow]:
    """Returns the seats newly waited for."""
    newly = []
    for seat in change.table.seats:
        if seat.number not in waiting and seat.waiting_since:
            seat.waiting_since = None
            await change.ledger.cancel(change.table.id, seat.number)
        elif seat.number in waiting and not seat.waiting_since:
            await _expect(change, seat)
            newly.append(seat)
    return newly


async def _expect(change: Change, seat: SeatRow, *, half_done: bool = False) -> None:
    ledger, table = change.ledger, change.table.id
    seat.waiting_since = change.now
    await ledger.cancel(table, seat.number)
    await ledger.schedule(table, "remind", change.now + REMIND_AFTER, seat.number)
    if half_done:
        await ledger.schedule(table, "half_done", change.now + HALF_DONE_AFTER, seat.number)


async def _new_board_for(change: Change, called: Iterable[SeatRow]) -> None:
    """It tells everything since the longest absent of them last moved."""
    table = change.table
    lasts = [await change.ledger.last_step(table.id, seat.number, asides=False) for seat in called]
    table.recap_from = min((step.number if step else 1 for step in lasts), default=table.steps)
    change.new_board()
