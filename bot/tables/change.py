"""One change to one table, inside the transaction that will save it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, get_args

from bot.store.jobs import new_job, new_nonce
from bot.store.repository import Repository
from bot.store.schema import JobRow, PersonRow, SeatRow, TableRow
from bot.tables.errors import NO_SUCH_SEAT, NOT_SEATED, SEAT_KEPT, Refusal, Translatable
from bot.tables.quiet_hours import reachable_from
from bot.tables.types import Limits, Person
from bot.types import EVERYONE, JobKind, NoticeKind, Owner, ReminderKind
from render.scene import seat_name
from render.text.markup import one_line
from rules import GAMES
from rules.contract import Game

#: How long a process has for a job before another may take it.
CLAIM = timedelta(seconds=30)


@dataclass
class Change:
    repository: Repository
    table: TableRow
    now: datetime
    limits: Limits
    #: Only its maker may know of it, so the board is not edited.
    board_unchanged: bool = False
    #: It changes no message, so there is nothing to deliver.
    nothing_to_deliver: bool = False
    #: None cancels a job. They are written together when the change is saved.
    jobs: dict[tuple[JobKind, int], JobRow | None] = field(default_factory=dict)
    #: What the operator's log says of the table once the change is saved. It must hold no secret.
    logged: list[str] = field(default_factory=list)
    _person_jobs: dict[tuple[int, JobKind, int], JobRow] = field(default_factory=dict)
    _reminder_nonces: dict[JobKind, str] = field(default_factory=dict)

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.table.game]

    def new_board(self) -> None:
        self.table.board = self.table.version

    def owe_ping(self, seat: SeatRow) -> None:
        """The seat is due one ping, if a person holds it."""
        if seat.person_id is not None:
            seat.call, seat.called_at = self.table.version, self.now

    async def downtime(self, since: datetime) -> timedelta:
        return await self.repository.outages.downtime(since, self.now)

    async def save_person(self, person: Person) -> PersonRow:
        """Keeps their language, for messages that answer no press of theirs."""
        row = await self.repository.people.get_or_add(person.id, person.locale)
        row.locale = person.locale
        return row

    async def admit(self, person: Person) -> None:
        """For someone who sits down. That asks for DMs, so closed ones are tried again."""
        (await self.save_person(person)).dms_closed_at = None
        if self.table.guild_id:
            await self.repository.people.set_name(person.id, self.table.guild_id, one_line(person.name))

    def schedule(
        self, kind: JobKind, due: datetime | None = None, seat: int = EVERYONE, *, claimed: bool = False
    ) -> None:
        """Due at once by default. With `claimed` this process is about to do it."""
        shared = kind in get_args(ReminderKind)
        nonce = self._reminder_nonces.setdefault(kind, new_nonce()) if shared else None
        job = new_job(Owner(self.table.id), kind, due or self.now, self.now, seat, nonce=nonce)
        job.claimed_until = self.now + CLAIM if claimed else None
        self.jobs[kind, seat] = job

    def notify(
        self, person: int, kind: NoticeKind, seat: int = EVERYONE, due: datetime | None = None
    ) -> None:
        """Schedules a notice about this table for one person, who need not have a seat."""
        owner = Owner(self.table.id, person)
        self._person_jobs[person, kind, seat] = new_job(owner, kind, due or self.now, self.now, seat)

    async def invite_later(self, person: int) -> None:
        """The channel's message cannot ping someone in their quiet hours, so they get a notice afterwards."""
        due = reachable_from(await self.repository.people.get(person), self.now)
        if due > self.now:
            self.notify(person, "invited", due=due)

    def cancel(self, *kinds: JobKind, seat: int = EVERYONE) -> None:
        self.jobs |= {(kind, seat): None for kind in kinds}

    async def write_jobs(self, *, claim_delivery: bool = False) -> None:
        table, jobs = self.table, self.repository.jobs
        if not self.nothing_to_deliver:
            self.schedule("deliver", claimed=claim_delivery)
            has_computers = table.status == "playing" and any(seat.computer for seat in table.seats)
            if has_computers and ("computer", EVERYONE) not in self.jobs:
                self.schedule("computer")
        await jobs.cancel(table.id, [key for key, job in self.jobs.items() if job is None])
        await jobs.put(*filter(None, self.jobs.values()), *self._person_jobs.values())


def require_seat(table: TableRow, person: Person, number: int | None = None) -> SeatRow:
    """That seat, if it is theirs. With no number, the first of theirs that is waited for, or their first."""
    seats = [seat for seat in table.seats_of(person.id) if number in (None, seat.number)]
    if not seats:
        raise Refusal(SEAT_KEPT if table.seats_kept_for(person.id) else NOT_SEATED)
    return next((seat for seat in seats if seat.waiting_since), seats[0])


def seat_numbered(table: TableRow, number: int) -> SeatRow:
    if not 0 <= number < len(table.seats):
        raise Refusal(NO_SUCH_SEAT)
    return table.seats[number]


def name_of(seat: SeatRow) -> Translatable:
    name, number, computer = seat.name, seat.number, bool(seat.computer)
    return lambda say: seat_name(name, number, say, computer=computer)
