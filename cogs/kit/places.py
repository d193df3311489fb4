"""Finding the channel for a table, and checking that the bot can run one there."""

from typing import Final

import discord

from bot.tables.guests import Place, Refusal
from cogs.kit import permissions
from cogs.kit.request import Request
from render.language import N_
from render.markup import clip

_A_WEEK: Final = 10080


async def place_of(request: Request, *, thread: str | None = None, locale: str | None = None) -> Place:
    """The request's channel, or a new thread in it of that name."""
    interaction, say = request.interaction, request.say
    guild, channel = interaction.guild, interaction.channel
    if guild is None or not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise Refusal(N_("A table needs a server channel, so that your friends can join. Start it there."))
    if thread and not isinstance(channel, discord.TextChannel):
        raise Refusal(
            N_("A thread cannot be made here. Start the table without `thread`, or in a text channel.")
        )
    in_thread = isinstance(channel, discord.Thread)
    if lacking := permissions.missing(
        interaction.app_permissions, in_thread=in_thread, new_thread=bool(thread)
    ):
        raise Refusal(
            N_("I need these permissions in this channel first: {names}. A moderator can grant them."),
            names=say.all_of(map(say, lacking)),
        )
    if thread and isinstance(channel, discord.TextChannel):
        try:
            channel = await channel.create_thread(
                name=clip(thread, 100), type=discord.ChannelType.public_thread, auto_archive_duration=_A_WEEK
            )
        except discord.HTTPException as error:
            raise Refusal(
                N_("Discord would not let me make a thread here: {cause}"), cause=error.text
            ) from error
    return Place(guild.id, guild.name, channel.id, channel.name, locale or locale_of(interaction))


def locale_of(interaction: discord.Interaction) -> str:
    """The server's."""
    return (interaction.guild_locale or interaction.locale).value
