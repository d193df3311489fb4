"""The shapes of what Discord sends, cut down to what discord.py reads."""

import discord

#: Of two shards, the server is on the second.
APPLICATION, GUILD, CHANNEL = 1001, 1 << 22, 3001
EPHEMERAL, SILENT = 1 << 6, 1 << 12
_LONG_AGO = "2026-01-01T00:00:00+00:00"


def user(number, name, *, bot=False):
    return {"id": str(number), "username": name, "discriminator": "0", "avatar": None, "bot": bot}


BOT = user(APPLICATION, "Parlour", bot=True)


def application():
    return {
        "id": str(APPLICATION),
        "name": "Parlour",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(1, "operator"),
        "verify_key": "",
    }


def shard_of(guild, shards):
    """Discord's formula. DMs have no server, and go to the first."""
    return (int(guild or 0) >> 22) % shards


def ready(gateway, shard=(0, 1)):
    return {
        "v": 10,
        "shard": list(shard),
        "user": BOT,
        "guilds": [{"id": str(GUILD), "unavailable": True}] * (shard_of(GUILD, shard[1]) == shard[0]),
        "session_id": str(shard[0]),
        # Without it a reconnection would dial the real Discord.
        "resume_gateway_url": gateway,
        "application": {"id": str(APPLICATION), "flags": 0},
    }


def guild():
    return {"id": str(GUILD), "name": "Game Night", "unavailable": False, "channels": [channel(CHANNEL)]}


def channel(number):
    return {"id": str(number), "type": 0, "name": "games", "position": 0, "guild_id": str(GUILD)}


def thread(number, name):
    archive = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": "2026-01-01T00:00:00Z"}
    counts = {"message_count": 0, "member_count": 1}
    whose = {"parent_id": str(CHANNEL), "owner_id": BOT["id"]}
    return channel(number) | counts | whose | {"type": 11, "name": name, "thread_metadata": archive}


def dm_channel(number, person):
    return {"id": str(number), "type": 1, "recipients": [person]}


def message(number, channel_id):
    return {
        "id": str(number),
        "channel_id": str(channel_id),
        "type": 0,
        "author": BOT,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "flags": 0,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
    }


def interaction(number, kind, data, person, where):
    payload = {
        "id": str(number),
        "application_id": str(APPLICATION),
        "token": f"token-{number}",
        "version": 1,
        "type": kind,
        "data": data,
        "channel": where,
        "locale": "en-US",
        "attachment_size_limit": 10 << 20,
        "app_permissions": str(
            discord.Permissions.text().value | discord.Permissions(view_channel=True).value
        ),
    }
    if "guild_id" not in where:
        return payload | {"user": person}
    member = {"user": person, "roles": [], "flags": 0, "joined_at": _LONG_AGO, "permissions": "0"}
    return payload | {"guild_id": where["guild_id"], "guild_locale": "en-US", "member": member}


def command(name, options):
    """`name` is what is typed after the slash, such as "iberia start"."""
    kinds = {str: 3, int: 4, bool: 5}
    inner = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    top, *below = name.split()
    for word in below:
        inner = [{"name": word, "type": 1, "options": inner}]
    return {"id": "1", "type": 1, "name": top, "options": inner}
