"""The printed sheet: the boroughs, the Seine and its island, the streets, and the roofs between them."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

from PIL import Image

from render.canvas.palette import GOLD, NIGHT, PAPER, PARCHMENT, SEPIA, Rgb, mix
from render.canvas.spacing import Point, Rect, between, edges
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, put, sketch_on
from render.notredame.picture.layout import FOOT, ISLAND, MAP, WIDTH, Layout, point
from render.notredame.picture.streets import Network, plaque_at

#: From the bank to mid-stream.
WATER: tuple[Rgb, ...] = ((164, 208, 204), (126, 184, 190), (96, 158, 172))
KERB = mix(SEPIA, PARCHMENT, 0.12)
FRAME = 18
_RIVER = 74
#: Width, eaves, ridge and hip of three houses; the last is a tree.
_BUILDINGS = ((22, 16, 4, 11), (38, 18, 9, 6), (22, 11, 2, 5), (20, 0, 0, 0))


def land_of(colour: Rgb) -> Rgb:
    return mix(mix(PARCHMENT, PAPER, 0.4), colour, 0.17)


def wall_of(colour: Rgb) -> Rgb:
    return mix(land_of(colour), PAPER, 0.45)


def roof_of(colour: Rgb) -> Rgb:
    return mix(land_of(colour), mix(colour, SEPIA, 0.5), 0.24)


def terrain(layout: Layout, colours: Sequence[Rgb], streets: Network) -> Image.Image:
    """`colours` are by borough."""
    sheet = Image.new("RGB", (WIDTH, layout.height + FOOT), NIGHT)
    sketch_on(sheet, layout.height, NIGHT, lambda sketch: _city(sketch, layout, colours, streets), scale=3)
    _build_on(sheet, layout, colours)
    return sheet


def _city(sketch: Sketch, layout: Layout, colours: Sequence[Rgb], streets: Network) -> None:
    borders = [_border(layout, borough) for borough in range(layout.boroughs)]
    for borough, colour in enumerate(colours):
        rim = [point((layout.border(borough + step / 4), 3)) for step in range(1, 4)]
        following = borders[(borough + 1) % layout.boroughs]
        sketch.polygon([*borders[borough], *rim, *reversed(following)], land_of(colour))
    for borough, colour in enumerate(colours):
        _hem(sketch, borders[borough], colour, 1)
        _hem(sketch, borders[(borough + 1) % layout.boroughs], colour, -1)
    arms = [borders[borough] for borough in layout.river]
    _seine(sketch, arms)
    _pave(sketch, streets)
    _frame(sketch, layout.city)


def _border(layout: Layout, borough: int) -> list[Point]:
    """It winds, but keeps its line where the streets cross it."""
    reaches = [step / 50 for step in range(151)]
    return [
        point((layout.border(borough) + 0.006 * sin((reach - 0.77) * 11) / max(1, reach) ** 3, reach))
        for reach in reaches
    ]


def _beside(course: Sequence[Point], offset: float) -> list[Point]:
    """The course moved to its right."""
    moved = []
    for index, (x, y) in enumerate(course):
        before, after = course[max(index - 1, 0)], course[min(index + 1, len(course) - 1)]
        share = offset / dist(before, after)
        moved.append((x - (after[1] - before[1]) * share, y + (after[0] - before[0]) * share))
    return moved


def _ribbon(sketch: Sketch, course: Sequence[Point], paint: Rgb, width: float) -> None:
    """A polygon, because Pillow's wide lines are ragged at every joint."""
    sketch.polygon(_beside(course, width / 2) + _beside(course, -width / 2)[::-1], paint)


def _hem(sketch: Sketch, border: Sequence[Point], colour: Rgb, side: int) -> None:
    """Deeper colour along a borough's edge, as on a hand-tinted map."""
    for width, share in ((22, 0.08), (9, 0.2)):
        sketch.polygon([*border, *_beside(border, side * width)[::-1]], mix(land_of(colour), colour, share))


def _shore(grow: float) -> list[Point]:
    across, down = ISLAND.width / 2 + grow, ISLAND.height / 2 + grow
    return [(MAP.x + across * cos(tau * i / 90), MAP.y + down * sin(tau * i / 90)) for i in range(90)]


