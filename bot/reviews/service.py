"""Asking for a review, and working it out with each piece saved, so that a restart loses none."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any

from bot.ai import PLAYERS
from bot.records.service import Records, StoredGame
from bot.reviews.analysis import Analysis
from bot.reviews.decisions import decisions_of
from bot.reviews.review import Review
from bot.store.jobs import new_job
from bot.store.repository import Repository
from bot.store.reviews import review_row
from bot.store.schema import ReviewRow
from bot.store.transactions import Transactions
from bot.tables.change import CLAIM
from bot.tables.computers import Computers
from bot.tables.errors import Refusal
from bot.tables.reports import Reports
from bot.types import UNFINISHED, DeliveryClaim, Job, Owner
from render.text.language import N_

#: Several times a long game's. Of more, only the last are looked at, which bounds a review's cost.
_MOST_DECISIONS = 600


class Reviews:
    def __init__(
        self, transactions: Transactions, records: Records, computers: Computers, reports: Reports
    ) -> None:
        self._transactions = transactions
        self._records = records
        self._computers = computers
        self._reports = reports
        #: One review at a time, so that one history is in memory and one piece waits for a worker.
        self._working = asyncio.Lock()

    async def ask(self, stored: StoredGame, person: int, claim: DeliveryClaim) -> Review | None:
        """The person's own review. If it is not ready, its job is now saved and this gives None."""
        table, history = stored.table, stored.history
        async with self._transactions.read() as repository:
            outline = await repository.outline(table)
            review = await _load(repository, stored, person)
        if history.key not in PLAYERS:
            raise Refusal(N_("This game has no computer player, so I have no review to give."))
        # A shelved game can be resumed, and its review would then be a hint.
        if outline is None or outline.status in UNFINISHED:
            raise Refusal(N_("A review comes only once the game is over."))
        if not any(step.person == person for step in history.steps):
            raise Refusal(N_("A review is of your own moves, and you made none in this game."))
        if review.done:
            return review
        owner, now = Owner(table, person), self._transactions.now()
        async with self._transactions.write(claim) as repository:
            if await repository.people.hold(person) and not await repository.jobs.get(owner, "review"):
                await repository.jobs.put(new_job(owner, "review", now, now))
        return None

    async def work_out(self, job: Job) -> Review | None:
        """None if the job has gone meanwhile, as when its person is forgotten. Raises DamagedGame."""
        table, person = job.owner.table or 0, job.owner.person or 0

        async def run(work: Callable[[], Any]) -> Any:
            try:
                return await self._computers.in_spare_time(work)
            except BrokenExecutor:
                raise
            except Exception as error:  # noqa: BLE001 - the other decisions can still be judged
                await self._reports.record_fault(error, table)
                return None

        async with self._working:
            if (stored := await self._records.stored(table)) is None:
                return None
            async with self._transactions.read() as repository:
                review = await _load(repository, stored, person)
            key = stored.history.key
            decisions, lost = await asyncio.to_thread(decisions_of, stored.history, person)
            if len(review.screened) > len(decisions):
                # An update has changed which moves count since it was begun.
                review = Review(review.revision)
            review.lost = lost + len(decisions[:-_MOST_DECISIONS])
            analysis = Analysis(key, decisions[-_MOST_DECISIONS:], self._computers.budget(key, "strong"), run)
            while await self._save(job, review):
                if review.done:
                    return review
                await analysis.advance(review)
        return None

    async def _save(self, job: Job, review: Review) -> bool:
        """It renews the job's claim too, so that no other process takes the work up."""
        table, person = job.owner.table or 0, job.owner.person or 0
        async with self._transactions.write() as repository:
            rows = await repository.jobs.rows_of(job) if await repository.people.hold(person) else ()
            for row in rows:
                row.claimed_until = self._transactions.now() + CLAIM
                await repository.upsert(ReviewRow(table_id=table, person_id=person, data=review.dump()))
            return bool(rows)


async def _load(repository: Repository, stored: StoredGame, person: int) -> Review:
    row = await review_row(repository, stored.table, person)
    return Review.load(row.data if row else b"", stored.history.game.revision)
