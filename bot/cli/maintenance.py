"""Looking after an installation: doctor, backup, restore and transfer."""

# Each command imports its own machinery, so that --help is quick.
# ruff: noqa: PLC0415

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from bot.cli.terminal import Failure, tell
from bot.settings import read_settings
from bot.store.address import address_of

commands = typer.Typer()
_RENEWED = "Old controls no longer work, and each open table gets a new board when the bot starts."


@commands.command()
def doctor() -> None:
    """Check the settings, token, permissions, database, fonts, disk and backups. Changes nothing."""
    from bot.cli.doctor import examine

    if not asyncio.run(examine()):
        raise typer.Exit(1)


@commands.command()
def backup(
    target: Annotated[
        Path | None,
        typer.Argument(show_default="BACKUP_FOLDER", help="A new file, or a folder to put one in."),
    ] = None,
) -> None:
    """Make a verified copy of the SQLite database. The bot can go on running."""
    settings = read_settings()
    address = address_of(settings.database_url)
    if address.file is None:
        raise Failure(
            "PostgreSQL is backed up with its own tool, while the bot runs: "
            f"pg_dump --format=custom --file=parlour.dump {quote(address.shown)}"
        )
    from bot.store.backups.files import back_up
    from bot.store.backups.folder import BackupFolder

    if target is None or target.is_dir():
        target = BackupFolder.of(address.file, target or settings.backup_folder).add(
            "manual", datetime.now(UTC)
        )
    else:
        back_up(address.file, target)
    tell(f"Backed up and verified: {target.resolve()}")


@commands.command()
def restore(
    file: Annotated[
        Path | None, typer.Argument(help="The backup. With none, they are listed.", show_default=False)
    ] = None,
    *,
    already_restored: Annotated[
        bool,
        typer.Option("--already-restored", help="Finish a restore made by pg_restore or a disk snapshot."),
    ] = False,
) -> None:
    """Put a backup in the database's place, and keep the replaced file. Stop the bot first."""
    settings = read_settings()
    address = address_of(settings.database_url)
    if already_restored and file:
        raise Failure("Name the backup to restore, or give --already-restored, but not both.")
    if not (already_restored or file):
        _list_backups(address.file, settings.backup_folder)
        return
    from bot.restoring import after_restore
    from bot.store.backups import restore as store
    from bot.store.database import Database

    database = Database(settings.database_url, settings.backup_folder)
    if file is None:
        restored = asyncio.run(store.finish_external_restore(database, after_restore))
        tell(_RENEWED)
    elif address.file is None:
        raise Failure(
            "PostgreSQL is restored with its own tool. Stop every bot process, create an empty database, run "
            f"`pg_restore --single-transaction --no-owner --dbname={quote(address.shown)} "
            f"{quote(str(file))}`, and then `parlour restore --already-restored`."
        )
    else:
        replaced = asyncio.run(store.restore(file, database, after_restore, datetime.now(UTC)))
        restored = replaced.result
        tell(f"Restored {address.file.resolve()} from {file}. {_RENEWED}")
        if replaced.kept:
            tell(f"The replaced database is kept as {replaced.kept}")
    if restored.forgotten:
        tell(f"People who have used /settings forget since, and were forgotten again: {restored.forgotten}.")
    elif not any(record.exists() for record in database.forgotten_files):
        tell(
            f"There is no record of forgotten people at {database.forgotten_files[-1]}. If anybody has used "
            "/settings forget, copy it there and run `parlour restore --already-restored`."
        )
    for damage in restored.damaged:
        tell(f"{damage} It was restored as it is.", style="yellow")


def _list_backups(database: Path | None, folder: Path | None) -> None:
    if database is None:
        raise Failure(
            "Parlour keeps no backups of PostgreSQL. Name your dump, and I will say how to restore it."
        )
    from bot.store.backups.listing import list_backups

    place, found = list_backups(database, folder)
    for backup in found:
        tell(f"{backup.made:%Y-%m-%d %H:%M} UTC  {backup.kind:<9}{backup.size >> 10:>10,} KiB  {backup.path}")
    tell(
        "The newest is last. Stop the bot, and run `parlour restore FILE` with one of them."
        if found
        else f"There are no backups in {place}. `parlour backup` makes one."
    )


@commands.command()
def transfer(file: Annotated[Path, typer.Argument(help="The SQLite file.", show_default=False)]) -> None:
    """Copy a SQLite database into the empty PostgreSQL one that DATABASE_URL names. Stop the bot first."""
    settings = read_settings()
    if address_of(settings.database_url).file:
        raise Failure(
            "Set DATABASE_URL to the new PostgreSQL database first, "
            "such as postgresql://user:password@host/parlour."
        )
    from bot.store import transfer as store
    from bot.store.database import Database
    from bot.tables.integrity import Damage, damaged_tables

    damaged: list[Damage] = []

    async def left_out(source: Database) -> list[int]:
        damaged.extend(await damaged_tables(source))
        return [damage.table for damage in damaged if not damage.portable]

    target = Database(settings.database_url)
    counts = asyncio.run(store.transfer(file, target, left_out))
    for name, count in counts.items():
        tell(f"{count:>12,} {name}")
    tell(f"Copied {sum(counts.values()):,} rows to {target.address}, and compared each with its original.")
    for damage in damaged:
        fate = (
            "It was copied as it is."
            if damage.portable
            else f"PostgreSQL cannot hold it, so it is only in {file}."
        )
        tell(f"{damage} {fate}", style="yellow")
