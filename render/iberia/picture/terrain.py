"""The printed map: sea, land, regions and routes. Nothing here changes during a game."""

from functools import cache
from math import cos, dist, pi, sin

from PIL import Image, ImageChops, ImageDraw

from render.canvas.palette import GOLD, NIGHT, PAPER, PARCHMENT, WHITE, Rgb, mix
from render.canvas.spacing import Point
from render.canvas.sprites import Sketch, Sprite, icon, put, tinted
from render.iberia.picture.layout import HEIGHT, MAP_HEIGHT, MARGIN, WIDTH, coast, place_of
from rules.iberia.components import Colour, components

SEA: Rgb = (134, 184, 190)
SHALLOWS: tuple[Rgb, ...] = ((150, 196, 198), (172, 210, 206))
RIPPLE: Rgb = (128, 178, 186)
SEA_INK: Rgb = (58, 112, 126)
ABROAD: Rgb = (206, 204, 182)
SHORE: Rgb = (84, 92, 84)
ROAD: Rgb = (134, 98, 62)
PROVINCES: dict[Colour, Rgb] = {
    "blue": (208, 222, 220),
    "red": (246, 208, 186),
    "black": (216, 206, 192),
    "yellow": (248, 228, 160),
}
COMPASS = (1478, 590)


@cache
def terrain() -> Image.Image:
    sketch = Sketch(WIDTH, MAP_HEIGHT, SEA, scale=2)
    _sea_and_land(sketch)
    _routes(sketch)
    _compass(sketch)
    _border(sketch)
    sheet = Image.new("RGB", (WIDTH, HEIGHT), NIGHT)
    sheet.paste(sketch.finish())
    put(sheet, icon("galleon", 76, SEA_INK), (72, 660))
    return sheet


def _sea_and_land(sketch: Sketch) -> None:
    lines = coast()
    x, y = COMPASS
    for bearing in range(16):
        far = x + 2000 * cos(bearing * pi / 8), y + 2000 * sin(bearing * pi / 8)
        sketch.line([COMPASS, far], SHALLOWS[0], 1.5)
    for band, colour in zip(lines.shallows, SHALLOWS, strict=True):
        for ring in band:
            sketch.polygon(ring, colour)
    for ring in lines.ripples:
        sketch.line(ring, RIPPLE, 1)
    for ring in lines.land:
        sketch.polygon(ring, ABROAD)
    for ring in lines.peninsula:
        sketch.polygon(ring, PARCHMENT)
    _provinces(sketch)
    for ring in lines.peninsula:
        sketch.line(ring, mix(ABROAD, SHORE, 0.4), 1.5)
    for ring in lines.land:
        sketch.line(ring, SHORE, 2)


def _provinces(sketch: Sketch) -> None:
    """Each region is washed with the colours of its cities, wherever it is on land."""
    box = components()
    wash = Sketch(WIDTH, MAP_HEIGHT, PARCHMENT, scale=sketch.scale)
    for corners in box.regions.values():
        tints = [PROVINCES[box.cities[city].colour] for city in corners]
        red, green, blue = (sum(channel) // len(tints) for channel in zip(*tints, strict=True))
        wash.polygon([place_of(city) for city in corners], (red, green, blue))
    land = Image.new("1", sketch.image.size)
    for ring in coast().peninsula:
        ImageDraw.Draw(land).polygon([(x * sketch.scale, y * sketch.scale) for x, y in ring], 1)
    sketch.image.paste(wash.image, mask=land)


def _routes(sketch: Sketch) -> None:
    box = components()
    for a, b in box.solid:
        sketch.line([place_of(a), place_of(b)], PAPER, 9)
    for a, b in box.solid:
        sketch.line([place_of(a), place_of(b)], ROAD, 4)
    for a, b in box.dashed:
        start, end = place_of(a), place_of(b)
        dashes = round(dist(start, end) / 19)
        for dash in range(dashes):
            ends = [between(start, end, (dash + share) / dashes) for share in (0.28, 0.72)]
            sketch.line(ends, PAPER, 8, rounded=True)
            sketch.line(ends, ROAD, 4.5, rounded=True)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _compass(sketch: Sketch) -> None:
    x, y = COMPASS

    def point(bearing: float, reach: float) -> Point:
        return x + reach * sin(bearing * pi / 4), y - reach * cos(bearing * pi / 4)

    sketch.ring(COMPASS, 44, SEA_INK, 2)
    sketch.ring(COMPASS, 38, SEA_INK, 1)
    for bearing in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = point(bearing, 42 if bearing % 2 else 64)
        for side, paint in ((-1, PAPER), (1, SEA_INK)):
            sketch.polygon([COMPASS, point(bearing + side, 13), tip], paint)


def _border(sketch: Sketch) -> None:
    """A chart's border, chequered like a scale of degrees."""
    right, bottom = WIDTH - MARGIN, MAP_HEIGHT - MARGIN
    sketch.frame((0, 0, WIDTH, MAP_HEIGHT), NIGHT, MARGIN)
    sketch.frame((MARGIN - 8, MARGIN - 8, right + 8, bottom + 8), GOLD, 8)
    for step in range(0, 39, 2):
        start, end = (MARGIN + (right - MARGIN) * each // 39 for each in (step, step + 1))
        for y in (MARGIN - 6, bottom + 2):
            sketch.box((start, y, end, y + 4), NIGHT)
    for step in range(0, 31, 2):
        start, end = (MARGIN + (bottom - MARGIN) * each // 31 for each in (step, step + 1))
        for x in (MARGIN - 6, right + 2):
            sketch.box((x, start, x + 4, end), NIGHT)


@cache
def region_stencil(region: int) -> tuple[Sprite, Point]:
    """The inside of a region, clear of its routes, and the middle of that stencil."""
    corners = [place_of(city) for city in components().regions[region]]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*corners, strict=True))
    outline = [(x - left, y - top) for x, y in corners]
    sketch = Sketch(right - left, bottom - top, (0, 0, 0), scale=2)
    sketch.polygon(outline, WHITE)
    sketch.line([*outline, outline[0]], (0, 0, 0), 9, rounded=True)
    stencil = sketch.finish().getchannel(0)
    return stencil, (left + stencil.width // 2, top + stencil.height // 2)


@cache
def region_wash(region: int, colour: Rgb, *, hatched: bool = False) -> tuple[Sprite, Point]:
    stencil, middle = region_stencil(region)
    if hatched:
        stripes = Image.new("L", stencil.size)
        for x in range(-stencil.height, stencil.width, 18):
            ImageDraw.Draw(stripes).line([(x, stencil.height), (x + stencil.height, 0)], 255, 6)
        stencil = ImageChops.darker(stencil, stripes)
    return tinted(stencil, colour), middle
