"""Which game a person means, and whether they may look at it."""

import re

from bot.records.service import ListedGame, Records, StoredGame
from bot.tables.errors import Refusal
from cogs.api.suggestions import Suggestions, suggestions
from cogs.interactions.request import Request
from render import PRESENTERS, typed
from render.language import N_, Language
from render.markup import clip, one_line

#: The same whether or not there is such a table, which is nobody else's business.
_UNKNOWN = N_(
    "I have no such game of this channel or of yours. The `table` option suggests those that I have."
)
_TABLE = re.compile(r"table-([0-9]{1,9})")


async def permitted(records: Records, request: Request, table: int) -> StoredGame:
    found = await records.stored(table)
    if found is None or not found.open_to(request.person.id, request.interaction.channel_id):
        raise Refusal(_UNKNOWN)
    return found


async def meant(records: Records, request: Request, text: str | None) -> StoredGame:
    """The table suggested or described. With no text, the channel's latest, or in a DM the person's."""
    if suggested := _TABLE.fullmatch(text or ""):
        return await permitted(records, request, int(suggested[1]))
    tables = await _fitting(records, request, text or "")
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
    tables = [t for t in await _fitting(records, request, text) if t.status == "finished" or not finished]
    return suggestions((_label(table, request.say), f"table-{table.table}") for table in tables)


async def _fitting(records: Records, request: Request, text: str) -> list[ListedGame]:
    """Those with every word typed in their label, or in the game's title in any language."""
    tables = await records.listed(request.interaction.channel_id or 0, request.person.id)
    words, say = text[:100].casefold().split(), request.say

    def fits(table: ListedGame) -> bool:
        titles = typed.in_every_language(PRESENTERS[table.game].title, say)
        about = " ".join([_label(table, say), table.game, *titles, *table.names]).casefold()
        return all(word in about for word in words)

    return [table for table in tables if not words or fits(table)]


def _label(table: ListedGame, say: Language) -> str:
    text = (
        N_("{game}, {date}, #{channel}: {names}")
        if table.status == "finished"
        else N_("{game}, {date}, #{channel}, unfinished: {names}")
    )
    label = say(
        text,
        game=say(PRESENTERS[table.game].title),
        date=table.begun_at.strftime("%Y-%m-%d"),
        channel=clip(table.channel_name or "…", 20),
        names=say.series(filter(None, table.names)),
    )
    return clip(one_line(label), 100)
