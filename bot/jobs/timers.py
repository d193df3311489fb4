"""What happens to a table when a reminder, a deadline or its idle time falls due."""

from datetime import datetime, timedelta
from typing import get_args

from bot.store.schema import JobRow, SeatRow
from bot.tables import clocks, ending
from bot.tables.beginning import WARN_AFTER
from bot.tables.change import Change
from bot.tables.opening import WARN_LOBBY_AFTER
from bot.tables.quiet_hours import first_reachable, reachable_from
from bot.tables.seats import is_absent
from bot.types import OPEN, Owner, TimerKind

SHELVE_AFTER_WARNING = timedelta(weeks=1)
CLOSE_LOBBY_AFTER_WARNING = timedelta(days=1)


async def fire_due(change: Change) -> None:
    """Fires all the table's due timers, each in the transaction that ends it and schedules its notice."""
    table = change.table
    change.nothing_to_deliver = True
    for job in await change.repository.jobs.due(Owner(table.id), get_args(TimerKind), change.now):
        change.cancel(job.kind, seat=job.seat)
        if table.status not in OPEN:
            continue
        if job.kind == "idle":
            await _idle(change, job)
        elif (seat := table.seats[job.seat]).waiting_since and not table.paused_at:
            await _SEAT_TIMERS[job.kind](change, job, seat)


async def remind_early(change: Change, person: int, within: timedelta) -> None:
    """Fires the person's reminders that are due that soon, unless they have snoozed those."""
    change.nothing_to_deliver = True
    for seat in change.table.seats_of(person):
        job = await change.repository.jobs.get(Owner(change.table.id), "remind", seat.number)
        free = max(change.now, seat.snoozed_until or change.now)
        if job and job.due_at <= change.now + within and reachable_from(seat.person, free) <= change.now:
            await _remind(change, job, seat)


async def _remind(change: Change, job: JobRow, seat: SeatRow) -> None:
    table = change.table
    if later := await _put_off_by_outage(change, job):
        clocks.schedule_reminder(change, seat, later)
    elif (
        free := reachable_from(seat.person, max(change.now, seat.snoozed_until or change.now))
    ) > change.now:
        post = await change.repository.post(table.id, seat.number)
        # If the turn's own ping is held until then too, the reminder counts from that ping.
        held = post is None or post.pinged < seat.call
        clocks.schedule_reminder(change, seat, free + held * clocks.reminder_gap(table, seat))
    else:
        seat.reminded += 1
        clocks.schedule_reminder(change, seat)
        # The notice of a clock that runs out at the same time pings them already.
        if job.due_at != seat.deadline or len(table.people) == 1:
            change.cancel("half_done_reminder", seat=seat.number)
            if len(table.people) > 1 and await is_absent(change, seat):
                change.schedule("absence_reminder", seat=seat.number)
            else:
                clocks.remind(change, seat, "reminder")


async def _half_done(change: Change, job: JobRow, seat: SeatRow) -> None:
    """Once for each turn."""
    if later := await _put_off_by_outage(change, job):
        change.schedule("half_done", later, seat.number)
    elif (
        free := reachable_from(seat.person, max(change.now, seat.snoozed_until or change.now))
    ) > change.now:
        change.schedule("half_done", free, seat.number)
    elif seat.prodded != seat.call:
        seat.prodded = seat.call
        clocks.remind(change, seat, "half_done_reminder")


async def _put_off_by_outage(change: Change, job: JobRow) -> datetime | None:
    """Reminders that fell due in an outage keep their spacing, so that they do not all come at once."""
    if not await change.downtime(job.due_at):
        return None
    later = job.due_at + await change.downtime(job.set_at)
    return later if later > change.now else None


async def _add_downtime(change: Change, job: JobRow, seat: SeatRow) -> None:
    if seat.deadline and (lost := await change.downtime(seat.deadline_set_at or job.set_at)):
        seat.deadline, seat.deadline_set_at = seat.deadline + lost, change.now
        change.nothing_to_deliver = False


async def _near_deadline(change: Change, job: JobRow, seat: SeatRow) -> None:
    await _add_downtime(change, job, seat)
    clocks.schedule_deadline(change, seat)
    put_off = change.jobs["near_deadline", seat.number] is not None
    if seat.deadline and seat.deadline > change.now and not put_off:
        clocks.remind(change, seat, "clock_warning")


async def _deadline(change: Change, job: JobRow, seat: SeatRow) -> None:
    await _add_downtime(change, job, seat)
    if seat.deadline is None:
        return
    if seat.deadline > change.now:
        clocks.schedule_deadline(change, seat)
        return
    seat.overdue, change.nothing_to_deliver = True, False
    change.logged.append(f"has stalled: the clock of seat {seat.number + 1} has run out")
    if others := [other for other in change.table.humans if other.person_id != seat.person_id]:
        change.schedule("overdue", first_reachable(others, change.now))


async def _idle(change: Change, job: JobRow) -> None:
    """Moves do not reschedule this job, so it usually finds that the table has been used since."""
    table, in_lobby = change.table, change.table.status == "lobby"
    if table.idle:
        due = job.due_at + await change.downtime(job.set_at)
    else:
        allowed = WARN_LOBBY_AFTER if in_lobby else WARN_AFTER
        due = table.active_at + allowed + await change.downtime(table.active_at)
    if due > change.now:
        change.schedule("idle", due)
    elif not table.idle:
        table.idle = True
        warning = first_reachable(table.humans, change.now)
        change.schedule("lobby_idle" if in_lobby else "idle_warning", warning)
        change.schedule("idle", warning + (CLOSE_LOBBY_AFTER_WARNING if in_lobby else SHELVE_AFTER_WARNING))
    else:
        await ending.close(change, "abandoned" if in_lobby else "shelved")


_SEAT_TIMERS = {
    "deadline": _deadline,
    "near_deadline": _near_deadline,
    "remind": _remind,
    "half_done": _half_done,
}
