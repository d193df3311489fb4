"""Answering one interaction: which message it came from, and how to reply to its person alone."""

from typing import Literal

import discord

from cogs.api import messages
from render.screen import Screen

Surface = Literal["command", "channel", "dm", "private"]


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.in_dm = interaction.guild_id is None
        message = interaction.message
        #: The message whose control was used.
        self.message_id = message.id if message else None
        self.surface: Surface = "command"
        if message:
            self.surface = "private" if message.flags.ephemeral else "dm" if self.in_dm else "channel"

    async def acknowledge(self) -> None:
        """Due within three seconds, so it comes before any other work."""
        await self.interaction.response.defer(ephemeral=True, thinking=self.surface == "command")

    async def answer(self, screen: Screen | str) -> None:
        """In a message of its own that only this person sees."""

        async def follow_up(shown: Screen) -> None:
            await self.interaction.followup.send(**await messages.for_send(shown), ephemeral=True)

        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.surface == "command":
            await self.rewrite(screen)
        else:
            await messages.with_text_fallback(screen, follow_up)

    async def show(self, screen: Screen | str, *, redraw: bool = True) -> None:
        """In place of the message that was pressed, if that was private too."""
        if self.surface in ("dm", "private"):
            await self.rewrite(Screen(screen) if isinstance(screen, str) else screen, redraw=redraw)
        else:
            await self.answer(screen)

    async def show_privately(self, screen: Screen, *, redraw: bool = True) -> None:
        """Never in place of a DM, which has to keep showing the real game."""
        if self.surface == "private":
            await self.rewrite(screen, redraw=redraw)
        else:
            await self.answer(screen)

    async def rewrite(self, screen: Screen, *, redraw: bool = True) -> None:
        """The message that was pressed, or the answer to a command."""
        message = self.interaction.message
        # A message that went without its picture has none to keep.
        redraw |= message is not None and not message.attachments

        async def edit(shown: Screen) -> None:
            await self.interaction.edit_original_response(**await messages.for_edit(shown, redraw=redraw))

        await messages.with_text_fallback(screen, edit)
