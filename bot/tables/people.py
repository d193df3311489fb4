"""A person's own settings, and the name that they go by in each server."""

import logging
from collections.abc import Collection
from contextlib import suppress

from bot.errors import Unavailable
from bot.store.repository import Repository
from bot.store.transactions import Transactions
from bot.tables import pace
from bot.tables.quiet_hours import reachable_from
from bot.tables.service import Tables
from bot.tables.types import Person
from bot.types import OPEN, Profile
from render.text.markup import one_line

log = logging.getLogger(__name__)


class People:
    def __init__(self, transactions: Transactions, tables: Tables) -> None:
        self._transactions = transactions
        self._tables = tables
        self.now = transactions.now

    async def profile(self, person: int) -> Profile | None:
        async with self._transactions.read() as repository:
            row = await repository.people.get(person)
            return row.to(Profile) if row else None

    async def with_dm(self, channel: int) -> Profile | None:
        async with self._transactions.read() as repository:
            row = await repository.people.with_dm(channel)
            return row.to(Profile) if row else None

    async def recognise(self, person: Person, guild: int | None) -> str | None:
        """Returns the language that they chose, if any, and saves their name in that server if it is new."""
        async with self._transactions.read() as repository:
            chosen, name = await repository.people.language_and_name(person.id, guild or 0)
        if guild and name not in (None, one_line(person.name)):
            # The name is saved at their next press, so a failure must not stop this one.
            with suppress(Unavailable):
                async with self._transactions.write() as repository:
                    await repository.people.set_name(person.id, guild, one_line(person.name))
        return chosen

    async def reachable(self, people: Collection[int]) -> list[int]:
        """Those of them who may be pinged now."""
        now = self.now()
        async with self._transactions.read() as repository:
            return [one for one in people if reachable_from(await repository.people.get(one), now) <= now]

    async def save_dm_status(self, profile: Profile) -> None:
        async with self._transactions.write() as repository:
            if row := await repository.people.get(profile.id):
                row.dm_channel_id, row.dms_closed_at = profile.dm_channel_id, profile.dms_closed_at

    async def change_settings(self, person: Person, **settings: object) -> None:
        """The settings are fields of a `Profile`."""

        async def save(repository: Repository) -> None:
            row = await repository.people.get_or_add(person.id, person.locale)
            for name, value in {"locale": person.locale, **settings}.items():
                setattr(row, name, value)

        await self._transactions.retrying(save)
        for table in await self._tables.ids_of(person.id, OPEN):
            try:
                await self._tables.get(table).change_as_bot(
                    pace.follow_settings, person, shown="away_until" in settings
                )
            except Unavailable:
                raise
            except Exception as error:  # noqa: BLE001 - a damaged table must not cost anybody a setting
                log.warning("Table %d could not follow a change of settings: %r", table, error)
