"""Finds every copy of a SQLite file that can be restored."""

import glob
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.store.backups.folder import BackupFolder


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    #: What made it, as its name says: auto, manual, replaced, or the format before an upgrade.
    kind: str
    size: int
    path: Path


def list_backups(file: Path, folder: Path | None) -> tuple[Path, list[Backup]]:
    """The backup folder, and the copies in it and beside the file. The oldest is first."""
    backups = BackupFolder.of(file, folder)
    name = backups.file.name
    paths = {
        path
        for place in (backups.path, backups.file.parent)
        for path in place.glob(f"{glob.escape(name)}.*.bak")
    }
    return backups.path, sorted(_backup(path, name) for path in paths if path.is_file())


def _backup(path: Path, database: str) -> Backup:
    label, status = path.stem.removeprefix(f"{database}."), path.stat()
    kind, _, stamp = label.rpartition("-")
    try:
        # By its name if possible, since copying a folder changes its files' times.
        return Backup(datetime.strptime(stamp, "%Y%m%dT%H%M%S%z"), kind, status.st_size, path)
    except ValueError:
        return Backup(datetime.fromtimestamp(status.st_mtime, UTC), label, status.st_size, path)
