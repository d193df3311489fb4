"""`/settings`: a person's own, at every table."""

import asyncio
from datetime import UTC, datetime, time, timedelta
from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.leagues.service import Leagues
from bot.tables import pace
from bot.tables.errors import Refusal
from bot.tables.forgetting import Forgetting
from bot.tables.people import People
from bot.tables.service import Tables
from bot.types import Now
from cogs.api import choices
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions, Text, suggestions
from cogs.delivery.message_writer import MessageWriter
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.request import Request
from render.screen import Verb
from render.screens import settings as screens
from render.text import times, zones
from render.text.language import N_
from render.text.markup import clip

_AUTOMATIC = "auto"
_LONGEST_ABSENCE = timedelta(days=365)
_LONGEST_QUIET = 16 * 60
#: Someone who is away until a date is pinged again from that morning.
_MORNING = time(9)


class SettingsCommands(
    BaseCog, commands.GroupCog, name="settings", description=N_("Your own settings, at every table")
):
    _people: People
    _tables: Tables
    _leagues: Leagues
    _forgetting: Forgetting
    _writer: MessageWriter
    _now: Now

    @app_commands.command(description=N_("Show your settings"))
    @dispatched
    async def show(self, request: Request) -> None:
        await self._show(request)

    @app_commands.command(description=N_("Set your time zone, for quiet hours and dates"))
    @app_commands.describe(
        zone=N_("A city, a country, an abbreviation such as KST, or an offset such as UTC+9")
    )
    @dispatched
    async def timezone(self, request: Request, zone: Text) -> None:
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
                names=request.say.one_of(
                    [zones.zone_label(fit, request.say) for fit in fits[:6]] + ["…"] * (len(fits) > 6)
                ),
            )
        await self._save(request, time_zone=fits[0])

    @timezone.autocomplete("zone")
    @suggesting
    async def _suggest_zones(self, request: Request, text: str) -> Suggestions:
        now, found = self._now(), await asyncio.to_thread(zones.suggest_zones, text)
        return suggestions(
            (f"{zones.zone_label(zone, request.say)} ({screens.local_time(zone, now)})", zone)
            for zone in found
        )

    @app_commands.command(description=N_("Hold your pings during these hours"))
    @app_commands.describe(hours=N_("Such as 22:00-8:00 or 10pm to 7am, or off"))
    @dispatched
    async def quiet(self, request: Request, hours: Text) -> None:
        if times.means_off(hours):
            await self._save(request, quiet_from=None, quiet_until=None)
            return
        fits = times.read_hours(hours)
        if not fits:
            raise Refusal(
                N_(
                    "I can't read “{text}” as hours. Write them like 22:00-8:00 or 10pm to 7am, or write off."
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
        await self._save(request, quiet_from=found[0], quiet_until=found[1])

    @app_commands.command(description=N_("Hold your pings until a date, and let your tables know"))
    @app_commands.describe(until=N_("The day you are back, such as Monday, 14 March or in 2 weeks, or off"))
    @dispatched
    async def away(self, request: Request, until: Text) -> None:
        if times.means_off(until):
            await self._save(request, away_until=None)
            return
        zone = zones.zone_named((await self._preferences(request)).time_zone)
        now = self._now().astimezone(zone)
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
        back, say = datetime.combine(day, _MORNING, zone).astimezone(UTC), request.say
        await self._people.change_settings(request.person, away_until=back)
        request.claim.saved = True
        tables = [table.info(say) for table in (await self._tables.of_person(request.person.id))[0]]
        clocked = [table for table in tables if pace.clock_runs_for(table, request.person.id)]
        await request.answer(screens.away(back, clocked, say))

    @app_commands.command(description=N_("Switch my DMs to you on or off"))
    @app_commands.describe(send=N_("Whether your cards and choices come by DM"))
    @dispatched
    async def dms(self, request: Request, send: bool) -> None:
        await self._save(request, wants_dms=send, dms_closed_at=None)

    @app_commands.command(description=N_("Choose where I ping you"))
    @app_commands.describe(place=N_("By DM, where your controls are, or in each table's channel"))
    @app_commands.choices(
        place=[
            app_commands.Choice(name=N_("By DM"), value="dm"),
            app_commands.Choice(name=N_("In the channel"), value="channel"),
        ]
    )
    @dispatched
    async def pings(self, request: Request, place: str) -> None:
        await self._save(request, pings_in_channel=place == "channel")

    @app_commands.command(description=N_("Get your own boards as pictures, or as text for a screen reader"))
    @app_commands.describe(style=N_("How your DMs and My hand show the board"))
    @dispatched
    async def board(self, request: Request, style: Literal["picture", "text"]) -> None:
        await self._save(request, text_only=style == "text")

    @app_commands.command(description=N_("Choose the language of my private messages to you"))
    @app_commands.describe(language=N_("The language"))
    @app_commands.choices(
        language=[
            app_commands.Choice(name=N_("The same as my Discord"), value=_AUTOMATIC),
            *choices.LANGUAGES,
        ]
    )
    @dispatched
    async def language(self, request: Request, language: str) -> None:
        await self._save(request, language=None if language == _AUTOMATIC else language)

    @app_commands.command(description=N_("Read what I store about you"))
    @dispatched
    async def privacy(self, request: Request) -> None:
        await request.answer(screens.privacy(request.say))

    @app_commands.command(description=N_("Delete all that I store about you"))
    @dispatched
    async def forget(self, request: Request) -> None:
        tables = await self._tables.ids_of(request.person.id)
        leagues = await self._leagues.listed(None, request.person.id)
        in_a_league = any(league.status != "ended" for league in leagues)
        await request.answer(screens.confirm_forget(len(tables), request.say, in_a_league=in_a_league))

    @on_press(Verb.PRIVACY)
    async def _privacy(self, request: Request, _: Press) -> None:
        await request.answer(screens.privacy(request.say))

    @on_press(Verb.FORGET)
    async def _forget(self, request: Request, press: Press) -> None:
        say = request.say
        if press.act.argument != screens.CONFIRMED:
            await request.show(say("Nothing was deleted."))
            return
        await self._forgetting.forget(request.person, self._writer.deliver)
        request.claim.saved = True
        await request.show(say("Your data is deleted. Copies in the operator's backups go as those expire."))

    async def _save(self, request: Request, **settings: object) -> None:
        await self._people.change_settings(request.person, **settings)
        request.claim.saved = True
        await self._dispatcher.recognise(request)
        await self._show(request, saved=True)

    async def _show(self, request: Request, *, saved: bool = False) -> None:
        chosen = await self._preferences(request)
        await request.answer(screens.overview(chosen, self._now(), request.say, saved=saved))

    async def _preferences(self, request: Request) -> screens.Preferences:
        own = await self._people.profile(request.person.id)
        if own is None:
            return screens.Preferences()
        quiet = (
            None if own.quiet_from is None or own.quiet_until is None else (own.quiet_from, own.quiet_until)
        )
        return screens.Preferences(
            own.time_zone,
            quiet,
            own.away_until,
            own.wants_dms,
            own.pings_in_channel,
            own.text_only,
            own.language,
        )
