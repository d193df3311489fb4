"""Does a review's job, and gets the review to its person."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta

from bot.jobs.queue import JobQueue
from bot.reviews import pages
from bot.reviews.review import Review
from bot.reviews.service import Reviews
from bot.tables.people import People
from bot.tables.service import Tables
from bot.types import EVERYONE, Job, Owner
from cogs.api.errors import REQUEST_ERRORS
from cogs.interactions.request import Request
from render.menu import Spot
from render.records import review as screens
from render.screen import Screen

#: Discord takes answers to a press for this long.
_TOKEN_LASTS = timedelta(minutes=15)
#: An answer notifies nobody, so someone who has waited longer than this is told as well.
_STILL_LOOKING = timedelta(minutes=2)


class Reviewer:
    def __init__(self, reviews: Reviews, tables: Tables, people: People, queue: JobQueue) -> None:
        self._reviews = reviews
        self._tables = tables
        self._people = people
        self._queue = queue
        #: Each person's last press for a review that is not ready, with its time.
        self._waiting: dict[Owner, tuple[Request, datetime]] = {}

    def answer_later(self, request: Request, table: int) -> None:
        now = self._people.now()
        self._waiting = {owner: one for owner, one in self._waiting.items() if now - one[1] < _TOKEN_LASTS}
        self._waiting[Owner(table, request.person.id)] = request, now

    async def run(self, job: Job) -> None:
        review = await self._reviews.work_out(job)
        if review and not await self._answer(job.owner, review):
            await self._queue.forward_to_people(job, "review_ready", [(job.owner.person or 0, EVERYONE)])

    async def show(
        self, request: Request, table: int, review: Review, token: str = "", look: Spot | None = None
    ) -> None:
        """The page that the token names, or with `look` that part of its position in words."""
        loaded, say, summary = await self._tables.get(table).load(), request.say, pages.summary_of(review)
        profile = await self._people.profile(request.person.id)

        def compose() -> Screen:
            if not summary.shown:
                return screens.no_difference(loaded.info(say), summary, say)
            place, text_only = screens.Place.parse(token, summary), profile is not None and profile.text_only
            page = pages.page_of(loaded, review.moments[place.number], say, text_only=text_only)
            return screens.look(page, place, look) if look else screens.decision(page, summary, place)

        await request.show_privately(await asyncio.to_thread(compose))

    async def _answer(self, owner: Owner, review: Review) -> bool:
        """Returns whether the person is likely to have seen it."""
        if waiting := self._waiting.pop(owner, None):
            request, since = waiting
            with suppress(*REQUEST_ERRORS):
                if self._people.now() - since < _TOKEN_LASTS:
                    await self.show(request, owner.table or 0, review)
                    return self._people.now() - since < _STILL_LOOKING
        return False
