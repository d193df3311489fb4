"""One interaction: who is asking, on which message, and how to answer them privately."""

from contextlib import suppress
from typing import Literal

import discord

from bot.tables.guests import Person
from bot.tables.reading import Reading
from cogs.kit import messages
from cogs.kit.failures import SEND_FAILURES
from render.language import language
from render.screen import Screen
from rules.contract import Move

Surface = Literal["command", "channel", "dm", "private"]


class Request:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.person = Person(interaction.user.id, interaction.user.display_name, interaction.locale.value)
        self.say = language(interaction.locale.value)
        self.in_dm = interaction.guild_id is None
        #: The table and the moves that it is about, once they are known, for the report of a fault.
        self.table: int | None = None
        self.moves: tuple[Move, ...] = ()
        #: Whether the change that it asked for has been saved.
        self.saved = False
        message = interaction.message
        #: The message whose control was used.
        self.message_id = message.id if message else None
        self.surface: Surface = (
            "command"
            if message is None
            else "private"
            if message.flags.ephemeral
            else "dm"
            if self.in_dm
            else "channel"
        )

    def moderates(self, reading: Reading) -> bool:
        """Permissions come with the interaction, so they count only in the table's own channel."""
        return (
            self.interaction.channel_id == reading.channel_id and self.interaction.permissions.manage_channels
        )

    async def acknowledge(self) -> None:
        """Due within three seconds, so it comes before any other work."""
        await self.interaction.response.defer(ephemeral=True, thinking=self.surface == "command")

    async def answer(self, screen: Screen | str) -> None:
        """In a message of its own that only this person sees."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.surface == "command":
            await self.rewrite(screen)
        else:
            await self.interaction.followup.send(**await messages.for_send(screen), ephemeral=True)

    async def show(self, screen: Screen | str, *, redraw: bool = True) -> None:
        """In place of the message that was pressed, if that was private too."""
        if self.surface in ("dm", "private"):
            await self.rewrite(Screen(screen) if isinstance(screen, str) else screen, redraw=redraw)
        else:
            await self.answer(screen)

    async def retire(self) -> None:
        """Takes the controls off the message that was pressed, whose question has been settled."""
        with suppress(*SEND_FAILURES):
            await self.interaction.edit_original_response(
                view=None, allowed_mentions=discord.AllowedMentions.none()
            )

    async def rewrite(self, screen: Screen, *, redraw: bool = True) -> None:
        await self.interaction.edit_original_response(**await messages.for_edit(screen, redraw=redraw))
