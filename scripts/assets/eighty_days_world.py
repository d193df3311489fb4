"""Bend the real world to fit the board, which enlarges Europe and India and narrows the oceans."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator
from shapely.affinity import translate
from shapely.geometry import LineString, Polygon, box

from render.eighty_days.picture.layout import MAP_HEIGHT, STATIONS, WIDTH

#: Longitude and latitude. Paris is taken a little south, to leave room for the Channel.
SURVEY = {
    "london": (-0.6, 51.7),
    "paris": (2.8, 47.6),
    "brindisi": (17.6, 40.6),
    "suez": (32.5, 30.0),
    "bombay": (73.0, 19.1),
    "calcutta": (88.3, 22.8),
    "hong_kong": (114.1, 22.6),
    "yokohama": (139.5, 35.6),
    "san_francisco": (-122.2, 37.8),
    "new_york": (-74.2, 40.8),
}
#: Far places, and where each goes on the sheet.
PINS = {
    (-165, 66): (-40, 135),
    (-95, 72): (270, 85),
    (-44, 60): (490, 175),
    (26, 71): (865, 25),
    (105, 77): (1290, 15),
    (180, 66): (1650, 120),
    (-9, 37): (610, 435),
    (-17, 15): (585, 600),
    (-80, 9): (335, 600),
    (-35, -7): (535, 700),
    (-68, -55): (385, 915),
    (20, -35): (830, 895),
    (51, 12): (1035, 620),
    (104, 1): (1315, 685),
    (115, -34): (1370, 875),
    (153, -28): (1550, 845),
    (-150, 0): (-20, 640),
    (-150, -50): (-20, 900),
}
#: Cut at the Bering Strait, so that the tip of Siberia stays with Asia.
WORLD = box(-169, -58, 191, 82)
SHEET = box(-4, -4, WIDTH + 4, MAP_HEIGHT + 4)
AFRICA = [(-30, 36), (-5, 35.9), (11, 38), (13, 35), (32.4, 32), (32.5, 29.5), (43.3, 12.4), (62, 14)]
EUROPE = [(-26, 30), (26, 34), (26, 40), (32, 43), (50, 42), (52, 47), (51.5, 51), (58, 51)]
URALS = [(59.5, 55), (58.5, 59), (59.5, 64), (66, 68), (64, 70), (72, 82)]
#: Each takes what those before it have left.
CONTINENTS = {
    "africa": Polygon([*AFRICA, (62, -58), (-30, -58)]),
    "europe": Polygon([*EUROPE, *URALS, (-5, 82), (-26, 68)]),
    "south_america": Polygon([(-95, -58), (-82, 2), (-76, 13), (-30, 13), (-30, -58)]),
    "north_america": box(-169, 0, 0, 82),
    "oceania": Polygon([(110, -58), (110, -12), (130, -11), (130, 2), (191, 2), (191, -58)]),
    "asia": WORLD,
}
#: How far out each band of paler sea reaches, and how far inland each band of colour.
SHALLOWS = (40, 24, 13, 5)
BANDS = (0, 6, 14)


def build(source: Path, target: Path) -> None:
    real, bend = _land(json.loads((source / "land-50m.json").read_text())), _projection()
    land = _smooth(bend(real).buffer(0))
    continents, unclaimed = {}, land
    for name, bounds in CONTINENTS.items():
        part = unclaimed & bend(bounds).buffer(0)
        unclaimed -= part.buffer(0.01)
        continents[name] = [_rings(part.buffer(-depth * 1.3).buffer(depth * 0.3), 0.6) for depth in BANDS]
    meridians = [LineString([(east, -75), (east, 82)]) for east in range(-160, 181, 20)]
    parallels = [LineString([(-185, north), (200, north)]) for north in range(-60, 61, 20)]
    world = {
        "land": _rings(land),
        "lakes": [_points(hole.simplify(0.4)) for part in shapely.get_parts(land) for hole in part.interiors],
        "continents": continents,
        "shallows": [_rings(land.buffer(reach * 1.4).buffer(-reach * 0.4), 0.6) for reach in SHALLOWS],
        "graticule": [_points(bend(line).simplify(0.3)) for line in meridians + parallels],
    }
    target.parent.mkdir(exist_ok=True)
    target.write_text(json.dumps(world, separators=(",", ":")) + "\n")


def _projection() -> Callable[[Any], Any]:
    pins = {**{SURVEY[city]: station.at for city, station in STATIONS.items()}, **PINS}
    spline = RBFInterpolator(_miller(np.array(list(pins), float)), np.array(list(pins.values())))
    return lambda shape: shapely.transform(shape.segmentize(1), lambda points: spline(_miller(points)))


def _miller(points: Any) -> Any:
    north = 1.25 * np.arcsinh(np.tan(0.8 * np.radians(points[:, 1])))
    return np.column_stack([points[:, 0], np.degrees(north)])


def _land(topology: dict[str, Any]) -> Any:
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]

    def outline(indices: list[int]) -> Any:
        points = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
        # A ring that crosses 180 degrees would otherwise jump right across the map.
        points[:, 0] = np.unwrap(points[:, 0], period=360)
        flat = Polygon(points).buffer(0)
        return shapely.union_all([translate(flat, turn) & WORLD for turn in (-360, 0, 360)])

    (land,) = topology["objects"]["land"]["geometries"]
    return shapely.union_all(
        [outline(shore) - shapely.union_all(list(map(outline, lakes))) for shore, *lakes in land["arcs"]]
    )


def _smooth(land: Any) -> Any:
    """Close the creeks and drop the islets that a pen of the coast's width could not draw."""
    parts = shapely.get_parts(land.buffer(1).buffer(-2).buffer(1))
    return shapely.union_all(
        [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 150])
            for part in parts
            if part.area > 45
        ]
    )


def _rings(land: Any, slack: float = 0.4) -> list[list[list[float]]]:
    parts = shapely.get_parts((land & SHEET).simplify(slack))
    return [_points(part.exterior) for part in parts if not part.is_empty]


def _points(line: Any) -> list[list[float]]:
    return [[round(x, 1), round(y, 1)] for x, y in line.coords]
