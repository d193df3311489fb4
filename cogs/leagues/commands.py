"""`/league`, and the controls of a league's messages."""

from collections.abc import Mapping
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.leagues.service import ENDED, NOT_ENTERED, LeagueOptions, Leagues
from bot.tables.errors import Refusal
from bot.tables.people import People
from bot.tables.servers import Servers
from bot.tables.types import Place
from cogs.api import choices, permissions
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions, Text, suggestions
from cogs.interactions import places
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.request import Request
from cogs.kit.game_cog import GameCog
from cogs.leagues import finding
from render import PRESENTERS
from render.leagues import rule_options, screens
from render.leagues.info import Standings, league_name
from render.screen import Verb
from render.text.language import N_, NC_
from render.text.markup import one_line
from rules import GAMES

_WHICH = N_("Which league, if there are several")
_USUAL_SEATS, _USUAL_CLOCK = 4, 48
# A game's `end` ends a turn, which is another word in other languages.
NC_("command", "league end")


class LeagueCommands(
    BaseCog, commands.GroupCog, name="league", description=N_("Rounds of one game, for 3 to 200 people")
):
    _leagues: Leagues
    _people: People
    _servers: Servers

    @app_commands.command(description=N_("Open a league in this channel for people to join"))
    @app_commands.describe(
        game=N_("Which game"),
        name=N_("What to call the league, such as Winter Cup"),
        rounds=N_("How many games each person plays (default: 5)"),
        seats=N_("The most seats at a table (default: 4)"),
        pairing=N_("Who plays whom (default: mixed)"),
        clock=N_("The time for each turn (default: the server's, or 2 days)"),
        holiday=N_("Each person's days of holiday for the whole league (default: 7)"),
        options=N_("The game's own options; the suggestions list them"),
        language=N_("The language of the board (default: the server's if it has chosen one, or else yours)"),
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=presenter.title, value=key) for key, presenter in PRESENTERS.items()],
        clock=[choice for choice in choices.HOURS if choice.value],
        language=choices.LANGUAGES,
    )
    @dispatched
    async def create(
        self,
        request: Request,
        game: str,
        name: choices.TableName | None = None,
        rounds: Range[int, 1, 20] = 5,
        seats: Range[int, 2, 12] | None = None,
        pairing: Literal["mixed", "by standing"] = "mixed",
        clock: int | None = None,
        holiday: Range[int, 0, 30] = 7,
        options: Range[str, 1, 200] | None = None,
        language: str | None = None,
    ) -> None:
        server = await self._servers.settings(request.interaction.guild_id)
        places.require_may_start(request.interaction.user, server)
        place, say = _place(request, game, language or server.language), request.say
        chosen = LeagueOptions(
            game=game,
            options=_rule_options(request, game, options or ""),
            name=one_line(name or ""),
            pairing="mixed" if pairing == "mixed" else "standing",
            rounds=rounds,
            seats=seats or min(GAMES[game].players, key=lambda count: abs(count - _USUAL_SEATS)),
            clock=clock or server.clock or _USUAL_CLOCK,
            holiday=holiday,
        )
        league = await self._leagues.create(place, request.person, chosen)
        await request.answer(
            say(
                "{league} is open. Press **Join** to play in it yourself, and use `/league start` when "
                "everyone has joined.",
                league=league_name(league, say),
            )
        )

    @app_commands.command(description=N_("Join a league, from its next round"))
    @app_commands.describe(league=_WHICH)
    @dispatched
    async def join(self, request: Request, league: Text | None = None) -> None:
        await self._join(request, await finding.meant(self._leagues, request, league))

    @app_commands.command(description=N_("Leave a league; a computer finishes your game"))
    @app_commands.describe(league=_WHICH)
    @dispatched
    async def leave(self, request: Request, league: Text | None = None) -> None:
        await self._leave(request, await finding.meant(self._leagues, request, league), confirmed=False)

    @app_commands.command(description=N_("Begin a league's first round, as its organiser or a moderator"))
    @app_commands.describe(league=_WHICH)
    @dispatched
    async def start(self, request: Request, league: Text | None = None) -> None:
        info, say = (await finding.meant(self._leagues, request, league)).league, request.say
        finding.require_organiser(request, info)
        if info.barred_at and request.interaction.guild_id == info.guild_id:
            await self._leagues.move(info.id, _place(request, info.game))
            text = N_("{league} goes on in this channel.")
        else:
            await self._leagues.start(info.id)
            text = N_("{league} has begun. I open its tables now, and each later round by myself.")
        await request.answer(say(text, league=league_name(info, say)))

    @app_commands.command(description=N_("See how a league stands, its rules and your table"))
    @app_commands.describe(league=_WHICH)
    @dispatched
    async def standings(self, request: Request, league: Text | None = None) -> None:
        await self._show(request, await finding.meant(self._leagues, request, league), 0)

    @app_commands.command(description=N_("End a league early, as its organiser or a moderator"))
    @app_commands.describe(league=_WHICH)
    @dispatched
    async def end(self, request: Request, league: Text | None = None) -> None:
        info = (await finding.meant(self._leagues, request, league)).league
        finding.require_organiser(request, info)
        if info.status == "ended":
            raise Refusal(ENDED)
        await request.answer(screens.confirm_end(info, request.say))

    @join.autocomplete("league")
    @leave.autocomplete("league")
    @start.autocomplete("league")
    @end.autocomplete("league")
    @suggesting
    async def _suggest_unfinished(self, request: Request, text: str) -> Suggestions:
        return await finding.suggest(self._leagues, request, text, ended_too=False)

    @standings.autocomplete("league")
    @suggesting
    async def _suggest_any(self, request: Request, text: str) -> Suggestions:
        return await finding.suggest(self._leagues, request, text, ended_too=True)

    @create.autocomplete("options")
    @suggesting
    async def _suggest_options(self, request: Request, text: str) -> Suggestions:
        if (game := request.interaction.namespace.game) not in GAMES:
            return []
        lines = rule_options.complete(GAMES[game], text[:100], _reader(request, game), request.say)
        return suggestions((line, line) for line in lines)

    @on_press(Verb.LEAGUE)
    async def _pressed(self, request: Request, press: Press) -> None:
        league, action, number = screens.read_argument(press.act.argument)
        standings, say = await finding.permitted(self._leagues, request, league), request.say
        info = standings.league
        match action:
            case "join":
                await self._join(request, standings)
            case "leave" | "drop":
                await self._leave(request, standings, confirmed=action == "drop")
            case "rules":
                await request.answer(screens.rules_page(info, say))
            case "stop" | "last":
                finding.require_organiser(request, info)
                if number != info.round:
                    # The question was about another round, which it would be a surprise to call off.
                    await request.show(screens.confirm_end(info, say))
                    return
                await self._leagues.end(league, at_once=action == "stop")
                text = (
                    N_("{league} has ended.") if action == "stop" else N_("{league} ends after this round.")
                )
                await request.show(say(text, league=league_name(info, say)))
            case "keep":
                await request.show(say("Nothing was changed."))
            case _:
                await self._show(request, standings, number)

    async def _join(self, request: Request, standings: Standings) -> None:
        await self._leagues.join(standings.league.id, request.person, in_dm=request.in_dm)
        await request.answer(screens.joined(standings.league, request.say))

    async def _leave(self, request: Request, standings: Standings, *, confirmed: bool) -> None:
        info, own, say = standings.league, standings.entry_of(request.person.id), request.say
        if own is None or not own.active:
            raise Refusal(NOT_ENTERED)
        if own.seated and not confirmed:
            await request.answer(screens.confirm_leave(info, say))
            return
        await self._leagues.leave(info.id, request.person.id)
        await request.show(say("You have left {league}.", league=league_name(info, say)))

    async def _show(self, request: Request, standings: Standings, page: int) -> None:
        profile = await self._people.profile(request.person.id)
        text_only = profile is not None and profile.text_only
        await request.show(screens.page(standings, page, request.person.id, request.say, text_only=text_only))


