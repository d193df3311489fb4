"""The sandbox's time."""

from datetime import UTC, datetime, timedelta

from sandbox.storage import Storage


class Clock:
    """It runs with the real one, ahead by all that has been skipped."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.ahead = timedelta(seconds=storage.get("clock", 0, float) or 0)

    def now(self) -> datetime:
        return datetime.now(UTC) + self.ahead

    def skip(self, time: timedelta) -> None:
        self._storage.put("clock", 0, (self.ahead + time).total_seconds())
        self.ahead += time
