"""Whether chat has pushed a board off a phone's screen."""

from collections import OrderedDict
from collections.abc import Collection

import discord

_BURIED_UNDER = 3
_CHANNELS_KEPT = 2000


class Chatter:
    """Keeps the last few message ids of the liveliest channels, which saves asking Discord at every move."""

    def __init__(self) -> None:
        self._latest: OrderedDict[int, list[int]] = OrderedDict()

    def hear(self, channel: int, message: int) -> None:
        self._latest[channel] = [*self._latest.pop(channel, ()), message][-_BURIED_UNDER:]
        if len(self._latest) > _CHANNELS_KEPT:
            self._latest.popitem(last=False)

    def forget(self, channel: int, deleted: Collection[int]) -> None:
        if kept := [message for message in self._latest.pop(channel, ()) if message not in deleted]:
            self._latest[channel] = kept

    async def has_buried(self, channel: discord.PartialMessageable, board: int) -> bool:
        heard = self._latest.get(channel.id, [])
        if heard and heard[0] <= board:
            return False
        if len(heard) == _BURIED_UNDER:
            return True
        try:
            later = [m async for m in channel.history(after=discord.Object(board), limit=_BURIED_UNDER)]
        except discord.HTTPException:
            return False
        return len(later) == _BURIED_UNDER
