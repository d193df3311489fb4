"""Who sits at a table before its game begins."""

import secrets
from collections.abc import Sequence

from bot.store import lobbies
from bot.store.schema import SeatRow, TableRow
from bot.tables import ending, limits, seats
from bot.tables.change import Change, require_seat
from bot.tables.errors import PRIVATE, Refusal, require_status
from bot.tables.quiet_hours import first_reachable
from bot.tables.tokens import new_token
from bot.tables.types import Person
from bot.types import Level, NoticeKind
from render.screens.lobby import ANYONE_BEGINS_AFTER
from render.text.language import N_
from render.text.markup import one_line

_FULL = N_("This table is full: the game takes at most {most} players.")
_NOT_THEIR_COMPUTERS = N_("Only {name}, who started this table, can add or remove computers.")


async def join(change: Change, person: Person) -> None:
    """At a full table, a computer makes way."""
    table, repository = change.table, change.repository
    require_status(table.status, "lobby")
    if person.id in table.people:
        raise Refusal(N_("You are seated already."))
    invited = await repository.invited(table.id)
    if not (table.public or person.id in invited):
        raise Refusal(PRIVATE)
    if (until := await lobbies.barred_until(repository, table.id, person.id)) and until > change.now:
        raise Refusal(N_("You were removed from this table, and cannot join it before {when}."), when=until)
    kept, seated = 0 if person.id in invited else len(invited) * seats_each(table), len(table.seats)
    _require_free_seat(change, len(table.humans), kept)
    await limits.require_room_for(repository, change.limits, person.id)
    if seated + kept >= _capacity(change):
        _remove_computer(table)
    await change.admit(person)
    await repository.uninvite(table.id, [person.id])
    add_seat(change, person)
    # Where seats are short, those invited share them: each of the others is left at least one.
    free = _capacity(change) - len(table.seats) - (len(invited) - 1 if person.id in invited else kept)
    for _ in range(min(seats_each(table) - 1, free)):
        add_seat(change, person)
    if seated < len(table.seats) == _capacity(change):
        _tell_starter(change, "lobby_full")
    elif list(invited) == [person.id] and not table.players:
        _tell_starter(change, "all_answered")


async def decline(change: Change, person: Person) -> None:
    table, repository = change.table, change.repository
    require_status(table.status, "lobby")
    invited = await repository.invited(table.id)
    if person.id not in invited:
        raise Refusal(N_("You have no invitation to answer at this table."))
    await repository.uninvite(table.id, [person.id])
    if len(invited) == 1:
        _tell_starter(change, "all_answered")


async def keep_open(change: Change, person: Person) -> None:
    """Any change by a person shows that the lobby is in use, so this need make none."""
    require_status(change.table.status, "lobby")
    require_seat(change.table, person)


async def add_computer(change: Change, person: Person, level: Level) -> None:
    require_starter(change.table, person, _NOT_THEIR_COMPUTERS)
    kept = len(await change.repository.invited(change.table.id)) * seats_each(change.table)
    _require_free_seat(change, len(change.table.seats), kept)
    seat = add_seat(change, None)
    seat.computer, seat.mind = level, seats.new_computer_seed()


async def remove_computer(change: Change, person: Person) -> None:
    require_starter(change.table, person, _NOT_THEIR_COMPUTERS)
    _remove_computer(change.table)


async def leave(change: Change, person: Person) -> None:
    """The next person takes over from a starter who leaves, and the last to leave closes the table."""
    table = change.table
    require_status(table.status, "lobby")
    name = require_seat(table, person).name
    if table.place == "thread" and name in table.channel_name:
        # With their seat gone, `/settings forget` could no longer find this copy of their name.
        table.channel_name = ""
    _reorder(table, [seat for seat in table.seats if seat.person_id != person.id])
    if not table.humans:
        await ending.close(change, "abandoned")
    elif table.starter_id == person.id:
        table.starter_id = table.humans[0].person_id


async def order(change: Change, person: Person, first: int | None) -> None:
    """Move that person to the first seat, or shuffle the seats for None."""
    table = change.table
    require_starter(table, person, N_("Only {name}, who started this table, can order the seats."))
    if first is None:
        _reorder(table, secrets.SystemRandom().sample(table.seats, len(table.seats)))
    elif first in table.people:
        _reorder(table, sorted(table.seats, key=lambda seat: seat.person_id != first))
    else:
        raise Refusal(N_("That player has left the table."))


def _tell_starter(change: Change, kind: NoticeKind) -> None:
    """The lobby has nobody more to wait for. If it is still there a day later, the others are told too."""
    table = change.table
    change.schedule(kind, first_reachable(table.seats_of(table.starter_id or 0), change.now))
    change.schedule("may_begin", change.now + ANYONE_BEGINS_AFTER)


def seats_each(table: TableRow) -> int:
    """Whoever joins takes as many as the starter holds, as far as seats are free."""
    return max(len(table.seats_of(table.starter_id or 0)), 1)


def _capacity(change: Change) -> int:
    return change.table.players or change.game.players[-1]


def _require_free_seat(change: Change, taken: int, kept: int) -> None:
    if taken >= _capacity(change):
        raise Refusal(_FULL, most=taken)
    if taken + kept >= _capacity(change):
        raise Refusal(N_("The seats that are left are kept for people who have been invited."))


def add_seat(change: Change, person: Person | None) -> SeatRow:
    table = change.table
    seat = SeatRow(number=len(table.seats), name="", token=new_token(), votes=[])
    if person:
        seat.person_id, seat.name = person.id, one_line(person.name)
    table.seats.append(seat)
    return seat


def _remove_computer(table: TableRow) -> None:
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise Refusal(N_("There is no computer at this table."))
    _reorder(table, [seat for seat in table.seats if seat is not computers[-1]])


def _reorder(table: TableRow, kept: Sequence[SeatRow]) -> None:
    # The list is assigned whole. Swapping its items would remove each for a moment, which deletes its row.
    table.seats = list(kept)
    for number, seat in enumerate(table.seats):
        seat.number = number


def require_starter(table: TableRow, person: Person, message: str, **values: object) -> None:
    require_status(table.status, "lobby")
    if person.id != table.starter_id:
        raise Refusal(message, name=table.seats_of(table.starter_id or 0)[0].name, **values)
