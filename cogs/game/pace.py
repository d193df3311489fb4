"""Reminders, clocks and pauses, and bringing a table back or moving it."""

from collections.abc import Sequence
from datetime import timedelta

from discord import app_commands

from bot.ai import PLAYERS
from bot.tables import league_guards, pace, resuming
from bot.tables.computers import NO_HINTS
from bot.tables.errors import Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.service import Table, Tables
from cogs.api import choices
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions, Text, suggestions
from cogs.interactions import places
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render import label_of, name_of
from render.scene import TableInfo
from render.screen import Verb
from render.screens import lobby, settings, table_status
from render.text.language import N_, Language
from render.text.markup import moment, one_line, plain
from render.text.typed import numbered


class Pace(BaseCog):
    _tables: Tables
    _lookup: TableLookup
    _replies: Replies

    @app_commands.command(description=N_("Ping whoever the game is waiting for"))
    @dispatched
    async def nudge(self, request: Request) -> None:
        table, loaded = await self._lookup.find_loaded(request)
        seats = await table.change_as_bot(pace.nudge, request.person)
        occupants, say = loaded.info(request.say).occupants, request.say
        names = say.all_of(plain(occupants[seat].name) for seat in seats)
        await request.answer(say("I have nudged {names}.", names=names))

    @app_commands.command(description=N_("Stop this game's clock and reminders"))
    @dispatched
    async def pause(self, request: Request) -> None:
        await self._pause(request, await self._lookup.find(request))

    @app_commands.command(description=N_("Go on with a game that is paused or shelved"))
    @dispatched
    async def resume(self, request: Request) -> None:
        await self._go_on(request, await self._lookup.find(request, shelved_first=True))

    @app_commands.command(
        description=N_("Show or change this table's clock, reminders, language, hints and name")
    )
    @app_commands.describe(
        clock=N_("The time for each turn"),
        reminders=N_("The wait before the first reminder"),
        language=N_("The language of the board"),
        hints=N_("Whether players can ask for a suggested move"),
        name=N_("What to call this table, such as Friday Iberia"),
        takebacks=N_("Whether players can ask to go back past a move or a reveal"),
    )
    @app_commands.choices(clock=choices.HOURS, reminders=choices.HOURS, language=choices.LANGUAGES)
    @dispatched
    async def options(
        self,
        request: Request,
        clock: int | None = None,
        reminders: int | None = None,
        language: str | None = None,
        hints: bool | None = None,
        name: choices.TableName | None = None,
        takebacks: bool | None = None,
    ) -> None:
        table, loaded = await self._lookup.find_loaded(request)
        if hints and loaded.game not in PLAYERS:
            raise Refusal(NO_HINTS)
        if any(given is not None for given in (clock, reminders, language, hints, name, takebacks)):
            await table.change(
                pace.set_options,
                request.person,
                moderator=request.moderates(loaded.place.channel_id),
                clock=clock,
                reminders=reminders,
                language=language,
                hints=hints,
                name=name,
                allow_takebacks=takebacks,
            )
            await self._replies.deliver(request, table.id)
        info = (await table.load_position()).info()
        lines = [f"**{name_of(info, request.say)}**", *table_status.option_lines(info, request.say)]
        await request.answer("\n".join(lines))

    @app_commands.command(
        description=N_("Bring here a table of yours that is shelved or has lost its channel")
    )
    @app_commands.describe(table=N_("Which table, if you have several"))
    @dispatched
    async def move(self, request: Request, table: Text | None = None) -> None:
        place, loaded = places.place_of(request), await self._to_move(request, table)
        if not _can_move(loaded):
            # Its channel may have failed since the last post, and only a post can tell.
            await self._replies.deliver(request, loaded.id, repost=True)
        await self._lookup.get(request, loaded.id).change(resuming.move, request.person, place)
        await self._replies.post_board(request, loaded, N_("The board is here: {url}"))

    @move.autocomplete("table")
    @suggesting
    async def _suggest_tables(self, request: Request, text: str) -> Suggestions:
        tables, _ = await self._tables.of_person(request.person.id)
        labels = _labels(sorted(tables, key=_can_move, reverse=True), request.say).items()
        return suggestions(
            (label, str(table)) for table, label in labels if text.casefold() in label.casefold()
        )

    @on_press(Verb.RESUME)
    async def _resume(self, request: Request, press: Press) -> None:
        await self._go_on(request, self._lookup.get(request, press.table))

    @on_press(Verb.PAUSE)
    async def _pause_pressed(self, request: Request, press: Press) -> None:
        await self._pause(request, self._lookup.get(request, press.table))

    @on_press(Verb.ASK_PAUSE)
    async def _ask_for_pauses(self, request: Request, _: Press) -> None:
        tables, _unreadable = await self._tables.of_person(request.person.id)
        lines = []
        for loaded in tables:
            if not pace.clock_runs_for(loaded.info(), request.person.id):
                continue
            if loaded.info().league:
                text = request.say(league_guards.PAUSE)
                lines.append(f"**{name_of(loaded.info(), request.say)}** · {text}")
            else:
                paused = await self._lookup.get(request, loaded.id).change(pace.ask_for_pause, request.person)
                lines.append(settings.pause_asked(loaded.info(request.say), request.say, paused=paused))
        await request.show("\n".join(lines) or request.say("No clock is running for you."))

    @on_press(Verb.SNOOZE)
    async def _snooze(self, request: Request, press: Press) -> None:
        time = timedelta(hours=min(press.number or 1, 1000))
        until = await self._lookup.get(request, press.table).change(pace.snooze, request.person, time)
        await request.answer(request.say("I will remind you at {when}, and not before.", when=moment(until)))

    @on_press(Verb.WAIT)
    async def _wait(self, request: Request, press: Press) -> None:
        deadline = await self._lookup.get(request, press.table).change(pace.wait_longer, request.person)
        await request.answer(request.say("The clock now runs out at {when}.", when=moment(deadline)))
        await self._replies.deliver(request, press.table)

    async def _pause(self, request: Request, table: Table) -> None:
        moderator = request.moderates((await table.load_position()).place.channel_id)
        await table.change(pace.pause, request.person, moderator=moderator)
        await request.answer(request.say("The game is paused. Moves can still be made."))

    async def _go_on(self, request: Request, table: Table) -> None:
        moderator = request.moderates((await table.load_position()).place.channel_id)
        await table.change(resuming.resume, request.person, moderator=moderator)
        await request.show(request.say("The game goes on."))
        await self._replies.deliver(request, table.id)

    async def _to_move(self, request: Request, typed: str | None) -> LoadedTable:
        tables, _ = await self._tables.of_person(request.person.id)
        if typed:
            labels = _labels(tables, request.say)
            named = [t for t in tables if typed in (str(t.id), labels[t.id])]
            fits = named or [t for t in tables if typed.casefold() in labels[t.id].casefold()]
        else:
            here = [t for t in tables if t.place.guild_id == request.interaction.guild_id]
            fits = [t for t in tables if _can_move(t)] or here
        if not tables:
            raise Refusal(N_("You have no unfinished table to move."))
        if len(fits) != 1:
            raise Refusal(N_("Say which table to move: pick one of those suggested for `table`."))
        return fits[0]


def _can_move(table: LoadedTable) -> bool:
    return table.status == "shelved" or table.post().trouble is not None


def _labels(tables: Sequence[LoadedTable], say: Language) -> dict[int, str]:
    def label(table: TableInfo) -> str:
        return one_line(f"{label_of(table, say)} · {lobby.channel_name(table, say)} · {table.server}")

    return numbered({table.id: label(table.info(say)) for table in tables})
