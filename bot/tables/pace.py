"""What players do about time: snoozing, nudging, pausing, waiting longer, and the table's own settings."""

from datetime import datetime, timedelta

from bot.store.schema import SeatRow
from bot.tables import clocks, league_guards, takebacks
from bot.tables.change import Change, name_of, require_seat
from bot.tables.errors import Refusal, require_status
from bot.tables.quiet_hours import first_reachable, reachable_from
from bot.tables.types import Person
from render.scene import TableInfo
from render.text.language import N_
from render.text.markup import one_line

LONGEST_SNOOZE = timedelta(days=3)
NUDGE_AFTER = timedelta(hours=1)
NUDGE_EVERY = timedelta(hours=12)


async def snooze(change: Change, person: Person, time: timedelta) -> datetime:
    require_status(change.table.status, "playing")
    if not require_seat(change.table, person).waiting_since:
        raise Refusal(N_("This game is not waiting for you, so there is nothing to snooze."))
    until = change.now + min(time, LONGEST_SNOOZE)
    change.nothing_to_deliver = True
    for seat in change.table.seats_of(person.id):
        seat.snoozed_until = until
        clocks.cancel_reminders(change, seat)
        clocks.schedule_reminder(change, seat, until)
    return until


async def nudge(change: Change, person: Person) -> list[int]:
    """Everyone who is waited for and may be nudged. If nobody may, the first one's reason is given."""
    table = change.table
    require_status(table.status, "playing")
    require_seat(table, person)
    if table.paused_at:
        raise Refusal(N_("This game is paused. `/game resume` starts it again."))
    waited = [seat for seat in table.humans if seat.waiting_since and seat.person_id != person.id]
    if not waited:
        raise Refusal(N_("The game is not waiting for anyone else."))
    refusals = [_why_no_nudge(change, seat) for seat in waited]
    if all(refusals) and refusals[0]:
        raise refusals[0]
    change.nothing_to_deliver = True
    nudged = [seat for seat, refusal in zip(waited, refusals, strict=True) if not refusal]
    for seat in nudged:
        seat.nudged_at = change.now
        clocks.remind(change, seat, "nudge")
        clocks.schedule_reminder(change, seat)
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
    require_status(table.status, "playing")
    if not moderator:
        require_seat(table, person)
    league_guards.forbid(table.league_id, league_guards.PAUSE)
    if table.paused_at:
        raise Refusal(N_("This game is paused already. `/game resume` starts it again."))
    table.paused_at = change.now
    for seat in table.seats:
        clocks.cancel_reminders(change, seat)
        clocks.schedule_deadline(change, seat)
    change.new_board()


def clock_runs_for(table: TableInfo, person: int) -> bool:
    """Now, or when their turn comes."""
    return table.status == "playing" and bool(table.clock) and not table.paused and person in table.people


async def ask_for_pause(change: Change, person: Person) -> bool:
    """For someone who is away. Returns whether it is paused at once, since there is nobody to ask."""
    table = change.table
    require_status(table.status, "playing")
    seat = require_seat(table, person)
    if not (seat.person and seat.person.away_until and seat.person.away_until > change.now):
        raise Refusal(N_("You are not away."))
    others = [other for other in table.humans if other.person_id != person.id]
    if not others:
        await pause(change, person, moderator=False)
        return True
    notices = await change.repository.notices(table.id)
    if not any((notice.kind, notice.seat) == ("pause_asked", seat.number) for notice in notices):
        change.schedule("pause_asked", first_reachable(others, change.now), seat.number)
    change.nothing_to_deliver = True
    return False


async def unpause(change: Change) -> None:
    """Each clock goes on from where it stopped, and so does one that an undo would bring back."""
    table = change.table
    assert table.paused_at is not None
    paused_at, table.paused_at = table.paused_at, None
    for seat in table.seats:
        if seat.waiting_since is None:
            continue
        await clocks.add_pause(change, seat, paused_at)
        # A ping after a short pause would let players get around the limit on nudges.
        if change.now - paused_at >= NUDGE_EVERY:
            seat.reminded, seat.remind_at = 0, None
            change.owe_ping(seat)
        clocks.schedule_reminder(change, seat, seat.remind_at)
        clocks.schedule_deadline(change, seat)
    await clocks.edit_stored_waits(change, lambda wait: clocks.add_pause(change, wait, paused_at))
    change.new_board()


async def wait_longer(change: Change, person: Person) -> datetime:
    """Returns the first of the new deadlines."""
    table = change.table
    require_status(table.status, "playing")
    require_seat(table, person)
    late = [seat for seat in table.seats if seat.overdue]
    if not late:
        raise Refusal(N_("That clock is no longer out, so there is nothing to decide."))
    others = [seat for seat in late if seat.person_id != person.id]
    if not others:
        raise Refusal(N_("That is for the other players to decide. You can still make your move."))
    for seat in others:
        clocks.restart_clock(change, seat)
    return min(seat.deadline or change.now for seat in others)


async def set_options(
    change: Change,
    person: Person,
    *,
    moderator: bool,
    clock: int | None = None,
    reminders: int | None = None,
    language: str | None = None,
    hints: bool | None = None,
    name: str | None = None,
    allow_takebacks: bool | None = None,
) -> None:
    table = change.table
    require_status(table.status, "lobby", "playing")
    if not moderator:
        require_seat(table, person)
        starters = table.seats_of(table.starter_id or 0)
        if starters and person.id != table.starter_id:
            raise Refusal(
                N_("Only {name}, who started this table, or a moderator can change its options."),
                name=name_of(starters[0]),
            )
    if name or any(option is not None for option in (clock, reminders, hints, allow_takebacks)):
        league_guards.forbid(table.league_id, league_guards.OPTIONS)
    if allow_takebacks is not None:
        takebacks.allow(change, allowed=allow_takebacks)
    table.locale = language or table.locale
    table.hints = table.hints if hints is None else hints
    if name := one_line(name or ""):
        await change.save_person(person)
        table.name, table.named_by = name, person.id
    new_clock, new_reminders = clock not in (None, table.clock), reminders not in (None, table.reminders)
    table.clock = table.clock if clock is None else clock
    table.reminders = table.reminders if reminders is None else reminders
    for seat in table.seats:
        if new_clock:
            clocks.restart_clock(change, seat)
        if new_reminders:
            seat.reminded = 0
            clocks.schedule_reminder(change, seat)

    async def follow(wait: clocks.Wait) -> None:
        if new_clock:
            wait.clock_changed = False
        if new_reminders:
            wait.reminded, wait.remind_at = 0, None

    await clocks.edit_stored_waits(change, follow)
    if table.status == "playing":
        # An edit notifies nobody, and a new clock must not come as a surprise.
        change.new_board()


async def follow_settings(change: Change, person: Person, *, shown: bool) -> None:
    """A reminder put off for their old settings may come sooner. `shown` is whether boards tell of it."""
    table = change.table
    change.board_unchanged = not shown
    for seat in table.seats_of(person.id):
        usual = change.now + clocks.reminder_gap(table, seat)
        if seat.remind_at and seat.remind_at > usual and not seat.snoozed_until:
            clocks.schedule_reminder(change, seat)
