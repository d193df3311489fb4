"""When a game has gone wrong: reporting it, or abandoning it."""

import discord
from discord import app_commands

from bot.store.schema import UNFINISHED
from bot.tables import play, reports
from bot.tables.change import NOT_SEATED
from bot.tables.guests import Refusal
from bot.tables.reading import Reading
from bot.tables.reports import WORDS_LENGTH
from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from render.language import N_
from render.screen import Verb
from render.screens import notices


class Ending(DeskCog):
    @app_commands.command(description=N_("Tell the bot's operator that something is wrong in this game"))
    @app_commands.describe(problem=N_("What happened, and what you expected"))
    async def report(
        self,
        interaction: discord.Interaction,
        problem: app_commands.Range[str, 1, WORDS_LENGTH] | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            desk, say = self._desk, request.say
            reading = await desk.table_for(request)
            if reading.seat_of(request.person.id) is None and not request.moderates(reading):
                raise Refusal(NOT_SEATED)
            reference = await reports.save_words(desk.host, reading.id, request.person, problem or "")
            lines = [
                say("Thank you. The report is saved for the operator as {reference}.", reference=reference)
            ]
            if reading.status in UNFINISHED and desk.settings.early_reports:
                lines.append(say("It holds every hand, and this bot's operator can open it at once."))
            elif reading.status in UNFINISHED:
                lines.append(say("It holds every hand, so it stays sealed until this game has ended."))
            await request.answer("\n".join(lines))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("End this game unfinished, by majority or as a moderator"))
    async def abandon(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await _confirm(request, await self._desk.table_for(request))

        await self._desk.serve(interaction, handle)

    @answers(Verb.ABANDON)
    async def _abandon(self, request: Request, press: Press) -> None:
        table, say = self._desk.host.table(press.table), request.say
        reading, vote = await table.glance(), press.act.argument == notices.VOTE
        if press.act.argument == notices.ASK:
            await _confirm(request, reading)
            return
        await table.do(play.vote_to_abandon, request.person, vote=vote, moderator=request.moderates(reading))
        setting = (await table.glance()).setting
        if setting.status == "abandoned":
            text = say("The table is closed.")
        elif vote:
            text = say(
                "Your vote is in: {votes} of the {needed} needed.",
                votes=setting.votes,
                needed=setting.majority,
            )
        else:
            text = say("The game goes on.")
        await self._desk.settle(request, table.id, text)


async def _confirm(request: Request, reading: Reading) -> None:
    moderator, person = request.moderates(reading), request.person.id
    if reading.status not in UNFINISHED:
        raise Refusal(N_("This table has been closed."))
    if not moderator and reading.seat_of(person) is None and reading.seat_kept_for(person) is None:
        raise Refusal(N_("Only its players, or someone with Manage Channels, can abandon this game."))
    await request.answer(notices.confirm_abandon(reading.setting, request.say, moderator=moderator))
