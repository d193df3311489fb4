"""Reminders, clocks and pauses, and bringing a table back or moving it."""

from collections.abc import Sequence
from datetime import timedelta

import discord
from discord import app_commands

from bot.store.database import Unavailable
from bot.tables import outbox, pace, shelf
from bot.tables.guests import Refusal
from bot.tables.reading import Reading
from cogs.kit import house, places
from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.game_cog import Suggestions, Text
from cogs.kit.request import Request
from render.language import N_, Language
from render.markup import moment, one_line, plain
from render.screen import OPTIONS_IN_A_LIST, Verb
from render.screens import notices, table_talk
from render.typed import numbered


class Pace(DeskCog):
    @app_commands.command(description=N_("Ping whoever the game is waiting for"))
    async def nudge(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            reading = await self._desk.table_for(request)
            seats = await self._desk.host.table(reading.id).tend(pace.nudge, request.person)
            occupants, say = reading.setting_in(request.say).occupants, request.say
            names = say.all_of(plain(occupants[seat].name) for seat in seats)
            await request.answer(say("I have nudged {names}.", names=names))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Stop this game's clock and reminders"))
    async def pause(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            desk = self._desk
            reading = await desk.table_for(request)
            await desk.host.table(reading.id).do(
                pace.pause, request.person, moderator=request.moderates(reading)
            )
            await desk.settle(
                request, reading.id, request.say("The game is paused. Moves can still be made.")
            )

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Go on with a game that is paused or shelved"))
    async def resume(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await self._go_on(request, await self._desk.table_for(request))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Show or change this table's clock, reminders and language"))
    @app_commands.describe(
        clock=N_("The time for each turn"),
        reminders=N_("The wait before the first reminder"),
        language=N_("The language of the board"),
    )
    @app_commands.choices(clock=house.HOURS, reminders=house.HOURS, language=house.LANGUAGES)
    async def options(
        self,
        interaction: discord.Interaction,
        clock: int | None = None,
        reminders: int | None = None,
        language: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            desk = self._desk
            reading = await desk.table_for(request)
            table = desk.host.table(reading.id)
            if (clock, reminders, language) != (None, None, None):
                await table.do(
                    pace.set_options,
                    request.person,
                    moderator=request.moderates(reading),
                    clock=clock,
                    reminders=reminders,
                    language=language,
                )
                await desk.announce(request, table.id)
            await request.answer(
                "\n".join(table_talk.house_rules((await table.glance()).setting, request.say))
            )

        await self._desk.serve(interaction, handle)

    @app_commands.command(
        description=N_("Bring here a table of yours that is shelved or has lost its channel")
    )
    @app_commands.describe(table=N_("Which table, if you have several"))
    async def move(self, interaction: discord.Interaction, table: Text | None = None) -> None:
        async def handle(request: Request) -> None:
            desk = self._desk
            place = await places.place_of(request)
            reading = await self._to_move(request, table)
            if not _homeless(reading):
                # Its channel may have failed since the last post, and only a post can tell.
                await desk.courier.deliver(reading.id, repost=True)
            await desk.host.table(reading.id).do(shelf.move, request.person, place)
            await desk.announce(request, reading.id)
            await request.answer(await desk.where(request, reading, N_("The board is here: {url}")))

        await self._desk.serve(interaction, handle)

    @move.autocomplete("table")
    async def _tables(self, interaction: discord.Interaction, text: str) -> Suggestions:
        request = Request(interaction)
        try:
            await self._desk.learn_language(request)
            tables = await self._desk.host.tables_of(request.person.id)
        except Unavailable:
            return []
        labels = _labels(sorted(tables, key=_homeless, reverse=True), request.say)
        fits = [(str(value), label) for value, label in labels.items() if text.casefold() in label.casefold()]
        return [app_commands.Choice(name=label, value=value) for value, label in fits[:OPTIONS_IN_A_LIST]]

    async def _to_move(self, request: Request, typed: str | None) -> Reading:
        tables = await self._desk.host.tables_of(request.person.id)
        if typed:
            labels = _labels(tables, request.say)
            named = [r for r in tables if typed in (str(r.id), labels[r.id])]
            fits = named or [r for r in tables if typed.casefold() in labels[r.id].casefold()]
        else:
            here = [r for r in tables if r.guild_id == request.interaction.guild_id]
            fits = [r for r in tables if _homeless(r)] or here
        if not tables:
            raise Refusal(N_("You have no unfinished table to move."))
        if len(fits) != 1:
            raise Refusal(N_("Say which table to move: pick one of those suggested for `table`."))
        request.table = fits[0].id
        return fits[0]

    @answers(Verb.RESUME)
    async def _resume(self, request: Request, press: Press) -> None:
        await self._go_on(request, await self._desk.host.table(press.table).glance())

    async def _go_on(self, request: Request, reading: Reading) -> None:
        desk = self._desk
        await desk.host.table(reading.id).do(
            shelf.resume, request.person, moderator=request.moderates(reading)
        )
        await desk.settle(request, reading.id, request.say("The game goes on."))

    @answers(Verb.SNOOZE)
    async def _snooze(self, request: Request, press: Press) -> None:
        time = timedelta(hours=min(press.number or 1, 1000))
        until = await self._desk.host.table(press.table).do(pace.snooze, request.person, time)
        await request.answer(request.say("I will remind you at {when}, and not before.", when=moment(until)))

    @answers(Verb.WAIT)
    async def _wait(self, request: Request, press: Press) -> None:
        deadline = await self._desk.host.table(press.table).do(pace.wait_longer, request.person)
        await request.retire()
        await self._desk.settle(
            request, press.table, request.say("The clock now runs out at {when}.", when=moment(deadline))
        )


def _homeless(reading: Reading) -> bool:
    return reading.status == "shelved" or outbox.trouble(reading) is not None


def _labels(tables: Sequence[Reading], say: Language) -> dict[int, str]:
    return numbered({reading.id: _label(reading, say) for reading in tables})


def _label(reading: Reading, say: Language) -> str:
    setting = reading.setting_in(say)
    return one_line(f"{notices.title(setting, say)} · #{setting.channel} · {setting.server}")
