"""Opening a table, or another like one that has ended."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from bot.store.repository import Repository
from bot.store.schema import InvitationRow, TableRow
from bot.tables import announcing, limits
from bot.tables.change import Change, require_seat
from bot.tables.errors import Refusal, require_status
from bot.tables.loaded import place_of
from bot.tables.lobby import add_computer, add_seat
from bot.tables.types import Limits, Person, Place, TableOptions
from render.text.language import N_
from render.text.markup import one_line
from rules import GAMES

#: How long a lobby may stand unused before its players are warned.
WARN_LOBBY_AFTER = timedelta(days=6)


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
        add_seat(change, starter)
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
    if old.league_id is None:
        change.table.name, change.table.named_by = old.name, old.named_by
    return change
