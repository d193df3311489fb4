"""What happens to a table when one of its times comes."""

from datetime import timedelta

from bot.store.schema import JobRow, SeatRow
from bot.tables import waits
from bot.tables.change import Change
from bot.tables.hours import first_reachable, reachable_from

LOBBY_LASTS = timedelta(weeks=1)
WARN_AFTER = timedelta(days=83)
SHELVE_AFTER_WARNING = timedelta(weeks=1)


async def ring(change: Change, claimed: JobRow) -> bool:
    """True if the job is a ping that is to go now. It is struck off here, so it goes at most once."""
    change.unseen = True
    job = await change.ledger.jobs.get(claimed.table_id, claimed.kind, claimed.seat)
    if job is None or job.claimed_until != claimed.claimed_until:
        return False
    change.cancel(job.kind, seat=job.seat)
    if job.kind == "idle":
        await _idle(change, job)
    elif (seat := change.table.seats[job.seat]).waiting_since and not change.table.paused_at:
        if job.kind != "deadline":
            return await _prod(change, job, seat)
        await _deadline(change, job, seat)
    return False


async def _prod(change: Change, job: JobRow, seat: SeatRow) -> bool:
    ledger, table, now = change.ledger, change.table, change.now
    if await ledger.jobs.downtime(job.due_at):
        # It keeps its distance from the others that fell due in the outage, so they do not come as a flood.
        if job.kind != "nudge":
            change.schedule(job.kind, job.due_at + await ledger.jobs.downtime(job.set_at), job.seat)
        return False
    free = reachable_from(seat.person, max(now, seat.snoozed_until or now))
    if free > now:
        if job.kind == "remind":
            post = await ledger.post(table.id, seat.number)
            # The turn's own ping is held until then too, and is enough.
            held = post is None or post.pinged < seat.call
            change.schedule("remind", free + held * waits.reminder_gap(table, seat), job.seat)
        elif job.kind == "half_done":
            change.schedule("half_done", free, job.seat)
        return False
    if job.kind == "half_done":
        first, seat.prodded = seat.prodded != seat.call, seat.call
        return first
    seat.reminded += job.kind == "remind"
    waits.remind_later(change, seat)
    # The notice of a clock that runs out just now pings them too.
    return not (job.due_at == seat.deadline and len(table.humans) > 1)


async def _deadline(change: Change, job: JobRow, seat: SeatRow) -> None:
    if seat.deadline is None:
        return
    lost = await change.ledger.jobs.downtime(job.set_at)
    seat.deadline += lost
    if seat.deadline > change.now:
        change.unseen = not lost
        change.schedule("deadline", seat.deadline, seat.number)
        return
    seat.overdue, change.unseen = True, False
    if others := [other for other in change.table.humans if other is not seat]:
        change.schedule("overdue", first_reachable(others, change.now))


async def _idle(change: Change, job: JobRow) -> None:
    """Moves leave this job alone, so most times it finds that the table has been used since."""
    table, jobs = change.table, change.ledger.jobs
    if table.idle:
        due = job.due_at + await jobs.downtime(job.set_at)
    else:
        allowed = LOBBY_LASTS if table.status == "lobby" else WARN_AFTER
        due = table.active_at + allowed + await jobs.downtime(table.active_at)
    if due > change.now:
        change.schedule("idle", due)
    elif table.status == "playing" and not table.idle:
        table.idle = True
        warning = first_reachable(table.humans, change.now)
        change.schedule("idle_warning", warning)
        change.schedule("idle", warning + SHELVE_AFTER_WARNING)
    else:
        table.idle, change.unseen = True, False
        await waits.close(change, "abandoned" if table.status == "lobby" else "shelved")
