"""Where everything lies: the depots beside one estate, with the calendar above and the players below."""

from math import sqrt

from render.canvas.spacing import Point, Rect, edges
from rules.burgundy.components import BLACK_DEPOT
from rules.burgundy.estates import CELLS, ROWS

WIDTH = 1600
BANNER = Rect.bounded(8, 8, 532, 140)
CALENDAR = Rect.bounded(538, 8, 1592, 140)
TRACK = Rect.bounded(8, 144, 532, 232)
BONUSES = Rect.bounded(538, 144, 1592, 232)

#: The framed part, which holds the next two.
TABLE = Rect.bounded(0, 232, WIDTH, 1344)
DEPOTS = Rect.bounded(26, 258, 690, 1318)
DOMAIN = Rect.bounded(698, 258, 1574, 1318)
OWNER = Rect.bounded(698, 258, 1574, 324)
LAND = Rect.bounded(698, 324, 1574, 1150)
STORAGE = Rect.bounded(698, 1150, 1230, 1318)
HOLD = Rect.bounded(1230, 1150, 1574, 1318)

#: From one space of an estate to the next, and the width of a tile that is not on one.
PITCH = 122
TILE = 102

_DEPOT_PITCH = 134
_ROUTE, _PLAYERS, _KEY = 168, 166, 56


def depot_spot(depot: int) -> Rect:
    """The black depot is last, and has two rows."""
    left, top, right, bottom = edges(DEPOTS)
    if depot == BLACK_DEPOT:
        return Rect.bounded(left, top + 6 * _DEPOT_PITCH, right, bottom)
    return Rect.bounded(left, top + (depot - 1) * _DEPOT_PITCH, right, top + depot * _DEPOT_PITCH - 6)


def space_at(space: int, centre: Point = LAND.centre, pitch: int = PITCH) -> Point:
    row, column = CELLS[space]
    across, down = column - (ROWS[row] - 1) / 2, row - len(ROWS) // 2
    return centre[0] + across * pitch, centre[1] + down * round(pitch * sqrt(3) / 2)


def _strip(top: int, height: int) -> Rect:
    return Rect.bounded(10, top, WIDTH - 10, top + height - 8)


PLAYERS = _strip(edges(TABLE)[3], _PLAYERS)
KEY = _strip(edges(TABLE)[3] + _PLAYERS, _KEY)
#: The height without a trade route, which is added at the foot.
HEIGHT = edges(TABLE)[3] + _PLAYERS + _KEY
ROUTE = _strip(HEIGHT, _ROUTE)
HEIGHT_WITH_ROUTE = HEIGHT + _ROUTE
