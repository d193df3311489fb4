"""Who the table waits for, and so who gets a ping, a new board, a clock and reminders."""

from collections.abc import Collection, Iterable

from bot.store.schema import SeatRow
from bot.tables import clocks, tokens, tried
from bot.tables.change import Change


async def start(change: Change) -> None:
    """Wait afresh for whom the game needs, as when it begins or comes back."""
    table, game = change.table, change.game
    assert table.state is not None
    tried.clear(table)
    sync_waits(change, ())
    tokens.revoke(change, table.seats)
    for seat in table.seats:
        seat.call = 0
    waited = sync_waits(change, game.waiting(game.load(table.state)))
    for seat in waited:
        change.owe_ping(seat)
    await new_board_for(change, waited)


def after_step(
    change: Change, mover: SeatRow, waiting: Collection[int], *, new_turn: bool, together: bool, aside: bool
) -> list[SeatRow]:
    """Returns the seats that are called."""
    seats = change.table.seats
    newly = sync_waits(change, waiting)
    # The mover has just pressed, so none of their seats needs a ping but for a new turn.
    own = change.table.seats_of(mover.person_id) if mover.person_id else [mover]
    called = [
        seat for seat in seats if seat.number in waiting and (new_turn or (seat in newly and seat not in own))
    ]
    affected = (
        [*called, *(seat for seat in newly if seat not in called)] if together and not new_turn else seats
    )
    tokens.revoke(change, [mover])
    tokens.renew(change, (seat for seat in affected if seat is not mover))
    for seat in called:
        start_wait(change, seat)
    if mover.number in waiting and mover not in called and not aside:
        _restart_wait(change, mover)
        expect_rest_of_turn(change, mover)
    if not aside and (new_turn or mover.number not in waiting):
        mover.newcomer, mover.hinted = False, []
    return called


def start_wait(change: Change, seat: SeatRow) -> None:
    """A new wait for the seat: a ping, reminders from the first, and a full clock."""
    change.owe_ping(seat)
    _restart_wait(change, seat)
    clocks.restart_clock(change, seat)


def expect_rest_of_turn(change: Change, seat: SeatRow) -> None:
    if seat.person_id and change.table.place != "dm":
        change.schedule("half_done", change.now + clocks.HALF_DONE_AFTER, seat.number)


async def new_board_for(change: Change, called: Iterable[SeatRow]) -> None:
    """It tells everything since the longest absent of the people among them last moved."""
    table, repository = change.table, change.repository
    lasts = [await repository.last_step(table.id, seat, asides=False) for seat in called if seat.person_id]
    table.recap_from = min((step.recap_from if step else 1 for step in lasts), default=max(table.steps, 1))
    change.new_board()


def sync_waits(change: Change, waiting: Collection[int]) -> list[SeatRow]:
    """Starts and ends the seats' waits. Returns the seats newly waited for."""
    newly = []
    for seat in change.table.seats:
        if seat.number not in waiting and seat.waiting_since:
            seat.waiting_since = seat.called_at = seat.remind_at = seat.snoozed_until = None
            clocks.cancel_reminders(change, seat)
            clocks.restart_clock(change, seat)
        elif seat.number in waiting and not seat.waiting_since:
            _restart_wait(change, seat)
            clocks.restart_clock(change, seat)
            newly.append(seat)
    return newly


def _restart_wait(change: Change, seat: SeatRow) -> None:
    seat.waiting_since, seat.reminded, seat.snoozed_until = change.now, 0, None
    clocks.cancel_reminders(change, seat)
    clocks.schedule_reminder(change, seat)
