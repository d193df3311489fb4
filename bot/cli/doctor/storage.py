"""The doctor's checks of the database, its disk and its backups."""

import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.cli.doctor.finding import Finding
from bot.settings import Settings
from bot.store.address import Address, address_of
from bot.store.backups.files import verify
from bot.store.backups.folder import BackupFolder
from bot.store.database import Database
from bot.store.errors import StoreError, Unsupported
from bot.store.status import DatabaseStatus, database_status
from bot.tables.integrity import damaged_tables

#: Beyond the room for one more copy, which a backup or a migration takes.
_LEAST_FREE = 100 << 20


async def database(settings: Settings) -> list[Finding]:
    address = address_of(settings.database_url)
    where = address.file.resolve() if address.file else address
    if isinstance(where, Path) and (barred := _unwritable(where.parent, where)):
        remedy = "Create it for the bot's user and run this as that user, or correct DATABASE_URL."
        return [
            Finding("problem", "database", f"{barred} is missing, or this user cannot write to it.", remedy)
        ]
    try:
        opened = Database(settings.database_url)
        try:
            found = await database_status(opened)
            damaged = [] if found.open_tables is None else await damaged_tables(opened)
        finally:
            await opened.close()
    except Unsupported as error:
        return [Finding("problem", "database", str(error))]
    except StoreError as error:
        remedy = (
            "Correct DATABASE_URL, or put a backup in its place with `parlour restore`."
            if address.file
            else "Check DATABASE_URL, that the server is running, and that this user owns the database."
        )
        return [Finding("problem", "database", str(error), remedy)]
    remedy = (
        "Other tables are unaffected. Install its game if that is missing, abandon it, or restore a backup."
    )
    problems = [Finding("problem", "database", str(damage), remedy) for damage in damaged]
    return [_format(found, where), *problems]


def _format(found: DatabaseStatus, where: Path | Address) -> Finding:
    if found.format is None:
        return Finding("note", "database", f"{where} holds nothing yet; the first start sets it up.")
    if found.open_tables is None:
        remedy = (
            "" if isinstance(where, Path) else "Run pg_dump first, and stop every process of the old version."
        )
        return Finding(
            "note", "database", f"The next start migrates {where} from format {found.format}.", remedy
        )
    return Finding("ok", "database", f"{where}, format {found.format}, open tables: {found.open_tables}.")


def disk(settings: Settings) -> Finding:
    file = address_of(settings.database_url).file
    if file is None:
        return Finding("note", "disk", "Not checked: watch the free space on PostgreSQL's own machine.")
    backups = BackupFolder.of(file, settings.backup_folder)
    needed = _LEAST_FREE + (backups.file.stat().st_size if _exists(backups.file) else 0)
    folders = [
        next(folder for folder in (wanted, *wanted.parents) if _exists(folder))
        for wanted in (backups.file.parent, backups.path)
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
    folder = BackupFolder.of(file, settings.backup_folder)
    if barred := _unwritable(folder.path if _exists(folder.path) else folder.path.parent):
        remedy = "Create that folder for the bot's user, or change BACKUP_FOLDER."
        return Finding("problem", "backups", f"{barred} is missing, or this user cannot write to it.", remedy)
    made = folder.scheduled()
    if not made:
        return Finding("note", "backups", f"None yet in {folder.path}; the bot makes one when it starts.")
    last = max(made)
    try:
        verify(made[last])
    except StoreError as error:
        return Finding("problem", "backups", str(error), "Run `parlour backup` now, and check that disk.")
    text = f"The newest of {len(made)} is whole, and {(now - last) // timedelta(hours=1)} h old: {made[last]}"
    # Measured against the last write, since a bot that has been off has nothing new to save.
    if _last_written(folder.file, last) - last > 2 * timedelta(hours=settings.backup_hours):
        return Finding(
            "problem", "backups", text, "Run `parlour backup` now; the bot's log says why it made none."
        )
    return Finding("ok", "backups", text)


def _exists(path: Path) -> bool:
    """Unlike `Path.exists`, it does not raise for want of permission."""
    return os.access(path, os.F_OK)


def _unwritable(folder: Path, file: Path | None = None) -> Path | None:
    if not (os.access(folder, os.W_OK | os.X_OK) and folder.is_dir()):
        return folder
    return file if file and file.exists() and not os.access(file, os.R_OK | os.W_OK) else None


def _last_written(file: Path, default: datetime) -> datetime:
    parts = [part.stat() for part in (file, Path(f"{file}-wal")) if _exists(part)]
    return max(
        (datetime.fromtimestamp(part.st_mtime, UTC) for part in parts if part.st_size), default=default
    )
