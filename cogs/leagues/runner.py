"""A league's job. Each run opens at most one table, so that it is short and presses go on between runs."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

import discord

from bot.jobs.queue import JobQueue
from bot.leagues.opening import Opening, PendingMatch
from bot.leagues.rounds import Rounds
from bot.tables.errors import Occupied
from bot.types import Job, Now
from cogs.api import errors
from cogs.api.rate_limits import pause_after
from cogs.api.threads import Threads
from cogs.leagues.announcer import LeagueAnnouncer

log = logging.getLogger(__name__)

#: A table takes up to 25 requests to open, and Discord allows the whole bot 50 a second.
BETWEEN_TABLES = timedelta(seconds=2)
#: A table that ends wakes its league. This finds what cannot: a damaged table, or one closed unread.
CHECK_EVERY = timedelta(hours=6)
RETRY_BARRED_AFTER = timedelta(hours=1)
RETRY_ANNOUNCEMENT_AFTER = timedelta(minutes=5)


@dataclass
class LeagueRunner:
    rounds: Rounds
    opening: Opening
    announcer: LeagueAnnouncer
    threads: Threads
    queue: JobQueue
    now: Now
    #: Waking a league makes a new job, which can be claimed while the last one is still running.
    _locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    #: By league, when its tables were last checked for damage.
    _checked: dict[int, datetime] = field(default_factory=dict)

    async def run(self, job: Job) -> None:
        league = job.owner.league or 0
        async with self._locks.setdefault(league, asyncio.Lock()):
            if due := await self._step(league):
                await self.queue.repeat(job, due)
            else:
                self._checked.pop(league, None)

    async def _step(self, league: int) -> datetime | None:
        """Returns when the next is due, or None after the last."""
        now = self.now()
        if not await self.rounds.is_playable(league):
            return now + CHECK_EVERY
        if check := league not in self._checked or now - self._checked[league] >= CHECK_EVERY:
            self._checked[league] = now
        goes_on = await self.rounds.advance(league, check_tables=check)
        due = [self._checked[league] + CHECK_EVERY] if goes_on else []
        try:
            await self.announcer.update(league)
        except errors.REQUEST_ERRORS as error:
            if errors.is_malformed(error):
                log.exception("Discord refused a league's announcement as malformed")
            else:
                log.warning("A league's announcement could not be posted: %r", error)
                due.append(now + max(RETRY_ANNOUNCEMENT_AFTER, pause_after(error)))
        pending = await self.opening.claim_next(league) if goes_on else None
        if pending:
            due.append(pending if isinstance(pending, datetime) else await self._open(pending))
        return min(due, default=None)

    async def _open(self, match: PendingMatch) -> datetime:
        """Returns when to go on. A failure that may pass is raised, so that the job backs off."""
        try:
            thread = match.thread or (await self._make_thread(match) if match.people else None)
            if thread and match.league.duplicate:
                await self.threads.admit_only(thread, match.people)
            await self.opening.open_table(match)
        except Occupied:
            await self.opening.save_thread(match, None)
        except (discord.HTTPException, discord.RateLimited) as error:
            if pause := pause_after(error):
                await self.opening.put_off(match, self.now() + pause, barred=False)
                return self.now() + pause
            if not (isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)):
                raise
            if not match.thread:
                return await self._barred(match, error)
            # The thread was deleted or shut while the bot was stopped.
            await self.opening.save_thread(match, None)
        return self.now() + BETWEEN_TABLES

    async def _make_thread(self, match: PendingMatch) -> int:
        channel, private = await self.threads.parent(match.league.channel_id), match.league.duplicate
        named = await self.threads.named(channel, match.name, private=private) if match.asked else []
        left_over = await self.opening.unused(named)
        thread = (
            left_over[-1] if left_over else await self.threads.create(channel, match.name, private=private)
        )
        await self.opening.save_thread(match, thread)
        return thread

    async def _barred(self, match: PendingMatch, error: discord.HTTPException) -> datetime:
        """A change of permissions in the server brings the retry forward."""
        log.warning("League %d cannot open a thread: %r", match.league.id, error)
        if await self.opening.put_off(match, self.now(), barred=True):
            await self.announcer.tell_barred(match.league, f"{match.round} {match.number} {self.now()}")
        return self.now() + RETRY_BARRED_AFTER
