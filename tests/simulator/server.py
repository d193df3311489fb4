"""Managers, roles and hidden channels, for the tests of a server as a whole."""

import discord

from tests.simulator.room import Person


def with_roles(room, name, *roles):
    room.people.append(Person(room, name, roles))
    return room.people[-1]


def manager(room):
    rights = discord.Permissions(manage_guild=True)
    return with_roles(room, "Max", room.guild.create_role("Manager", permissions=rights))


def hidden_channel(room, name, *readers):
    let_in = (room.env.bot.user, *(reader.member for reader in readers))
    rights = {one: discord.PermissionOverwrite(view_channel=True) for one in let_in}
    rights[room.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    return room.guild.create_text_channel(name, overwrites=rights)


async def private_thread(room, *members):
    """Under the room's channel, made by the first of them, with the bot let in."""
    backend = room.env.backend
    await room.change("create_thread", room.channel.id, "ours", members[0].id, type=12)
    thread = room.newest_thread()
    for person in (backend.bot_user.id, *(member.id for member in members)):
        await room.change("add_thread_member", thread.id, person)
    return thread


async def deny_the_bot(room, *permissions):
    """In the whole server."""
    denied = discord.Permissions(administrator=True, **dict.fromkeys(permissions, True))
    roles = room.env.backend.guilds[room.guild.id].roles.values()
    for role in roles:
        role.permissions &= ~denied.value
    await room.change("announce_role_updates", room.guild.id, roles)


def role_pings(room):
    """Each as its channel and its roles."""
    return [
        (int(request.path.split("/")[2]), [int(role) for role in roles])
        for request in room.requests("POST", "/channels/*/messages")
        if (roles := request.json["allowed_mentions"].get("roles"))
    ]


def statuses(room):
    return [status for (status,) in room.query("SELECT status FROM tables ORDER BY id")]
