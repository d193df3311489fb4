"""`/server setup`: a server's own settings, for those who manage it."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.tables.errors import Refusal
from bot.tables.servers import Servers
from bot.tables.types import ServerSettings
from cogs.api import choices, permissions, threads
from cogs.api.custom_id import Press
from cogs.interactions import places
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.request import Request
from render.screen import Verb
from render.screens import server as screens
from render.text.language import N_
from render.text.markup import plain

#: By the name of its option, each field of `ServerSettings`.
_FIELDS = {
    "channel": "channel_id",
    "language": "language",
    "clock": "clock",
    "role": "lobby_role_id",
    "starters": "starter_role_id",
}


class _TextOrForum(app_commands.Transformer):
    """discord.py's own would also offer announcement and media channels, which take no table's thread."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.forum]

    async def transform(self, _: discord.Interaction, value: app_commands.AppCommandChannel, /) -> object:
        return value.resolve()


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class ServerCommands(BaseCog, commands.GroupCog, name="server", description=N_("This server's settings")):
    _servers: Servers

    @app_commands.command(
        description=N_("Show or change where tables open, their defaults and who starts them")
    )
    @app_commands.describe(
        channel=N_("The text channel or forum in which each table gets a thread"),
        language=N_("The language of new tables"),
        clock=N_("The time for each turn at new tables"),
        role=N_("The role to tell of new lobbies"),
        starters=N_("The role that may start tables, or @everyone"),
    )
    @app_commands.choices(language=choices.LANGUAGES, clock=choices.HOURS)
    @dispatched
    async def setup(
        self,
        request: Request,
        channel: app_commands.Transform[places.Home, _TextOrForum] | None = None,
        language: str | None = None,
        clock: int | None = None,
        role: discord.Role | None = None,
        starters: discord.Role | None = None,
    ) -> None:
        guild = _managed(request)
        if role and role.is_default():
            raise Refusal(N_("I never ping everyone. Choose a role that people can take or leave."))
        given = {
            "channel": channel and channel.id,
            "language": language,
            "clock": clock,
            "role": role and role.id,
        }
        settings: dict[str, object] = {
            _FIELDS[option]: value for option, value in given.items() if value is not None
        }
        if starters:
            settings[_FIELDS["starters"]] = None if starters.is_default() else starters.id
        await self._save(request, guild, settings)

    @on_press(Verb.SERVER)
    async def _reset(self, request: Request, press: Press) -> None:
        field = _FIELDS.get(press.act.argument)
        await self._save(request, _managed(request), {field: None} if field else {})

    async def _save(self, request: Request, guild: discord.Guild, settings: dict[str, object]) -> None:
        if settings:
            await self._servers.change_settings(guild.id, **settings)
            request.claim.saved = True
        server, say = await self._servers.settings(guild.id), request.say

        def name(role: int | None) -> str | None:
            found = guild.get_role(role or 0)
            return found.name if found else say("(deleted)") if role else None

        setup = screens.Setup(
            server.channel_id,
            server.language,
            server.clock,
            name(server.lobby_role_id),
            name(server.starter_role_id),
        )
        await request.show(
            screens.overview(setup, _problems(request, guild, server), say, saved=bool(settings))
        )


def _managed(request: Request) -> discord.Guild:
    """Checked here too, since a control outlasts its presser's rights."""
    interaction = request.interaction
    if interaction.guild is None or not interaction.permissions.manage_guild:
        raise Refusal(N_("Only someone with Manage Server can do that."))
    return interaction.guild


def _problems(request: Request, guild: discord.Guild, server: ServerSettings) -> list[str]:
    """In the server's channel for tables, or without one in the channel of the request."""
    interaction, say, home = request.interaction, request.say, places.home_of(guild, server)
    problems = []
    if server.channel_id and home is None:
        problems.append(say("That channel has been deleted, so tables open where they are started."))
    if home:
        granted, lacking = home.permissions_for(guild.me), permissions.missing_under(home)
    else:
        granted, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
        lacking = permissions.missing(granted, in_thread=in_thread, new_thread=False)
    if lacking:
        problems.append(
            say(
                "No table can open in {channel} until I have these permissions there: {names}.",
                channel=f"<#{home.id if home else interaction.channel_id}>",
                names=say.all_of(map(say, lacking)),
            )
        )
    if isinstance(home, discord.ForumChannel) and home.flags.require_tag and not threads.usable_tags(home):
        problems.append(
            say("That forum requires a tag. Add one that is not only for moderators, so that I can post.")
        )
    role = guild.get_role(server.lobby_role_id or 0)
    if role and not (role.mentionable or granted.mention_everyone):
        problems.append(
            say(
                "I cannot ping the role {role}. In its settings, allow anyone to mention it.",
                role=f"**{plain(role.name)}**",
            )
        )
    return problems
