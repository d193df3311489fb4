"""How long Discord has asked the bot to keep away."""

from datetime import timedelta

import discord

_LONGEST = timedelta(days=1)


def pause_after(error: BaseException) -> timedelta:
    """Nothing, unless it is a 429. Each request made sooner counts towards a ban."""
    seconds = 0.0
    if isinstance(error, discord.RateLimited):
        seconds = error.retry_after
    elif isinstance(error, discord.HTTPException) and error.status == 429:
        # It came from the proxy in front of Discord, whose answer is a web page.
        asked = error.response.headers.get("Retry-After", "")
        seconds = float(asked) if asked.isdecimal() else 0.0
    return timedelta(seconds=min(seconds, _LONGEST.total_seconds()))
