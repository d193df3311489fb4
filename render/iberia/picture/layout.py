"""Where things stand on the sheet. The asset script finds the places of cities, names and regions."""

from functools import cache, lru_cache, partial
from importlib.resources import files
from math import dist

import msgspec
from msgspec import Struct

from render.canvas.spacing import Point, Rect, between
from rules.iberia.components import Route, components

WIDTH = 1600
HEIGHT = 1520
MAP_HEIGHT = 1280
MARGIN = 18
#: What the strip of challenges adds to the height.
STRIP_HEIGHT = 80

#: The room kept free for a city's largest pile, for a name, and for a region's number and tokens.
CITY_RADIUS = 44
LABEL_HEIGHT = 32
REGION_WIDTH = 72
REGION_HEIGHT = 46

MAP = Rect.bounded(MARGIN, MARGIN, WIDTH - MARGIN, MAP_HEIGHT - MARGIN)
BANNER = Rect.bounded(1086, 36, 1564, 164)
TRACKS = Rect.bounded(1204, 822, 1564, 1244)
TITLE = Rect.bounded(40, 1140, 340, 1244)
KEY = Rect.bounded(836, 1184, 1192, 1244)
FRANCE = Rect(1462, 196, 110, 36)
COMPASS = Rect.circle((1508, 596), 60)
FURNITURE = (BANNER, TRACKS, TITLE, KEY, FRANCE, COMPASS)
PANELS = Rect.bounded(MARGIN - 6, MAP_HEIGHT, WIDTH - MARGIN + 6, HEIGHT - 12)

Ring = list[Point]


class Label(Struct, frozen=True):
    """Where a name would like its middle, and how far it may reach to each side."""

    x: int
    y: int
    left: int
    right: int


class Site(Struct, frozen=True):
    at: tuple[int, int]
    label: Label


class Layout(Struct, frozen=True):
    cities: dict[str, Site]
    regions: dict[int, tuple[int, int]]


class Coast(Struct, frozen=True):
    peninsula: list[Ring]
    land: list[Ring]
    #: The widest band first.
    shallows: list[list[Ring]]


_FOLDER = files("render") / "assets" / "iberia"


@cache
def layout() -> Layout:
    return msgspec.json.decode((_FOLDER / "layout.json").read_bytes(), type=Layout)


def coast() -> Coast:
    return msgspec.json.decode((_FOLDER / "coast.json").read_bytes(), type=Coast)


@cache
def points_along(route: Route) -> list[Point]:
    """The route as a dotted line, which is easier to keep clear of."""
    start, end = map(place_of, route)
    steps = round(dist(start, end) / 8)
    return [between(start, end, step / steps) for step in range(steps)]


@cache
def road_points() -> list[Point]:
    box = components()
    return [point for route in box.solid + box.dashed for point in points_along(route)]


def place_of(city: str) -> tuple[int, int]:
    return layout().cities[city].at


@lru_cache(maxsize=2048)
def nearest_city(point: Point) -> Point:
    """Its place."""
    return min((site.at for site in layout().cities.values()), key=partial(dist, point))
