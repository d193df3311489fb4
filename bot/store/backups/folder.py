"""The folder of a SQLite file's backups: their names, and how many are kept."""

import glob
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.store.backups.files import back_up, never, reason
from bot.store.errors import StoreError

_STAMP = "%Y%m%dT%H%M%SZ"


def timestamped_path(folder: Path, file: Path, kind: str, now: datetime) -> Path:
    """An unused name, such as parlour.db.auto-20270101T120000Z.bak."""
    while (path := folder / f"{file.name}.{kind}-{now.astimezone(UTC):{_STAMP}}.bak").exists():
        now += timedelta(seconds=1)
    return path


@dataclass(frozen=True)
class BackupFolder:
    file: Path
    path: Path

    @classmethod
    def of(cls, file: Path, folder: Path | None) -> "BackupFolder":
        real = file.resolve()
        return cls(real, folder.resolve() if folder else real.parent / "backups")

    def scheduled(self) -> dict[datetime, Path]:
        """Oldest first. By their names, since copying a folder changes its files' times."""
        found = {}
        for path in self.path.glob(f"{glob.escape(self.file.name)}.auto-*.bak"):
            with suppress(ValueError):
                found[datetime.strptime(path.stem.rpartition("-")[2], _STAMP).replace(tzinfo=UTC)] = path
        return dict(sorted(found.items()))

    def add(self, kind: str, now: datetime, stopped: Callable[[], bool] = never) -> Path:
        try:
            if self.file.is_file():
                self.path.mkdir(mode=0o700, exist_ok=True)
            target = timestamped_path(self.path, self.file, kind, now)
        except OSError as error:
            raise StoreError(f"The backup folder {self.path} cannot be used: {reason(error)}.") from error
        back_up(self.file, target, stopped)
        return target

    def rotate(self, now: datetime, keep: int, stopped: Callable[[], bool] = never) -> Path:
        """Adds a scheduled backup, and only then removes the oldest. Those made by hand stay."""
        for cut_short in self.path.glob(f"{glob.escape(self.file.name)}.auto-*.partial*"):
            cut_short.unlink()
        newest = self.add("auto", now, stopped)
        others = [path for path in self.scheduled().values() if path != newest]
        for path in others[::-1][keep - 1 :]:
            path.unlink(missing_ok=True)
        return newest