def _seine(sketch: Sketch, arms: Sequence[Sequence[Point]]) -> None:
    for paint, inset in ((KERB, -2), *zip(WATER, (0, 7, 15), strict=True)):
        sketch.polygon(_shore(38 - inset), paint)
        for arm in arms:
            _ribbon(sketch, arm, paint, _RIVER - 2 * inset)
    for paint, grow in ((WATER[1], 12), (WATER[0], 7), (KERB, 2), (PARCHMENT, 0), (GOLD, -7), (PAPER, -9)):
        sketch.polygon(_shore(grow), paint)


def _pave(sketch: Sketch, streets: Network) -> None:
    """Each street has its own kerbs, so two that cross without meeting look like a bridge."""
    for course in streets.courses:
        _ribbon(sketch, course, KERB, 18)
        _ribbon(sketch, course, PAPER, 13)
    for place in streets.crossroads:
        crossroads(sketch, place, 19)


def crossroads(sketch: Sketch, place: Point, radius: float) -> None:
    sketch.disc(place, radius, KERB)
    sketch.disc(place, radius - 3, PAPER)
    sketch.disc(place, radius * 0.36, KERB)


def _frame(sketch: Sketch, city: Rect) -> None:
    left, top, right, bottom = edges(city)
    sketch.box((0, 0, right, top), NIGHT)
    sketch.frame((left, top, right, bottom), NIGHT, FRAME)
    left, top, right, bottom = left + 10, top + 10, right - 10, bottom - 10
    sketch.frame((left, top, right, bottom), GOLD, 7)
    corners = [(left + 3.5, top + 3.5), (right - 3.5, top + 3.5), (right - 3.5, bottom - 3.5)]
    for start, end in pairwise([*corners, (left + 3.5, bottom - 3.5), corners[0]]):
        for dash in range(1, 39, 2):
            sketch.line([between(start, end, dash / 39), between(start, end, (dash + 1) / 39)], NIGHT, 4)


def _build_on(sheet: Image.Image, layout: Layout, colours: Sequence[Rgb]) -> None:
    """Houses and trees wherever there is open land, too faint to be taken for pieces."""
    chance = Random(layout.boroughs)
    lands: dict[object, Rgb] = {land_of(colour): colour for colour in colours}
    built = [*layout.panels, layout.title, layout.key, *(plaque_at(layout, m) for m in layout.markets)]
    _, top, _, bottom = edges(layout.city)
    for y in range(top + 44, bottom - 30, 38):
        in_the_way = [other for other in built if abs(other.y - y) < other.height / 2 + 20]
        x = 24 + chance.randrange(16)
        while x < WIDTH - 50:
            kind = chance.choice((0, 0, 1, 1, 2, 2, 3, 3))
            width = _BUILDINGS[kind][0]
            plot = Rect(x + width / 2, y + chance.randint(-2, 2), width + 2, 36)
            if blocking := [other for other in in_the_way if plot.gap(other) < 2]:
                x = max(x + 12, edges(blocking[0])[2] + 4)
            elif (ground := sheet.crop(edges(plot)).getcolors(1)) and ground[0][1] in lands:
                put(sheet, _building(kind, lands[ground[0][1]]), plot.centre)
                x += width + chance.choice((2, 2, 2, 2, 12, 40))
            else:
                x += 12


@cached_sprite
def _building(kind: int, colour: Rgb) -> Sprite:
    land = land_of(colour)
    wall, roof = wall_of(colour), roof_of(colour)
    width, eaves, ridge, hip = _BUILDINGS[kind]
    middle, sketch = width / 2, Sketch(width, 32, land)
    if not eaves:
        sketch.box((middle - 1, 18, middle + 1, 32), roof)
        for crown in ((middle, 13), (middle - 4, 19), (middle + 4, 19)):
            sketch.disc(crown, 6, roof)
    else:
        sketch.box((2, eaves, width - 2, 32), roof)
        sketch.box((3, eaves, width - 3, 31), wall)
        sketch.polygon([(0, eaves), (hip, ridge), (width - hip, ridge), (width, eaves)], roof)
        sketch.box((middle - 2, 25, middle + 2, 32), roof)
        for x in range(6, width - 6, 8):
            sketch.box((x, eaves + 3, x + 2, eaves + 6), roof)
    return sketch.finish().convert("RGBA")
