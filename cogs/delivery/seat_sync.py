"""Brings a player's DM up to date and pings them: by that DM, or else in the channel.

A person with several seats has one DM, which shows the seat that is due.
"""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.jobs import outbox
from bot.jobs.outbox import DmSubject
from bot.tables.loaded import language_of
from bot.tables.people import People
from bot.tables.service import Tables
from bot.types import Post, Profile
from cogs.api.errors import DMS_CLOSED, REQUEST_ERRORS, trouble_of
from cogs.delivery import open_notices
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.table_messages import TableMessages
from render.screen import Screen
from render.screens import notices, play, reminders, seats


class SeatSync:
    def __init__(self, dms: DirectMessages, people: People, tables: Tables) -> None:
        self._dms = dms
        self._people = people
        self._tables = tables

    async def run(self, messages: TableMessages, seat: int, *, board_shown: bool) -> None:
        table = messages.table
        if table.post(seat).taken != table.seats[seat].taken:
            await self._change_hands(messages, seat)
        profile = table.profile(seat)
        # Their last seat comes after any of the others that has changed hands.
        if profile is None or seat != table.seats_like(seat)[-1]:
            return
        seat = table.require_seat(profile.id)
        # A press in a DM shows that they are open, and a table in a DM has no other place.
        in_dm = messages.is_presser(profile.id) and messages.press is not None and messages.press.in_dm
        can_post = table.status == "playing" and board_shown
        try:
            if (in_dm and profile.wants_dms) or table.place.kind == "dm" or self._dms.can_reach(profile):
                await self._update_dm(messages, seat, profile, can_post=can_post)
        except REQUEST_ERRORS:
            if can_post:
                await self._ping_in_channel(messages, seat, profile)
            raise
        if can_post:
            await self._explain_missing_dms(messages, seat, profile)
            await self._ping_in_channel(messages, seat, profile)

    async def repost(self, messages: TableMessages, seat: int) -> bool:
        """Moves the seat's DM to the bottom of the conversation. False if it could not be sent."""
        profile = messages.table.profile(seat)
        called = messages.calls_of(profile.id) if profile else []
        return profile is not None and await self._send_dm(messages, seat, profile, called, silent=True)

    async def _update_dm(
        self, messages: TableMessages, seat: int, profile: Profile, *, can_post: bool
    ) -> None:
        table, post = messages.table, outbox.dm_post(messages.table, seat)
        own_press = messages.is_presser(profile.id)
        owed = outbox.dm_owed(
            table,
            seat,
            in_use=messages.is_pressed(post.message_id),
            pressed=messages.press is not None,
            by_owner=own_press,
        )
        called = messages.calls_of(profile.id) if table.status == "playing" else []
        if table.place.kind == "dm" and owed != "new":
            # A question within the turn is asked in the turn's own message.
            messages.mark_pinged(called)
            messages.unsaved.update(called)
            called = []
        # A ping that was held for quiet hours finds its DM sent already, and takes a new one.
        if called and not (profile.pings_in_channel and can_post):
            silent = messages.goes_on_playing(seat) or not outbox.may_ping(table, seat)
            await self._send_dm(messages, seat, profile, called, silent=silent)
        elif owed == "edit" and await _edit(messages, post, await self._screen(messages, seat, profile)):
            DmSubject.of(table, seat).write_on(post)
        elif owed != "nothing":
            # Nothing else tells a player who is not waited for that they can choose ahead of their turn.
            subject = DmSubject.of(table, seat)
            early = not subject.waited and subject.is_new_decision(post) and not own_press
            await self._send_dm(
                messages, seat, profile, [], silent=not (early and outbox.may_ping(table, seat))
            )

    async def _send_dm(
        self, messages: TableMessages, seat: int, profile: Profile, called: list[int], *, silent: bool
    ) -> bool:
        table, screen = messages.table, await self._screen(messages, seat, profile)
        post = outbox.dm_post(table, seat)
        message = await self._dms.send(
            profile, screen, nonce=outbox.nonce(table, post.audience), silent=silent
        )
        if message:
            assert profile.dm_channel_id is not None
            DmSubject.of(table, seat).write_on(post)
            await messages.replace_post(post.audience, profile.dm_channel_id, message, called)
        return message is not None

    async def _screen(self, messages: TableMessages, seat: int, profile: Profile) -> Screen:
        table = messages.table
        scene = table.scene(seat, language_of(profile))
        if messages.is_presser(profile.id) and seat not in table.waiting:
            elsewhere = await self._tables.longest_waiting_for(profile.id, but=table.id)
            scene = replace(scene, waited_elsewhere=elsewhere is not None)
        if table.place.kind == "dm" and table.status == "finished":
            screen = play.dm(replace(scene, latest=scene.recap))
            return screen if profile.text_only else replace(screen, attachments=messages.chart)
        return play.dm(scene)

    async def _ping_in_channel(self, messages: TableMessages, seat: int, profile: Profile) -> None:
        """If nothing else has pinged them."""
        table = messages.table
        if called := messages.calls_of(profile.id):
            seat = called[0]
            screen = reminders.reminder(table.info(), "call", [seat], table.say)
            message = await messages.send(screen, outbox.nonce(table, seat, "call"), [profile.id])
            messages.mark_pinged(called)
            await messages.outbox.save_posts(table, called)
            await open_notices.track(
                messages.outbox, table, "call", [seat], screen, table.place.channel_id, message
            )

    async def _explain_missing_dms(self, messages: TableMessages, seat: int, profile: Profile) -> None:
        """Once for each person at a table."""
        table = messages.table
        posts = [table.post(own.number) for own in table.seats if own.person_id == profile.id]
        missing = profile.dms_closed_at or self._dms.is_quarantined(profile)
        if missing and profile.wants_dms and not any(post.told_dms_closed for post in posts):
            screen = notices.no_dms(table.info(), seat, table.say, closed=bool(profile.dms_closed_at))
            await messages.send(screen, outbox.nonce(table, seat, "closed"))
            table.post(seat).told_dms_closed = True
            await messages.outbox.save_posts(table, [seat])

    async def _change_hands(self, messages: TableMessages, seat: int) -> None:
        """The last occupant's DM loses its cards and controls, and the next one starts with no messages."""
        table, post = messages.table, messages.table.post(seat)
        if post.channel_id and post.message_id:
            reader = await self._people.with_dm(post.channel_id)
            say = language_of(reader) if reader else table.say
            screen = seats.unseated(table.info(say), seat, reader.id if reader else None, say)
            # Its controls are dead whatever it shows, so this is not retried.
            with suppress(*REQUEST_ERRORS):
                await messages.edit(post.channel_id, post.message_id, screen, public=False)
                if reader:
                    where = post.channel_id, post.message_id, reader.id
                    await open_notices.track(messages.outbox, table, "unseated", [seat], screen, *where)
        # The board that has just gone may have pinged the newcomer, so `pinged` is kept.
        table.replace_post(Post(table.id, seat, taken=table.seats[seat].taken, pinged=post.pinged))
        await messages.outbox.save_posts(table, [seat])


async def _edit(messages: TableMessages, post: Post, screen: Screen) -> bool:
    """False if it takes a new message, whose send then finds out whether the DMs are closed."""
    try:
        return await messages.edit_post(post.audience, screen)
    except discord.HTTPException as error:
        if error.code in DMS_CLOSED or trouble_of(error):
            return False
        raise
