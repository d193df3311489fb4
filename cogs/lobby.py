"""The lobby's controls, and the rematch that opens another."""

from bot.tables import lobby, removing
from bot.tables.errors import Refusal, require_status
from bot.tables.servers import Servers
from cogs.api.custom_id import Press
from cogs.api.members import Members
from cogs.interactions import places
from cogs.interactions.base_cog import BaseCog, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render import name_of
from render.screen import Verb
from render.screens.lobby import INVITATION, LEVELS, choose_to_remove

#: Above every table's number, and still one that the database can look for.
_NO_TABLE = 10**9


class Lobby(BaseCog):
    _lookup: TableLookup
    _replies: Replies
    _servers: Servers
    _members: Members

    @on_press(Verb.JOIN)
    async def _join(self, request: Request, press: Press) -> None:
        """A control that is away from the lobby names its table, and is answered with the way there."""
        table = self._lookup.get(request, min(press.number or press.table, _NO_TABLE))
        await table.change(lobby.join, request.person)
        delivery = await self._replies.deliver(request, table.id)
        if press.number:
            info, say = delivery.table.info(), request.say
            await request.answer(
                say("You have a seat at {table}: {url}", table=name_of(info, say), url=info.url)
            )

    @on_press(Verb.REMOVE)
    async def _remove(self, request: Request, press: Press) -> None:
        table, person, say = self._lookup.get(request, press.table), request.person, request.say
        info = (await table.load()).info(say)
        moderator = request.moderates(info.channel_id)
        if press.act.argument == INVITATION:
            await table.change(removing.withdraw_invitations, person, moderator=moderator)
            await request.show(say("The invitations are withdrawn."))
        elif press.number:
            await table.change(removing.remove, person, press.number, moderator=moderator)
            await request.show(say("That player is removed."))
        else:
            require_status(info.status, "lobby")
            if not (moderator or person.id == info.starter):
                starter = next(occupant for occupant in info.occupants if occupant.person == info.starter)
                raise Refusal(removing.NOT_ALLOWED, name=starter.name)
            await request.answer(choose_to_remove(info, person.id, say))

    @on_press(Verb.KEEP_OPEN)
    async def _keep_open(self, request: Request, press: Press) -> None:
        await self._lookup.get(request, press.table).change(lobby.keep_open, request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.LEAVE)
    async def _leave(self, request: Request, press: Press) -> None:
        action = lobby.decline if press.act.argument == INVITATION else lobby.leave
        await self._lookup.get(request, press.table).change(action, request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.ORDER)
    async def _order(self, request: Request, press: Press) -> None:
        await self._lookup.get(request, press.table).change(lobby.order, request.person, press.number)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.COMPUTER)
    async def _computer(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        if level := next((level for level in LEVELS if level == press.act.argument), None):
            await table.change(lobby.add_computer, request.person, level)
        else:
            await table.change(lobby.remove_computer, request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.BEGIN)
    async def _begin(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        place = (await table.load_position()).place
        await table.begin(request.person, moderator=request.moderates(place.channel_id))
        await self._replies.deliver(request, press.table)

    @on_press(Verb.REMATCH)
    async def _rematch(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        place = (await table.load_position()).place
        if (server := await self._servers.settings(place.guild_id)).starter_role_id:
            places.require_may_start(await self._members.find(place.guild_id, request.person.id), server)
        opened = await table.rematch(request.person, in_dm=request.in_dm)
        await self._replies.deliver(request, opened)
        if request.in_dm and place.kind != "dm":
            url = (await self._lookup.get(request, opened).load()).info().url
            await request.answer(request.say("Your table is open: {url}", url=url))
