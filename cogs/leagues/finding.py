"""Which league a person means, and whether they may see it or run it."""

import discord

from bot.leagues.service import NO_SUCH_LEAGUE, Leagues
from bot.tables.errors import Refusal
from cogs.api.suggestions import Suggestions, suggestions
from cogs.interactions.request import Request
from render import title_of
from render.leagues.info import LeagueInfo, Standings, league_label
from render.text import typed
from render.text.language import N_, Language
from render.text.spelling import fold


async def permitted(leagues: Leagues, request: Request, league: int) -> Standings:
    standings = await leagues.standings(league)
    if not (standings.entry_of(request.person.id) or _can_see(request, standings.league)):
        raise Refusal(NO_SUCH_LEAGUE)
    return standings


async def meant(leagues: Leagues, request: Request, text: str | None) -> Standings:
    """With no text: the channel's unfinished league, or else the server's, or else the newest."""
    fits = [league for league, _ in await _fitting(leagues, request, text or "")]
    if not fits:
        raise Refusal(NO_SUCH_LEAGUE if text else N_("There is no league here. `/league create` opens one."))
    channel = request.interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else request.interaction.channel_id
    fits = [league for league in fits if league.status != "ended"] or fits[:1]
    if not text:
        fits = [league for league in fits if league.channel_id == here] or fits
    if len(fits) > 1:
        raise Refusal(
            N_("That could mean {names}. Choose one with the `league` option."),
            names=request.say.one_of(league_label(league, request.say) for league in fits),
        )
    return await leagues.standings(fits[0].id)


async def suggest(leagues: Leagues, request: Request, text: str, *, ended_too: bool) -> Suggestions:
    return suggestions(
        (label, _value(league))
        for league, label in await _fitting(leagues, request, text)
        if ended_too or league.status != "ended"
    )


def require_organiser(request: Request, league: LeagueInfo) -> None:
    """Manage Server counts anywhere in the server, since the league's own channel may be gone."""
    if not (request.person.id == league.organiser_id or _manages(request, league)):
        raise Refusal(
            N_("Only the league's organiser, or a moderator in the league's channel, can start or end it.")
        )


def _manages(request: Request, league: LeagueInfo) -> bool:
    interaction = request.interaction
    there = interaction.guild_id == league.guild_id
    return request.moderates(league.channel_id) or (there and interaction.permissions.manage_guild)


def _can_see(request: Request, league: LeagueInfo) -> bool:
    interaction = request.interaction
    if request.person.id == league.organiser_id or interaction.channel_id == league.channel_id:
        return True
    channel = interaction.guild and interaction.guild.get_channel(league.channel_id)
    if channel and isinstance(interaction.user, discord.Member):
        return channel.permissions_for(interaction.user).view_channel
    return _manages(request, league)


async def _fitting(leagues: Leagues, request: Request, text: str) -> list[tuple[LeagueInfo, str]]:
    """With their labels: those that the text names, or else those that have each of its words."""
    person, say = request.person.id, request.say
    own = await leagues.listed(None, person)
    listed = await leagues.listed(guild, person) if (guild := request.interaction.guild_id) else own
    seen = [league for league in listed if league in own or _can_see(request, league)]
    labels = typed.numbered({league.id: _label(league, say) for league in seen})
    named = [
        league
        for league in seen
        if text in (_value(league), labels[league.id])
        or text.casefold() == league_label(league, say).casefold()
    ]
    words = fold(text).split()
    fits = named or [league for league in seen if all(word in fold(labels[league.id]) for word in words)]
    return [(league, labels[league.id]) for league in fits]


def _value(league: LeagueInfo) -> str:
    return f"league-{league.id}"


def _label(league: LeagueInfo, say: Language) -> str:
    label = league_label(league, say)
    if league.name:
        label += f" · {title_of(league.game, say)}"
    return say("{league} (ended)", league=label) if league.status == "ended" else label
