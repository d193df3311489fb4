"""Jobs that are about no table."""

import pytest

from bot.jobs.queue import JobQueue
from bot.types import Owner
from cogs.delivery.job_runner import JobRunner
from tests.cogs.turns import HOUR


@pytest.mark.parametrize("kind", ["digest", "round"])
async def test_a_job_of_a_person_or_a_league_is_run_when_due_and_again_if_it_fails(room, kind):
    await (ana := room.person()).slash("settings dms", send=True)
    owner, runs = Owner(person=ana.id) if kind == "digest" else Owner(league=3), []

    async def handle(job):
        runs.append((job.owner, (room.env.now() - room.opened_at).total_seconds()))
        if len(runs) == 1:
            raise TimeoutError

    room.env.bot.services[JobRunner].handlers[kind] = handle
    await room.unpressed(room.env.bot.services[JobQueue].add(owner, kind, room.opened_at + HOUR))
    await room.wait(2 * HOUR)
    assert runs == [(owner, pytest.approx(3600)), (owner, pytest.approx(3615))]
    assert room.query("SELECT * FROM jobs") == []
