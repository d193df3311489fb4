"""Sends a person one DM for the reminders of all their tables that fall due together."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from weakref import WeakValueDictionary

from bot.jobs import timers
from bot.jobs.queue import JobQueue
from bot.tables.errors import Refusal
from bot.tables.loaded import language_of
from bot.tables.quiet_hours import reachable_from
from bot.tables.service import Tables
from bot.types import Profile
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.notice_wording import word_notice
from render.screens import reminders

#: A reminder that is due this soon goes with one that is due now.
TOGETHER = timedelta(hours=1)


@dataclass
class Reminders:
    tables: Tables
    queue: JobQueue
    dms: DirectMessages
    _sending: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def send_together(self, profile: Profile) -> None:
        """Ends the jobs that it has sent. A lone one, or all if the DM fails, are left to go singly."""
        if not self.dms.can_reach(profile):
            return
        async with self._sending.setdefault(profile.id, asyncio.Lock()):
            await self._bring_forward(profile.id)
            jobs, say = await self.queue.of_person(profile.id, "reminder"), language_of(profile)
            if len(jobs) < 2:
                return
            tables, _ = await self.tables.of_person(profile.id)
            seats = {table.id: [job.seat for job in jobs if job.owner.table == table.id] for table in tables}
            tables = [
                table for table in tables if word_notice("reminder", table, seats[table.id], say, profile.id)
            ]
            if len(tables) < 2:
                return
            screen, now = reminders.several([table.info(say) for table in tables], say), tables[0].now
            nonce = " ".join(job.nonce for job in jobs)
            if await self.dms.send(profile, screen, nonce=nonce, silent=reachable_from(profile, now) > now):
                await self.queue.end(*jobs)

    async def _bring_forward(self, person: int) -> None:
        for table in await self.tables.to_remind(person, TOGETHER):
            # A table that cannot be read must not hold up the others' reminders.
            with suppress(Refusal):
                await self.tables.get(table).change_as_bot(timers.remind_early, person, TOGETHER)
