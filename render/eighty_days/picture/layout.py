"""Where things stand on the sheet. The asset script bends the world to fit these cities."""

from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import Struct

from render.canvas.spacing import Point, Rect

WIDTH = 1600
HEIGHT = 1530
HEIGHT_WITH_HAND = 1852
MAP_HEIGHT = 950
MARGIN = 18

MAP = Rect.bounded(MARGIN, MARGIN, WIDTH - MARGIN, MAP_HEIGHT - MARGIN)
BANNER = Rect.bounded(32, 30, 552, 158)
TITLE = Rect.bounded(32, 782, 328, 918)
DICE = Rect.bounded(480, 776, 764, 918)
KEY = Rect.bounded(884, 844, 1364, 926)
COMPASS = Rect.circle((134, 684), 60)
PACIFIC = Rect(134, 584, 190, 40)
ATLANTIC = Rect(648, 722, 190, 40)
ORNAMENT = Rect(476, 526, 72, 72)
FURNITURE = (BANNER, TITLE, DICE, KEY, COMPASS, PACIFIC, ATLANTIC, ORNAMENT)

TRACK = Rect.bounded(12, 950, 1588, 1072)
ROW = Rect.bounded(12, 1082, 1322, 1338)
STANDINGS = Rect.bounded(12, 1082, 1588, 1338)
SUPPLIES = Rect.bounded(1332, 1082, 1588, 1338)
PANELS = Rect.bounded(12, 1348, 1588, HEIGHT - 12)
HAND = Rect.bounded(12, HEIGHT, 1588, HEIGHT_WITH_HAND - 12)

#: A name is cut to this before it goes into the banner, so that the rest of the headline never is.
HEADLINE_NAME = 265
SIGN_WIDTH = 214
SIGN_HEIGHT = 52
BERTH_HEIGHT = 128
CHIP = 56


class Station(NamedTuple):
    """A city and its signpost, which has the chips on the city's side of it and the travellers beyond."""

    at: tuple[int, int]
    sign: tuple[int, int]

    @property
    def outward(self) -> int:
        return 1 if self.sign[1] > self.at[1] else -1

    @property
    def berth(self) -> Rect:
        x, y = self.sign
        return Rect(x, y + self.outward * ((SIGN_HEIGHT + BERTH_HEIGHT) // 2 + 1), SIGN_WIDTH, BERTH_HEIGHT)

    def socket(self, side: int) -> Point:
        """The red chip's is on side -1, the blue one's on side 1."""
        x, y = self.sign
        return x + side * (CHIP // 2 + 7), y - self.outward * ((SIGN_HEIGHT + CHIP) // 2 + 3)


STATIONS = {
    "london": Station((672, 250), (668, 190)),
    "paris": Station((712, 338), (640, 462)),
    "brindisi": Station((858, 418), (934, 296)),
    "suez": Station((950, 516), (868, 632)),
    "bombay": Station((1140, 572), (1154, 688)),
    "calcutta": Station((1244, 546), (1286, 410)),
    "hong_kong": Station((1384, 546), (1474, 676)),
    "yokohama": Station((1490, 414), (1452, 226)),
    "san_francisco": Station((140, 428), (140, 314)),
    "new_york": Station((392, 428), (376, 314)),
}


class Lane(NamedTuple):
    """A line on the map: the points it curves through, and the room for its fare."""

    through: tuple[Point, ...]
    fare: Rect


def _lane(fare: Point, *through: Point, width: int = 104, height: int = 52) -> Lane:
    return Lane(through, Rect(*fare, width, height))


def _at(city: str) -> Point:
    return STATIONS[city].at


#: By the city they leave. The Pacific is cut by the sheet's edge, so its fare is shown on both halves.
LANES = {
    "london": (_lane((768, 280), _at("london"), (730, 256), (752, 296), _at("paris")),),
    "paris": (_lane((790, 378), _at("paris"), (790, 378), _at("brindisi")),),
    "brindisi": (_lane((890, 478), _at("brindisi"), (890, 478), _at("suez")),),
    "suez": (_lane((1026, 622), _at("suez"), (984, 590), (1012, 620), (1070, 596), _at("bombay")),),
    "bombay": (
        _lane((1102, 468), _at("bombay"), (1162, 526), (1204, 522), _at("calcutta"), width=146, height=86),
    ),
    "calcutta": (
        _lane((1312, 668), _at("calcutta"), (1272, 620), (1318, 684), (1362, 630), _at("hong_kong")),
    ),
    "hong_kong": (
        _lane((1420, 478), _at("hong_kong"), (1396, 480), (1430, 424), _at("yokohama")),
        _lane((1516, 536), _at("hong_kong"), (1470, 552), (1518, 496), _at("yokohama")),
    ),
    "yokohama": (
        _lane((1526, 368), _at("yokohama"), (1540, 396), (1610, 402)),
        _lane((78, 492), (-10, 500), (80, 486), _at("san_francisco")),
    ),
    "san_francisco": (_lane((262, 440), _at("san_francisco"), (262, 440), _at("new_york")),),
    "new_york": (_lane((564, 332), _at("new_york"), (490, 408), (570, 310), _at("london"), width=150),),
}


def curve(through: tuple[Point, ...], steps: int = 24) -> list[Point]:
    """A Catmull-Rom spline."""
    padded = [through[0], *through, through[-1]]
    points = []
    for index, (start, end) in enumerate(pairwise(through)):
        axes = list(zip(padded[index], start, end, padded[index + 3], strict=True))
        for t in (step / steps for step in range(steps)):
            x, y = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in axes
            )
            points.append((x, y))
    return [*points, through[-1]]


Ring = list[Point]


class World(Struct, frozen=True):
    land: list[Ring]
    lakes: list[Ring]
    #: Each from its coast inwards.
    continents: dict[str, list[list[Ring]]]
    #: The widest band first.
    shallows: list[list[Ring]]
    graticule: list[Ring]


def world() -> World:
    source = files("render") / "assets" / "eighty_days" / "world.json"
    return msgspec.json.decode(source.read_bytes(), type=World)
