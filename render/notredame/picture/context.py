"""All that one picture is drawn from."""

from collections.abc import Sequence
from typing import NamedTuple

from render.canvas.palette import SEATS, Rgb
from render.canvas.seats import Seat, seats
from render.notredame.names import BOROUGHS
from render.notredame.picture.layout import LAYOUTS, Layout
from render.notredame.picture.news import News, gather
from render.text.language import Language
from rules.contract import Event
from rules.notredame.position import Position

UNOWNED: tuple[Rgb, ...] = ((122, 84, 52), (84, 90, 108))


class PictureContext(NamedTuple):
    """Nothing here is secret. A seat's letter is its borough's, so that a colour has only one."""

    position: Position
    layout: Layout
    seats: Sequence[Seat]
    waiting: Sequence[int]
    news: News
    say: Language

    @classmethod
    def of(
        cls,
        position: Position,
        names: Sequence[str],
        waiting: Sequence[int],
        changes: Sequence[Event],
        say: Language,
    ) -> "PictureContext":
        lettered = [
            seat._replace(letter=BOROUGHS[player.borough])
            for seat, player in zip(seats(names, say), position.players, strict=True)
        ]
        return cls(position, LAYOUTS[len(lettered)], lettered, waiting, gather(changes), say)


def borough_colours(position: Position) -> tuple[Rgb, ...]:
    """By borough. One that nobody owns gets a dull colour, so that it is not taken for a player's."""
    owned = {player.borough: SEATS[seat] for seat, player in enumerate(position.players)}
    spare = iter(UNOWNED)
    return tuple(owned.get(borough) or next(spare) for borough in range(position.boroughs))
