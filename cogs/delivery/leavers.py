"""The daily check that the players whom a game is waiting for are still in its server."""

from dataclasses import dataclass

from bot.tables import leaving
from bot.tables.service import Tables
from bot.types import Job
from cogs.api.members import Members


@dataclass
class Leavers:
    tables: Tables
    members: Members

    async def check(self, job: Job) -> None:
        table = self.tables.get(job.owner.table or 0)
        loaded = await table.load_position()
        people = leaving.worth_asking_about(loaded)
        gone = {person for person in people if await self.members.has_left(loaded.place.guild_id, person)}
        await table.change_as_bot(leaving.note_leavers, gone)
