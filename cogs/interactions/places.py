"""Finding the channel or making the thread for a table, and checking that the bot can run one there."""

from collections.abc import Awaitable
from dataclasses import replace
from datetime import timedelta

import discord

from bot.tables.errors import Refusal
from bot.tables.types import Place, ServerSettings
from bot.types import Now
from cogs.api import permissions
from cogs.interactions.request import Request
from render.text.language import N_

#: What a server can choose as the home of its tables.
Home = discord.TextChannel | discord.ForumChannel


def place_of(request: Request, *, locale: str | None = None, for_new_thread: bool = False) -> Place:
    """The request's channel or thread."""
    interaction, say = request.interaction, request.say
    guild, channel = interaction.guild, interaction.channel
    if guild is None or not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise Refusal(N_("A table needs a server channel, so that your friends can join. Start it there."))
    if for_new_thread and not isinstance(channel, discord.TextChannel):
        raise Refusal(
            N_("A thread cannot be made here. Start the table without `thread`, or in a text channel.")
        )
    in_thread = isinstance(channel, discord.Thread)
    if lacking := permissions.missing(
        interaction.app_permissions, in_thread=in_thread, new_thread=for_new_thread
    ):
        raise Refusal(
            N_("I need these permissions in this channel first: {names}. A moderator can grant them."),
            names=say.all_of(map(say, lacking)),
        )
    place = Place(guild.id, guild.name, channel.id, channel.name, locale or _default_locale(request, guild))
    if isinstance(channel, discord.Thread):
        # The bot names its threads after their starters, who may ask to be forgotten, so that is not stored.
        ours = interaction.client.user is not None and channel.owner_id == interaction.client.user.id
        parent = None if channel.is_private() else channel.parent_id
        return replace(place, kind="thread", channel_name="" if ours else channel.name, parent_id=parent)
    return place


def home_of(guild: discord.Guild | None, server: ServerSettings) -> Home | None:
    """None too if it has been deleted, so that tables can still be opened."""
    channel = guild.get_channel(server.channel_id or 0) if guild else None
    return channel if isinstance(channel, Home) else None


def place_at(request: Request, home: Home, locale: str | None) -> Place:
    """The server's channel for tables, wherever the request was made."""
    starter, say = request.interaction.user, request.say
    if not (isinstance(starter, discord.Member) and home.permissions_for(starter).view_channel):
        raise Refusal(N_("This server's tables open in a channel that you cannot see. Ask a moderator."))
    if lacking := permissions.missing_under(home):
        raise Refusal(
            N_("This server's tables open under #{channel}, where I lack these permissions: {names}."),
            channel=home.name,
            names=say.all_of(map(say, lacking)),
        )
    return Place(
        home.guild.id, home.guild.name, home.id, home.name, locale or _default_locale(request, home.guild)
    )


def require_may_start(member: discord.Member | discord.User | None, server: ServerSettings) -> None:
    """`member` is None for someone who is no longer in the server."""
    if server.starter_role_id is None:
        return
    if not isinstance(member, discord.Member):
        raise Refusal(N_("Only members of the table's server can start one there."))
    if not (member.get_role(server.starter_role_id) or member.guild_permissions.manage_guild):
        role = member.guild.get_role(server.starter_role_id)
        raise Refusal(
            N_("In this server only the role {role} can start tables. `/tables` lists those to join."),
            role=role.name if role else lambda say: say("(deleted)"),
        )


async def new_thread(making: Awaitable[int], parent: Place, now: Now, *, optional: bool) -> Place:
    """`making` gives the thread's id. `optional` is whether the table could do without one."""
    try:
        thread = await making
    except discord.RateLimited as error:
        raise Refusal(
            N_("Discord lets me make no more threads here until {when}. Try then, or without `thread`.")
            if optional
            else N_("Discord lets me make no more threads here until {when}. Try again then."),
            when=now() + timedelta(seconds=error.retry_after),
        ) from error
    except discord.HTTPException as error:
        raise Refusal(N_("Discord would not let me make a thread here: {cause}"), cause=error.text) from error
    return replace(parent, kind="thread", channel_id=thread, channel_name="", parent_id=parent.channel_id)


def _default_locale(request: Request, guild: discord.Guild) -> str:
    """The server's language, or the starter's where it has none: only a Community server can choose one."""
    sent = request.interaction.guild_locale
    if sent and (sent is not discord.Locale.american_english or "COMMUNITY" in guild.features):
        return sent.value
    return request.say.code
