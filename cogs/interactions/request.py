"""One press or command: who is asking, in which language, and what has been done for them so far."""

from collections.abc import Awaitable, Callable

import discord

from bot.tables.types import Person
from bot.types import DeliveryClaim
from cogs.api.responder import Responder
from render.text.language import language
from rules.contract import Move

Command = Callable[["Request"], Awaitable[None]]


class Request(Responder):
    def __init__(self, interaction: discord.Interaction, command: Command | None = None) -> None:
        super().__init__(interaction)
        self.person = Person(interaction.user.id, interaction.user.display_name, interaction.locale.value)
        self.say = language(interaction.locale.value)
        #: A slash command with its options, so that it can be run again once its table has been chosen.
        self.command = command
        self.chosen_table: int | None = None
        #: Changes made with this claim are this request's to deliver, until it ends.
        self.claim = DeliveryClaim()
        #: The table and the moves that it is about, once they are known, for the report of a fault.
        self.table: int | None = None
        self.moves: tuple[Move, ...] = ()
        #: What was typed into a modal. It is given back if it cannot be saved.
        self.typed = ""

    def moderates(self, channel: int) -> bool:
        """Permissions come with the interaction, so they count only in the channel where it was made."""
        return self.interaction.channel_id == channel and self.interaction.permissions.manage_channels
