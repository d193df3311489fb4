"""Listing tables, and closing one."""

# ruff: noqa: PLC0415

import asyncio
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import Failure, tell
from bot.settings import read_settings

if TYPE_CHECKING:
    from bot.store.database import Database
    from bot.tables.loaded import LoadedTable

commands = typer.Typer()


@commands.command()
def tables(
    *,
    close: Annotated[
        list[int] | None,
        typer.Option(
            min=1, max=2**31 - 1, metavar="TABLE", help="Abandon this table for good. Can be repeated."
        ),
    ] = None,
) -> None:
    """List the lobbies and the games that have not ended, or close some. The bot can go on running."""
    asyncio.run(_run(close or []))


async def _run(close: list[int]) -> None:
    from bot.store.database import Database
    from bot.store.status import database_status

    database = Database(read_settings().database_url)
    try:
        status = await database_status(database)
        if status.format is None:
            raise Failure(f"There is no database at {database.address}. DATABASE_URL says where it is.")
        if status.open_tables is None:
            raise Failure("The database is from an older Parlour. Start the bot once to migrate it.")
        with database.explaining("used"):
            await (_close(database, close) if close else _list(database))
    finally:
        await database.close()


async def _list(database: "Database") -> None:
    from bot.store.transactions import Transactions
    from bot.tables.servers import Servers

    found = await Servers(Transactions(database, lambda: datetime.now(UTC))).unfinished_tables()
    if not found:
        tell("There are no lobbies and no games that have not ended.")
        return
    tell(f"{'table':>6}  {'game':<11}{'people':>6}  {'state':<34}place")
    for number, table in found.items():
        if table is None:
            tell(f"{number:>6}  It is damaged, or its game is not installed.", style="yellow")
            continue
        place, people = table.place, len(table.info().people)
        # A server's name is a stranger's text, so it is quoted with its control characters escaped.
        where = f"{place.guild_name!r} {place.guild_id}/{place.channel_id}" if place.guild_id else "a DM"
        where += f", league {league}" if (league := table.info().league) else ""
        tell(f"{number:>6}  {table.game:<11}{people:>6}  {_state(table):<34}{where}")


def _state(table: "LoadedTable") -> str:
    state = "paused" if table.info().paused else table.status
    since = min((seat.waiting_since for seat in table.seats if seat.waiting_since), default=None)
    if state == "playing" and since:
        days, hours = divmod((table.now - since) // timedelta(hours=1), 24)
        return f"waiting {days} d {hours} h" + ", channel lost" * bool(table.post().trouble)
    return state + ", channel lost" * bool(table.post().trouble)


async def _close(database: "Database", numbers: list[int]) -> None:
    from bot.store.transactions import Transactions
    from bot.tables import ending
    from bot.tables.errors import Refusal
    from bot.tables.service import Tables
    from bot.tables.types import Person
    from bot.types import UNFINISHED

    async with database.read() as repository:
        for number in numbers:
            if (outline := await repository.outline(number)) is None or outline.status not in UNFINISHED:
                raise Failure(
                    f"Table {number} is not open, so nothing was closed. `parlour tables` lists them."
                )
        # A stopped bot dates its outage from its newest job, so a newer one would cost players their time.
        now = await repository.jobs.last_set() or datetime.now(UTC)
    service = Tables(Transactions(database, lambda: now))
    for number in dict.fromkeys(numbers):
        table = service.get(number)
        try:
            if (await table.info()).unreadable:
                await table.abandon_unreadable(Person(0, ""), moderator=True)
            else:
                await table.change(ending.close_as_operator)
        except Refusal:
            tell(f"Table {number} has ended meanwhile.")
        else:
            tell(f"Table {number} is closed. The bot tells its players in a minute, or at its next start.")
