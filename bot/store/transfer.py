"""Copying a SQLite database into an empty PostgreSQL one."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, Select, String, Table, Text, cast, column, insert, select, table, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.backup import verify
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.holding import holding
from bot.store.migrate import upgrade
from bot.store.schema import Row
from bot.store.sequences import count_on_from, highest_ids

#: The rows in memory at once.
BATCH = 500


async def transfer(file: Path, target: Database) -> dict[str, int]:
    """Returns each table's number of rows. One transaction, so a StoreError leaves the target as it was."""
    verify(file)
    with holding(file):
        source = Database(f"sqlite:///{file}")
        try:
            await source.open()
            with target.explaining(f"filled from {file}"):
                async with source.maintenance() as reading, target.maintenance() as writing, writing.begin():
                    await writing.run_sync(upgrade, target.address)
                    await _require_empty(writing, target)
                    return await _fill(reading, writing)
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


async def _fill(reading: AsyncConnection, writing: AsyncConnection) -> dict[str, int]:
    for each in Row.metadata.sorted_tables:
        await _copy(each, reading, writing)
    counts = {each.name: await _compare(each, reading, writing) for each in Row.metadata.sorted_tables}
    highest = await reading.run_sync(highest_ids)
    await writing.run_sync(count_on_from, highest)
    if any(number < highest[name] for name, number in (await writing.run_sync(highest_ids)).items()):
        raise StoreError("The copy would give out old ids again, so nothing was transferred.")
    # Without statistics the planner would take the tables for empty until autovacuum came by.
    await writing.execute(text("ANALYZE " + ", ".join(f'"{name}"' for name in counts)))
    return counts


async def _copy(each: Table, reading: AsyncConnection, writing: AsyncConnection) -> None:
    # JSON goes as the text that it is, which keeps SQL's NULL apart from JSON's null.
    plain = table(each.name, *(column(c.name, None if isinstance(c.type, JSON) else c.type) for c in each.c))
    async with aclosing(_batches(each, reading)) as batches:
        async for rows in batches:
            await writing.execute(insert(plain), [dict(zip(each.c.keys(), row, strict=True)) for row in rows])


async def _compare(each: Table, reading: AsyncConnection, writing: AsyncConnection) -> int:
    count = 0
    async with aclosing(_batches(each, reading)) as ours, aclosing(_batches(each, writing)) as theirs:
        while (rows := await anext(ours, None)) == await anext(theirs, None):
            if rows is None:
                return count
            count += len(rows)
    raise StoreError(f"The copy of {each.name} differs from the original, so nothing was transferred.")


async def _batches(each: Table, connection: AsyncConnection) -> AsyncGenerator[Sequence[Any]]:
    async with connection.stream(_in_order(each, connection.dialect.name)) as result:
        async for rows in result.partitions(BATCH):
            yield rows


def _in_order(each: Table, dialect: str) -> Select[*tuple[Any, ...]]:
    # PostgreSQL would sort words as the server's language does, and SQLite sorts bytes.
    order = [
        key.collate("C") if dialect == "postgresql" and isinstance(key.type, String) else key
        for key in each.primary_key
    ]
    return select(*(cast(c, Text) if isinstance(c.type, JSON) else c for c in each.c)).order_by(*order)
