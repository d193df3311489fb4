"""What each audience is owed, and the record of what it was shown."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import blake2b
from typing import Literal

from bot.store.jobs import new_job
from bot.store.schema import EVERYONE, OPEN, PersonRow, PostRow, Trouble
from bot.tables.agenda import between_changes
from bot.tables.host import Host
from bot.tables.hours import reachable_from
from bot.tables.reading import Reading, language_of
from render import PRESENTERS
from render.language import Language

Owed = Literal["new", "edit", "nothing"]

#: Every refused DM counts towards a ban, so closed ones are tried again only rarely.
RETRY_DMS_AFTER = timedelta(days=3)


def may_ping(reading: Reading, seat: int) -> bool:
    return reachable_from(reading.person(seat), reading.now) <= reading.now


def _unanswered(reading: Reading) -> list[int]:
    """A seat that has moved in the meantime needs no ping."""
    return [
        seat.number
        for seat in reading.seats
        if seat.call > reading.post(seat.number).pinged
        and (seat.waiting_since or reading.status != "playing")
    ]


def unanswered_calls(reading: Reading) -> list[int]:
    """The seats due a ping that may have it now."""
    return [seat for seat in _unanswered(reading) if may_ping(reading, seat)]


def held_until(reading: Reading) -> datetime | None:
    """When the first ping that waits for someone's morning or return can go."""
    if reading.status != "playing":
        return None
    held = (seat for seat in _unanswered(reading) if not may_ping(reading, seat))
    return min((reachable_from(reading.person(seat), reading.now) for seat in held), default=None)


def trouble(reading: Reading) -> Trouble | None:
    return reading.post().trouble


def board_owed(reading: Reading) -> Owed:
    post = reading.post()
    if post.message_id is None or post.sent < reading.board or post.trouble:
        return "new"
    return "edit" if post.written < reading.changed else "nothing"


@dataclass(frozen=True)
class Letter:
    """What a seat's DM should be about."""

    hand: str
    decision: str
    waited: bool

    @classmethod
    def to(cls, reading: Reading, seat: int) -> "Letter":
        holding = PRESENTERS[reading.game].holding(reading.view(seat))
        return cls(holding.hand, holding.decision, seat in reading.waiting)

    def is_new_decision(self, post: PostRow) -> bool:
        return self.decision not in ("", post.decision)

    def note_on(self, post: PostRow) -> None:
        post.hand, post.decision, post.waited = self.hand, self.decision, self.waited


def letter_owed(reading: Reading, seat: int, *, in_use: bool) -> Owed:
    """A new decision is a new DM, and so is a changed hand, unless the seat is in the middle of using it."""
    post, letter = reading.post(seat), Letter.to(reading, seat)
    if reading.status != "playing":
        return "edit" if post.message_id and post.written < reading.board else "nothing"
    news = reading.seats[seat].call > post.sent if letter.waited else letter.hand != post.hand
    if post.message_id is None or news or (letter.is_new_decision(post) and not in_use):
        return "new"
    changed = (letter.hand, letter.decision, letter.waited) != (post.hand, post.decision, post.waited)
    return "edit" if changed or in_use else "nothing"


def nonce(reading: Reading, audience: int, purpose: str = "") -> str:
    """Made only of what is committed, so a send repeated after a crash is recognised by Discord.

    It includes the message being replaced, so a replacement is never taken for a repeat.
    """
    seat = None if audience == EVERYONE else reading.seats[audience]
    # A board sent before a later call did not ping that seat, so it must not pass for this one.
    latest = max([reading.board, *(other.call for other in reading.seats)])
    occasion = (seat.call, seat.taken) if seat else latest
    return digest(reading, audience, occasion, reading.post(audience).message_id, purpose)


def digest(reading: Reading, *parts: object) -> str:
    return blake2b(repr((reading.channel_id, reading.id, parts)).encode(), digest_size=12).hexdigest()


class Outbox:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._clock = host.clock

    def dms_open(self, person: PersonRow) -> bool:
        closed = person.dms_closed_at
        return person.wants_dms and (closed is None or self._clock() - closed >= RETRY_DMS_AFTER)

    async def language_in(self, dm_channel: int) -> Language | None:
        async with self._host.database.read() as ledger:
            person = await ledger.person_in(dm_channel)
        return language_of(person) if person else None

    async def note_posts(self, reading: Reading, audiences: Collection[int]) -> None:
        """Save what delivery has written on the reading's posts."""
        async with self._host.writing() as ledger:
            await ledger.keep(*map(reading.post, audiences))

    async def note_dms(self, person: PersonRow, *, closed: bool) -> None:
        person.dms_closed_at = self._clock() if closed else None
        async with self._host.writing() as ledger:
            if row := await ledger.person(person.id):
                row.dm_channel_id, row.dms_closed_at = person.dm_channel_id, person.dms_closed_at

    async def note_trouble(self, reading: Reading, trouble: Trouble, *, retry: bool = False) -> None:
        """The players are told once, when it begins. `retry` sets a delivery going."""
        post, now = reading.post(), self._clock()
        if post.trouble == trouble:
            return
        post.trouble = trouble
        async with between_changes(self._host, reading.id) as ledger:
            row = await ledger.table(reading.id)
            if row is None or row.channel_id != reading.channel_id:
                # It has been moved meanwhile, and "gone" would keep its board out of the new channel.
                return
            await ledger.keep(post)
            if reading.status in OPEN:
                await ledger.jobs.put(new_job(reading.id, "stranded", now, now))
            if retry:
                await ledger.jobs.put_by(new_job(reading.id, "deliver", now, now))

    async def note_restored(self, reading: Reading) -> bool:
        """False if the board has been put back once already since the table last changed."""
        post = reading.post()
        first, post.restored = post.restored < reading.changed, reading.changed
        if first:
            await self.note_posts(reading, [EVERYONE])
        return first

    async def delivered(self, reading: Reading, audiences: Collection[int]) -> None:
        """Ends the delivery job, unless the table has changed again since the reading or a ping is held."""
        async with between_changes(self._host, reading.id) as ledger:
            await ledger.keep(*map(reading.post, audiences))
            await ledger.jobs.end_at_version(reading.id, "deliver", reading.version)
            if later := held_until(reading):
                await ledger.jobs.put_by(new_job(reading.id, "deliver", later, self._clock()))
