"""Which game a person means, and whether they may look at it."""

import re

from bot.records.service import DamagedGame, Records, StoredGame
from bot.tables import league_guards
from bot.tables.errors import Refusal
from bot.types import ListedGame
from cogs.api.suggestions import Suggestions, suggestions
from cogs.interactions.request import Request
from render import PRESENTERS
from render.text import typed
from render.text.language import N_, Language
from render.text.markup import clip, one_line

#: The same whether or not there is such a table, so that nobody learns of another channel's games.
_UNKNOWN = N_(
    "I have no such game of this channel or of yours. The `table` option suggests those that I have."
)
_DAMAGED = N_(
    "I cannot open this game, since its record is damaged. The bot's operator may be able to mend it."
)
_TABLE = re.compile(r"table-([0-9]{1,9})")


async def permitted(records: Records, request: Request, table: int) -> StoredGame:
    try:
        found = await records.stored(table)
    except DamagedGame:
        listed = await records.listed(request.interaction.channel_id or 0, request.person.id)
        raise Refusal(_DAMAGED if any(game.table == table for game in listed) else _UNKNOWN) from None
    if found is None or not found.open_to(request.person.id, request.interaction.channel_id):
        raise Refusal(_UNKNOWN)
    if found.sealed:
        raise Refusal(league_guards.SEALED)
    return found


async def meant(records: Records, request: Request, text: str | None) -> StoredGame:
    """The table suggested or described. With no text, the channel's latest, or in a DM the person's."""
    if suggested := _TABLE.fullmatch(text or ""):
        return await permitted(records, request, int(suggested[1]))
    tables = [table for table, _ in await _fitting(records, request, text or "")]
    if text is None:
        here = [t for t in tables if request.in_dm or t.channel_id == request.interaction.channel_id]
        if not here:
            raise Refusal(N_("No game has been played here yet. The `table` option suggests your others."))
        return await permitted(records, request, here[0].table)
    if len(tables) > 1:
        raise Refusal(N_("That fits several games. Choose one of those that the `table` option suggests."))
    if not tables:
        raise Refusal(_UNKNOWN)
    return await permitted(records, request, tables[0].table)


async def suggest(records: Records, request: Request, text: str, *, finished: bool = False) -> Suggestions:
    return suggestions(
        (label, f"table-{table.table}")
        for table, label in await _fitting(records, request, text)
        if table.status == "finished" or not finished
    )


async def _fitting(records: Records, request: Request, text: str) -> list[tuple[ListedGame, str]]:
    """With their labels: the one so labelled, or those with every word in their label or game's title."""
    # In a DM, practice games are not put before the person's others.
    tables = await records.listed(
        0 if request.in_dm else request.interaction.channel_id or 0, request.person.id
    )
    words, say = text[:100].casefold().split(), request.say
    labels = typed.numbered({table.table: _label(table, say) for table in tables})

    def fits(table: ListedGame) -> bool:
        titles = typed.in_every_language(PRESENTERS[table.game].title, say)
        about = " ".join([labels[table.table], table.game, *titles, *table.names]).casefold()
        return all(word in about for word in words)

    named = [table for table in tables if labels[table.table] == text]
    return [(table, labels[table.table]) for table in named or filter(fits, tables)]


def _label(table: ListedGame, say: Language) -> str:
    text = (
        N_("{game}, {date}, #{channel}: {names}")
        if table.status == "finished"
        else N_("{game}, {date}, #{channel}, unfinished: {names}")
    )
    label = say(
        text,
        game=say(PRESENTERS[table.game].title),
        date=table.begun_at.strftime("%Y-%m-%d") if table.begun_at else "…",
        channel=clip(table.channel_name or "…", 20),
        names=say.series(filter(None, table.names)),
    )
    return one_line(label)
