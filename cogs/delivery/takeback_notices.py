"""Words the notices about a request for a takeback, from the table as it stands."""

from bot.tables.loaded import LoadedTable
from render.screen import Screen
from render.screens import takebacks
from render.text.language import Language


def wording(table: LoadedTable, say: Language, number: int | None = None) -> Screen:
    """Of that request, or the latest. It has controls only while it is open."""
    request = table.takebacks.request(number)
    if request and request.standing == "asked":
        asked = table.takebacks.asked(None, table.past_names(say))
        return takebacks.vote(table.scene(None, say), request.number, asked)
    return takebacks.standing(table.info(say), request, say)
