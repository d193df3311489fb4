"""Several seats for one person: whether a game allows them, and which of them a command is for."""

from collections.abc import Sequence

from bot.tables.errors import Refusal
from bot.tables.loaded import LoadedTable
from cogs.interactions.request import Request
from render.menu import Barred, Pick
from render.screens import play
from render.text import typed
from render.text.language import N_
from rules import GAMES


def require_possible(game: str, seats: int) -> None:
    if seats > 1 and not GAMES[game].open_hands:
        raise Refusal(
            N_("In this game hands are secret, so each person has one seat. `computers` can fill the rest.")
        )


def seat_for(request: Request, table: LoadedTable, key: str, values: Sequence[str | None] = ()) -> int:
    """The seat that is due, unless the menu entry `key` serves only another: it may hold the card to play."""
    due = table.require_seat(request.person.id)
    others = [seat for seat in table.seats_like(due) if seat != due]
    if not (key and others):
        return due
    menus = {seat: play.menu_of(table.scene(seat, request.say)) for seat in (due, *others)}
    offering = [seat for seat, top in menus.items() if not isinstance(top.child(key), Barred | None)]
    named = [s for s in offering if isinstance(typed.follow(menus[s], key, values, request.say), Pick)]
    return (*named, *offering, due)[0]
