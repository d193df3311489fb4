"""Sends reminders and other notices: to the table's channel or to one person, each standing in for the other.

A notice's job ends only after the send, and its nonce stays the same, so it arrives once however often it is
tried.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast, get_args

import discord

from bot.jobs.queue import JobQueue
from bot.tables.errors import Unreadable
from bot.tables.loaded import language_of
from bot.tables.people import People
from bot.types import EVERYONE, Job, NoticeKind, ReminderKind
from cogs.api.errors import trouble_of
from cogs.delivery import open_notices
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.message_writer import MessageWriter
from cogs.delivery.notice_wording import word_notice
from cogs.delivery.reminders import Reminders
from cogs.delivery.table_messages import TableMessages
from render.screen import Screen
from render.screens import notices
from render.text.markup import mention

#: These are addressed to a person from the start, and go to the channel only if DMs fail.
_PERSONAL: tuple[NoticeKind, ...] = (
    "invited",
    "unseated",
    "ended",
    "ended_by_moderator",
    "takeback_declined",
    "ended_by_operator",
    "removed",
    "review_ready",
)
#: The table waits for an answer to these, so if DMs fail the channel gets them, worded as its own.
_AWAITED: tuple[NoticeKind, ...] = (*get_args(ReminderKind), "takeback")


@dataclass
class Notifier:
    writer: MessageWriter
    queue: JobQueue
    dms: DirectMessages
    people: People
    reminders: Reminders

    async def send(self, job: Job) -> None:
        assert job.owner.table is not None
        if job.kind == "reminder" and (profile := await self.people.profile(job.owner.person or 0)):
            await self.reminders.send_together(profile)
        try:
            async with self.writer.writing(job.owner.table) as messages:
                if seats := await self.queue.seats_of(job):
                    await (self._to_person if job.owner.person else self._to_table)(messages, job, seats)
                    await self.queue.end(job)
        except Unreadable as error:
            if job.kind != "ended":
                raise
            profile = await self.people.profile(job.owner.person or 0)
            if profile and self.dms.can_reach(profile):
                screen = notices.ended(error.table, language_of(profile))
                await self.dms.send(profile, screen, nonce=job.nonce, silent=True)
            await self.queue.end(job)

    async def _to_table(self, messages: TableMessages, job: Job, seats: Sequence[int]) -> None:
        table, kind = messages.table, cast(NoticeKind, job.kind)
        notice = word_notice(kind, table, seats, table.say)
        if notice is None:
            return
        pings = await self.people.reachable(notice.readers)
        if not (message := await self._post(messages, job, notice.screen, pings)):
            await self.queue.forward_to_people(job, kind, notice.readers.items())
            return
        where = table.place.channel_id, message
        await open_notices.track(messages.outbox, table, kind, seats, notice.screen, *where)

    async def _to_person(self, messages: TableMessages, job: Job, seats: Sequence[int]) -> None:
        table, kind = messages.table, cast(NoticeKind, job.kind)
        profile = await self.people.profile(job.owner.person or 0)
        if kind == "out_of_reach":
            seats = [s for s in table.waiting if (one := table.profile(s)) and not self.dms.can_reach(one)]
        if profile is None or not (
            notice := word_notice(kind, table, seats, language_of(profile), profile.id, in_dm=True)
        ):
            return
        pings = await self.people.reachable([profile.id])
        if self.dms.can_reach(profile) and (
            message := await self.dms.send(profile, notice.screen, nonce=job.nonce, silent=not pings)
        ):
            dm = profile.dm_channel_id or 0
            await open_notices.track(
                messages.outbox, table, kind, seats, notice.screen, dm, message, profile.id
            )
        elif kind in _PERSONAL and (public := word_notice(kind, table, seats, table.say, profile.id)):
            screen = replace(public.screen, text=f"{mention(profile.id)} {public.screen.text}")
            await self._post(messages, job, screen, pings)
        elif kind in _AWAITED and (public := word_notice(kind, table, seats, table.say)):
            if message := await self._post(messages, job, public.screen, pings):
                where = table.place.channel_id, message
                await open_notices.track(messages.outbox, table, kind, seats, public.screen, *where)
                return
            others = {seat.person_id for seat in table.seats if seat.person_id} - {profile.id}
            await self.queue.forward_to_people(job, "out_of_reach", ((other, EVERYONE) for other in others))

    async def _post(
        self, messages: TableMessages, job: Job, screen: Screen, pings: Sequence[int]
    ) -> int | None:
        """Returns the message's id, or None if the channel takes no posts."""
        if messages.table.post().trouble:
            return None
        try:
            return await messages.send(screen, job.nonce, pings)
        except discord.HTTPException as error:
            if not (trouble := trouble_of(error)):
                raise
            await messages.outbox.save_trouble(messages.table, trouble, retry=True)
            return None
