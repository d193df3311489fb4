"""What players do about time: snoozing, nudging, pausing, waiting longer, and the table's own settings."""

from datetime import datetime, timedelta

from bot.store.schema import SeatRow
from bot.tables import waits
from bot.tables.change import Change, name_of, require, require_seat
from bot.tables.guests import Person, Refusal
from bot.tables.hours import reachable_from
from render.language import N_

LONGEST_SNOOZE = timedelta(days=3)
NUDGE_AFTER = timedelta(hours=1)
NUDGE_EVERY = timedelta(hours=12)


async def snooze(change: Change, person: Person, time: timedelta) -> datetime:
    require(change.table.status, "playing")
    seat = require_seat(change.table, person)
    if not seat.waiting_since:
        raise Refusal(N_("This game is not waiting for you, so there is nothing to snooze."))
    seat.snoozed_until = change.now + min(time, LONGEST_SNOOZE)
    change.unseen = True
    change.cancel("half_done", seat=seat.number)
    change.schedule("remind", seat.snoozed_until, seat.number)
    return seat.snoozed_until


async def nudge(change: Change, person: Person) -> list[int]:
    """Everyone who is waited for and may be nudged. If nobody may, the first one's reason is given."""
    table = change.table
    require(table.status, "playing")
    mine = require_seat(table, person)
    if table.paused_at:
        raise Refusal(N_("This game is paused. `/game resume` starts it again."))
    waited = [seat for seat in table.humans if seat.waiting_since and seat is not mine]
    if not waited:
        raise Refusal(N_("The game is not waiting for anyone else."))
    refusals = [_why_no_nudge(change, seat) for seat in waited]
    if all(refusals) and refusals[0]:
        raise refusals[0]
    change.unseen = True
    nudged = [seat for seat, refusal in zip(waited, refusals, strict=True) if not refusal]
    for seat in nudged:
        seat.nudged_at = change.now
        change.schedule("nudge", seat=seat.number)
    return [seat.number for seat in nudged]


def _why_no_nudge(change: Change, seat: SeatRow) -> Refusal | None:
    assert seat.waiting_since is not None
    now = change.now
    if (free := reachable_from(seat.person, max(now, seat.snoozed_until or now))) > now:
        return Refusal(N_("{name} has asked not to be pinged until {when}."), name=name_of(seat), when=free)
    if seat.nudged_at and now < (again := seat.nudged_at + NUDGE_EVERY):
        return Refusal(
            N_("{name} has been nudged already. The next nudge can go at {when}."),
            name=name_of(seat),
            when=again,
        )
    if now < (fair := seat.waiting_since + NUDGE_AFTER):
        return Refusal(
            N_("{name} has had less than an hour. A nudge can go at {when}."), name=name_of(seat), when=fair
        )
    return None


async def pause(change: Change, person: Person, *, moderator: bool) -> None:
    """Clocks and reminders stop. Moves can still be made."""
    table = change.table
    require(table.status, "playing")
    if not moderator:
        require_seat(table, person)
    if table.paused_at:
        raise Refusal(N_("This game is paused already. `/game resume` starts it again."))
    table.paused_at = change.now
    for seat in table.seats:
        if seat.deadline and (job := await change.ledger.jobs.get(table.id, "deadline", seat.number)):
            seat.deadline += await change.ledger.jobs.downtime(job.set_at)
        change.cancel("remind", "half_done", "nudge", "deadline", seat=seat.number)
    change.new_board()


def unpause(change: Change) -> None:
    """Each clock goes on from where it stopped."""
    table = change.table
    assert table.paused_at is not None
    stopped, table.paused_at = change.now - table.paused_at, None
    for seat in table.seats:
        if seat.waiting_since is None:
            continue
        seat.waiting_since = min(seat.waiting_since + stopped, change.now)
        # After a short pause a ping would be a nudge without its limit.
        if stopped >= NUDGE_EVERY:
            seat.reminded = 0
            change.call(seat)
        waits.remind_later(change, seat)
        if seat.deadline and not seat.overdue:
            seat.deadline += stopped
            change.schedule("deadline", seat.deadline, seat.number)
    change.new_board()


async def wait_longer(change: Change, person: Person) -> datetime:
    """Returns the first of the new deadlines."""
    table = change.table
    require(table.status, "playing")
    mine = require_seat(table, person)
    late = [seat for seat in table.seats if seat.overdue]
    if not late:
        raise Refusal(N_("That clock is no longer out, so there is nothing to decide."))
    if late == [mine]:
        raise Refusal(N_("That is for the other players to decide. You can still make your move."))
    others = [seat for seat in late if seat is not mine]
    for seat in others:
        waits.wind(change, seat)
    return min(seat.deadline or change.now for seat in others)


async def set_options(
    change: Change,
    person: Person,
    *,
    moderator: bool,
    clock: int | None = None,
    reminders: int | None = None,
    language: str | None = None,
) -> None:
    table = change.table
    require(table.status, "lobby", "playing")
    if not moderator:
        mine = require_seat(table, person)
        starter = table.seat_of(table.starter_id or 0) or mine
        if starter is not mine:
            raise Refusal(
                N_("Only {name}, who started this table, or a moderator can change its options."),
                name=name_of(starter),
            )
    table.locale = language or table.locale
    if clock is not None:
        table.clock = clock
        for seat in table.seats:
            waits.wind(change, seat)
    if reminders is not None:
        table.reminders = reminders
        for seat in table.seats:
            seat.reminded = 0
            waits.remind_later(change, seat)
    if table.status == "playing":
        # Nobody notices an edit, and a new clock must not come as a surprise.
        change.new_board()


async def follow_settings(change: Change, person: Person, *, shown: bool) -> None:
    """A reminder put off for their old settings may come sooner. `shown` is whether boards tell of it."""
    table = change.table
    change.secret = not shown
    seat = table.seat_of(person.id)
    job = seat and await change.ledger.jobs.get(table.id, "remind", seat.number)
    if seat and job and job.due_at > change.now + waits.reminder_gap(table, seat) and not seat.snoozed_until:
        waits.remind_later(change, seat)
