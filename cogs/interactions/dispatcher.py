"""Runs the handler of a press or a command, and sees to it that whatever happens gets a private answer."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from discord import Interaction

from bot.errors import Unavailable
from bot.jobs.queue import JobQueue
from bot.tables.errors import Refusal
from bot.tables.people import People
from bot.tables.reports import Reports
from cogs.api.errors import REQUEST_ERRORS
from cogs.api.suggestions import Suggestions
from cogs.interactions import error_reports
from cogs.interactions.lookup import at_every_table
from cogs.interactions.request import Command, Request
from cogs.interactions.throttle import Throttle
from render.text.language import language

log = logging.getLogger(__name__)


@dataclass
class Dispatcher:
    people: People
    queue: JobQueue
    reports: Reports
    throttle: Throttle

    async def serve_command(self, interaction: Interaction, command: Command) -> None:
        request = Request(interaction, command)
        await self.serve(request, lambda: command(request))

    async def serve(self, request: Request, handle: Callable[[], Awaitable[None]]) -> None:
        try:
            await request.acknowledge()
        except REQUEST_ERRORS as error:
            # Discord has told the player that it failed, so it must not take effect after all.
            log.warning("An interaction could not be acknowledged: %r", error)
            return
        async with self.queue.claiming(request.claim):
            try:
                with self.throttle.admitting(request.person.id):
                    await self.recognise(request)
                    await handle()
            except Exception as error:  # noqa: BLE001 - one table's fault must harm no other
                screen = await error_reports.explain(self.reports, request, error)
                with suppress(*REQUEST_ERRORS):
                    await request.answer(screen)

    async def suggest(self, request: Request, find: Callable[[], Awaitable[Suggestions]]) -> Suggestions:
        """Autocomplete has no way to show a refusal, so then it offers nothing."""
        try:
            await self.recognise(request)
            return await at_every_table(request, find)
        except (Refusal, Unavailable):
            return []

    async def recognise(self, request: Request) -> None:
        """Gives the request the language that its person has chosen."""
        person = request.person
        chosen = await self.people.recognise(person, request.interaction.guild_id)
        request.say = language(chosen or person.locale, person.locale)
