"""A seat's turn clock and reminders: when they are scheduled, and how a pause or an undo puts them back."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import get_args

import msgspec

from bot.store.schema import SeatRow, TableRow
from bot.tables.change import Change
from bot.tables.quiet_hours import awake_from
from bot.types import ReminderKind

HALF_DONE_AFTER = timedelta(minutes=10)
LONGEST_GAP = timedelta(weeks=1)
LONGEST_WARNING = timedelta(hours=12)


class Wait(msgspec.Struct):
    """The columns of a seat that a step changes beside the game's state. An undo puts them back."""

    number: int
    hinted: list[str]
    waiting_since: datetime | None
    called_at: datetime | None
    reminded: int
    snoozed_until: datetime | None
    remind_at: datetime | None
    deadline: datetime | None
    deadline_set_at: datetime | None
    overdue: bool
    #: Whether the step stopped or restarted the seat's clock.
    clock_changed: bool = False


def reminder_gap(table: TableRow, seat: SeatRow) -> timedelta:
    """Each is twice the last."""
    return min(timedelta(hours=table.reminders << min(seat.reminded, 10)), LONGEST_GAP)


def schedule_reminder(change: Change, seat: SeatRow, due: datetime | None = None) -> None:
    """At that time, or else one gap from now if the table has reminders."""
    table = change.table
    if due is None and table.reminders:
        due = (table.paused_at or awake_from(seat.person, change.now)) + reminder_gap(table, seat)
    seat.remind_at = due if seat.person_id and seat.waiting_since else None
    if seat.remind_at and not table.paused_at:
        change.schedule("remind", seat.remind_at, seat.number)
    else:
        change.cancel("remind", seat=seat.number)


def cancel_reminders(change: Change, seat: SeatRow) -> None:
    """Their jobs, also of those that are due and not sent yet."""
    change.cancel("remind", "half_done", *get_args(ReminderKind), seat=seat.number)


def remind(change: Change, seat: SeatRow, kind: ReminderKind) -> None:
    """Now, where the seat's player takes their pings. A clock's warning is private if they take DMs."""
    person = seat.person
    if person and person.wants_dms and (kind == "clock_warning" or not person.pings_in_channel):
        # Under their first seat that is waited for, so that several seats make one message.
        waited = [own.number for own in change.table.seats_of(person.id) if own.waiting_since]
        change.notify(person.id, kind, waited[0])
    else:
        change.schedule(kind, seat=seat.number)


def restart_clock(change: Change, seat: SeatRow) -> None:
    """It starts when the ping can go, so that nobody loses their turn during their quiet hours."""
    table = change.table
    if table.clock and seat.person_id and seat.waiting_since:
        begins = table.paused_at or awake_from(seat.person, change.now)
        seat.deadline, seat.deadline_set_at = begins + timedelta(hours=table.clock), change.now
    elif seat.deadline:
        seat.deadline = seat.deadline_set_at = None
    else:
        return
    seat.overdue = False
    schedule_deadline(change, seat)


def schedule_deadline(change: Change, seat: SeatRow) -> None:
    change.cancel("deadline", "near_deadline", seat=seat.number)
    if seat.deadline and not (seat.overdue or change.table.paused_at):
        change.schedule("deadline", seat.deadline, seat.number)
        if (warning := _warning_time(change, seat, seat.deadline)) > change.now:
            change.schedule("near_deadline", warning, seat.number)


def _warning_time(change: Change, seat: SeatRow, deadline: datetime) -> datetime:
    """With a quarter of the clock left. Quiet hours delay it, or if that is too late, bring it on."""
    lead = min(timedelta(hours=change.table.clock) / 4, LONGEST_WARNING)
    warning = deadline - lead
    if (awake := awake_from(seat.person, warning)) <= deadline - min(lead, timedelta(hours=1)):
        return awake
    while awake_from(seat.person, warning) > warning > change.now:
        warning -= timedelta(minutes=30)
    return warning


async def add_pause(change: Change, wait: SeatRow | Wait, paused_at: datetime) -> None:
    """Moves the wait on by the length of the pause that is ending now."""
    stopped = change.now - paused_at
    if wait.waiting_since:
        wait.waiting_since = min(wait.waiting_since + stopped, change.now)
    if wait.remind_at:
        wait.remind_at += stopped
    if wait.deadline and wait.deadline_set_at and not wait.overdue:
        lost = await change.repository.outages.downtime(wait.deadline_set_at, paused_at)
        wait.deadline, wait.deadline_set_at = wait.deadline + stopped + lost, change.now


def wait_of(seat: SeatRow) -> Wait:
    return msgspec.convert(seat, Wait, from_attributes=True)


def changed(before: list[Wait], seats: list[SeatRow]) -> list[Wait]:
    """The earlier waits of the seats that a step has changed."""
    return [
        msgspec.structs.replace(
            wait, clock_changed=(wait.deadline, wait.overdue) != (seat.deadline, seat.overdue)
        )
        for wait, seat in zip(before, seats, strict=True)
        if wait != wait_of(seat)
    ]


def dump_waits(waits: list[Wait]) -> bytes:
    return msgspec.json.encode(waits)


def load_waits(data: bytes | None) -> list[Wait]:
    return msgspec.json.decode(data, type=list[Wait]) if data else []


def restore(change: Change, seat: SeatRow, wait: Wait) -> None:
    """What happened after the step stays: a snooze, and more time for a clock that the step left alone."""
    seat.hinted = wait.hinted
    if not seat.waiting_since:
        return
    seat.waiting_since, seat.called_at, seat.reminded = wait.waiting_since, wait.called_at, wait.reminded
    if wait.clock_changed:
        seat.deadline, seat.deadline_set_at, seat.overdue = wait.deadline, wait.deadline_set_at, wait.overdue
        schedule_deadline(change, seat)
    if not seat.snoozed_until:
        seat.snoozed_until = wait.snoozed_until
        # A reminder that fell due between the move and its undo was not needed then, and is not sent now.
        ahead = wait.remind_at and wait.remind_at > (change.table.paused_at or change.now)
        schedule_reminder(change, seat, wait.remind_at if ahead else None)


async def edit_stored_waits(change: Change, edit: Callable[[Wait], Awaitable[None]]) -> None:
    """So that an undo brings back waits that fit the table as it is now."""
    for step in await change.repository.undoable_steps(change.table.id):
        waits = load_waits(step.waits_before)
        for wait in waits:
            await edit(wait)
        step.waits_before = dump_waits(waits)
