"""Sending and editing messages by their ids, in a server's channel or a DM."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from hashlib import blake2b
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord

from cogs.api import messages
from render.screen import Screen

T = TypeVar("T")


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._requests: set[asyncio.Task[Any]] = set()

    async def send(
        self,
        channel: int,
        screen: Screen,
        *,
        nonce: str,
        pings: Collection[int] = (),
        role: int | None = None,
        silent: bool,
    ) -> int:
        """Returns the message's id. A mention notifies only the people in `pings`, and that one role."""
        target = self._client.get_partial_messageable(channel)
        # Discord answers a repeated nonce with the first message, even if that went to another channel.
        nonce = blake2b(f"{channel} {nonce}".encode(), digest_size=12).hexdigest()

        async def send(shown: Screen) -> int:
            parts = await messages.for_send(shown, pings)
            if role:
                parts["allowed_mentions"].roles = [discord.Object(role)]
            message = await self._request(channel, lambda: target.send(**parts, nonce=nonce, silent=silent))
            if not _shows(message, shown, parts.get("view")):
                # Discord knew the nonce, and answered with a message sent before the table last changed.
                await self.edit(channel, message.id, shown)
            return int(message.id)

        return await messages.with_text_fallback(screen, send)

    async def edit(self, channel: int, message: int, screen: Screen, *, redraw: bool = True) -> None:
        target = self._client.get_partial_messageable(channel).get_partial_message(message)

        async def edit(shown: Screen) -> None:
            parts = await messages.for_edit(shown, redraw=redraw)
            await self._request(channel, lambda: target.edit(**parts))

        await messages.with_text_fallback(screen, edit)

    async def open_dm(self, person: int) -> int:
        return (await self._request(person, lambda: self._client.create_dm(discord.Object(person)))).id

    async def is_forum(self, channel: int) -> bool:
        """A forum takes posts, and no messages of its own."""
        found = self._client.get_channel(channel) or await self._request(
            channel, lambda: self._client.fetch_channel(channel)
        )
        return isinstance(found, discord.ForumChannel)

    async def count_after(self, channel: int, message: int, most: int) -> int:
        history = self._client.get_partial_messageable(channel).history(
            after=discord.Object(message), limit=most
        )

        async def count() -> int:
            return len([later async for later in history])

        return await self._request(channel, count)

    async def _request(self, channel: int, make: Callable[[], Awaitable[T]]) -> T:
        """A request that has begun is never cancelled, even if its caller is.

        Cancelling one that is waiting out a global 429 leaves discord.py's global lock shut for good. The
        channel's next request waits for it, so that it cannot overwrite a later one.
        """
        lock = self._locks.setdefault(channel, asyncio.Lock())
        await lock.acquire()
        request = asyncio.ensure_future(make())
        self._requests.add(request)
        request.add_done_callback(self._requests.discard)
        request.add_done_callback(lambda _: lock.release())
        return await asyncio.shield(request)


def _shows(message: discord.Message, screen: Screen, view: discord.ui.View | None) -> bool:
    """A plan changes only the panels, and a move with its undo only the controls, so both are compared."""
    words = [message.content, *(embed.description for embed in message.embeds)]
    rows = [row.to_dict() for row in message.components]
    return words == [text.strip() for text in (screen.text, *screen.panels)] and (
        _ids(rows) == _ids(view.to_components() if view else [])
    )


def _ids(rows: list[Any]) -> list[object]:
    return [
        (control.get("custom_id"), [option["value"] for option in control.get("options", ())])
        for row in rows
        for control in row["components"]
    ]
