"""One change to one table, inside the transaction that will save it."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.store.jobs import new_job
from bot.store.ledger import Ledger
from bot.store.schema import EVERYONE, JobKind, JobRow, PersonRow, SeatRow, TableRow
from bot.tables.guests import Limits, Person, Refusal, Worded
from render.language import N_
from render.refusals import GAME_OVER
from render.scene import Status, seat_name
from rules import GAMES
from rules.contract import Game

#: How long a process has for a job before another may take it.
CLAIM = timedelta(seconds=30)

NOT_SEATED = N_(
    "You are not playing at this table. You can watch here, or start your own in another channel."
)
SEAT_KEPT = N_("A computer is keeping your seat. `/game replace` takes it back.")
_NOT_NOW: dict[Status, str] = {
    "lobby": N_("This game has not begun yet."),
    "playing": N_("This game has already begun."),
    "shelved": N_("This game is shelved. `/game resume` brings it back."),
    "finished": GAME_OVER,
    "abandoned": N_("This table has been closed."),
}


def new_token() -> str:
    return secrets.token_hex(5)


def require(status: Status, *statuses: Status) -> None:
    if status not in statuses:
        raise Refusal(_NOT_NOW[status])


def require_seat(table: TableRow, person: Person) -> SeatRow:
    seat = table.seat_of(person.id)
    if seat is None:
        raise Refusal(SEAT_KEPT if table.seat_kept_for(person.id) else NOT_SEATED)
    return seat


def name_of(seat: SeatRow) -> Worded:
    name, number, computer = seat.name, seat.number, bool(seat.computer)
    return lambda say: seat_name(name, number, say, computer=computer)


@dataclass
class Change:
    ledger: Ledger
    table: TableRow
    now: datetime
    limits: Limits
    #: Nobody else may know of it, so even an edit of the board would say too much.
    secret: bool = False
    #: It can make no message differ, so there is nothing to deliver.
    unseen: bool = False
    #: None cancels a job. They are written together when the change is saved.
    jobs: dict[tuple[JobKind, int], JobRow | None] = field(default_factory=dict)

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.table.game]

    def new_board(self) -> None:
        self.table.board = self.table.version

    def call(self, seat: SeatRow) -> None:
        """The seat is due one ping, if a person holds it."""
        if seat.person_id is not None:
            seat.call, seat.called_at = self.table.version, self.now

    def unname(self, seat: SeatRow) -> None:
        """As its person leaves: a thread may be named after them, and they may later ask to be forgotten."""
        if seat.name and " " in self.table.channel_name:
            self.table.channel_name = self.table.channel_name.replace(seat.name, "…")

    def schedule(
        self, kind: JobKind, due: datetime | None = None, seat: int = EVERYONE, *, claimed: bool = False
    ) -> None:
        """Due at once by default. With `claimed` this process is about to do it."""
        until = self.now + CLAIM if claimed else None
        self.jobs[kind, seat] = new_job(
            self.table.id, kind, due or self.now, self.now, seat, claimed_until=until
        )

    def cancel(self, *kinds: JobKind, seat: int = EVERYONE) -> None:
        self.jobs |= {(kind, seat): None for kind in kinds}

    async def write_jobs(self) -> None:
        table = self.table
        if not self.unseen:
            self.schedule("deliver", claimed=True)
            has_computers = table.status == "playing" and any(seat.computer for seat in table.seats)
            if has_computers and ("computer", EVERYONE) not in self.jobs:
                self.schedule("computer")
        await self.ledger.jobs.cancel(table.id, [key for key, job in self.jobs.items() if job is None])
        await self.ledger.jobs.put(*filter(None, self.jobs.values()))


async def meet(ledger: Ledger, person: Person) -> PersonRow:
    """Keep the person's language, for messages that answer no press of theirs."""
    row = await ledger.person(person.id)
    if row is None:
        ledger.add(row := PersonRow(id=person.id, locale=person.locale))
        await ledger.flush()
    row.locale = person.locale
    return row


async def require_room_for(ledger: Ledger, limits: Limits, person: int) -> None:
    if await ledger.count_open_of(person) >= limits.per_person:
        raise Refusal(
            N_("You are at {most} open tables, which is the most allowed. Finish or leave one first."),
            most=limits.per_person,
        )


async def require_room_in(ledger: Ledger, limits: Limits, guild: int) -> None:
    if await ledger.count_open_in(guild) >= limits.per_server:
        raise Refusal(
            N_("This server has {most} open tables, which is the most allowed. One has to end first."),
            most=limits.per_server,
        )
