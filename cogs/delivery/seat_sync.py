"""Brings one seat's DM up to date, and pings its player in the channel if nothing else has."""

from contextlib import suppress

import discord

from bot.jobs import outbox
from bot.jobs.outbox import DmSubject
from bot.tables.loaded import language_of
from bot.tables.people import People
from bot.types import Post, Profile
from cogs.api.errors import DMS_CLOSED, REQUEST_ERRORS, trouble_of
from cogs.delivery import open_notices
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.table_messages import TableMessages
from render.screen import Screen
from render.screens import notices, play, seats


class SeatSync:
    def __init__(self, dms: DirectMessages, people: People) -> None:
        self._dms = dms
        self._people = people

    async def run(self, messages: TableMessages, seat: int, *, board_shown: bool) -> None:
        table = messages.table
        if table.post(seat).taken != table.seats[seat].taken:
            await self._change_hands(messages, seat)
        profile = table.profile(seat)
        if profile is None:
            return
        # A press in a DM shows that they are open, and a table in a DM has no other place.
        in_dm = messages.is_presser(profile.id) and messages.press is not None and messages.press.in_dm
        if (in_dm and profile.wants_dms) or table.place.kind == "dm" or self._dms.can_reach(profile):
            await self._update_dm(messages, seat, profile)
        if table.status == "playing" and board_shown:
            await self._explain_missing_dms(messages, seat, profile)
            if seat in (called := messages.calls_of(profile.id)):
                screen = notices.reminder(table.info(), "call", [seat], table.say)
                await messages.send(screen, outbox.nonce(table, seat, "call"), [profile.id])
                messages.mark_pinged(called)
                await messages.outbox.save_posts(table, called)

    async def _update_dm(self, messages: TableMessages, seat: int, profile: Profile) -> None:
        table, post = messages.table, messages.table.post(seat)
        in_use, pressed = messages.is_pressed(post.message_id), messages.press is not None
        owed = outbox.dm_owed(table, seat, in_use=in_use, pressed=pressed)
        if owed == "nothing":
            return
        screen, subject = play.dm(table.scene(seat, language_of(profile))), DmSubject.of(table, seat)
        if owed == "edit" and await _edit(messages, seat, screen):
            subject.write_on(post)
            return
        # The board has usually pinged the seat already, and then the DM comes silently.
        called = messages.calls_of(profile.id) if seat in outbox.unanswered_calls(table) else []
        # Nothing else tells a player who is not waited for that they can choose ahead of their turn.
        early = not subject.waited and subject.is_new_decision(post) and not messages.is_presser(profile.id)
        silent = not (called or (early and outbox.may_ping(table, seat)))
        if message := await self._dms.send(profile, screen, nonce=outbox.nonce(table, seat), silent=silent):
            assert profile.dm_channel_id is not None
            subject.write_on(post)
            await messages.replace_post(seat, profile.dm_channel_id, message, called)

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
                    await open_notices.track(messages, "unseated", seat, screen, *where)
        # The board that has just gone may have pinged the newcomer, so `pinged` is kept.
        table.replace_post(Post(table.id, seat, taken=table.seats[seat].taken, pinged=post.pinged))
        await messages.outbox.save_posts(table, [seat])


async def _edit(messages: TableMessages, seat: int, screen: Screen) -> bool:
    """False if it takes a new message, whose send then finds out whether the DMs are closed."""
    try:
        return await messages.edit_post(seat, screen)
    except discord.HTTPException as error:
        if error.code in DMS_CLOSED or trouble_of(error):
            return False
        raise
