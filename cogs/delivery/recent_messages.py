"""Whether chat has pushed a board off a phone's screen."""

from collections import OrderedDict
from collections.abc import Collection

import discord

from cogs.api.channels import Channels

_BURIED_UNDER = 3
_CHANNELS_KEPT = 2000


class RecentMessages:
    """Keeps the last few message ids of the most active channels, which saves a request at every move."""

    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._latest: OrderedDict[int, list[int]] = OrderedDict()

    def add(self, channel: int, message: int) -> None:
        self._latest[channel] = [*self._latest.pop(channel, ()), message][-_BURIED_UNDER:]
        if len(self._latest) > _CHANNELS_KEPT:
            self._latest.popitem(last=False)

    def remove(self, channel: int, deleted: Collection[int]) -> None:
        if kept := [message for message in self._latest.pop(channel, ()) if message not in deleted]:
            self._latest[channel] = kept

    async def has_buried(self, channel: int, board: int) -> bool:
        latest = self._latest.get(channel, [])
        if latest and latest[0] <= board:
            return False
        if len(latest) == _BURIED_UNDER:
            return True
        try:
            return await self._channels.count_after(channel, board, _BURIED_UNDER) == _BURIED_UNDER
        except (discord.HTTPException, discord.RateLimited):
            return False
