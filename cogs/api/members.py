"""Whether a person is in a server, and which of its channels they can see. Neither needs an intent."""

import discord

_NO_MEMBER = 10007


class Members:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def find(self, guild: int, person: int) -> discord.Member | None:
        """None if they are not in the server, or the bot is not. Other failures are raised."""
        try:
            return await self._fetch(guild, person)
        except (discord.NotFound, discord.Forbidden):
            return None

    async def has_left(self, guild: int, person: int) -> bool:
        """Only if Discord says so. Closed DMs prove nothing, nor does a server that the bot has lost."""
        try:
            await self._fetch(guild, person)
        except (discord.NotFound, discord.Forbidden) as error:
            return error.code == _NO_MEMBER
        return False

    async def can_see(self, member: discord.Member, channel: int) -> bool:
        """A channel or a thread. One that the bot cannot look into counts as hidden."""
        guild = member.guild
        try:
            # An archived thread is not cached, and nor is anything of a server on another process's shard.
            found = guild.get_channel_or_thread(channel) or await guild.fetch_channel(channel)
            if not isinstance(found, discord.Thread):
                return found.permissions_for(member).view_channel
            granted = (found.parent or await guild.fetch_channel(found.parent_id)).permissions_for(member)
            if granted.view_channel and found.is_private() and not granted.manage_threads:
                await found.fetch_member(member.id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return granted.view_channel

    async def _fetch(self, guild: int, person: int) -> discord.Member:
        server = self._client.get_guild(guild) or await self._client.fetch_guild(guild, with_counts=False)
        return await server.fetch_member(person)
