"""Making a forum post for a table."""

from collections.abc import Collection
from typing import Final

import discord

from render.text.markup import clip

_A_WEEK: Final = 10080


class Forums:
    def __init__(self, token: str | None) -> None:
        self._token = token

    async def post(self, forum: discord.ForumChannel, name: str, text: str, topics: Collection[str]) -> int:
        """Returns its thread's id. It is tagged with one of the topics, if the forum has such a tag."""
        try:
            return await _post(forum, name, text, topics)
        except discord.RateLimited:
            if self._token is None:
                raise
        # Posts share the bucket of threads, which discord.py refuses too early: see `Threads.create`.
        async with discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
            await client.login(self._token)
            same = await client.fetch_channel(forum.id)
            assert isinstance(same, discord.ForumChannel)
            return await _post(same, name, text, topics)


def usable_tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """A moderated tag takes Manage Threads, which the bot does not ask for."""
    return [tag for tag in forum.available_tags if not tag.moderated]


async def _post(forum: discord.ForumChannel, name: str, text: str, topics: Collection[str]) -> int:
    usable, wanted = usable_tags(forum), {topic.casefold() for topic in topics}
    tags = [tag for tag in usable if tag.name.casefold() in wanted] or (
        usable if forum.flags.require_tag else []
    )
    made = await forum.create_thread(
        name=clip(name, 100),
        content=text,
        applied_tags=tags[:1],
        auto_archive_duration=_A_WEEK,
        allowed_mentions=discord.AllowedMentions.none(),
        silent=True,
    )
    return made.thread.id
