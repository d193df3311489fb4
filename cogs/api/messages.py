"""Turns a screen into the parts of a Discord message."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from io import BytesIO
from typing import Any, TypeVar

import discord

from cogs.api import custom_id
from cogs.api.drawing import DRAWING
from cogs.api.errors import UPLOADS_LIMITED
from render.screen import Button, Link, Screen, Select, Tone
from render.text.markup import clip

T = TypeVar("T")

_STYLES: dict[Tone, discord.ButtonStyle] = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "grave": discord.ButtonStyle.danger,
}
_PANEL_COLOUR = 0xB08D57


async def for_send(screen: Screen, pings: Iterable[int] = ()) -> dict[str, Any]:
    """Only the people in `pings` are notified, whoever else the text mentions."""
    parts = _words(screen)
    if parts["view"] is None:
        del parts["view"]
    # Discord refuses a list that has an id twice.
    users = [discord.Object(person) for person in dict.fromkeys(pings)]
    parts["allowed_mentions"] = discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=users
    )
    return parts | {"files": await _files(screen)}


async def for_edit(screen: Screen, *, redraw: bool = True) -> dict[str, Any]:
    """Without `redraw` the message keeps the picture it has."""
    parts = _words(screen) | {"allowed_mentions": discord.AllowedMentions.none()}
    return parts | {"attachments": await _files(screen)} if redraw or screen.overflow else parts


async def with_text_fallback(screen: Screen, write: Callable[[Screen], Awaitable[T]]) -> T:
    """Where Discord has limited a server's uploads, a board is written in words instead."""
    try:
        return await write(screen)
    except discord.HTTPException as error:
        if error.code != UPLOADS_LIMITED or screen.in_words is None:
            raise
    return await write(replace(screen.in_words(), rows=screen.rows, overflow=""))


def _words(screen: Screen) -> dict[str, Any]:
    embeds = [discord.Embed(description=panel, colour=_PANEL_COLOUR) for panel in screen.panels]
    return {"content": screen.text, "embeds": embeds, "view": _view(screen) if screen.rows else None}


class _Upload(discord.File):
    def __init__(self, data: bytes, name: str, alt: str = "") -> None:
        super().__init__(BytesIO(data), name, description=clip(alt, 1024) or None)

    def close(self) -> None:
        """discord.py leaves the buffer in a reference cycle, so a rush would keep all its pictures."""
        super().close()
        self.fp.close()


async def _files(screen: Screen) -> list[discord.File]:
    files: list[discord.File] = []
    if picture := screen.picture:
        files.append(_Upload(await DRAWING.png_of(picture), "board.png", picture.alt))
    files += [_Upload(await asyncio.to_thread(one.make), one.name, one.alt) for one in screen.attachments]
    if screen.overflow:
        files.append(_Upload(screen.overflow.encode(), "what-happened.txt"))
    return files


def _view(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        if isinstance(row, Select):
            view.add_item(_select(row, screen.table, number))
        else:
            for control in row:
                view.add_item(_button(control, screen.table, number))
    # discord.py keeps a live view in memory for each message. Presses are routed by custom id instead.
    view.stop()
    return view


def _button(control: Button | Link, table: int, row: int) -> discord.ui.Button[discord.ui.View]:
    if isinstance(control, Link):
        return discord.ui.Button(label=control.label, url=control.url, row=row)
    return discord.ui.Button(
        label=clip(control.label, 80),
        custom_id=custom_id.encode(table, control.act),
        style=_STYLES[control.tone],
        emoji=control.emoji or None,
        row=row,
    )


def _select(select: Select, table: int, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=custom_id.encode(table, option.act),
            description=clip(option.note, 100) or None,
            emoji=option.emoji or None,
        )
        for option in select.options
    ]
    placeholder = clip(select.placeholder, 150)
    return discord.ui.Select(
        custom_id=custom_id.for_list(table, row), placeholder=placeholder, options=options, row=row
    )
