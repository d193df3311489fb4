"""One pass over a table: brings its board and each seat's DM up to date."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord

from bot.records.stored import chart
from bot.store.ledger import blank_post
from bot.store.schema import EVERYONE, PersonRow
from bot.tables import outbox
from bot.tables.host import Host
from bot.tables.outbox import Letter, Outbox
from bot.tables.reading import Reading, language_of
from cogs.kit import faults, messages
from cogs.kit.chatter import Chatter
from cogs.kit.failures import EDIT_REFUSED, SEND_FAILURES, closes_dms, trouble_of
from cogs.kit.rate_limits import pause_after
from cogs.kit.request import Request
from render.screen import Attachment, Screen
from render.screens import lobby, notices, play, seats

log = logging.getLogger(__name__)


def board_of(reading: Reading) -> Screen:
    return (
        play.board(reading.scene(None, reading.say))
        if reading.begun
        else lobby.lobby(reading.setting, reading.say)
    )


async def dm_channel(client: discord.Client, person: PersonRow) -> discord.PartialMessageable:
    person.dm_channel_id = person.dm_channel_id or (await client.create_dm(discord.Object(person.id))).id
    return client.get_partial_messageable(person.dm_channel_id)


def _shows(message: discord.Message, screen: Screen, view: discord.ui.View | None) -> bool:
    """A plan changes only the panels, and a move with its undo only the controls."""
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


class Delivery:
    def __init__(
        self, client: discord.Client, host: Host, chatter: Chatter, reading: Reading, request: Request | None
    ) -> None:
        self._client = client
        self._chatter = chatter
        self._host = host
        self._outbox = Outbox(host)
        self._reading = reading
        self._request = request
        self._channel = client.get_partial_messageable(reading.channel_id)
        self._edited: set[int] = set()
        #: Whether the message that was pressed has been dealt with.
        self.covered_request = False
        #: Whether the channel shows the table as it stands.
        self.board_shown = False
        #: How long Discord has asked to be left alone.
        self.pause = timedelta()

    async def run(self, *, repost: bool = False) -> bool:
        """False if it has to be tried again. One audience's failure keeps nothing from the others."""
        reading = self._reading
        failed = False
        for audience in (EVERYONE, *(range(len(reading.seats)) if reading.begun else ())):
            try:
                await (self._board(repost=repost) if audience == EVERYONE else self._seat(audience))
            except SEND_FAILURES as error:
                log.warning("Table %d could not be delivered to audience %d: %r", reading.id, audience, error)
                self.pause = max(self.pause, pause_after(error))
                if audience == EVERYONE and (trouble := trouble_of(error)):
                    await self._outbox.note_trouble(reading, trouble)
                # A deleted channel never comes back, so only a move of the table is worth another try.
                failed |= audience != EVERYONE or outbox.trouble(reading) != "gone"
        await (self._outbox.note_posts if failed else self._outbox.delivered)(reading, self._edited)
        return not failed

    def asks(self, person: int) -> bool:
        """Whether that person has a choice to make that only a private screen shows."""
        seat = self._reading.seat_of(person)
        return seat is not None and bool(Letter.to(self._reading, seat).decision)

    async def _board(self, *, repost: bool) -> None:
        reading = self._reading
        if outbox.trouble(reading) == "gone" and not repost:
            return
        owed = "new" if repost else outbox.board_owed(reading)
        if owed != "nothing":
            screen = board_of(reading)
            if reading.status == "finished":
                screen = replace(screen, attachments=await self._chart())
            if owed == "new" or await self._buried() or not await self._edit(EVERYONE, screen):
                await self._send(EVERYONE, self._channel, screen, outbox.unanswered_calls(reading))
        self.board_shown = True

    async def _chart(self) -> tuple[Attachment, ...]:
        reading = self._reading
        names = [occupant.name for occupant in reading.setting.occupants]
        try:
            if found := await chart(self._host.database, reading.id, reading.say, names):
                drawn = await asyncio.to_thread(found.make)
                return (replace(found, make=lambda: drawn),)
        except Exception as error:  # noqa: BLE001 - the result must go out without it
            await faults.record(self._host, error, reading.id)
        return ()

    async def _seat(self, seat: int) -> None:
        reading = self._reading
        person = reading.person(seat)
        if reading.post(seat).taken != reading.seats[seat].taken:
            await self._change_hands(seat)
        if person is None:
            return
        # A press in a DM shows that they are open.
        pressed_in_dm = self._asked_by(person) and self._request is not None and self._request.in_dm
        if (pressed_in_dm and person.wants_dms) or self._outbox.dms_open(person):
            try:
                await self._letter(seat, person)
            except discord.HTTPException as error:
                if not closes_dms(error):
                    raise
                await self._outbox.note_dms(person, closed=True)
        if reading.status != "playing" or not self.board_shown:
            return
        post = reading.post(seat)
        if person.dms_closed_at and person.wants_dms and not post.told_dms_closed:
            await self._notice(seat, notices.dms_closed(reading.setting, seat, reading.say), "closed")
            post.told_dms_closed = True
            await self._outbox.note_posts(reading, [seat])
        if seat in outbox.unanswered_calls(reading):
            await self._notice(
                seat, notices.prod(reading.setting, "call", [seat], reading.say), "call", person
            )
            post.pinged = reading.seats[seat].call
            await self._outbox.note_posts(reading, [seat])

    async def _change_hands(self, seat: int) -> None:
        """The last occupant's DM loses its cards and controls, and the next one starts with no messages."""
        reading, post = self._reading, self._reading.post(seat)
        if post.channel_id and post.message_id:
            say = await self._outbox.language_in(post.channel_id) or reading.say
            screen = seats.unseated(reading.setting_in(say), seat, say)
            # Its controls are dead whatever it shows, so this is not worth a retry.
            with suppress(*SEND_FAILURES):
                await self._write(post.channel_id, post.message_id, **await messages.for_edit(screen))
        fresh = blank_post(reading.id, seat)
        fresh.taken = reading.seats[seat].taken
        # The board that has just gone may have pinged the newcomer.
        fresh.pinged = post.pinged
        reading.replace_post(fresh)
        await self._outbox.note_posts(reading, [seat])

    async def _letter(self, seat: int, person: PersonRow) -> None:
        reading, post = self._reading, self._reading.post(seat)
        owed = outbox.letter_owed(reading, seat, in_use=self._pressed(post.message_id))
        if owed == "nothing":
            return
        screen = play.letter(reading.scene(seat, language_of(person)))
        letter = Letter.to(reading, seat)
        if owed == "edit" and await self._edit(seat, screen):
            letter.note_on(post)
            return
        known = person.dm_channel_id
        channel = await dm_channel(self._client, person)
        # The board has usually pinged the seat already, and then the DM comes silently.
        called = [seat] if seat in outbox.unanswered_calls(reading) else []
        # Nothing else tells a player who is away that they can choose ahead of their turn.
        invited = not letter.waited and letter.is_new_decision(post) and not self._asked_by(person)
        notify = invited and outbox.may_ping(reading, seat)
        await self._send(seat, channel, screen, called, letter, notify=notify)
        if person.dms_closed_at or not known:
            await self._outbox.note_dms(person, closed=False)

    async def _send(
        self,
        audience: int,
        channel: discord.PartialMessageable,
        screen: Screen,
        called: list[int],
        letter: Letter | None = None,
        *,
        notify: bool = False,
    ) -> None:
        """Send first and retire the old message second: only a send reopens an archived thread."""
        reading, post = self._reading, self._reading.post(audience)
        people = [person for seat in called if (person := reading.seats[seat].person_id)]
        parts = await messages.for_send(screen, people)
        message = await channel.send(
            **parts, nonce=outbox.nonce(reading, audience), silent=not (called or notify)
        )
        if not _shows(message, screen, parts.get("view")):
            # Discord knew the nonce, and answered with a message sent before the table last changed.
            await self._write(channel.id, message.id, **await messages.for_edit(screen))
        old = post.channel_id, post.message_id
        post.channel_id, post.message_id = channel.id, message.id
        post.sent = post.written = reading.version
        post.trouble = None
        if letter:
            letter.note_on(post)
        for seat in called:
            reading.post(seat).pinged = reading.seats[seat].call
        await self._outbox.note_posts(reading, {audience, *called})
        if old[0] and old[1]:
            # Controls left behind still get an answer, so this is not worth a retry.
            with suppress(*SEND_FAILURES):
                await self._write(old[0], old[1], view=None, allowed_mentions=discord.AllowedMentions.none())

    async def _edit(self, audience: int, screen: Screen) -> bool:
        post = self._reading.post(audience)
        assert post.channel_id is not None
        assert post.message_id is not None
        try:
            await self._write(post.channel_id, post.message_id, **await messages.for_edit(screen))
        except discord.RateLimited:
            return False
        except discord.HTTPException as error:
            if error.code not in EDIT_REFUSED:
                raise
            return False
        post.written = self._reading.version
        self._edited.add(audience)
        return True

    async def _write(self, channel: int, message: int, **parts: Any) -> None:
        """Through the interaction where there is one, which no channel's rate limit holds up."""
        if self._request and self._pressed(message):
            await self._request.interaction.edit_original_response(**parts)
            self.covered_request = True
        else:
            await self._client.get_partial_messageable(channel).get_partial_message(message).edit(**parts)

    async def _notice(self, seat: int, screen: Screen, purpose: str, ping: PersonRow | None = None) -> None:
        parts = await messages.for_send(screen, [ping.id] if ping else [])
        await self._channel.send(**parts, nonce=outbox.nonce(self._reading, seat, purpose), silent=not ping)

    def _asked_by(self, person: PersonRow) -> bool:
        return self._request is not None and self._request.person.id == person.id

    def _pressed(self, message: int | None) -> bool:
        return self._request is not None and message is not None and self._request.message_id == message

    async def _buried(self) -> bool:
        board = self._reading.post().message_id
        channel = self._request.interaction.channel if self._request else None
        if channel is None or channel.id != self._channel.id or board is None:
            return False
        # The gateway keeps this id fresh, so a quiet channel costs no request.
        if (getattr(channel, "last_message_id", None) or 0) <= board:
            return False
        return await self._chatter.has_buried(self._channel, board)
