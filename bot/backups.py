"""The running bot's own backups of a SQLite file."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from bot.settings import Settings
from bot.store.address import address_of
from bot.store.backups.folder import BackupFolder
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

#: The event loop's clock stops while a machine is suspended, so the real time is checked this often.
#: It is also the wait after a failure.
_LONGEST_SLEEP = timedelta(hours=1)


@asynccontextmanager
async def scheduled_backups(settings: Settings) -> AsyncIterator[None]:
    file = address_of(settings.database_url).file
    if file is None or not settings.backup_hours:
        yield
        return
    stop = threading.Event()

    async def run() -> None:
        while True:
            wait = await asyncio.to_thread(back_up_if_due, settings, datetime.now(UTC), stop.is_set)
            await asyncio.sleep(min(wait, _LONGEST_SLEEP).total_seconds())

    task = asyncio.create_task(run())
    try:
        yield
    finally:
        stop.set()
        task.cancel()
        await asyncio.wait([task])


def back_up_if_due(settings: Settings, now: datetime, stopped: Callable[[], bool]) -> timedelta:
    """Returns how long until it should be asked again, and never raises.

    The folder itself says when one is due, so restarts neither put one off nor push good ones out.
    """
    every = timedelta(hours=settings.backup_hours)
    try:
        file = address_of(settings.database_url).file
        assert file is not None
        folder = BackupFolder.of(file, settings.backup_folder)
        # One dated ahead is from a clock that was wrong, and must not hold up the rest.
        last = max((made for made in folder.scheduled() if made <= now), default=None)
        if last and now < last + every:
            return last + every - now
        log.info("Backed up the database to %s", folder.rotate(now, settings.backups_kept, stopped))
    except Exception as error:
        if not stopped():
            expected = isinstance(error, StoreError | OSError)
            log.error(
                "The backup failed, and will be tried again in an hour: %s", error, exc_info=not expected
            )
        return _LONGEST_SLEEP
    return every
