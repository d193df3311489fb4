"""Runs the bot on Discord."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.app import Parlour, create_bot
from bot.cli.terminal import PORTAL, Failure, tell
from bot.settings import Settings
from bot.store.migrate import StoreError
from cogs.kit.permissions import INVITED_WITH

_REJECTED = (
    f"Discord rejected DISCORD_TOKEN. Press Reset Token on your application's Bot page at {PORTAL}, "
    "and use the new one."
)
_AUTHENTICATION_FAILED = 4004
#: How long presses that are being answered may delay a shutdown. What is cut off is sent at the next start.
_GRACE = 3.0


async def serve(settings: Settings, token: str) -> None:
    """Until it is cancelled. Raises Failure."""
    bot = create_bot(settings)
    try:
        with _as_one_line():
            await bot.login(token)
            await _stay_connected(bot, settings)
    finally:
        await _let_work_end()
        await bot.close()


async def _stay_connected(bot: Parlour, settings: Settings) -> None:
    def briefly(record: logging.LogRecord) -> bool:
        """discord.py reports each attempt during an outage as an error, with a traceback."""
        if str(record.msg).startswith("Attempting a reconnect") and record.exc_info:
            cause = record.exc_info[1]
            if bot.ws is None and cause:
                # It cannot retry a gateway that it has never reached, and would crash after its pause.
                raise cause
            logging.getLogger(__name__).warning("Discord cannot be reached (%s); trying again", _why(cause))
            return False
        return True

    async def greet() -> None:
        bot.remove_listener(greet, "on_connect")
        _greet(bot, settings)

    bot.add_listener(greet, "on_connect")
    logging.getLogger("discord.client").addFilter(briefly)
    try:
        await bot.connect()
    finally:
        logging.getLogger("discord.client").removeFilter(briefly)


def _greet(bot: Parlour, settings: Settings) -> None:
    assert bot.application is not None
    link = discord.utils.oauth_url(
        bot.application.id, permissions=INVITED_WITH, scopes=("bot", "applications.commands")
    )
    tell(f"Parlour is connected as {bot.user}. Ctrl-C stops it.", style="bold")
    address = bot.database.address
    tell(f"Games are kept in {address.file.resolve() if address.file else address}")
    tell("Add it to a server with this link, then type /iberia start in a channel:")
    tell(link, style="cyan")


async def _let_work_end() -> None:
    """Closing under a press that is half answered would only fill the log with tracebacks."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_GRACE):
            while work := _other_tasks():
                await asyncio.wait(work)
    unfinished = _other_tasks()
    for task in unfinished:
        task.cancel()
    await asyncio.gather(*unfinished, return_exceptions=True)


def _other_tasks() -> list[asyncio.Task[object]]:
    return [task for task in asyncio.all_tasks() if task is not asyncio.current_task()]


@contextmanager
def _as_one_line() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise Failure(f"{error} DATABASE_URL says where it is.") from None
    except discord.LoginFailure:
        raise Failure(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Failure(_REJECTED) from None
        raise Failure(f"Discord closed the connection for good, with code {error.code}.") from None
    except discord.RateLimited as error:
        raise Failure(
            f"Discord is limiting this bot's requests. Start it again in {error.retry_after:.0f} seconds."
        ) from None
    except discord.HTTPException as error:
        # The text may be a proxy's whole web page.
        detail = f": {' '.join(error.text.split())[:200]}" if error.code else ""
        raise Failure(
            f"Discord, or a proxy in front of it, answered with HTTP {error.status}{detail}. Try again later."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise Failure(f"Discord cannot be reached ({_why(error)}). Check this machine's network.") from None


def _why(error: BaseException | None) -> str:
    match error:
        case aiohttp.ClientSSLError():
            return f"no secure connection to {error.host}; its certificate may not be trusted here"
        case aiohttp.ClientConnectorError():
            return f"no connection to {error.host}"
        case aiohttp.ClientResponseError():
            return f"HTTP {error.status}"
        case TimeoutError():
            return "it did not answer in time"
        case _:
            return "the connection was dropped"
