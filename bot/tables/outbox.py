"""What each audience is owed, the record of what it was shown, and the jobs that fall due."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from hashlib import blake2b
from typing import Literal

from bot.store.schema import EVERYONE, JobRow, PersonRow, PostRow
from bot.tables.host import Host
from bot.tables.reading import Reading
from bot.tables.waits import REMIND_AFTER
from render import PRESENTERS

Owed = Literal["new", "edit", "nothing"]

#: Every refused DM counts towards a ban, so closed ones are tried again only rarely.
RETRY_DMS_AFTER = timedelta(days=3)
FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(hours=6)


def unanswered_calls(reading: Reading) -> list[int]:
    """The seats due a ping. One that has moved in the meantime needs none."""
    return [
        seat.number
        for seat in reading.seats
        if seat.call > reading.post(seat.number).pinged
        and (seat.waiting_since or reading.status != "playing")
    ]


def board_owed(reading: Reading) -> Owed:
    post = reading.post()
    if post.message_id is None or post.sent < reading.board:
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
    occasion = reading.board if audience == EVERYONE else reading.seats[audience].call
    parts = (reading.channel_id, reading.id, audience, occasion, reading.post(audience).message_id, purpose)
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()


class Outbox:
    def __init__(self, host: Host) -> None:
        self._database = host.database
        self._clock = host.clock

    def dms_open(self, person: PersonRow) -> bool:
        return person.dms_closed_at is None or self._clock() - person.dms_closed_at >= RETRY_DMS_AFTER

    async def note_posts(self, reading: Reading, audiences: Collection[int]) -> None:
        """Save what delivery has written on the reading's posts."""
        async with self._database.write() as ledger:
            for audience in audiences:
                await ledger.keep(reading.post(audience))

    async def note_dms(self, person: PersonRow, *, closed: bool) -> None:
        person.dms_closed_at = self._clock() if closed else None
        async with self._database.write() as ledger:
            if row := await ledger.person(person.id):
                row.dm_channel_id, row.dms_closed_at = person.dm_channel_id, person.dms_closed_at

    async def delivered(self, reading: Reading, audiences: Collection[int]) -> None:
        """Ends the delivery job, unless the table has changed again since the reading."""
        async with self._database.write() as ledger:
            for audience in audiences:
                await ledger.keep(reading.post(audience))
            await ledger.end_delivery(reading.id, reading.version)

    async def postpone(self, table: int) -> None:
        """After a failed delivery, each time for four times as long."""
        async with self._database.write() as ledger:
            job = await ledger.job(table, "deliver")
            failures = job.failures if job else 0
            delay = min(FIRST_RETRY * 4 ** min(failures, 8), LONGEST_RETRY)
            await ledger.keep(
                JobRow(
                    table_id=table,
                    kind="deliver",
                    seat=EVERYONE,
                    due_at=self._clock() + delay,
                    set_at=self._clock(),
                    failures=failures + 1,
                    claimed=False,
                )
            )

    async def take_due(self, most: int) -> Sequence[JobRow]:
        """A reminder is struck off before it is sent, so it goes at most once. Deliveries stay."""
        now = self._clock()
        taken = []
        async with self._database.write() as ledger:
            for job in await ledger.due_jobs(now, most):
                if job.kind == "remind":
                    job.due_at = now + REMIND_AFTER
                elif job.kind == "half_done":
                    await ledger.remove(job)
                    table = await ledger.table(job.table_id)
                    assert table is not None
                    seat = table.seats[job.seat]
                    if seat.prodded == seat.call:
                        continue
                    seat.prodded = seat.call
                taken.append(job)
        return taken

    async def seconds_to_next_job(self) -> float | None:
        async with self._database.read() as ledger:
            due = await ledger.next_due()
        return None if due is None else (due - self._clock()).total_seconds()
