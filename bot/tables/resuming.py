"""Bringing a table back: after a pause, after it was shelved, or into another channel."""

from bot.tables import beginning, league_guards, limits, pace, seats, waiting
from bot.tables.change import Change, name_of, require_seat
from bot.tables.errors import Occupied, Refusal, require_status
from bot.tables.loaded import place_of
from bot.tables.types import Person, Place
from bot.types import EVERYONE, UNFINISHED
from render.text.language import N_


async def resume(change: Change, person: Person, *, moderator: bool) -> None:
    table = change.table
    require_status(table.status, "playing", "shelved")
    if table.status == "shelved":
        try:
            await limits.require_free(change.repository, place_of(table))
        except Occupied:
            raise Refusal(
                N_(
                    "Its channel has another table now. Use `/game move` in a channel or thread that has "
                    "none."
                )
            ) from None
        await _unshelve(change, person, moderator=moderator)
        return
    if not moderator:
        require_seat(table, person)
    if not table.paused_at:
        raise Refusal(N_("This game is not paused."))
    await pace.unpause(change)


async def take_back(change: Change, person: Person) -> None:
    """From the computer that has been keeping their seat."""
    table = change.table
    require_status(table.status, "playing", "shelved")
    if not table.seats_kept_for(person.id):
        raise Refusal(N_("No computer is keeping a seat for you in this game."))
    if table.status == "shelved":
        await resume(change, person, moderator=False)
    for seat in table.seats_kept_for(person.id):
        await seats.sit(change, person, seat)


async def move(change: Change, person: Person, place: Place) -> None:
    """Only a table that cannot go on where it is, so that nobody can take a game away from the others."""
    repository, table = change.repository, change.table
    require_status(table.status, *UNFINISHED)
    if not (table.status == "shelved" and table.seats_kept_for(person.id)):
        require_seat(table, person)
    post = await repository.post(table.id, EVERYONE)
    if table.status != "shelved" and not (post and post.trouble):
        raise Refusal(N_("That table's channel is working, so the table stays there."))
    if table.sealed:
        raise Refusal(league_guards.MOVE)
    if place.guild_id != table.guild_id:
        league_guards.forbid(table.league_id, league_guards.OTHER_SERVER)
    await limits.require_free(repository, place)
    if place.guild_id != table.guild_id and table.status != "shelved":
        await limits.require_room_in(repository, change.limits, place.guild_id)
    table.place, table.guild_id, table.guild_name = place.kind, place.guild_id, place.guild_name
    table.channel_id, table.channel_name = place.channel_id, place.channel_name
    table.parent_id = place.parent_id
    if post:
        post.trouble = None
    if table.status == "shelved":
        await _unshelve(change, person, moderator=False)
    elif table.status == "playing":
        await waiting.start(change)
    else:
        change.new_board()


async def _unshelve(change: Change, person: Person, *, moderator: bool) -> None:
    """A shelved table counts towards no limit, so every limit is checked as it comes back."""
    repository, table = change.repository, change.table
    kept = table.seats_kept_for(person.id)
    if not (kept or (moderator and table.humans)):
        require_seat(table, person)
    await limits.require_room_in(repository, change.limits, table.guild_id)
    if person.id in table.people:
        await limits.require_room_for(repository, change.limits, person.id)
    for seat in table.humans:
        if not await limits.has_room(repository, change.limits, seat.person_id or 0):
            raise Refusal(
                N_("{name} is at {most} open tables, which is the most allowed. One has to end first."),
                name=name_of(seat),
                most=change.limits.per_person,
            )
    for seat in kept:
        await seats.sit(change, person, seat)
    table.status = "playing"
    await beginning.set_going(change)