def _place(request: Request, game: str, locale: str | None = None) -> Place:
    """The request's channel, if the bot can announce a league there and make its threads."""
    interaction, say = request.interaction, request.say
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal(N_("A league needs a server's text channel, where each of its tables gets a thread."))
    granted, private = interaction.app_permissions, GAMES[game].team
    lacking = [
        *permissions.missing(granted, in_thread=False, new_thread=False),
        *permissions.missing(granted, in_thread=False, new_thread=True, private=private),
    ]
    if lacking:
        raise Refusal(
            N_("I need these permissions in this channel first: {names}. A moderator can grant them."),
            names=say.all_of(map(say, dict.fromkeys(lacking))),
        )
    return places.place_of(request, locale=locale)


def _reader(request: Request, game: str) -> rule_options.Reader:
    """The one of the game's start command, so that a league takes whatever words a table does."""
    client = request.interaction.client
    assert isinstance(client, commands.Bot)
    cog = next(cog for cog in client.cogs.values() if isinstance(cog, GameCog) and cog.game == game)

    def read(typed: Mapping[str, object]) -> Mapping[str, object]:
        try:
            return cog.read_options(typed, request.say)
        except Refusal as refusal:
            raise ValueError(refusal.message) from refusal

    return read


def _rule_options(request: Request, key: str, text: str) -> Mapping[str, object]:
    game, say = GAMES[key], request.say
    if not text:
        return {}
    if (chosen := rule_options.read(game, text, _reader(request, key))) is not None:
        return chosen
    if not (examples := rule_options.examples(game, say)):
        raise Refusal(N_("This game has no options of its own, so leave out `options`."))
    raise Refusal(
        N_("I can't read “{text}” as this game's options. Write any of these, with commas between: {names}."),
        text=text,
        names=say.series(examples),
    )
