"""Opening a table, seating it and beginning its game."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from bot.corrections import Corrections
from bot.store.repository import Repository
from bot.store.schema import InvitationRow, SeatRow, SnapshotRow, TableRow
from bot.tables import ending, limits, seats, waiting
from bot.tables.change import Change, require_seat
from bot.tables.errors import PRIVATE, Refusal, require_status
from bot.tables.loaded import place_of
from bot.tables.tokens import new_token
from bot.tables.types import Limits, Person, Place, TableOptions
from bot.types import Level
from render.text.language import N_
from render.text.markup import one_line
from rules import GAMES

#: How long a lobby may stand unused before it is closed, and a game before its players are warned.
LOBBY_LASTS = timedelta(weeks=1)
WARN_AFTER = timedelta(days=83)

_FULL = N_("This table is full: the game takes at most {most} players.")
_NOT_THEIR_COMPUTERS = N_("Only {name}, who started this table, can add or remove computers.")


async def open_table(
    repository: Repository,
    now: datetime,
    table_limits: Limits,
    game: str,
    place: Place,
    starter: Person,
    rule_options: Mapping[str, object],
    options: TableOptions,
) -> Change:
    # Raises for a bad option now, which would otherwise be found only at Begin.
    GAMES[game].setup(GAMES[game].players[0], 0, **rule_options)
    await limits.require_free(repository, place)
    await limits.require_room_in(repository, table_limits, place.guild_id)
    await limits.require_room_for(repository, table_limits, starter.id)
    await repository.people.get_or_add(starter.id, starter.locale)
    table = TableRow(
        version=1,
        game=game,
        status="lobby",
        options=dict(rule_options),
        name=one_line(options.name),
        named_by=starter.id if options.name else None,
        place=place.kind,
        guild_id=place.guild_id,
        guild_name=place.guild_name,
        channel_id=place.channel_id,
        channel_name=place.channel_name,
        locale=place.locale,
        starter_id=starter.id,
        clock=options.clock,
        reminders=options.reminders,
        hints=options.hints,
        teaching=options.teaching,
        rated=options.rated and not options.teaching,
        takebacks=options.takebacks,
        public=options.public,
        seed=None if options.seed is None else f"{options.seed:x}",
        opened_at=now,
        active_at=now,
        seats=[],
    )
    repository.add(table)
    await repository.flush()
    change = Change(repository, table, now, table_limits)
    change.schedule("idle", now + LOBBY_LASTS)
    await change.admit(starter)
    for _ in range(options.own_seats):
        _add_seat(change, starter)
    for level in options.computers:
        await add_computer(change, starter, level)
    for person in set(options.invited) - {starter.id}:
        await repository.people.get_or_add(person, place.locale)
        repository.add(InvitationRow(table_id=table.id, person_id=person))
        await change.invite_later(person)
    return change


async def rematch(
    repository: Repository, now: datetime, table_limits: Limits, old: TableRow, starter: Person
) -> Change:
    """The same game, options and computers. The other people are invited, and sit only if they accept."""
    await limits.require_free(repository, place_of(old))
    require_status(old.status, "finished", "abandoned")
    if not old.seats_kept_for(starter.id):
        require_seat(old, starter)
    holders = [seat.person_id or seat.kept_for for seat in old.seats]
    options = TableOptions(
        clock=old.clock,
        reminders=old.reminders,
        hints=old.hints,
        teaching=old.teaching,
        computers=tuple(seat.computer for seat in old.seats if seat.computer and not seat.kept_for),
        own_seats=holders.count(starter.id),
        invited=tuple([person for person in holders if person and await repository.people.hold(person)]),
        rated=old.rated,
        takebacks=old.takebacks,
        public=old.public,
    )
    change = await open_table(
        repository, now, table_limits, old.game, place_of(old), starter, old.options, options
    )
    change.table.name, change.table.named_by = old.name, old.named_by
    return change


async def join(change: Change, person: Person) -> None:
    """At a full table, a computer makes way."""
    table, repository = change.table, change.repository
    require_status(table.status, "lobby")
    if person.id in table.people:
        raise Refusal(N_("You are seated already."))
    if not (table.public or person.id in await repository.invited(table.id)):
        raise Refusal(PRIVATE)
    if len(table.humans) == change.game.players[-1]:
        raise Refusal(_FULL, most=len(table.seats))
    await limits.require_room_for(repository, change.limits, person.id)
    if len(table.seats) == change.game.players[-1]:
        _remove_computer(table)
    await change.admit(person)
    await repository.uninvite(table.id, [person.id])
    _add_seat(change, person)
    # As many as the starter holds, as far as seats are free.
    for _ in table.seats_of(table.starter_id or 0)[1 : 1 + change.game.players[-1] - len(table.seats)]:
        _add_seat(change, person)


async def decline(change: Change, person: Person) -> None:
    table, repository = change.table, change.repository
    require_status(table.status, "lobby")
    if person.id not in await repository.invited(table.id):
        raise Refusal(N_("You have no invitation to answer at this table."))
    await repository.uninvite(table.id, [person.id])


async def add_computer(change: Change, person: Person, level: Level) -> None:
    _require_starter(change.table, person, _NOT_THEIR_COMPUTERS)
    seat = _add_seat(change, None)
    seat.computer, seat.mind = level, seats.new_computer_seed()


async def remove_computer(change: Change, person: Person) -> None:
    _require_starter(change.table, person, _NOT_THEIR_COMPUTERS)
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
    _require_starter(table, person, N_("Only {name}, who started this table, can order the seats."))
    if first is None:
        _reorder(table, secrets.SystemRandom().sample(table.seats, len(table.seats)))
    elif first in table.people:
        _reorder(table, sorted(table.seats, key=lambda seat: seat.person_id != first))
    else:
        raise Refusal(N_("That player has left the table."))


async def begin(change: Change, person: Person, corrections: Corrections) -> None:
    table, game, repository = change.table, change.game, change.repository
    _require_starter(table, person, N_("Only {name}, who started this table, can begin the game."))
    if len(table.seats) < game.players[0]:
        raise Refusal(
            N_(
                "This game needs at least {fewest} players. Ask a friend to press **Join**, or add a "
                "computer."
            ),
            fewest=game.players[0],
        )
    seed = int(table.seed, 16) if table.seed else secrets.randbits(128)
    state = game.setup(len(table.seats), seed, corrections=corrections.get(table.game), **table.options)
    table.status, table.begun_at = "playing", change.now
    table.seed, table.revision, table.state = f"{seed:x}", game.revision, game.dump(state)
    for seat in table.humans:
        assert seat.person_id is not None
        seat.votes = []
        seat.newcomer = not await repository.has_played(seat.person_id, table.game)
    await repository.uninvite(table.id, await repository.invited(table.id))
    repository.add(SnapshotRow(table_id=table.id, step=0, state=table.state))
    change.schedule("idle", change.now + WARN_AFTER)
    await waiting.start(change)


def _add_seat(change: Change, person: Person | None) -> SeatRow:
    table = change.table
    if len(table.seats) == change.game.players[-1]:
        raise Refusal(_FULL, most=len(table.seats))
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


def _require_starter(table: TableRow, person: Person, message: str) -> None:
    require_status(table.status, "lobby")
    if person.id != table.starter_id:
        raise Refusal(message, name=table.seats_of(table.starter_id or 0)[0].name)
