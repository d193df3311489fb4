"""The printed sheet: the boroughs, the Seine and its island, the streets, and the roofs between them."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from PIL import Image

from render.canvas.palette import GOLD, NIGHT, PAPER, PARCHMENT, SEPIA, Rgb, mix
from render.canvas.spacing import Point, Spot, between
from render.canvas.sprites import Sketch, Sprite, put
from render.notredame.picture.layout import ISLAND, MAP, WIDTH, Layout, edges, point
from render.notredame.picture.streets import Network, plaque_at

#: From the bank to mid-stream.
WATER: tuple[Rgb, ...] = ((164, 208, 204), (126, 184, 190), (96, 158, 172))
KERB = mix(SEPIA, PARCHMENT, 0.12)
FRAME = 18
_RIVER = 74


def land_of(colour: Rgb) -> Rgb:
    return mix(mix(PARCHMENT, PAPER, 0.5), colour, 0.2)


def terrain(layout: Layout, colours: Sequence[Rgb], streets: Network) -> Image.Image:
    """`colours` are by borough."""
    sketch = Sketch(WIDTH, layout.height, NIGHT, scale=2)
    borders = [_border(layout, borough) for borough in range(layout.boroughs)]
    for borough, colour in enumerate(colours):
        rim = [point((layout.border(borough + step / 4), 3)) for step in range(1, 4)]
        following = borders[(borough + 1) % layout.boroughs]
        sketch.polygon([*borders[borough], *rim, *reversed(following)], land_of(colour))
    for border in borders:
        sketch.line(border, mix(PARCHMENT, PAPER, 0.5), 10, rounded=True)
    arms = [borders[borough] for borough in layout.river]
    _seine(sketch, arms)
    _pave(sketch, streets)
    _frame(sketch, layout.city)
    sheet = sketch.finish()
    _build_on(sheet, layout, colours)
    return sheet


def _border(layout: Layout, borough: int) -> list[Point]:
    """It winds, but keeps its line where the streets cross it."""
    reaches = [step / 50 for step in range(151)]
    return [point((layout.border(borough) + 0.007 * sin((reach - 0.77) * 11), reach)) for reach in reaches]


def _shore(grow: float) -> list[Point]:
    across, down = ISLAND.width / 2 + grow, ISLAND.height / 2 + grow
    return [(MAP.x + across * cos(tau * i / 90), MAP.y + down * sin(tau * i / 90)) for i in range(90)]


def _seine(sketch: Sketch, arms: Sequence[Sequence[Point]]) -> None:
    for paint, inset in ((KERB, -2), *zip(WATER, (0, 7, 15), strict=True)):
        sketch.polygon(_shore(38 - inset), paint)
        for arm in arms:
            sketch.line(arm, paint, _RIVER - 2 * inset, rounded=True)
    for paint, grow in ((WATER[1], 12), (WATER[0], 7), (KERB, 2), (PARCHMENT, 0), (GOLD, -7), (PAPER, -9)):
        sketch.polygon(_shore(grow), paint)


def _pave(sketch: Sketch, streets: Network) -> None:
    """Each street has its own kerbs, so two that cross without meeting look like a bridge."""
    for course in streets.courses:
        sketch.line(course, KERB, 17, rounded=True)
        sketch.line(course, PAPER, 11, rounded=True)
    for place in streets.crossroads:
        crossroads(sketch, place, 19)


def crossroads(sketch: Sketch, place: Point, radius: float) -> None:
    sketch.disc(place, radius, KERB)
    sketch.disc(place, radius - 3, PAPER)
    sketch.disc(place, radius * 0.36, KERB)


def _frame(sketch: Sketch, city: Spot) -> None:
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
    lands = {land_of(colour): colour for colour in colours}
    built = [*layout.panels, layout.title, layout.key, *(plaque_at(layout, m) for m in layout.markets)]
    _, top, _, bottom = edges(layout.city)
    for line, y in enumerate(range(top + 46, bottom - 30, 40)):
        for x in range(44 + 21 * (line % 2), WIDTH - 30, 42):
            plot = Spot(x + chance.randint(-3, 3), y + chance.randint(-2, 2), 38, 38)
            kind = chance.choice((0, 0, 1, 1, 2, 3, 3, None, None))
            ground = sheet.crop(edges(plot)).getcolors(1)
            if kind is not None and ground and all(plot.gap(other) > 2 for other in built):
                colour = next((lands[land] for land in lands if land == ground[0][1]), None)
                if colour:
                    put(sheet, _building(kind, colour), plot.centre)


@cache
def _building(kind: int, colour: Rgb) -> Sprite:
    land = land_of(colour)
    wall, roof = mix(land, PAPER, 0.5), mix(land, colour, 0.2)
    sketch = Sketch(32, 32, land)
    if kind == 3:
        sketch.box((15, 18, 17, 30), roof)
        sketch.disc((16, 14), 9, roof)
        return sketch.finish().convert("RGBA")
    left, right, eaves, ridge, hip = ((6, 26, 15, 3, 12), (2, 30, 18, 8, 6), (10, 22, 13, 0, 8))[kind]
    sketch.box((left, eaves, right, 30), wall)
    sketch.polygon(
        [(left - 2, eaves), (left - 2 + hip, ridge), (right + 2 - hip, ridge), (right + 2, eaves)], roof
    )
    sketch.box((14, 23, 18, 30), roof)
    return sketch.finish().convert("RGBA")
