"""Making a thread or a forum post for a table, finding it again, and letting its players in."""

import logging
import time
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import Any, Final, TypeVar

import aiohttp
import discord

from cogs.api.errors import NO_CHANNEL
from render.text.markup import clip

log = logging.getLogger(__name__)

_A_WEEK: Final = 10080
Parent = TypeVar("Parent", discord.TextChannel, discord.ForumChannel)


class Threads:
    def __init__(self, client: discord.Client, token: str | None) -> None:
        self._client = client
        self._token = token
        #: By channel: when its bucket resets, if Discord has said that it is empty.
        self._empty_until: dict[int, float] = {}

    async def parent(self, channel: int) -> discord.TextChannel:
        """It may be on another process's shard, and so not in the cache."""
        found = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
        assert isinstance(found, discord.TextChannel)
        return found

    async def create(self, channel: discord.TextChannel, name: str, *, private: bool = False) -> int:
        return await self._make(channel, lambda parent: _create(parent, name, private))

    async def post(self, forum: discord.ForumChannel, name: str, text: str, topics: Collection[str]) -> int:
        """It is tagged with one of the topics, if the forum has such a tag."""
        return await self._make(forum, lambda parent: _post(parent, name, text, topics))

    async def _make(self, channel: Parent, make: Callable[[Parent], Awaitable[int]]) -> int:
        """Returns the thread's id. Raises RateLimited only if Discord refuses, or has said that it would."""
        if (wait := self._empty_until.get(channel.id, 0) - time.monotonic()) > 0:
            raise discord.RateLimited(wait)
        self._empty_until.pop(channel.id, None)
        try:
            return await make(channel)
        except discord.RateLimited:
            if self._token is None:
                raise
        # discord.py refuses every request of a bucket that resets later than its longest wait, even with
        # requests left, and this bucket resets after minutes. A new client knows of no bucket, so it asks.
        async with discord.Client(
            intents=discord.Intents(guilds=True), max_ratelimit_timeout=30, http_trace=self._watch(channel.id)
        ) as client:
            await client.login(self._token)
            same = await client.fetch_channel(channel.id)
            assert isinstance(same, type(channel))
            return await make(same)

    async def named(self, channel: discord.TextChannel, name: str, *, private: bool) -> list[int]:
        """The bot's own active threads of that name. Discord takes no nonce for a thread."""
        ours = (channel.id, self._client.user and self._client.user.id, clip(name, 100), private)
        return [
            thread.id
            for thread in await channel.guild.active_threads()
            if (thread.parent_id, thread.owner_id, thread.name, thread.is_private()) == ours
        ]

    async def admit_only(self, private_thread: int, people: Iterable[int]) -> None:
        """Adds them, then stops them adding others. In the other order the bot would have to moderate."""
        thread = self._client.get_channel(private_thread) or await self._client.fetch_channel(private_thread)
        assert isinstance(thread, discord.Thread)
        for person in people:
            try:
                await thread.add_user(discord.Object(person))
            except discord.HTTPException as error:
                # They have left the server or cannot see the channel, and can still play by DM.
                _pass_over(error, "A player could not be added to a thread: %r")
        try:
            await thread.edit(invitable=False)
        except discord.HTTPException as error:
            _pass_over(error, "A thread could not be closed to invitations: %r")

    def _watch(self, channel: int) -> aiohttp.TraceConfig:
        """Reads the bucket's headers, so that no request is spent on a certain 429."""

        async def note(_session: Any, _context: Any, ended: aiohttp.TraceRequestEndParams) -> None:
            headers = ended.response.headers
            if ended.method == "POST" and headers.get("X-RateLimit-Remaining") == "0":
                self._empty_until[channel] = time.monotonic() + float(headers["X-RateLimit-Reset-After"])

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(note)
        return trace


async def _create(channel: discord.TextChannel, name: str, private: bool) -> int:
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    thread = await channel.create_thread(name=clip(name, 100), type=kind, auto_archive_duration=_A_WEEK)
    return thread.id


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


def _pass_over(error: discord.HTTPException, message: str) -> None:
    """Raises it again if it may pass, or if the thread itself is gone."""
    if error.status not in (400, 403, 404) or error.code == NO_CHANNEL:
        raise error
    log.warning(message, error)
