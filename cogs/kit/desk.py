"""What presses and commands have in common: finding the table, moving, and answering."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.settings import Settings
from bot.store.database import Unavailable
from bot.store.schema import OPEN, UNFINISHED
from bot.tables import outbox, people
from bot.tables.change import NOT_SEATED, SEAT_KEPT
from bot.tables.computers import Computers
from bot.tables.guests import Occupied, Refusal, Stale
from bot.tables.host import Host
from bot.tables.reading import Reading
from cogs.kit import faults
from cogs.kit.alarm import Alarm
from cogs.kit.courier import Courier
from cogs.kit.custom_id import Press
from cogs.kit.delivery import Delivery
from cogs.kit.errands import Errands
from cogs.kit.failures import SEND_FAILURES
from cogs.kit.request import Request
from cogs.kit.throttle import Throttle
from render import PRESENTERS
from render.language import N_, language
from render.menu import TOP, Barred, Spot
from render.screen import Screen, Verb
from render.screens import notices, pages, play
from rules import IllegalMove

log = logging.getLogger(__name__)


class WhichTable(Exception):
    """A command in a DM fits none of the person's tables, or several."""


class Desk:
    def __init__(self, client: discord.Client, host: Host, settings: Settings) -> None:
        self.host = host
        self.settings = settings
        self.courier = Courier(client, host)
        self.computers = Computers(host, settings.computer_effort)
        self.alarm = Alarm(host, Errands(host, self.courier, self.computers))
        self._throttle = Throttle(settings.presses_per_second)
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
                with self._throttle.admitting(request.person.id):
                    await self.learn_language(request)
                    await handle(request)
            except (Refusal, Occupied, WhichTable) as refusal:
                await request.answer(await self._explain(request, refusal))
        except SEND_FAILURES as error:
            log.warning("An answer could not be sent: %r", error)
            self.alarm.set_after_fault()
        except Exception as error:  # noqa: BLE001 - one table's fault must harm no other
            self.alarm.set_after_fault()
            apology = await self._apologise(request, error)
            with suppress(*SEND_FAILURES):
                await request.answer(apology)
        finally:
            self.alarm.set()

    async def learn_language(self, request: Request) -> None:
        if chosen := await people.chosen_language(self.host, request.person.id):
            request.say = language(chosen, request.person.locale)

    async def _apologise(self, request: Request, error: Exception) -> str:
        say = request.say
        if not isinstance(error, Unavailable):
            # A saved move is in the bundle's state already.
            moves = () if request.saved else request.moves
            return notices.fault(
                await faults.record(self.host, error, request.table, request.person.id, moves), say
            )
        log.warning("A press could not be served. %s", error, extra={"table": request.table})
        if request.saved:
            return say(
                "That is saved, but my database has stopped answering. The board will follow when it is back."
            )
        if error.uncertain:
            return say("I lost my database while saving that. `/game hand` will show whether it was done.")
        return say(
            "I can't use my database just now, so nothing was done and nothing is lost. Try again in a "
            "minute, and tell the bot's operator if it lasts."
        )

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
            listings.append(
                pages.Listing(
                    reading.setting_in(request.say),
                    None if seat is None else reading.seats[seat].waiting_since,
                    reading.waiting,
                    kept=seat is None,
                    stranded=outbox.trouble(reading) is not None,
                )
            )
        return pages.games(listings, page, request.say, notice)

    async def table_for(self, request: Request, game: str | None = None) -> Reading:
        """A glance at the channel's table. In a DM, at the person's only one."""
        reading = await self._table_for(request, game)
        request.table = reading.id
        return reading

    async def _table_for(self, request: Request, game: str | None) -> Reading:
        if request.in_dm:
            tables = [
                table for table in await self.host.tables_of(request.person.id) if game in (None, table.game)
            ]
            tables = [table for table in tables if table.status in OPEN] or tables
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

    async def announce(self, request: Request, table: int, *, repost: bool = False) -> Delivery:
        """Deliver a change that has been saved, without waiting for its job."""
        request.table, request.saved = table, True
        return await self.courier.deliver(table, request, repost=repost)

    async def settle(self, request: Request, table: int, answer: Screen | str) -> None:
        """Answer a change that has been saved, and deliver it even if the answer fails."""
        request.saved = True
        try:
            await request.show(answer)
        finally:
            await self.announce(request, table)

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
        request.saved = True
        if request.surface in ("command", "private"):
            try:
                await self.show_hand(request, table)
            finally:
                await self.announce(request, table)
            return
        delivery = await self.announce(request, table)
        if not (delivery.covered_request if request.surface == "dm" else delivery.board_shown) or (
            request.surface == "channel" and delivery.asks(request.person.id)
        ):
            await self.show_hand(request, table)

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
    ) -> None:
        """The seat's own screen. With its present `token`, the pressed message's picture is still good."""
        async with self.courier.writing(table) as reading:
            seat = seat_at(reading, request)
            scene = reading.scene(seat, request.say)
            if spot.path and isinstance(entry := play.menu_of(scene).child(spot.path[0]), Barred):
                notice = notice or entry.reason
            screen = (play.letter if request.in_dm else play.hand)(scene, spot, notice)
            await request.show(screen, redraw=token != scene.token)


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
        kept = reading.status in UNFINISHED and reading.seat_kept_for(request.person.id) is not None
        raise Refusal(SEAT_KEPT if kept else NOT_SEATED)
    return seat
