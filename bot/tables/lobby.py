"""Seating a table and beginning its game."""

import secrets
from collections.abc import Mapping
from datetime import datetime

from bot.corrections import Corrections
from bot.store.ledger import Ledger
from bot.store.schema import OPEN, SeatRow, SnapshotRow, TableRow
from bot.tables import timers, waits
from bot.tables.change import (
    Change,
    meet,
    new_token,
    require,
    require_room_for,
    require_room_in,
    require_seat,
)
from bot.tables.guests import House, Limits, Occupied, Person, Place, Refusal
from bot.tables.seats import new_mind
from render.language import N_
from render.markup import one_line
from render.scene import Level
from rules import GAMES

_FULL = N_("This table is full: the game takes at most {most} players.")
_NOT_THEIR_COMPUTERS = N_("Only {name}, who started this table, can add or remove computers.")


async def open_table(
    ledger: Ledger,
    now: datetime,
    limits: Limits,
    game: str,
    place: Place,
    starter: Person,
    options: Mapping[str, object],
    house: House,
) -> Change:
    # A bad option is the caller's mistake, and must not wait for Begin to be found.
    GAMES[game].setup(GAMES[game].players[0], 0, **options)
    present = await ledger.table_in(place.channel_id)
    if present and present.status in OPEN:
        raise Occupied(present.id)
    await require_room_in(ledger, limits, place.guild_id)
    await meet(ledger, starter)
    table = TableRow(
        version=1,
        game=game,
        status="lobby",
        options=dict(options),
        guild_id=place.guild_id,
        guild_name=place.guild_name,
        channel_id=place.channel_id,
        channel_name=place.channel_name,
        locale=place.locale,
        starter_id=starter.id,
        clock=house.clock,
        reminders=house.reminders,
        hints=house.hints,
        opened_at=now,
        active_at=now,
        seats=[],
    )
    ledger.add(table)
    await ledger.flush()
    change = Change(ledger, table, now, limits)
    change.schedule("idle", now + timers.LOBBY_LASTS)
    await join(change, starter)
    for level in house.computers:
        await add_computer(change, starter, level)
    return change


async def rematch(ledger: Ledger, now: datetime, limits: Limits, old: TableRow, starter: Person) -> Change:
    """The same game and options, with the same people seated and told; any of them can leave."""
    if old.status in OPEN:
        raise Occupied(old.id)
    require(old.status, "finished", "abandoned")
    if not old.seat_kept_for(starter.id):
        require_seat(old, starter)
    place = Place(old.guild_id, old.guild_name, old.channel_id, old.channel_name, old.locale)
    house = House(old.clock, old.reminders, old.hints)
    change = await open_table(ledger, now, limits, old.game, place, starter, old.options, house)
    for seat in old.seats:
        person = seat.person_id or seat.kept_for
        if person is None:
            if seat.computer:
                await add_computer(change, starter, seat.computer)
        elif person != starter.id and await ledger.count_open_of(person) < limits.per_person:
            change.call(_seat(change.table, person, seat.name))
    return change


async def join(change: Change, person: Person) -> None:
    """At a full table, a computer makes way."""
    table = change.table
    require(table.status, "lobby")
    if table.seat_of(person.id):
        raise Refusal(N_("You are seated already."))
    if len(table.humans) == change.game.players[-1]:
        raise Refusal(_FULL, most=len(table.seats))
    await require_room_for(change.ledger, change.limits, person.id)
    if len(table.seats) == change.game.players[-1]:
        _remove_computer(table)
    # Joining asks for DMs, so they are worth trying again.
    (await meet(change.ledger, person)).dms_closed_at = None
    _seat(table, person.id, one_line(person.name))


async def add_computer(change: Change, person: Person, level: Level) -> None:
    table = change.table
    _require_starter(table, person, _NOT_THEIR_COMPUTERS)
    if len(table.seats) == change.game.players[-1]:
        raise Refusal(_FULL, most=len(table.seats))
    seat = _seat(table, None, "")
    seat.computer, seat.mind = level, new_mind()


async def remove_computer(change: Change, person: Person) -> None:
    _require_starter(change.table, person, _NOT_THEIR_COMPUTERS)
    _remove_computer(change.table)


def _remove_computer(table: TableRow) -> None:
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise Refusal(N_("There is no computer at this table."))
    table.seats.remove(computers[-1])
    _renumber(table)


def _seat(table: TableRow, person: int | None, name: str) -> SeatRow:
    seat = SeatRow(number=len(table.seats), person_id=person, name=name, token=new_token())
    table.seats.append(seat)
    return seat


async def leave(change: Change, person: Person) -> None:
    """The next person takes over from a starter who leaves, and the last to leave closes the table."""
    table = change.table
    require(table.status, "lobby")
    change.unname(seat := require_seat(table, person))
    table.seats.remove(seat)
    _renumber(table)
    if not table.humans:
        await waits.close(change, "abandoned")
    elif table.starter_id == person.id:
        table.starter_id = table.humans[0].person_id


async def order(change: Change, person: Person, first: int | None) -> None:
    """Move that person to the first seat, or shuffle the seats for None."""
    table = change.table
    _require_starter(table, person, N_("Only {name}, who started this table, can order the seats."))
    if first is None:
        secrets.SystemRandom().shuffle(table.seats)
    elif table.seat_of(first):
        table.seats.sort(key=lambda seat: seat.person_id != first)
    else:
        raise Refusal(N_("That player has left the table."))
    _renumber(table)


async def begin(change: Change, person: Person, corrections: Corrections) -> None:
    table, game = change.table, change.game
    _require_starter(table, person, N_("Only {name}, who started this table, can begin the game."))
    if len(table.seats) < game.players[0]:
        raise Refusal(
            N_(
                "This game needs at least {fewest} players. Ask a friend to press **Join**, or add a "
                "computer."
            ),
            fewest=game.players[0],
        )
    seed = secrets.randbits(128)
    state = game.setup(len(table.seats), seed, corrections=corrections.get(table.game), **table.options)
    table.status, table.begun_at = "playing", change.now
    table.seed, table.revision, table.state = f"{seed:x}", game.revision, game.dump(state)
    for seat in table.humans:
        assert seat.person_id is not None
        seat.votes_to_abandon = False
        seat.newcomer = not await change.ledger.has_played(seat.person_id, table.game)
    change.ledger.add(SnapshotRow(table_id=table.id, step=0, state=table.state))
    change.schedule("idle", change.now + timers.WARN_AFTER)
    await waits.start(change)


def _require_starter(table: TableRow, person: Person, message: str) -> None:
    require(table.status, "lobby")
    if person.id != table.starter_id:
        raise Refusal(
            message, name=next(seat.name for seat in table.seats if seat.person_id == table.starter_id)
        )


def _renumber(table: TableRow) -> None:
    for number, seat in enumerate(table.seats):
        seat.number = number
