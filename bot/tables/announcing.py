"""Schedules the word of a new lobby: in the channel above its thread, and to those who asked for it."""

from datetime import timedelta

from bot.store.servers import ServerQueries
from bot.tables.change import Change
from bot.tables.quiet_hours import reachable_from
from bot.tables.types import TableOptions

#: Discord stops the DMs of a bot that opens many at once, so they go this many at a time.
_AT_ONCE, _BETWEEN_BATCHES = 10, timedelta(seconds=30)


async def announce(change: Change, options: TableOptions) -> None:
    table, servers = change.table, ServerQueries(change.repository)
    # With no seat for its starter, the table is being seated by the bot and begins at once.
    if not (table.public and table.guild_id and table.seats):
        return
    server, seeking = await servers.get(table.guild_id), _seeks_players(change, options)
    # A mention in a private thread would let the role's members into it.
    in_private = table.place == "thread" and not table.parent_id
    if seeking and server and server.lobby_role_id and not in_private:
        change.schedule("role_advert")
    elif table.parent_id:
        change.schedule("advert")
    for number, person in enumerate(await servers.subscribers(table.guild_id, table.game) if seeking else ()):
        if person.id not in (*table.people, *options.invited):
            due = reachable_from(person, change.now) + number // _AT_ONCE * _BETWEEN_BATCHES
            change.notify(person.id, "new_lobby", due=due)


def _seeks_players(change: Change, options: TableOptions) -> bool:
    """Someone who has brought their own opponents is looking for no more, unless they said how many."""
    table = change.table
    taken = len(table.seats) + len(set(options.invited) - table.people) * options.own_seats
    return taken < (table.players or change.game.players[0])
