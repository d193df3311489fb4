"""Tells of a new lobby: in the channel above its thread, to the server's role, and to those who asked."""

from dataclasses import dataclass, replace

import discord

from bot.tables.loaded import LoadedTable, language_of
from bot.tables.people import People
from bot.tables.servers import Servers
from bot.tables.service import Tables
from bot.tables.subscriptions import Subscriptions
from bot.types import EVERYONE, Job
from cogs.api.channels import Channels
from cogs.api.errors import trouble_of
from cogs.api.members import Members
from cogs.delivery import open_notices
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.message_writer import MessageWriter
from render.screens import lobby, lobby_notices


@dataclass
class LobbyAnnouncer:
    writer: MessageWriter
    tables: Tables
    channels: Channels
    dms: DirectMessages
    people: People
    servers: Servers
    subscriptions: Subscriptions
    members: Members

    async def advertise(self, job: Job) -> None:
        """With no text channel above the table, a message is needed only to ping the role."""
        async with self.writer.writing(job.owner.table or 0) as messages:
            table, place = messages.table, messages.table.place
            if table.status != "lobby":
                return
            screen = lobby_notices.advert(table.info(), table.say)
            role = await self._role_to_ping(table) if job.kind == "role_advert" else None
            shown = replace(screen, text=f"<@&{role}> {screen.text}") if role else screen
            try:
                above = (
                    None
                    if not place.parent_id or await self.channels.is_forum(place.parent_id)
                    else place.parent_id
                )
                if not (above or role):
                    return
                channel = above or place.channel_id
                message = await self.channels.send(
                    channel, shown, nonce=job.nonce, role=role, silent=not role
                )
            except discord.HTTPException as error:
                # The table works without it, and `/tables` lists it.
                if trouble_of(error):
                    return
                raise
            await open_notices.track(messages.outbox, table, "advert", [EVERYONE], screen, channel, message)

    async def tell_subscriber(self, job: Job) -> None:
        """Only by DM, and only of a lobby that they can still see and join."""
        table = await self.tables.get(job.owner.table or 0).load()
        profile, place = await self.people.profile(job.owner.person or 0), table.place
        if not (profile and self.dms.can_reach(profile) and lobby.has_seat_for(table.info(), profile.id)):
            return
        member = await self.members.find(place.guild_id, profile.id)
        if member is None and await self.members.has_left(place.guild_id, profile.id):
            await self.subscriptions.remove(place.guild_id, None, profile.id)
        if (
            member
            and await self.members.can_see(member, place.parent_id or place.channel_id)
            and await self.subscriptions.claim_dm(table, profile.id)
        ):
            say, awake = language_of(profile), await self.people.reachable([profile.id])
            screen = lobby_notices.new_lobby(table.info(say), place.guild_id, say)
            await self.dms.send(profile, screen, nonce=job.nonce, silent=not awake)

    async def _role_to_ping(self, table: LoadedTable) -> int | None:
        role = (await self.servers.settings(table.place.guild_id)).lobby_role_id
        return role if role and await self.subscriptions.claim_role_ping(table) else None
