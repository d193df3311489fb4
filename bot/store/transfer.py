"""Copying a SQLite database into an empty PostgreSQL one."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, Select, String, Table, Text, cast, column, insert, select, table, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.backups.files import verify
from bot.store.damage import owner_column
from bot.store.database import Database
from bot.store.errors import UNREADABLE, StoreError
from bot.store.lock import exclusive_lock
from bot.store.migrate import upgrade
from bot.store.schema import Row
from bot.store.sequences import highest_ids, set_sequences

#: The rows in memory at once.
BATCH = 500


async def transfer(
    file: Path, target: Database, left_out: Callable[[Database], Awaitable[Collection[int]]]
) -> dict[str, int]:
    """Returns each SQL table's number of rows. One transaction, so a StoreError leaves the target as it was.

    `left_out` is given the migrated file, and returns the tables of players that cannot be copied.
    """
    verify(file)
    with exclusive_lock(file):
        source = Database(f"sqlite:///{file}")
        try:
            await source.open()
            skipped = await left_out(source)
            with target.explaining(f"filled from {file}"):
                async with source.maintenance() as reading, target.maintenance() as writing, writing.begin():
                    await writing.run_sync(upgrade, target.address)
                    await _require_empty(writing, target)
                    return await _fill(reading, writing, skipped)
        except UNREADABLE as error:
            raise StoreError(
                f"A row of {file} that belongs to no table is damaged, so nothing was transferred."
            ) from error
        finally:
            await source.close()


async def _require_empty(writing: AsyncConnection, target: Database) -> None:
    for each in Row.metadata.sorted_tables:
        # A bot that starts meanwhile may read, but not write.
        await writing.execute(text(f'LOCK TABLE "{each.name}" IN EXCLUSIVE MODE'))
        if await writing.scalar(select(select(each).exists())):
            raise StoreError(
                f"The database {target.address} is not empty: it has rows in {each.name}. "
                "Create a new one, and transfer before the bot first starts on it."
            )


async def _fill(
    reading: AsyncConnection, writing: AsyncConnection, skipped: Collection[int]
) -> dict[str, int]:
    for each in Row.metadata.sorted_tables:
        await _copy(each, reading, writing, skipped)
    counts = {
        each.name: await _compare(each, reading, writing, skipped) for each in Row.metadata.sorted_tables
    }
    highest = await reading.run_sync(highest_ids)
    await writing.run_sync(set_sequences, highest)
    if any(number < highest[name] for name, number in (await writing.run_sync(highest_ids)).items()):
        raise StoreError("The copy would give out old ids again, so nothing was transferred.")
    # Without statistics the planner would take the tables for empty until autovacuum came by.
    await writing.execute(text("ANALYZE " + ", ".join(f'"{name}"' for name in counts)))
    return counts


async def _copy(
    each: Table, reading: AsyncConnection, writing: AsyncConnection, skipped: Collection[int]
) -> None:
    # JSON goes as the text that it is, which keeps SQL's NULL apart from JSON's null.
    plain = table(each.name, *(column(c.name, None if isinstance(c.type, JSON) else c.type) for c in each.c))
    async with aclosing(_batches(each, reading, skipped)) as batches:
        async for rows in batches:
            await writing.execute(insert(plain), [dict(zip(each.c.keys(), row, strict=True)) for row in rows])


async def _compare(
    each: Table, reading: AsyncConnection, writing: AsyncConnection, skipped: Collection[int]
) -> int:
    count = 0
    async with (
        aclosing(_batches(each, reading, skipped)) as ours,
        aclosing(_batches(each, writing)) as theirs,
    ):
        while (rows := await anext(ours, None)) == await anext(theirs, None):
            if rows is None:
                return count
            count += len(rows)
    raise StoreError(f"The copy of {each.name} differs from the original, so nothing was transferred.")


async def _batches(
    each: Table, connection: AsyncConnection, skipped: Collection[int] = ()
) -> AsyncGenerator[Sequence[Any]]:
    query = _in_order(each, connection.dialect.name)
    if skipped and (owner := owner_column(each)) is not None:
        query = query.where(owner.is_(None) | owner.not_in(skipped))
    async with connection.stream(query) as result:
        async for rows in result.partitions(BATCH):
            yield rows


def _in_order(each: Table, dialect: str) -> Select[*tuple[Any, ...]]:
    # PostgreSQL would sort words as the server's language does, and SQLite sorts bytes.
    order = [
        key.collate("C") if dialect == "postgresql" and isinstance(key.type, String) else key
        for key in each.primary_key
    ]
    return select(*(cast(c, Text) if isinstance(c.type, JSON) else c for c in each.c)).order_by(*order)
