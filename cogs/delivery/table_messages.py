"""Writes the messages of one loaded table, through the press that is being answered where possible."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.jobs import outbox
from bot.jobs.outbox import Outbox
from bot.tables.loaded import LoadedTable, language_of
from bot.types import EVERYONE
from cogs.api.channels import Channels
from cogs.api.command_links import CommandLinks
from cogs.api.errors import EDIT_REFUSED, REQUEST_ERRORS
from cogs.api.responder import Responder
from render.screen import Attachment, Screen
from render.screens import play
from render.text.markup import address


class TableMessages:
    def __init__(
        self,
        channels: Channels,
        links: CommandLinks,
        posts: Outbox,
        table: LoadedTable,
        press: Responder | None,
    ) -> None:
        self._channels = channels
        self._links = links
        self.outbox = posts
        self.table = table
        self.press = press
        #: The audiences whose posts have changed and are not saved yet.
        self.unsaved: set[int] = set()
        #: Whether the message that was pressed has been dealt with.
        self.covered_press = False
        #: For the last DM of a practice game, which has no board to carry it.
        self.chart: tuple[Attachment, ...] = ()

    async def send(self, screen: Screen, nonce: str, pings: Collection[int] = ()) -> int:
        """To the table's channel."""
        channel, linked = self.table.place.channel_id, self._links.apply(screen)
        return await self._channels.send(channel, linked, nonce=nonce, pings=pings, silent=not pings)

    async def edit(
        self, channel: int, message: int, screen: Screen, *, public: bool, redraw: bool = True
    ) -> None:
        """Through the interaction where there is one, since no channel's rate limit holds that up."""
        screen = self._links.apply(screen) if public else screen
        if self.press and self.is_pressed(message):
            await self.press.rewrite(screen, redraw=redraw)
            self.covered_press = True
        else:
            await self._channels.edit(channel, message, screen, redraw=redraw)

    async def edit_post(self, audience: int, screen: Screen) -> bool:
        """False if it takes a new message."""
        post = self.table.post(audience)
        assert post.channel_id is not None
        assert post.message_id is not None
        try:
            await self.edit(post.channel_id, post.message_id, screen, public=audience == EVERYONE)
        except discord.RateLimited:
            return False
        except discord.HTTPException as error:
            if error.code not in EDIT_REFUSED:
                raise
            return False
        post.written = self.table.version
        self.unsaved.add(audience)
        return True

    async def replace_post(self, audience: int, channel: int, message: int, called: Collection[int]) -> None:
        """Records a new message that pinged those seats, and points the one before it there."""
        table, post = self.table, self.table.post(audience)
        post.older_channel_id, post.older_message_id = post.channel_id, post.message_id
        post.channel_id, post.message_id, post.trouble = channel, message, None
        post.sent = post.written = table.version
        self.mark_pinged(called)
        await self.outbox.save_posts(table, {audience, *called})
        await self.supersede_older(audience)

    async def supersede_older(self, audience: int) -> None:
        """Takes the controls off the message that the post has replaced, if that is still to be done."""
        table, post = self.table, self.table.post(audience)
        if not (post.channel_id and post.older_channel_id and post.older_message_id):
            return
        reader = None if audience == EVERYONE else table.profile(audience)
        url = address(0 if reader else table.place.guild_id, post.channel_id, post.message_id)
        screen = play.superseded(table.info(), url, language_of(reader) if reader else table.say)
        # Controls that are left behind still get an answer, so a refusal is not retried.
        with suppress(*REQUEST_ERRORS):
            await self.edit(post.older_channel_id, post.older_message_id, screen, public=False, redraw=False)
        post.older_channel_id = post.older_message_id = None
        self.unsaved.add(audience)

    def calls_of(self, person: int) -> list[int]:
        """The person's seats that are due a ping. One ping answers for all of them."""
        seats = self.table.seats
        return [seat for seat in outbox.unanswered_calls(self.table) if seats[seat].person_id == person]

    def goes_on_playing(self, seat: int) -> bool:
        """Whether its person holds several seats and has just pressed, so that this one needs no ring."""
        person = self.table.seats[seat].person_id
        return person is not None and self.is_presser(person) and len(self.table.seats_like(seat)) > 1

    def mark_pinged(self, seats: Collection[int]) -> None:
        for seat in seats:
            self.table.post(seat).pinged = self.table.seats[seat].call

    def is_pressed(self, message: int | None) -> bool:
        return self.press is not None and message is not None and self.press.message_id == message

    def is_presser(self, person: int) -> bool:
        return self.press is not None and self.press.interaction.user.id == person
