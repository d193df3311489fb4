"""Switching between the seats of a person who holds several."""

from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, on_press
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.screen import Verb


class OwnSeats(BaseCog):
    _replies: Replies

    @on_press(Verb.SEAT)
    async def _switch(self, request: Request, press: Press) -> None:
        await self._replies.hand(request, press.table, seat=press.number)
