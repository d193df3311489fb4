"""`/settings`: a person's own, at every table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime, time, timedelta
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.store.database import Unavailable
from bot.tables import people
from bot.tables.guests import Refusal
from cogs.kit import faults, house
from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.game_cog import Suggestions, Text
from cogs.kit.request import Request
from render import times, zones
from render.language import N_, language
from render.markup import clip
from render.screen import OPTIONS_IN_A_LIST, Verb
from render.screens import settings as screens

log = logging.getLogger(__name__)

_AUTOMATIC = "auto"
_LONGEST_ABSENCE = timedelta(days=365)
_LONGEST_QUIET = 16 * 60
#: Someone who is away until a date hears again that morning.
_MORNING = time(9)


class Settings(
    DeskCog, commands.GroupCog, name="settings", description=N_("Your own settings, at every table")
):
    @app_commands.command(description=N_("Show your settings"))
    async def show(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, self._show)

    @app_commands.command(description=N_("Set your time zone, for quiet hours and dates"))
    @app_commands.describe(
        zone=N_("A city, a country, an abbreviation such as KST, or an offset such as UTC+9")
    )
    async def timezone(self, interaction: discord.Interaction, zone: Text) -> None:
        async def read(request: Request) -> Mapping[str, object]:
            fits = await asyncio.to_thread(zones.find_zones, zone)
            if not fits:
                raise Refusal(
                    N_(
                        "I don't know the time zone “{text}”. Try a large city near you, or an offset such "
                        "as UTC+9."
                    ),
                    text=clip(zone, 60),
                )
            if len(fits) > 1:
                raise Refusal(
                    N_("“{text}” could mean {names}. Which one?"),
                    text=clip(zone, 60),
                    names=request.say.one_of(fits[:6] + ["…"] * (len(fits) > 6)),
                )
            return {"time_zone": fits[0]}

        await self._change(interaction, read)

    @timezone.autocomplete("zone")
    async def _zones(self, _: discord.Interaction, text: str) -> Suggestions:
        now, found = self._desk.host.clock(), await asyncio.to_thread(zones.suggest_zones, text[:100])
        return [
            app_commands.Choice(name=f"{zone} ({screens.local_time(zone, now)})", value=zone)
            for zone in found[:OPTIONS_IN_A_LIST]
        ]

    @app_commands.command(description=N_("Hold your pings during these hours"))
    @app_commands.describe(hours=N_("Such as 22:00-8:00 or 10pm to 7am, or off"))
    async def quiet(self, interaction: discord.Interaction, hours: Text) -> None:
        async def read(request: Request) -> Mapping[str, object]:
            if times.means_off(hours):
                return {"quiet_from": None, "quiet_until": None}
            fits = times.read_hours(hours)
            if not fits:
                raise Refusal(
                    N_(
                        "I can't read “{text}” as hours. Write them like 22:00-8:00 or 10pm to 7am, or "
                        "write off."
                    ),
                    text=clip(hours, 60),
                )
            if len(fits) > 1:
                raise Refusal(
                    N_("“{text}” has no am or pm, so it could mean {names}. Write the one that you mean."),
                    text=clip(hours, 60),
                    names=request.say.one_of("-".join(map(times.clock_face, fit)) for fit in fits),
                )
            [found] = fits
            if (found[1] - found[0]) % (24 * 60) > _LONGEST_QUIET:
                raise Refusal(
                    N_("From {start} until {end} is more than 16 hours. Use a 24-hour clock, or am and pm."),
                    start=times.clock_face(found[0]),
                    end=times.clock_face(found[1]),
                )
            if not (await self._preferences(request)).time_zone:
                raise Refusal(N_("Quiet hours need your time zone. Set it first with `/settings timezone`."))
            return {"quiet_from": found[0], "quiet_until": found[1]}

        await self._change(interaction, read)

    @app_commands.command(description=N_("Hold your pings until a date, and let your tables know"))
    @app_commands.describe(until=N_("The day you are back, such as Monday, 14 March or in 2 weeks, or off"))
    async def away(self, interaction: discord.Interaction, until: Text) -> None:
        async def read(request: Request) -> Mapping[str, object]:
            if times.means_off(until):
                return {"away_until": None}
            zone = zones.zone_named((await self._preferences(request)).time_zone)
            now = self._desk.host.clock().astimezone(zone)
            day = await asyncio.to_thread(times.read_date, until, now, request.person.locale)
            if day is None:
                raise Refusal(
                    N_(
                        "I can't read “{text}” as a date. Write it like Monday, 14 March or in 2 weeks, or "
                        "write off."
                    ),
                    text=clip(until, 60),
                )
            if not now.date() < day <= now.date() + _LONGEST_ABSENCE:
                raise Refusal(
                    N_("I read that as {date}, but it has to be a day from tomorrow to a year ahead."),
                    date=day.isoformat(),
                )
            return {"away_until": datetime.combine(day, _MORNING, zone).astimezone(UTC)}

        await self._change(interaction, read)

    @app_commands.command(description=N_("Switch my DMs to you on or off"))
    @app_commands.describe(send=N_("Whether your cards and choices come by DM"))
    async def dms(self, interaction: discord.Interaction, send: bool) -> None:
        await self._change(interaction, {"wants_dms": send, "dms_closed_at": None})

    @app_commands.command(description=N_("Get your own boards as pictures, or as text for a screen reader"))
    @app_commands.describe(style=N_("How your DMs and My hand show the board"))
    async def board(self, interaction: discord.Interaction, style: Literal["picture", "text"]) -> None:
        await self._change(interaction, {"text_only": style == "text"})

    @app_commands.command(description=N_("Choose the language of my private messages to you"))
    @app_commands.describe(language=N_("The language"))
    @app_commands.choices(
        language=[app_commands.Choice(name=N_("The same as my Discord"), value=_AUTOMATIC), *house.LANGUAGES]
    )
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        await self._change(interaction, {"language": None if language == _AUTOMATIC else language})

    @app_commands.command(description=N_("Read what I store about you"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, lambda request: request.answer(screens.privacy(request.say)))

    @app_commands.command(description=N_("Delete all that I store about you"))
    async def forget(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            tables = await self._desk.host.tables_of(request.person.id)
            await request.answer(screens.confirm_forget(len(tables), request.say))

        await self._desk.serve(interaction, handle)

    @answers(Verb.PRIVACY)
    async def _privacy(self, request: Request, _: Press) -> None:
        await request.answer(screens.privacy(request.say))

    @answers(Verb.FORGET)
    async def _forget(self, request: Request, press: Press) -> None:
        host, say = self._desk.host, request.say
        if press.act.argument != screens.CONFIRMED:
            await request.show(say("Nothing was deleted."))
            return
        while not await people.erase(host, request.person):
            await self._deliver(await people.leave_everything(host, request.person))
        request.saved = True
        try:
            await host.database.scrub()
        except Unavailable as error:
            log.warning("Deleted data stays in the database's log until it is next emptied. %s", error)
        await request.show(say("Your data is deleted. Copies in the operator's backups go as those expire."))

    async def _change(
        self,
        interaction: discord.Interaction,
        read: Mapping[str, object] | Callable[[Request], Awaitable[Mapping[str, object]]],
    ) -> None:
        async def handle(request: Request) -> None:
            chosen = await read(request) if callable(read) else read
            tables = await people.change_settings(self._desk.host, request.person, **chosen)
            request.saved, request.say = True, language(request.person.locale)
            await self._desk.learn_language(request)
            try:
                await self._show(request, saved=True)
            finally:
                await self._deliver(tables)

        await self._desk.serve(interaction, handle)

    async def _deliver(self, tables: list[int]) -> None:
        for table in tables:
            try:
                await self._desk.courier.deliver(table)
            except Exception as error:  # noqa: BLE001 - one table's fault must harm no other
                self._desk.alarm.set_after_fault()
                await faults.record(self._desk.host, error, table)

    async def _show(self, request: Request, *, saved: bool = False) -> None:
        chosen = await self._preferences(request)
        await request.answer(screens.overview(chosen, self._desk.host.clock(), request.say, saved=saved))

    async def _preferences(self, request: Request) -> screens.Preferences:
        row = await people.find(self._desk.host, request.person.id)
        if row is None:
            return screens.Preferences()
        quiet = (
            None if row.quiet_from is None or row.quiet_until is None else (row.quiet_from, row.quiet_until)
        )
        return screens.Preferences(
            row.time_zone, quiet, row.away_until, row.wants_dms, row.text_only, row.language
        )
