"""`/tables`, and being told of a server's new lobbies."""

import discord
from discord import app_commands

from bot.tables.errors import Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.people import People
from bot.tables.servers import Servers
from bot.tables.subscriptions import Subscriptions
from cogs.api.custom_id import Press
from cogs.api.members import Members
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.request import Request
from render import PRESENTERS
from render.screen import Verb
from render.screens import server_tables as screens
from render.text.language import N_


class ServerTables(BaseCog):
    _servers: Servers
    _subscriptions: Subscriptions
    _people: People
    _members: Members

    @app_commands.command(description=N_("Find a game: this server's open lobbies and running games"))
    @app_commands.guild_only()
    @dispatched
    async def tables(self, request: Request) -> None:
        await self._show(request)

    @on_press(Verb.TABLES)
    async def _turn_page(self, request: Request, press: Press) -> None:
        await self._show(request, press.number or 0)

    @on_press(Verb.SUBSCRIBE)
    async def _subscribe(self, request: Request, press: Press) -> None:
        game, _, wish = press.act.argument.partition("/")
        guild, person = _member(request).guild.id, request.person
        if subscribed := wish == screens.ON and game in PRESENTERS:
            await self._subscriptions.add(guild, game, person)
        else:
            await self._subscriptions.remove(guild, game, person.id)
        request.claim.saved = True
        profile = await self._people.profile(person.id)
        wants_dms = profile is None or profile.wants_dms
        notice = screens.subscription(game, request.say, subscribed=subscribed, wants_dms=wants_dms)
        await self._show(request, notice=notice)

    @on_press(Verb.UNSUBSCRIBE)
    async def _unsubscribe(self, request: Request, press: Press) -> None:
        """From a DM, so the control names the server."""
        game = press.act.argument.partition("/")[2]
        if press.number and press.number < 2**63:
            await self._subscriptions.remove(press.number, game, request.person.id)
        request.claim.saved = True
        await request.show(screens.subscription(game, request.say, subscribed=False, wants_dms=True))

    async def _show(self, request: Request, page: int = 0, notice: str = "") -> None:
        member, say = _member(request), request.say
        entries = [
            screens.Entry(
                table.info(say), {s.number: s.waiting_since for s in table.seats if s.waiting_since}
            )
            for table in await self._servers.open_tables(member.guild.id)
            if await self._is_shown(table, member)
        ]
        subscribed = await self._subscriptions.games_of(member.guild.id, member.id)
        await request.show(screens.listing(entries, member.id, subscribed, page, say, notice))

    async def _is_shown(self, table: LoadedTable, member: discord.Member) -> bool:
        info, place = table.info(), table.place
        admitted = info.public or member.id in (*info.people, *info.invited)
        if not admitted or table.post().trouble == "gone":
            return False
        # A public thread is seen by all who see its parent, which is cached even if the thread is archived.
        return await self._members.can_see(member, place.parent_id or place.channel_id)


def _member(request: Request) -> discord.Member:
    if not isinstance(member := request.interaction.user, discord.Member):
        raise Refusal(N_("Use that command in a server."))
    return member
