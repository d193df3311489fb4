"""When a game has gone wrong: reporting it, resigning from it, or abandoning it."""

from discord import app_commands

from bot.settings import Settings
from bot.tables import ending, league_guards, leaving
from bot.tables.errors import CLOSED, NOT_SEATED, Refusal, require_status
from bot.tables.reports import WORDS_LENGTH, Reports
from bot.types import UNFINISHED
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.request import Request
from render.scene import TableInfo
from render.screen import Verb
from render.screens import notices, seats
from render.text.language import N_


class Ending(BaseCog):
    _lookup: TableLookup
    _reports: Reports
    _settings: Settings

    @app_commands.command(description=N_("Tell the bot's operator that something is wrong in this game"))
    @app_commands.describe(problem=N_("What happened, and what you expected"))
    @dispatched
    async def report(
        self, request: Request, problem: app_commands.Range[str, 1, WORDS_LENGTH] | None = None
    ) -> None:
        say, request.typed = request.say, problem or ""
        table, loaded = await self._lookup.find_loaded(request)
        if loaded.seat_of(request.person.id) is None and not request.moderates(loaded.place.channel_id):
            raise Refusal(NOT_SEATED)
        reference = await self._reports.save_words(table.id, request.person, problem or "")
        lines = [say("Thank you. The report is saved for the operator as {reference}.", reference=reference)]
        if loaded.info().sealed and not self._settings.early_reports:
            lines.append(say("It holds the deal, so it stays sealed until every table has finished that."))
        elif loaded.info().sealed or (loaded.status in UNFINISHED and self._settings.early_reports):
            lines.append(say("It holds every hand, and this bot's operator can open it at once."))
        elif loaded.status in UNFINISHED:
            lines.append(say("It holds every hand, so it stays sealed until this game has ended."))
        await request.answer("\n".join(lines))

    @app_commands.command(description=N_("Leave this game for good, which counts as last place"))
    @dispatched
    async def resign(self, request: Request) -> None:
        _, loaded = await self._lookup.find_loaded(request, shelved_first=True)
        person = request.person.id
        if loaded.status == "lobby":
            raise Refusal(
                N_("This game has not begun, so there is nothing to resign. Press **Leave** instead.")
            )
        require_status(loaded.status, "playing", "shelved")
        if loaded.seat_kept_for(person) is None:
            loaded.require_seat(person)
        await request.answer(seats.confirm_resign(loaded.info(request.say), person, request.say))

    @on_press(Verb.RESIGN)
    async def _resign(self, request: Request, press: Press) -> None:
        if press.act.argument == seats.CONFIRMED:
            await self._lookup.get(request, press.table).change(leaving.resign, request.person.id)
            await request.show(request.say("You have resigned."))
        else:
            await request.show(request.say("The game goes on."))

    @app_commands.command(description=N_("End this game unfinished, by majority or as a moderator"))
    @dispatched
    async def abandon(self, request: Request) -> None:
        table = await self._lookup.find(request, shelved_first=True)
        await _confirm(request, await table.info())

    @on_press(Verb.ABANDON)
    async def _abandon(self, request: Request, press: Press) -> None:
        table, person, say = self._lookup.get(request, press.table), request.person, request.say
        info = await table.info()
        moderator = request.moderates(info.channel_id)
        if press.act.argument == notices.ASK:
            await _confirm(request, info)
        elif press.act.argument != notices.VOTE:
            if not (info.unreadable or (moderator and person.id not in info.people)):
                await table.change(ending.keep_playing, person)
            await request.show(say("The game goes on."))
        elif info.unreadable:
            await table.abandon_unreadable(person, moderator=moderator)
            await request.show(say("The table is closed."))
        else:
            await table.change(ending.vote_to_abandon, person, moderator=moderator)
            info = await table.info()
            closed = info.status == "abandoned"
            await request.show(
                say("The table is closed.") if closed else notices.vote_counted(info.abandon, say)
            )


async def _confirm(request: Request, table: TableInfo) -> None:
    moderator, person = request.moderates(table.channel_id), request.person.id
    if table.status not in UNFINISHED:
        raise Refusal(CLOSED)
    if not (moderator or any(person in (occupant.person, occupant.kept_for) for occupant in table.occupants)):
        raise Refusal(N_("Only its players, or someone with Manage Channels, can abandon this game."))
    if not (
        table.unreadable or league_guards.moderates(table.league, table.people, person, moderator=moderator)
    ):
        league_guards.forbid(table.league, league_guards.ABANDON)
    await request.answer(notices.confirm_abandon(table, request.say, at_once=moderator or table.unreadable))
