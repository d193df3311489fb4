"""When a person may be pinged."""

from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta

from bot.store.schema import PersonRow, SeatRow
from bot.types import Profile
from render.text.zones import zone_named


def awake_from(person: PersonRow | Profile | None, now: datetime) -> datetime:
    """The end of their quiet hours, or `now` outside them."""
    if person is None or person.quiet_from is None or person.quiet_until is None:
        return now
    local = now.astimezone(zone_named(person.time_zone))
    day = 24 * 60
    since_start = (local.hour * 60 + local.minute - person.quiet_from) % day
    if since_start >= (person.quiet_until - person.quiet_from) % day:
        return now
    end = time(*divmod(person.quiet_until, 60), fold=local.fold)
    date = local.date() + timedelta(days=end <= local.time())
    return datetime.combine(date, end, local.tzinfo).astimezone(UTC)


def reachable_from(person: PersonRow | Profile | None, now: datetime) -> datetime:
    """When they are both back and awake."""
    return awake_from(person, max(now, (person and person.away_until) or now))


def first_reachable(seats: Iterable[SeatRow], now: datetime) -> datetime:
    """A question for them is put off until then, so that it pings someone who can answer it."""
    return min((reachable_from(seat.person, now) for seat in seats), default=now)
