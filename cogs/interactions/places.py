"""Finding the channel or making the thread for a table, and checking that the bot can run one there."""

from dataclasses import replace
from datetime import timedelta

import discord

from bot.tables.errors import Refusal
from bot.tables.types import Place
from bot.types import Now
from cogs.api import permissions
from cogs.api.threads import Threads
from cogs.interactions.request import Request
from render.text.language import N_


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
        return replace(place, kind="thread", channel_name="" if ours else channel.name)
    return place


async def new_thread(threads: Threads, request: Request, parent: Place, name: str, now: Now) -> Place:
    channel = request.interaction.channel
    assert isinstance(channel, discord.TextChannel)
    try:
        thread = await threads.create(channel, name)
    except discord.RateLimited as error:
        raise Refusal(
            N_("Discord lets me make no more threads here until {when}. Try then, or without `thread`."),
            when=now() + timedelta(seconds=error.retry_after),
        ) from error
    except discord.HTTPException as error:
        raise Refusal(N_("Discord would not let me make a thread here: {cause}"), cause=error.text) from error
    return replace(parent, kind="thread", channel_id=thread, channel_name="")


def _default_locale(request: Request, guild: discord.Guild) -> str:
    """The server's language, or the starter's where it has none: only a Community server can choose one."""
    sent = request.interaction.guild_locale
    if sent and (sent is not discord.Locale.american_english or "COMMUNITY" in guild.features):
        return sent.value
    return request.say.code
