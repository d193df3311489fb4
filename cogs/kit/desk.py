"""What presses and commands have in common: finding the table, moving, and answering."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.store.schema import OPEN
from bot.tables.change import NOT_SEATED
from bot.tables.guests import Occupied, Refusal, Stale
from bot.tables.host import Host
from bot.tables.reading import Reading
from cogs.kit.alarm import Alarm
from cogs.kit.courier import Courier
from cogs.kit.custom_id import Press
from cogs.kit.delivery import SEND_FAILURES
from cogs.kit.request import Request
from render import PRESENTERS
from render.language import N_
from render.menu import TOP, Barred, Spot
from render.screen import Screen, Verb
from render.screens import pages, play
from rules import IllegalMove

log = logging.getLogger(__name__)


class WhichTable(Exception):
    """A command in a DM fits none of the person's tables, or several."""


class Desk:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self.host = host
        self.courier = Courier(client, host)
        self.alarm = Alarm(self.courier)
        #: Who answers each kind of control. A cog adds those of its own screens.
        self.routes: dict[Verb, Callable[[Request, Press], Awaitable[None]]] = {}

    async def serve(
        self, interaction: discord.Interaction, handle: Callable[[Request], Awaitable[None]]
    ) -> None:
        """Acknowledges first, and sees to it that whatever happens next gets a private answer."""
        request = Request(interaction)
        try:
            await request.acknowledge()
        except SEND_FAILURES as error:
            # Discord has told the player that it failed, so it must not take effect after all.
            log.warning("An interaction could not be acknowledged: %r", error)
            return
        try:
            try:
                await handle(request)
            except (Refusal, Occupied, WhichTable) as refusal:
                await request.answer(await self._explain(request, refusal))
        except SEND_FAILURES as error:
            log.warning("An answer could not be sent: %r", error)
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Fault %s", reference)
            text = request.say(
                "Something went wrong on my side. The game is safe as it was last saved. "
                "If it happens again, give the bot's operator the reference {reference}.",
                reference=reference,
            )
            with suppress(*SEND_FAILURES):
                await request.answer(text)

    async def _explain(self, request: Request, refusal: Refusal | Occupied | WhichTable) -> Screen | str:
        say = request.say
        if isinstance(refusal, Refusal):
            return refusal.text(say)
        if isinstance(refusal, Occupied):
            url = (await self.host.table(refusal.table).read()).setting.url
            return say(
                "This channel already has a table: {url}. For a second one, start with `thread: True`.",
                url=url,
            )
        return await self.games(request, 0, say("Use that command in the channel of the table you mean."))

    async def games(self, request: Request, page: int, notice: str = "") -> Screen:
        listings = []
        for reading in await self.host.tables_of(request.person.id):
            seat = reading.seat_of(request.person.id)
            assert seat is not None
            listings.append(
                pages.Listing(reading.setting, reading.seats[seat].waiting_since, reading.waiting)
            )
        return pages.games(listings, page, request.say, notice)

    async def table_for(self, request: Request, game: str | None = None) -> Reading:
        """A glance at the channel's table. In a DM, at the person's only one."""
        if request.in_dm:
            tables = [
                table for table in await self.host.tables_of(request.person.id) if game in (None, table.game)
            ]
            if len(tables) != 1:
                raise WhichTable
            return tables[0]
        reading = await self.host.table_in(request.interaction.channel_id or 0)
        if reading is None:
            raise Refusal(
                N_(
                    "There is no table in this channel. `/help` tells how to open one, and `/games` lists "
                    "yours."
                )
            )
        if game not in (None, reading.game):
            raise Refusal(
                N_("The table in this channel is for {game}."),
                game=request.say(PRESENTERS[reading.game].title),
            )
        return reading

    async def announce(self, request: Request, table: int, *, repost: bool = False) -> bool:
        """Deliver a change without waiting for its job. True if the pressed message was rewritten."""
        try:
            delivery = await self.courier.deliver(table, request, repost=repost)
        finally:
            await self.alarm.set()
        return delivery is not None and delivery.covered_request

    async def where(self, request: Request, before: Reading, message: str) -> str:
        """The message with the address of the board just posted, or word that it could not be."""
        reading = await self.host.table(before.id).read()
        if not request.in_dm and reading.post().message_id == before.post().message_id:
            return request.say(
                "Discord would not let me post the board. Nothing is lost, and I will keep trying."
            )
        return request.say(message, url=reading.setting.url)

    async def move(self, request: Request, table: int, change: Awaitable[None]) -> None:
        """Make a move, an undo or the like, and show the player where it leaves them."""
        try:
            await change
        except Stale:
            await self.stale(request, table)
            return
        except IllegalMove as illegal:
            reading = await self.host.table(table).read()
            scene = reading.scene(seat_at(reading, request), request.say)
            await self.show_hand(
                request, table, notice=PRESENTERS[reading.game].refusal(scene, illegal.reason)
            )
            return
        if request.surface in ("command", "private"):
            try:
                await self.show_hand(request, table)
            finally:
                await self.announce(request, table)
        elif not await self.announce(request, table) and request.surface == "dm":
            await self.show_hand(request, table)
        elif request.surface == "channel":
            await self.show_hand(request, table, only_to_decide=True)

    async def stale(self, request: Request, table: int) -> None:
        reading = await self.host.table(table).read()
        seat = seat_at(reading, request)
        if seat in reading.waiting or reading.status != "playing":
            notice = request.say(
                "That control was out of date, so nothing was done. Here is how things stand."
            )
        else:
            notice = PRESENTERS[reading.game].refusal(reading.scene(seat, request.say), "not_your_turn")
        await self.show_hand(request, table, notice=notice)

    async def show_hand(
        self,
        request: Request,
        table: int,
        spot: Spot = TOP,
        *,
        notice: str = "",
        token: str | None = None,
        only_to_decide: bool = False,
    ) -> None:
        """The seat's own screen. With its present `token`, the pressed message's picture is still good."""
        async with self.courier.writing(table) as reading:
            seat = seat_at(reading, request)
            if only_to_decide and not PRESENTERS[reading.game].holding(reading.view(seat)).decision:
                return
            scene = reading.scene(seat, request.say)
            if spot.path and isinstance(entry := play.menu_of(scene).child(spot.path[0]), Barred):
                notice = notice or entry.reason
            screen = (play.letter if request.in_dm else play.hand)(scene, spot, notice)
            await request.show(screen, redraw=token != scene.token)

    async def log(self, request: Request, table: int, page: int | None = None) -> Screen:
        reading = await self.host.table(table).read(whole_history=True)
        require_begun(reading)
        seat = reading.seat_of(request.person.id)
        return pages.log(reading.scene(seat, request.say), reading.history(seat), page)


def require_begun(reading: Reading) -> None:
    if not reading.begun:
        raise Refusal(
            N_("This game has not begun yet.")
            if reading.status in OPEN
            else N_("This table has been closed.")
        )


def seat_at(reading: Reading, request: Request) -> int:
    """The presser's identity decides the seat, whatever the control says."""
    require_begun(reading)
    seat = reading.seat_of(request.person.id)
    if seat is None:
        raise Refusal(NOT_SEATED)
    return seat
