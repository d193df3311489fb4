"""Where things stand on the sheet. The asset script finds the places of cities, names and regions."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from render.canvas.spacing import Point, Spot

WIDTH = 1600
HEIGHT = 1520
MAP_HEIGHT = 1280
MARGIN = 18

#: The room kept free for a city's largest pile, for a name, and for a region's number and tokens.
CITY_RADIUS = 40
LABEL_HEIGHT = 28
REGION_WIDTH = 68
REGION_HEIGHT = 42

MAP = Spot.between(MARGIN, MARGIN, WIDTH - MARGIN, MAP_HEIGHT - MARGIN)
BANNER = Spot.between(1086, 36, 1564, 164)
LEDGER = Spot.between(1196, 812, 1564, 1244)
TITLE = Spot.between(40, 1140, 340, 1244)
KEY = Spot.between(744, 1176, 1180, 1244)
FURNITURE = (BANNER, LEDGER, TITLE, KEY)
PANELS = Spot.between(MARGIN - 6, MAP_HEIGHT, WIDTH - MARGIN + 6, HEIGHT - 12)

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
    ripples: list[Ring]


_FOLDER = files("render") / "assets" / "iberia"


@cache
def layout() -> Layout:
    return msgspec.json.decode((_FOLDER / "layout.json").read_bytes(), type=Layout)


def coast() -> Coast:
    return msgspec.json.decode((_FOLDER / "coast.json").read_bytes(), type=Coast)


def place_of(city: str) -> tuple[int, int]:
    return layout().cities[city].at
