"""The printed map: sea, land and the route. Nothing here changes during a game."""

from math import atan2, cos, dist, sin

from PIL import Image

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import INK, NIGHT, PAPER, WHITE, Rgb, mix
from render.canvas.sea_map import SEA, SEA_INK, SHALLOWS, SHORE, border, compass
from render.canvas.spacing import Point
from render.canvas.sprites import Sketch, icon, put, sketch_on
from render.eighty_days.picture.layout import (
    COMPASS,
    HEIGHT_WITH_HAND,
    LANES,
    MAP_HEIGHT,
    MARGIN,
    ORNAMENT,
    STATIONS,
    WIDTH,
    Lane,
    curve,
    world,
)

ROUTE: Rgb = (128, 30, 34)
CONTINENTS: dict[str, Rgb] = {
    "europe": (238, 176, 152),
    "asia": (240, 208, 120),
    "africa": (196, 204, 140),
    "north_america": (232, 190, 136),
    "south_america": (226, 176, 164),
    "oceania": (238, 176, 152),
}
#: How much each band of a continent's colour has faded, from the coast inwards.
FADING = (0.2, 0.48, 0.7)


def terrain() -> Image.Image:
    sheet = Image.new("RGB", (WIDTH, HEIGHT_WITH_HAND), NIGHT)
    sketch_on(sheet, MAP_HEIGHT, SEA, _map, scale=2)
    put(sheet, icon("steamer", round(ORNAMENT.width), SEA_INK), ORNAMENT.centre)
    return sheet


def _map(sketch: Sketch) -> None:
    _sea_and_land(sketch)
    for lanes in LANES.values():
        for lane in lanes:
            _line(sketch, curve(lane.through), ROUTE, PAPER)
    for station in STATIONS.values():
        foot = station.sign[0], station.socket(0)[1] - 24 * station.outward
        sketch.line([station.at, foot, station.sign], INK, 2.5, rounded=True)
    compass(sketch, COMPASS.centre)
    border(sketch, WIDTH, MAP_HEIGHT, MARGIN)


def _sea_and_land(sketch: Sketch) -> None:
    lines = world()
    for band, colour in zip(lines.shallows, SHALLOWS, strict=True):
        for ring in band:
            sketch.polygon(ring, colour)
    for line in lines.graticule:
        sketch.line(line, SHALLOWS[1], 1)
    for name, bands in lines.continents.items():
        for band, fading in zip(bands, FADING, strict=True):
            for ring in band:
                sketch.polygon(ring, mix(CONTINENTS[name], PAPER, fading))
    for ring in lines.lakes:
        sketch.polygon(ring, SHALLOWS[-1])
    for ring in lines.land + lines.lakes:
        sketch.line(ring, SHORE, 1.5)


def _line(sketch: Sketch, points: list[Point], core: Rgb, casing: Rgb, width: float = 6) -> None:
    """It ends in an arrow, short of the city or of the sheet's edge."""
    end = min(points[-1][0], WIDTH - MARGIN + 12), points[-1][1]
    tip, tail = (
        next(at for at in reversed(points) if dist(at, end) > reach and at[0] < WIDTH - MARGIN)
        for reach in (14, 34)
    )
    bearing = atan2(tail[1] - tip[1], tail[0] - tip[0])
    head = [tip, *((tip[0] + 22 * cos(bearing + to), tip[1] + 22 * sin(bearing + to)) for to in (-0.5, 0.5))]
    for paint, grow in ((casing, 2.5), (core, 0)):
        sketch.line(points[: points.index(tail) + 2], paint, width + 2 * grow, rounded=True)
        sketch.polygon(head, paint, grow + width / 2 - 2.5)


@cached_part
def draw_trail(collage: Collage, lane: Lane, colour: Rgb) -> None:
    """A lane just travelled, in the traveller's colour."""
    points = [(x, y) for x, y in curve(lane.through) if MARGIN + 6 < x < WIDTH - MARGIN + 12]
    (left, right), (top, bottom) = (
        (round(min(axis)) - 24, round(max(axis)) + 24) for axis in zip(*points, strict=True)
    )
    sketch = Sketch(right - left, bottom - top, scale=2)
    _line(sketch, [(x - left, y - top) for x, y in points], colour, WHITE, 12)
    collage.ground(sketch.finish(), ((left + right) / 2, (top + bottom) / 2))
