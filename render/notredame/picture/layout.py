"""Where everything lies. Paris is a ring of boroughs about the cathedral, drawn wider than it is tall."""

from math import cos, sin, tau
from typing import NamedTuple

from render.canvas.panels import columns
from render.canvas.spacing import Point, Rect
from rules.notredame.components import MARKETS

WIDTH = 1600
BANNER = Rect.bounded(8, 8, 532, 140)
CALENDAR = Rect.bounded(8, 146, 532, 234)
PERSONS = Rect.bounded(540, 10, 1590, 232)
#: The streets, between the two rows of boroughs.
MAP = Rect.bounded(24, 582, 1576, 1392)
ISLAND = Rect(MAP.x, MAP.y, 470, 250, 125)
#: The height of what is added below the board: a seat's cards, or the scores.
FOOT = 300

#: Turns clockwise from the top, and reach: 1 is the ring of outer markets.
Polar = tuple[float, float]
_RADII = (688, 362)
#: By market: how far across its borough, and its reach.
_MARKETS = ((0.5, 0.78), (0.24, 0.56), (0.76, 0.56), (0.24, 1.0), (0.76, 1.0))


class Layout(NamedTuple):
    boroughs: int
    #: Where the first borough begins, in turns.
    start: float
    #: The two borders that the Seine follows, each named by the borough that begins there.
    river: tuple[int, int]
    city: Rect
    #: By seat.
    panels: tuple[Rect, ...]
    title: Rect
    key: Rect

    @property
    def height(self) -> int:
        return round(self.city.y + self.city.height / 2)

    @property
    def foot(self) -> Rect:
        return Rect.bounded(10, self.height + 4, WIDTH - 10, self.height + FOOT - 10)

    def border(self, borough: float) -> float:
        return self.start + borough / self.boroughs

    def polar(self, market: int) -> Polar:
        borough, corner = divmod(market, len(MARKETS))
        across, reach = _MARKETS[corner]
        return self.border(borough + across), reach

    def place_of(self, market: int) -> Point:
        return point(self.polar(market))

    @property
    def markets(self) -> range:
        return range(len(MARKETS) * self.boroughs)


class Zoom(NamedTuple):
    """Turns a length of the usual drawing into pixels."""

    factor: float

    def __call__(self, length: int) -> int:
        return round(length * self.factor)


def point(polar: Polar) -> Point:
    turns, reach = polar
    return MAP.x + _RADII[0] * reach * sin(turns * tau), MAP.y - _RADII[1] * reach * cos(turns * tau)


def _layouts() -> dict[int, Layout]:
    north_west, north_east = columns(Rect.bounded(28, 268, 1572, 578), 2, 16)
    south = Rect.bounded(28, 1396, 1572, 1706)
    south_west, south_east = columns(south, 2, 16)
    # Three abreast are too narrow for a name and its owner's goods on one line, so they are taller.
    narrow = columns(Rect.bounded(28, 1396, 1572, 1758), 3, 13)
    city, taller = Rect.bounded(0, 240, WIDTH, 1734), Rect.bounded(0, 240, WIDTH, 1786)
    title, key = Rect.bounded(28, 1310, 310, 1382), Rect.bounded(1342, 1246, 1572, 1382)
    middle = south._replace(width=south_west.width)
    return {
        2: Layout(4, -1 / 4, (0, 2), city, (north_west, south_east),
                  Rect(north_east.x, north_east.y, 520, 120), Rect(south_west.x, south.y, 340, 190)),
        3: Layout(3, -1 / 3, (0, 2), city, (north_west, north_east, middle),
                  Rect(218, south.y, 340, 90), Rect(1382, south.y, 320, 180)),
        4: Layout(4, -1 / 4, (0, 2), city, (north_west, north_east, south_east, south_west), title, key),
        5: Layout(5, -1 / 5, (0, 2), taller, (north_west, north_east, *reversed(narrow)), title, key),
    }  # fmt: skip


#: By the number of players.
LAYOUTS = _layouts()
