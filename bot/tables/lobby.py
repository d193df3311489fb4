"""Opening a table, seating it and beginning its game."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from bot.corrections import Corrections
from bot.store import lobbies
from bot.store.repository import Repository
from bot.store.schema import InvitationRow, SeatRow, SnapshotRow, TableRow
from bot.tables import announcing, ending, limits, seats, waiting
from bot.tables.change import Change, require_seat
from bot.tables.errors import PRIVATE, Refusal, require_status
from bot.tables.loaded import place_of
from bot.tables.quiet_hours import first_reachable
from bot.tables.tokens import new_token
from bot.tables.types import Limits, Person, Place, TableOptions
from bot.types import Level, NoticeKind
from render.screens.lobby import ANYONE_BEGINS_AFTER
from render.text.language import N_
from render.text.markup import one_line
from rules import GAMES

#: How long a lobby, and a game, may stand unused before its players are warned.
WARN_LOBBY_AFTER = timedelta(days=6)
WARN_AFTER = timedelta(days=83)
CHECK_MEMBERS_EVERY = timedelta(days=1)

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
    require_seats_fit(game, starter, options)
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
        parent_id=place.parent_id,
        players=options.players,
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
    change.schedule("idle", now + WARN_LOBBY_AFTER)
    await change.admit(starter)
    for _ in range(options.own_seats):
        _add_seat(change, starter)
    for level in options.computers:
        await add_computer(change, starter, level)
    for person in set(options.invited) - {starter.id}:
        await repository.people.get_or_add(person, place.locale)
        repository.add(InvitationRow(table_id=table.id, person_id=person))
        await change.invite_later(person)
    await announcing.announce(change, options)
    return change


def require_seats_fit(game: str, starter: Person, options: TableOptions) -> None:
    allowed = GAMES[game].players
    if options.players is not None and options.players not in allowed:
        raise Refusal(
            N_("This game is for {fewest} to {most} players, so `players` cannot be {number}."),
            fewest=allowed[0],
            most=allowed[-1],
            number=options.players,
        )
    needed = options.own_seats + len(options.computers) + len(set(options.invited) - {starter.id})
    if needed > (most := options.players or allowed[-1]):
        raise Refusal(
            N_("You, the computers and those invited need {seats} seats, and this table has {most}."),
            seats=needed,
            most=most,
        )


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
        players=old.players,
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
    invited = await repository.invited(table.id)
    if not (table.public or person.id in invited):
        raise Refusal(PRIVATE)
    if (until := await lobbies.barred_until(repository, table.id, person.id)) and until > change.now:
        raise Refusal(N_("You were removed from this table, and cannot join it before {when}."), when=until)
    kept, seated = 0 if person.id in invited else len(invited), len(table.seats)
    _require_free_seat(change, len(table.humans), kept)
    await limits.require_room_for(repository, change.limits, person.id)
    if seated + kept >= _capacity(change):
        _remove_computer(table)
    await change.admit(person)
    await repository.uninvite(table.id, [person.id])
    _add_seat(change, person)
    # As many as the starter holds, as far as seats are free.
    free = max(_capacity(change) - len(table.seats) - len(set(invited) - {person.id}), 0)
    for _ in table.seats_of(table.starter_id or 0)[1 : 1 + free]:
        _add_seat(change, person)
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
    kept = len(await change.repository.invited(change.table.id))
    _require_free_seat(change, len(change.table.seats), kept)
    seat = _add_seat(change, None)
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


async def begin(change: Change, person: Person, corrections: Corrections, *, moderator: bool = False) -> None:
    table, game = change.table, change.game
    require_status(table.status, "lobby")
    if not (moderator or person.id == table.starter_id):
        await _require_starter_overdue(change, person)
    if len(table.seats) < game.players[0]:
        raise Refusal(
            N_(
                "This game needs at least {fewest} players. Ask a friend to press **Join**, or add a "
                "computer."
            ),
            fewest=game.players[0],
        )
    await start_game(change, corrections)


async def start_game(change: Change, corrections: Corrections) -> None:
    """With those who are seated. Invitations that have no answer lapse."""
    table, game, repository = change.table, change.game, change.repository
    seed = int(table.seed, 16) if table.seed else secrets.randbits(128)
    state = game.setup(len(table.seats), seed, corrections=corrections.get(table.game), **table.options)
    table.status, table.begun_at = "playing", change.now
    table.seed, table.revision, table.state = f"{seed:x}", game.revision, game.dump(state)
    for seat in table.humans:
        assert seat.person_id is not None
        # A seat that this same change has added does not know its person's quiet hours yet.
        await repository.load_occupant(seat)
        seat.votes = []
        seat.newcomer = not await repository.has_played(seat.person_id, table.game)
    await lobbies.clear(repository, table.id)
    repository.add(SnapshotRow(table_id=table.id, step=0, state=table.state))
    change.cancel("lobby_full", "all_answered", "may_begin")
    change.logged.append(f"has begun: seats {len(table.seats)}, people {len(table.people)}")
    await set_going(change)


async def set_going(change: Change) -> None:
    """Starts the waits and the timers of a game that begins, or comes back from the shelf."""
    change.schedule("idle", change.now + WARN_AFTER)
    change.schedule("check_members", change.now + CHECK_MEMBERS_EVERY)
    await waiting.start(change)


async def _require_starter_overdue(change: Change, person: Person) -> None:
    """The others may begin in the starter's place, but not against what the starter has asked for."""
    table = change.table
    asked_for_more = table.players or await change.repository.invited(table.id)
    if asked_for_more or person.id not in table.people or table.ready_at is None:
        require_starter(table, person, N_("Only {name}, who started this table, can begin the game."))
    elif change.now < (when := table.ready_at + ANYONE_BEGINS_AFTER):
        message = N_("Only {name}, who started this table, can begin the game before {when}.")
        require_starter(table, person, message, when=when)


def _tell_starter(change: Change, kind: NoticeKind) -> None:
    """The lobby has nobody more to wait for. If it is still there a day later, the others are told too."""
    table = change.table
    change.schedule(kind, first_reachable(table.seats_of(table.starter_id or 0), change.now))
    change.schedule("may_begin", change.now + ANYONE_BEGINS_AFTER)


def _capacity(change: Change) -> int:
    return change.table.players or change.game.players[-1]


def _require_free_seat(change: Change, taken: int, kept: int) -> None:
    if taken >= _capacity(change):
        raise Refusal(_FULL, most=taken)
    if taken + kept >= _capacity(change):
        raise Refusal(N_("The seats that are left are kept for people who have been invited."))


def _add_seat(change: Change, person: Person | None) -> SeatRow:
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
