"""What the bot needs in a channel."""

import discord

from render.text.language import N_

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
    "create_private_threads": N_("Create Private Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}
INVITED_WITH = discord.Permissions(**dict.fromkeys(_NAMES, True))


def missing(
    granted: discord.Permissions, *, in_thread: bool, new_thread: bool, private: bool = False
) -> list[str]:
    """Catalogue messages naming what a table here would lack."""
    unneeded = {"send_messages" if in_thread or new_thread else "send_messages_in_threads"}
    unneeded.add("create_public_threads" if private else "create_private_threads")
    if not new_thread:
        unneeded.add("create_public_threads")
    return [name for flag, name in _NAMES.items() if flag not in unneeded and not getattr(granted, flag)]


def missing_under(parent: discord.TextChannel | discord.ForumChannel) -> list[str]:
    """The same for tables that each get a thread there, with their **Join** in a text channel itself."""
    # The channel's own method also takes away what depends on a missing permission, and would name that too.
    granted = discord.abc.GuildChannel.permissions_for(parent, parent.guild.me)
    names = {flag: name for flag, name in _NAMES.items() if flag != "create_private_threads"}
    if isinstance(parent, discord.ForumChannel):
        del names["create_public_threads"]
        names["send_messages"] = N_("Send Messages (Create Posts)")
    return [name for flag, name in names.items() if not getattr(granted, flag)]
