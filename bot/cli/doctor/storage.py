"""The doctor's checks of the database, its disk and its backups."""

import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.cli.doctor.finding import Finding
from bot.settings import Settings
from bot.store.address import address_of
from bot.store.backup import verify
from bot.store.database import Database
from bot.store.errors import StoreError, Unsupported
from bot.store.shelf import Shelf
from bot.store.survey import survey

#: Beyond the room for one more copy, which a backup or a migration takes.
_LEAST_FREE = 100 << 20


async def database(settings: Settings) -> Finding:
    address = address_of(settings.database_url)
    where = address.file.resolve() if address.file else address
    if isinstance(where, Path) and (barred := _unwritable(where.parent, where)):
        remedy = "Create it for the bot's user and run this as that user, or correct DATABASE_URL."
        return Finding(
            "problem", "database", f"{barred} is missing, or this user cannot write to it.", remedy
        )
    try:
        opened = Database(settings.database_url)
        try:
            found = await survey(opened)
        finally:
            await opened.close()
    except Unsupported as error:
        return Finding("problem", "database", str(error))
    except StoreError as error:
        remedy = (
            "Correct DATABASE_URL, or put a backup in its place with `parlour restore`."
            if address.file
            else "Check DATABASE_URL, that the server is running, and that this user owns the database."
        )
        return Finding("problem", "database", str(error), remedy)
    if found.format is None:
        return Finding("note", "database", f"{where} holds nothing yet; the first start sets it up.")
    if found.open_tables is None:
        remedy = "" if address.file else "Run pg_dump first, and stop every process of the old version."
        return Finding(
            "note", "database", f"The next start migrates {where} from format {found.format}.", remedy
        )
    return Finding("ok", "database", f"{where}, format {found.format}, open tables: {found.open_tables}.")


def disk(settings: Settings) -> Finding:
    file = address_of(settings.database_url).file
    if file is None:
        return Finding("note", "disk", "Not checked: watch the free space on PostgreSQL's own machine.")
    shelf = Shelf.of(file, settings.backup_folder)
    needed = _LEAST_FREE + (shelf.file.stat().st_size if _is_there(shelf.file) else 0)
    folders = [
        next(folder for folder in (wanted, *wanted.parents) if _is_there(folder))
        for wanted in (shelf.file.parent, shelf.folder)
    ]
    free, folder = min((shutil.disk_usage(folder).free, folder) for folder in folders)
    text = f"{free >> 20:,} MiB are free in {folder}."
    if free < needed:
        remedy = f"Make it {needed >> 20:,} MiB: lower BACKUPS_KEPT, or put BACKUP_FOLDER on another disk."
        return Finding("problem", "disk", text, remedy)
    return Finding("ok", "disk", text)


def backups(settings: Settings, now: datetime) -> Finding:
    file = address_of(settings.database_url).file
    if file is None:
        return Finding("note", "backups", "Parlour does not back up PostgreSQL.", "Run pg_dump on a timer.")
    if not settings.backup_hours:
        return Finding(
            "note", "backups", "They are off.", "Set BACKUP_HOURS, or run `parlour backup` on a timer."
        )
    shelf = Shelf.of(file, settings.backup_folder)
    if barred := _unwritable(shelf.folder if _is_there(shelf.folder) else shelf.folder.parent):
        remedy = "Create that folder for the bot's user, or change BACKUP_FOLDER."
        return Finding("problem", "backups", f"{barred} is missing, or this user cannot write to it.", remedy)
    made = shelf.scheduled()
    if not made:
        return Finding("note", "backups", f"None yet in {shelf.folder}; the bot makes one when it starts.")
    last = max(made)
    try:
        verify(made[last])
    except StoreError as error:
        return Finding("problem", "backups", str(error), "Run `parlour backup` now, and check that disk.")
    text = f"The newest of {len(made)} is whole, and {(now - last) // timedelta(hours=1)} h old: {made[last]}"
    # Measured against the last write, since a bot that has been off has nothing new to save.
    if _last_written(shelf.file, last) - last > 2 * timedelta(hours=settings.backup_hours):
        return Finding(
            "problem", "backups", text, "Run `parlour backup` now; the bot's log says why it made none."
        )
    return Finding("ok", "backups", text)


def _is_there(path: Path) -> bool:
    """Where `Path.exists` would raise for want of permission."""
    return os.access(path, os.F_OK)


def _unwritable(folder: Path, file: Path | None = None) -> Path | None:
    if not (os.access(folder, os.W_OK | os.X_OK) and folder.is_dir()):
        return folder
    return file if file and file.exists() and not os.access(file, os.R_OK | os.W_OK) else None


def _last_written(file: Path, default: datetime) -> datetime:
    parts = [part.stat() for part in (file, Path(f"{file}-wal")) if _is_there(part)]
    return max(
        (datetime.fromtimestamp(part.st_mtime, UTC) for part in parts if part.st_size), default=default
    )
