"""Sends a DM, and remembers whose DMs are closed."""

import logging
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.tables.people import People
from bot.types import Profile
from cogs.api import errors
from cogs.api.channels import Channels
from render.screen import Screen

log = logging.getLogger(__name__)

#: Every refused DM counts towards a ban, so they are tried again only rarely.
RETRY_CLOSED_AFTER = timedelta(days=3)
RETRY_QUARANTINED_AFTER = timedelta(hours=6)


class DirectMessages:
    def __init__(self, channels: Channels, people: People) -> None:
        self._channels = channels
        self._people = people
        #: By person: when Discord last refused a DM because of the bot's own standing.
        self._quarantined_at: dict[int, datetime] = {}

    def can_reach(self, profile: Profile) -> bool:
        closed = profile.dms_closed_at
        retry = closed is None or self._people.now() - closed >= RETRY_CLOSED_AFTER
        return profile.wants_dms and retry and not self.is_quarantined(profile)

    def takes_pings(self, profile: Profile | None) -> bool:
        """If not, the person is pinged in the table's channel."""
        return profile is not None and not profile.pings_in_channel and self.can_reach(profile)

    def is_quarantined(self, profile: Profile) -> bool:
        since = self._quarantined_at.get(profile.id)
        return since is not None and self._people.now() - since < RETRY_QUARANTINED_AFTER

    async def send(self, profile: Profile, screen: Screen, *, nonce: str, silent: bool) -> int | None:
        """Returns the message's id, or None if the person cannot be reached. Other failures are raised."""
        before = profile.dm_channel_id, profile.dms_closed_at
        message = None
        try:
            message = await self._send(profile, screen, nonce, silent=silent)
            profile.dms_closed_at = None
        except discord.HTTPException as error:
            if error.code == errors.QUARANTINED:
                self._quarantined_at[profile.id] = self._people.now()
                log.error(
                    "Discord has flagged this bot as spam and refuses its DMs (code 20026). Players can use "
                    "My hand meanwhile. Appeal through Discord's support."
                )
            elif error.code in errors.DMS_CLOSED or errors.trouble_of(error):
                profile.dms_closed_at = self._people.now()
            else:
                raise
        if (profile.dm_channel_id, profile.dms_closed_at) != before:
            await self._people.save_dm_status(profile)
        return message

    async def _send(self, profile: Profile, screen: Screen, nonce: str, *, silent: bool) -> int:
        send = partial(
            self._channels.send, screen=screen, pings=[] if silent else [profile.id], silent=silent
        )
        if profile.dm_channel_id:
            try:
                return await send(profile.dm_channel_id, nonce=nonce)
            except discord.HTTPException as error:
                # The stored channel no longer works, as when the database has moved to another application.
                if error.code not in (errors.NO_CHANNEL, errors.NO_ACCESS):
                    raise
        profile.dm_channel_id = await self._channels.open_dm(profile.id)
        return await send(profile.dm_channel_id, nonce=nonce)
