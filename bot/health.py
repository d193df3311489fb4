"""GET /health, for a monitor. It tells nothing of any game, person or address."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import Unavailable
from bot.settings import Settings, SettingsError
from bot.store.database import Database
from bot.store.errors import Conflict

log = logging.getLogger(__name__)

#: Seconds that the database has to answer in.
PROBE_TIMEOUT = 5.0


class _Probe:
    """However many are asking, the database is asked one question at a time, which is never cut off."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._asking: asyncio.Task[bool] | None = None

    async def passes(self) -> bool:
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask())
        asking = self._asking
        await asyncio.wait([asking], timeout=PROBE_TIMEOUT)
        return asking.done() and asking.result()

    async def _ask(self) -> bool:
        try:
            await self._database.probe()
        except (Unavailable, Conflict) as error:
            log.debug("The health check failed: %s", error)
            return False
        return True


@asynccontextmanager
async def health_endpoint(
    settings: Settings, connected: Callable[[], bool], database: Database
) -> AsyncIterator[None]:
    """Does nothing unless a port is set. Raises SettingsError if it cannot listen there."""
    if settings.health_port is None:
        yield
        return
    probe = _Probe(database)

    async def health(_: web.Request) -> web.Response:
        state = {"database": await probe.passes(), "gateway": connected()}
        well = all(state.values())
        return web.json_response(
            {"ok": well, **state}, status=200 if well else 503, headers={"Cache-Control": "no-store"}
        )

    app = web.Application()
    app.router.add_get("/health", health)
    # A stranger's malformed request is not the bot's error, so the server's own log is discarded.
    silent = logging.Logger("health", logging.CRITICAL)  # noqa: LOG001
    runner = web.AppRunner(app, access_log=None, logger=silent, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, settings.health_host, settings.health_port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else "that is not an address of this machine"
        raise SettingsError(
            f"The health endpoint cannot listen on {host} port {port}: {cause}. "
            "Change HEALTH_PORT or HEALTH_HOST."
        ) from None
