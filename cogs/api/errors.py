"""How a request to Discord can fail, and what each way means."""

import aiohttp
import discord

from bot.types import Trouble

#: discord.py lets network failures through as they are.
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

NO_CHANNEL = 10003
NO_MESSAGE = 10008
NO_ACCESS = 50001
#: Discord's anti-spam system has stopped the bot's DMs, which only the operator's appeal can lift.
QUARANTINED = 20026
#: Discord has limited uploads in the server, which no moderator can lift.
UPLOADS_LIMITED = 400001
#: A block, closed DMs, or no server in common.
DMS_CLOSED = (50007, 50278)
#: The message is gone, too old to edit again, or in an archived thread. A new message cures each.
EDIT_REFUSED = (NO_MESSAGE, 30046, 50083)
_OPENING_DMS_TOO_FAST = 40003
#: A thread that is locked or cannot be reopened, and a server's own filters.
_KEPT_OUT = (50083, 160005, 160006, 200000, 240000)
#: An interaction that was answered already, or whose token has expired.
_INTERACTION_OVER = (40060, 50027)
_NOT_THE_CHANNELS = (QUARANTINED, UPLOADS_LIMITED, _OPENING_DMS_TOO_FAST)


def code_of(error: BaseException) -> int:
    """Discord's own code, or 0."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def trouble_of(error: BaseException) -> Trouble | None:
    """What the error says about the channel, if anything."""
    code = code_of(error)
    if code == NO_CHANNEL:
        return "gone"
    refused = isinstance(error, discord.Forbidden) and code not in _NOT_THE_CHANNELS
    return "barred" if refused or code in _KEPT_OUT else None


def is_malformed(error: BaseException) -> bool:
    """The request itself was wrong. That is a fault of ours, and sending it again cannot help."""
    known = (*_NOT_THE_CHANNELS, *_KEPT_OUT, *_INTERACTION_OVER, *EDIT_REFUSED, *DMS_CLOSED)
    return isinstance(error, discord.HTTPException) and error.status in (400, 413) and error.code not in known
