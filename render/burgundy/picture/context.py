"""All that one picture is drawn from."""

from collections.abc import Sequence
from typing import NamedTuple

from render.burgundy.picture.news import News
from render.canvas.seats import Seat
from render.text.language import Language
from rules.burgundy.position import Player, Position


class PictureContext(NamedTuple):
    """Nothing here is secret."""

    position: Position
    seats: Sequence[Seat]
    waiting: Sequence[int]
    news: News
    #: The seat whose estate is shown.
    shown: int
    say: Language

    @property
    def player(self) -> Player:
        return self.position.players[self.shown]

    @property
    def owner(self) -> Seat:
        return self.seats[self.shown]
