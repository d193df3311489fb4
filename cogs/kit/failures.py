"""How a request to Discord can fail, and what each way means for a table."""

import aiohttp
import discord

from bot.store.schema import Trouble

#: discord.py lets network failures through as they are.
SEND_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)
#: The message is gone, too old to edit again, or in an archived thread. A new one cures each.
EDIT_REFUSED = (10008, 30046, 50083)
_NO_CHANNEL = 10003
#: A thread that is locked or cannot be reopened, and a server's own filters.
_KEPT_OUT = (50083, 160005, 160006, 200000, 240000)


def trouble_of(error: BaseException) -> Trouble | None:
    """None for a failure that passes by itself."""
    if not isinstance(error, discord.HTTPException):
        return None
    if error.code == _NO_CHANNEL:
        return "gone"
    return "barred" if isinstance(error, discord.Forbidden) or error.code in _KEPT_OUT else None


def closes_dms(error: discord.HTTPException) -> bool:
    """A block, closed DMs or no server in common. Opening DMs too quickly (40003) passes by itself."""
    return error.code in (50007, 50278) or (trouble_of(error) is not None and error.code != 40003)
