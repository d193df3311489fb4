"""What a player is shown after a press: the board, their own hand, or why the move was not made."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.jobs.outbox import DmSubject, dm_post, has_dead_controls
from bot.tables.errors import Stale
from bot.tables.loaded import LoadedTable
from bot.tables.service import Tables
from cogs.api.command_links import CommandLinks
from cogs.delivery.message_writer import Delivery, MessageWriter
from cogs.interactions.own_seats import seat_for
from cogs.interactions.request import Request
from render import PRESENTERS
from render.menu import TOP, Barred, Spot
from render.scene import Scene
from render.screen import Screen
from render.screens import play
from rules import IllegalMove


@dataclass
class Replies:
    tables: Tables
    writer: MessageWriter
    links: CommandLinks

    async def deliver(self, request: Request, table: int, *, repost: bool = False) -> Delivery:
        """Now, and through the request's interaction, instead of by the scheduler when the request ends."""
        request.table = table
        request.claim.tables.discard(table)
        return await self.writer.deliver(table, request, repost=repost)

    async def post_board(
        self, request: Request, before: LoadedTable, message: str, *, repost: bool = False
    ) -> None:
        """Delivers the table. Answers with the message and the board's `url`, or with why there is none."""
        await self.deliver(request, before.id, repost=repost)
        table = await self.tables.get(before.id).load()
        if request.in_dm or table.post().message_id != before.post().message_id:
            await request.answer(request.say(message, url=table.info().url))
        elif table.post().trouble == "barred" and table.place.kind == "thread":
            await request.answer(
                request.say(
                    "Discord would not let me post the board. If this is a private thread, mention me in it "
                    "to let me in. Nothing is lost."
                )
            )
        else:
            await request.answer(
                request.say(
                    "Discord would not let me post the board. Nothing is lost, and I will keep trying."
                )
            )

    async def after_move(self, request: Request, table: int, change: Awaitable[None]) -> None:
        """Makes a move, an undo or the like, and shows the player where it leaves them."""
        try:
            await change
        except Stale:
            await self.stale(request, table)
            return
        except IllegalMove as illegal:
            loaded = await self.tables.get(table).load()
            scene = loaded.scene(loaded.require_seat(request.person.id), request.say)
            await self.hand(request, table, notice=PRESENTERS[loaded.game].refusal(scene, illegal.reason))
            return
        if request.surface in ("command", "private"):
            await self.hand(request, table)
            await self.deliver(request, table)
            return
        delivery = await self.deliver(request, table)
        if request.surface == "dm":
            enough = delivery.covered_press
        else:
            enough = delivery.board_shown and not _has_private_choice(delivery.table, request.person.id)
        if not enough:
            await self.hand(request, table)
        elif request.surface == "channel" and await self._waited_elsewhere(delivery.table, request.person.id):
            await request.answer(play.on_to_the_next(request.say))

    async def play_at(self, request: Request, table: int) -> None:
        """The person's turn at that table, as their newest DM, or else privately where they pressed."""
        request.table = table
        async with self.writer.writing(table) as messages:
            seat = messages.table.require_seat(request.person.id)
            if not (request.in_dm and await self.writer.seats.repost(messages, seat)):
                await request.show(play.dm(messages.table.scene(seat, request.say)))

    async def _waited_elsewhere(self, table: LoadedTable, person: int) -> bool:
        """Only once this table has stopped waiting for them."""
        if table.seat_of(person) in table.waiting:
            return False
        return await self.tables.longest_waiting_for(person, but=table.id) is not None

    async def stale(self, request: Request, table: int) -> None:
        loaded = await self.tables.get(table).load()
        seat = loaded.require_seat(request.person.id)
        if seat in loaded.waiting or loaded.status != "playing":
            notice = request.say(
                "That control was out of date, so nothing was done. Here is how things stand."
            )
        else:
            notice = PRESENTERS[loaded.game].refusal(loaded.scene(seat, request.say), "not_your_turn")
        await self.hand(request, table, notice=notice)

    async def hand(
        self,
        request: Request,
        table: int,
        spot: Spot = TOP,
        *,
        notice: str = "",
        token: str | None = None,
        seat: int | None = None,
    ) -> None:
        """The seat's own screen. With its present `token`, the pressed message's picture is still good.

        `seat` counts only if it is one of the person's.
        """
        async with self.writer.writing(table) as messages:
            loaded = messages.table
            addressed = loaded.require_seat(request.person.id, token)
            if seat is None or seat not in loaded.seats_like(addressed):
                seat = seat_for(request, loaded, spot.path[0]) if spot.path and not token else addressed
            scene, post = loaded.scene(seat, request.say), dm_post(loaded, seat)
            scene = replace(scene, waited_elsewhere=await self._waited_elsewhere(loaded, request.person.id))
            if spot.path and isinstance(entry := play.menu_of(scene).child(spot.path[0]), Barred):
                notice = notice or entry.reason
            screen = await _compose(play.dm if request.in_dm else play.hand, scene, spot, notice)
            await request.show(screen, redraw=token != scene.token)
            if post.message_id and post.message_id == request.message_id and has_dead_controls(loaded, seat):
                # The DM is fresh now, and a later refresh would close the menu that has just been opened.
                DmSubject.of(loaded, seat).write_on(post)
                await messages.outbox.save_posts(loaded, [post.audience])

    async def open_on_board(self, request: Request, table: int, spot: Spot, token: str) -> None:
        """Opens a menu on the channel's board, which only the one seat that is waited for may do."""
        async with self.writer.writing(table) as messages:
            loaded, post = messages.table, messages.table.post()
            seat = loaded.require_seat(request.person.id, token)
            if loaded.waiting == (seat,) and request.message_id == post.message_id:
                screen = self.links.apply(await _compose(play.board, loaded.scene(None, loaded.say), spot))
                await request.rewrite(screen, redraw=post.written < loaded.changed or not token)
                return
        await self.stale(request, table)


async def _compose(screen: Callable[..., Screen], scene: Scene[Any], spot: Spot, *more: str) -> Screen:
    """A menu's exhibit can take half a second to work out, so an open menu is made off the event loop."""
    make = partial(screen, scene, spot, *more)
    return await asyncio.to_thread(make) if spot.path else make()


def _has_private_choice(table: LoadedTable, person: int) -> bool:
    seat = table.seat_of(person)
    return seat is not None and bool(DmSubject.of(table, seat).decision)
