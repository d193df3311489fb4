"""A league's messages in its channel: the sign-up, each round's start, and the end."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b

import discord

from bot.leagues.service import Announcement, Leagues
from bot.tables.loaded import language_of
from bot.tables.people import People
from cogs.api import errors
from cogs.api.channels import Channels
from cogs.api.command_links import CommandLinks
from cogs.delivery.direct_messages import DirectMessages
from render.leagues import screens
from render.leagues.info import LeagueInfo
from render.text.language import public_language


@dataclass
class LeagueAnnouncer:
    leagues: Leagues
    channels: Channels
    links: CommandLinks
    dms: DirectMessages
    people: People

    async def update(self, league: int) -> None:
        """Each stage gets a new message, and only the sign-up is edited. Raises if it has to be retried."""
        info, last = await self.leagues.announcement(league)
        stage = "ended" if info.status == "ended" else str(info.round)
        if stage == last.announced and info.status != "signup":
            return
        standings = await self.leagues.standings(league)
        screen = self.links.apply(screens.announcement(standings, public_language(info.locale)))
        shown = blake2b(repr((screen.text, screen.panels)).encode(), digest_size=8).hexdigest()
        message = last.message_id
        try:
            if stage != last.announced:
                pings = await self.people.reachable(screens.winners(standings))
                message = await self.channels.send(
                    info.channel_id, screen, nonce=f"league {league} {stage}", pings=pings, silent=not pings
                )
            elif shown == last.shown:
                return
            elif message:
                await self.channels.edit(info.channel_id, message, screen)
        except discord.HTTPException as error:
            # `/league standings` tells the same, so the league does not wait for a channel that is shut.
            if not (errors.trouble_of(error) or error.code in errors.EDIT_REFUSED):
                raise
        await self.leagues.save_announcement(league, Announcement(message, stage, shown))

    async def tell_barred(self, league: LeagueInfo, occasion: str) -> None:
        """In the channel and to the organiser, since either may be out of reach. The standings say it too."""
        nonce = f"league {league.id} barred {occasion}"
        with suppress(*errors.REQUEST_ERRORS):
            screen = self.links.apply(screens.barred(league, public_language(league.locale)))
            await self.channels.send(league.channel_id, screen, nonce=nonce, silent=True)
        profile = await self.people.profile(league.organiser_id or 0)
        if profile and self.dms.can_reach(profile):
            silent = not await self.people.reachable([profile.id])
            with suppress(*errors.REQUEST_ERRORS):
                await self.dms.send(
                    profile, screens.barred(league, language_of(profile)), nonce=nonce, silent=silent
                )
