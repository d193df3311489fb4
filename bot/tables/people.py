"""A person's own settings, and forgetting them."""

from collections.abc import Collection

from bot.store.ledger import Ledger
from bot.store.schema import OPEN, PersonRow
from bot.tables import lobby, pace, seats
from bot.tables.change import Change, meet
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


async def leave_everything(host: Host, person: Person) -> list[int]:
    """Returns the tables left, which are due a delivery."""
    tables = [reading.id for reading in await host.tables_of(person.id)]
    for table in tables:
        await host.table(table).tend(_leave, person)
    return tables


async def erase(host: Host, person: Person) -> bool:
    """False, with nothing erased, if they have sat down somewhere since `leave_everything`."""

    async def make(ledger: Ledger) -> bool:
        seated = bool(await ledger.tables_of(person.id))
        if not seated:
            await ledger.erase(person.id)
        return not seated

    return await host.save(make)


async def _leave(change: Change, person: Person) -> None:
    table = change.table
    if table.status == "lobby" and table.seat_of(person.id):
        await lobby.leave(change, person)
    elif table.status in ("playing", "shelved"):
        await seats.give_up(change, person)
