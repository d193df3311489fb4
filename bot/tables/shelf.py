"""Bringing a table back: from a pause, from the shelf, or into another channel."""

from bot.store.schema import EVERYONE, OPEN
from bot.tables import pace, seats, timers, waits
from bot.tables.change import Change, require, require_room_in, require_seat
from bot.tables.guests import Occupied, Person, Place, Refusal
from render.language import N_


async def resume(change: Change, person: Person, *, moderator: bool) -> None:
    table = change.table
    require(table.status, "playing", "shelved")
    if table.status == "shelved":
        if (present := await change.ledger.table_in(table.channel_id)) and present.status in OPEN:
            raise Refusal(
                N_(
                    "Its channel has another table now. Use `/game move` in a channel or thread that has "
                    "none."
                )
            )
        await _unshelve(change, person, moderator=moderator)
        return
    if not moderator:
        require_seat(table, person)
    if not table.paused_at:
        raise Refusal(N_("This game is not paused."))
    pace.unpause(change)


async def take_back(change: Change, person: Person) -> None:
    """From the computer that has been keeping their seat."""
    table = change.table
    require(table.status, "playing", "shelved")
    seat = table.seat_kept_for(person.id)
    if seat is None:
        raise Refusal(N_("No computer is keeping a seat for you in this game."))
    if table.status == "shelved":
        await resume(change, person, moderator=False)
    if seat.kept_for:
        await seats.sit(change, person, seat)


async def move(change: Change, person: Person, place: Place) -> None:
    """Only a table that cannot go on where it is, so that nobody can carry a game off from the others."""
    ledger, table = change.ledger, change.table
    require(table.status, "lobby", "playing", "shelved")
    if not (table.status == "shelved" and table.seat_kept_for(person.id)):
        require_seat(table, person)
    post = await ledger.post(table.id, EVERYONE)
    if table.status != "shelved" and not (post and post.trouble):
        raise Refusal(N_("That table's channel is working, so the table stays there."))
    if (present := await ledger.table_in(place.channel_id)) and present.status in OPEN:
        raise Occupied(present.id)
    if place.guild_id != table.guild_id and table.status != "shelved":
        await require_room_in(ledger, change.limits, place.guild_id)
    table.guild_id, table.guild_name = place.guild_id, place.guild_name
    table.channel_id, table.channel_name = place.channel_id, place.channel_name
    change.cancel("stranded")
    if post:
        post.trouble = None
    if table.status == "shelved":
        await _unshelve(change, person, moderator=False)
    elif table.status == "playing":
        await waits.start(change)
    else:
        change.new_board()


async def _unshelve(change: Change, person: Person, *, moderator: bool) -> None:
    table = change.table
    await require_room_in(change.ledger, change.limits, table.guild_id)
    if kept := table.seat_kept_for(person.id):
        await seats.sit(change, person, kept)
    elif not (moderator and table.humans):
        require_seat(table, person)
    table.status = "playing"
    change.schedule("idle", change.now + timers.WARN_AFTER)
    await waits.start(change)
