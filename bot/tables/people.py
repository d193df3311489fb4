"""A person's own settings."""

from collections.abc import Collection

from bot.store.ledger import Ledger
from bot.store.schema import OPEN, PersonRow
from bot.tables import pace
from bot.tables.change import meet
from bot.tables.guests import Person
from bot.tables.host import Host
from bot.tables.hours import reachable_from


async def find(host: Host, person: int) -> PersonRow | None:
    async with host.database.read() as ledger:
        return await ledger.person(person)


async def chosen_language(host: Host, person: int) -> str | None:
    async with host.database.read() as ledger:
        return await ledger.language(person)


async def reachable(host: Host, people: Collection[int]) -> list[int]:
    """Those of them who may be pinged now."""
    now = host.clock()
    async with host.database.read() as ledger:
        return [person for person in people if reachable_from(await ledger.person(person), now) <= now]


async def change_settings(host: Host, person: Person, **settings: object) -> list[int]:
    """The settings are columns of a person. Returns their open tables, which are due a delivery."""

    async def make(ledger: Ledger) -> list[int]:
        row = await meet(ledger, person)
        for name, value in settings.items():
            setattr(row, name, value)
        return [table.id for table in await ledger.tables_of(person.id) if table.status in OPEN]

    tables = await host.save(make)
    for table in tables:
        await host.table(table).tend(pace.follow_settings, person, shown="away_until" in settings)
    return tables
