"""Who the table waits for, and what follows from that: tokens, pings, new boards, reminders and clocks."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from bot.store.schema import SeatRow, TableRow
from bot.tables.change import Change, new_token
from bot.tables.hours import awake_from
from render.scene import Status

HALF_DONE_AFTER = timedelta(minutes=10)
LONGEST_GAP = timedelta(weeks=1)


def reminder_gap(table: TableRow, seat: SeatRow) -> timedelta:
    """Each is twice the last."""
    return min(timedelta(hours=table.reminders << min(seat.reminded, 10)), LONGEST_GAP)


async def start(change: Change) -> None:
    """Wait afresh for whom the game needs, as when it begins or comes back."""
    table, game = change.table, change.game
    assert table.state is not None
    _update(change, ())
    for seat in table.seats:
        seat.token, seat.call = new_token(), 0
    waited = _update(change, game.waiting(game.load(table.state)))
    for seat in waited:
        change.call(seat)
    await new_board_for(change, waited)


async def after_step(
    change: Change, mover: SeatRow, waiting: Collection[int], *, new_turn: bool, together: bool, aside: bool
) -> None:
    seats = change.table.seats
    newly = _update(change, waiting)
    # The mover is here, so only a new turn calls them.
    called = [
        seat
        for seat in seats
        if seat.number in waiting and (new_turn or (seat in newly and seat is not mover))
    ]
    for seat in [mover, *newly, *called] if together else seats:
        seat.token = new_token()
    for seat in called:
        call(change, seat)
    if mover.number in waiting and mover not in called and not aside:
        _expect(change, mover, half_done=True)
    if not aside and (new_turn or mover.number not in waiting):
        mover.newcomer = False
    # The computers' turns are told together, on the board that next calls a person.
    if any(seat.person_id for seat in called) and (new_turn or not together):
        await new_board_for(change, called)


def after_undo(change: Change, mover: SeatRow, waiting: Collection[int]) -> None:
    """Nobody is called: whoever is waited for again was called the first time."""
    _update(change, waiting)
    for seat in change.table.seats:
        seat.token = new_token()
    if mover.number in waiting:
        _expect(change, mover, half_done=True)


async def close(change: Change, status: Status) -> None:
    table = change.table
    table.status, table.paused_at = status, None
    _update(change, ())
    change.jobs.clear()
    await change.ledger.jobs.cancel_all(table.id)
    await change.ledger.bar_undo(table.id)
    for seat in table.seats:
        seat.token, seat.call = new_token(), 0
        withdraw_offer(seat)
        if status != "shelved":
            table.ended_at, seat.holders = change.now, []
        if status == "finished":
            change.call(seat)
    if status == "finished":
        await new_board_for(change, table.seats)
    elif table.state is not None:
        change.new_board()


def call(change: Change, seat: SeatRow) -> None:
    """A new wait for the seat: a ping, reminders from the first, and a full clock."""
    change.call(seat)
    _expect(change, seat)
    wind(change, seat)


def wind(change: Change, seat: SeatRow) -> None:
    """The clock starts when the ping can go, so that nobody loses their turn in their sleep."""
    table = change.table
    if table.clock and seat.person_id and seat.waiting_since:
        begins = table.paused_at or awake_from(seat.person, change.now)
        seat.deadline, seat.overdue = begins + timedelta(hours=table.clock), False
        change.schedule("deadline", seat.deadline, seat.number)
    elif seat.deadline:
        seat.deadline, seat.overdue = None, False
        change.cancel("deadline", seat=seat.number)


def remind_later(change: Change, seat: SeatRow) -> None:
    table = change.table
    if table.reminders and seat.person_id and seat.waiting_since and not table.paused_at:
        change.schedule(
            "remind", awake_from(seat.person, change.now) + reminder_gap(table, seat), seat.number
        )
    else:
        change.cancel("remind", seat=seat.number)


def withdraw_offer(seat: SeatRow) -> None:
    if seat.offer:
        seat.offer = seat.offer_to = seat.offer_computer = None
        seat.offer_votes, seat.offer_open, seat.offer_imposed = [], False, False


async def new_board_for(change: Change, called: Iterable[SeatRow]) -> None:
    """It tells everything since the longest absent of the people among them last moved."""
    table = change.table
    lasts = [await change.ledger.last_step(table.id, seat, asides=False) for seat in called if seat.person_id]
    table.recap_from = min((step.number if step else 1 for step in lasts), default=max(table.steps, 1))
    change.new_board()


def _update(change: Change, waiting: Collection[int]) -> list[SeatRow]:
    """Returns the seats newly waited for."""
    newly = []
    for seat in change.table.seats:
        if seat.number not in waiting and seat.waiting_since:
            seat.waiting_since = seat.called_at = None
            change.cancel("remind", "half_done", "nudge", seat=seat.number)
            wind(change, seat)
        elif seat.number in waiting and not seat.waiting_since:
            _expect(change, seat)
            wind(change, seat)
            newly.append(seat)
    return newly


def _expect(change: Change, seat: SeatRow, *, half_done: bool = False) -> None:
    seat.waiting_since, seat.reminded, seat.snoozed_until = change.now, 0, None
    remind_later(change, seat)
    if half_done and seat.person_id:
        change.schedule("half_done", change.now + HALF_DONE_AFTER, seat.number)
    else:
        change.cancel("half_done", seat=seat.number)
