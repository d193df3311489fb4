"""Opening a practice game: a private table in a person's DM, which begins at once."""

from collections.abc import Mapping
from dataclasses import replace

from bot.ai import PLAYERS
from bot.tables.errors import Refusal
from bot.tables.service import Tables
from bot.tables.types import Place, TableOptions
from bot.types import Level
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.text.language import N_
from rules import GAMES


async def start(
    tables: Tables,
    replies: Replies,
    request: Request,
    game: str,
    rule_options: Mapping[str, object],
    options: TableOptions,
) -> None:
    """Nobody can join a DM, so computers fill the seats that the game needs."""
    given, say = request.interaction.namespace, request.say
    if given.thread:
        raise Refusal(N_("A DM has no threads. Start without `thread` to practise here."))
    if options.invited:
        raise Refusal(N_("Nobody can be invited to a DM. To play with friends, start in a server channel."))
    seated = options.own_seats + len(options.computers)
    players = options.players or max(seated, GAMES[game].players[0])
    lacking = max(players - seated, 0)
    level: Level = given.level or "strong"
    options = replace(
        options,
        computers=(*options.computers, *[level] * lacking),
        # Nobody else is waiting, and nobody is put at a disadvantage.
        reminders=given.reminders or 0,
        hints=game in PLAYERS if given.hints is None else options.hints,
        players=players,
        rated=False,
        public=False,
    )
    place = Place(0, "", request.interaction.channel_id or 0, "DM", given.language or say.code, "dm")
    table = await tables.open(game, place, request.person, rule_options, options, request.claim)
    delivery = await replies.deliver(request, table.id)
    lines = [say("Your practice game has begun. It is private, and not rated.")]
    if lacking:
        lines.append(
            say.plural(
                "I have seated {count} computer with you. To play with friends, start in a server channel.",
                "I have seated {count} computers with you. To play with friends, start in a server channel.",
                lacking,
            )
        )
    if (profile := delivery.table.profile(0)) and profile.dms_closed_at:
        lines.append(
            say(
                "Discord will not let me write to you here, so `/game hand` shows the game. To get each turn "
                "as a message, allow DMs in the privacy settings of a server that we share."
            )
        )
    await request.answer("\n".join(lines))
