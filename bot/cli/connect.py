"""Runs the bot on Discord."""

import asyncio
import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial

import aiohttp
import discord
from discord.ext import commands

from bot import allocator
from bot.app import create_bot
from bot.backups import scheduled_backups
from bot.cli.outside_jobs import noticing_outside_jobs
from bot.cli.terminal import PORTAL, Failure, Misconfigured, tell
from bot.errors import Unavailable
from bot.health import health_endpoint
from bot.jobs.scheduler import Scheduler
from bot.settings import Settings
from bot.store.address import Address
from bot.store.errors import StoreError, Unsupported
from bot.tables.forgetting import retrying_clean_up
from cogs.api.permissions import INVITED_WITH
from rules import GAMES

_REJECTED = (
    f"Discord rejected DISCORD_TOKEN. Press Reset Token on your application's Bot page at {PORTAL}, "
    "and use the new one."
)
#: The gateway's close codes that the same settings would meet again.
_TURNED_AWAY = {
    4004: _REJECTED,
    4010: "Discord refused this process's shards (code 4010). Check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is in too many servers for its shards (code 4011). Set or raise SHARD_COUNT.",
    **{
        code: f"Discord no longer accepts this version's way of connecting (code {code}). Upgrade Parlour."
        for code in (4012, 4013, 4014)
    },
}
#: How long presses that are being answered may delay a shutdown, and how long any other work may.
#: What is cut off is sent at the next start.
_GRACE_FOR_PRESSES = 8.0
_GRACE = 3.0
#: How discord.py names the tasks that answer presses and commands.
_ANSWERING = ("discord.py: on_interaction", "CommandTree-invoker")


async def serve(settings: Settings, token: str) -> None:
    """Until it is cancelled. Raises Failure."""
    allocator.tune()
    bot = create_bot(settings)
    address = bot.database.address
    try:
        async with AsyncExitStack() as beside:
            with as_one_line():
                await bot.login(token)
                # What is loaded by now stays for good, and each walk over it would hold up a press.
                gc.freeze()
                await beside.enter_async_context(
                    health_endpoint(settings, partial(connected, bot), bot.database)
                )
                await beside.enter_async_context(scheduled_backups(settings))
                await beside.enter_async_context(retrying_clean_up(bot.database))
                await beside.enter_async_context(noticing_outside_jobs(bot.database, bot.services[Scheduler]))
                await _stay_connected(bot, partial(_greet, bot, address))
    finally:
        await _stop_listening(bot)
        await _let_work_end()
        await bot.close()


def connected(bot: discord.Client) -> bool:
    """Whether every shard of this process has its gateway open."""
    if isinstance(bot, discord.AutoShardedClient):
        open_shards = sum(not shard.is_closed() for shard in bot.shards.values())
        return open_shards == (len(bot.shard_ids or ()) or bot.shard_count)
    return bot.ws is not None and bot.ws.open


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(
        application, permissions=INVITED_WITH, scopes=("bot", "applications.commands")
    )


async def _stay_connected(bot: commands.Bot | commands.AutoShardedBot, greeting: Callable[[], None]) -> None:
    sharded = isinstance(bot, discord.AutoShardedClient)

    def briefly(record: logging.LogRecord) -> bool:
        """discord.py reports each attempt during an outage as an error, with a traceback."""
        if str(record.msg).startswith(("Attempting a reconnect", "Failed to connect")) and record.exc_info:
            cause = record.exc_info[1]
            if not sharded and bot.ws is None and cause:
                # It cannot retry a gateway that it has never reached, and would crash after its pause.
                raise cause
            logging.getLogger(__name__).warning("Discord cannot be reached (%s); trying again", _why(cause))
            return False
        return True

    async def greet() -> None:
        bot.remove_listener(greet, "on_connect")
        greeting()

    bot.add_listener(greet, "on_connect")
    logger = logging.getLogger("discord.shard" if sharded else "discord.client")
    logger.addFilter(briefly)
    try:
        await bot.connect()
    finally:
        logger.removeFilter(briefly)


def _greet(bot: discord.Client, address: Address) -> None:
    assert bot.application is not None
    tell(f"Parlour is connected as {bot.user}. Ctrl-C stops it.", style="bold")
    tell(f"Games are kept in {address.file.resolve() if address.file else address}")
    tell(f"Add it to a server with this link, then type /{next(iter(GAMES))} start in a channel:")
    tell(invite_link(bot.application.id), style="cyan")


async def _stop_listening(bot: discord.Client) -> None:
    """Shards are read by tasks of their own, which would go on taking presses."""
    if isinstance(bot, discord.AutoShardedClient) and not bot.is_closed():
        await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()), return_exceptions=True)


async def _let_work_end() -> None:
    """Closing under a press that is half answered would only fill the log with tracebacks."""
    began = asyncio.get_running_loop().time()
    if presses := [task for task in _other_tasks() if task.get_name() in _ANSWERING]:
        await asyncio.wait(presses, timeout=_GRACE_FOR_PRESSES)
    with suppress(TimeoutError):
        async with asyncio.timeout_at(began + _GRACE):
            while work := _other_tasks():
                await asyncio.wait(work)
    unfinished = _other_tasks()
    for task in unfinished:
        task.cancel()
    await asyncio.gather(*unfinished, return_exceptions=True)


def _other_tasks() -> list[asyncio.Task[object]]:
    return [task for task in asyncio.all_tasks() if task is not asyncio.current_task()]


@contextmanager
def as_one_line() -> Iterator[None]:
    try:
        yield
    except Unsupported as error:
        raise Misconfigured(str(error)) from None
    except (StoreError, Unavailable) as error:
        raise Failure(f"{error} DATABASE_URL says where it is.") from None
    except discord.LoginFailure:
        raise Misconfigured(_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise Misconfigured(_TURNED_AWAY[4014]) from None
    except discord.ConnectionClosed as error:
        if error.code in _TURNED_AWAY:
            raise Misconfigured(_TURNED_AWAY[error.code]) from None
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
