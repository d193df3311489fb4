"""Making a thread for a table."""

from typing import Final

import discord

from render.text.markup import clip

_A_WEEK: Final = 10080


class Threads:
    def __init__(self, token: str | None) -> None:
        self._token = token

    async def create(self, channel: discord.TextChannel, name: str) -> int:
        """Returns the thread's id. Raises RateLimited only if Discord itself refuses."""
        try:
            return await _create(channel, name)
        except discord.RateLimited:
            if self._token is None:
                raise
        # discord.py refuses every request of a bucket that resets later than its longest wait, even with
        # requests left, and this bucket resets after minutes. A new client knows of no bucket, so it asks.
        async with discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
            await client.login(self._token)
            same = await client.fetch_channel(channel.id)
            assert isinstance(same, discord.TextChannel)
            return await _create(same, name)


async def _create(channel: discord.TextChannel, name: str) -> int:
    thread = await channel.create_thread(
        name=clip(name, 100), type=discord.ChannelType.public_thread, auto_archive_duration=_A_WEEK
    )
    return thread.id
