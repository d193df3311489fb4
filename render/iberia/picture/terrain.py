"""The printed map: sea, land, regions and routes. Nothing here changes during a game."""

from collections import Counter
from math import cos, dist, pi, sin

from PIL import Image, ImageChops, ImageDraw

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import NIGHT, PAPER, PARCHMENT, WHITE, Rgb, mix
from render.canvas.sea_map import SEA, SEA_INK, SHALLOWS, SHORE, border, compass
from render.canvas.spacing import Point, between
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, icon, put, sketch_on, tinted
from render.iberia.picture.layout import (
    COMPASS,
    HEIGHT,
    MAP_HEIGHT,
    MARGIN,
    STRIP_HEIGHT,
    WIDTH,
    coast,
    place_of,
)
from rules.iberia.components import Colour, components

ABROAD: Rgb = (200, 198, 174)
ROAD: Rgb = (122, 86, 54)
PROVINCES: dict[Colour, Rgb] = {
    "blue": (156, 198, 232),
    "red": (240, 178, 152),
    "black": (190, 178, 162),
    "yellow": (244, 212, 116),
}
#: The width of each band of colour along a region's border, and how much it has faded.
BANDS = ((44, 0.45), (22, 0.15))


def terrain() -> Image.Image:
    sheet = Image.new("RGB", (WIDTH, HEIGHT + STRIP_HEIGHT), NIGHT)
    sketch_on(sheet, MAP_HEIGHT, SEA, _map, scale=2)
    put(sheet, icon("galleon", 76, SEA_INK), (74, 640))
    return sheet


def _map(sketch: Sketch) -> None:
    _sea_and_land(sketch)
    _routes(sketch)
    compass(sketch, COMPASS.centre)
    border(sketch, WIDTH, MAP_HEIGHT, MARGIN)


def _sea_and_land(sketch: Sketch) -> None:
    lines = coast()
    x, y = COMPASS.centre
    for bearing in range(16):
        far = x + 2000 * cos(bearing * pi / 8), y + 2000 * sin(bearing * pi / 8)
        sketch.line([COMPASS.centre, far], SHALLOWS[0], 1.5)
    for band, colour in zip(lines.shallows, SHALLOWS, strict=True):
        for ring in band:
            sketch.polygon(ring, colour)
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
    """Regions are tinted as by hand on an old map, strongest at their borders, wherever they are on land."""
    box = components()
    land = Image.new("1", sketch.image.size)
    for ring in coast().peninsula:
        ImageDraw.Draw(land).polygon(
            [(x * sketch.scale, int(y * sketch.scale) - sketch.above) for x, y in ring], 1
        )
    for region, corners in box.regions.items():
        colour, _ = Counter(box.cities[city].colour for city in corners).most_common(1)[0]
        outline, (left, top), size = _outline(region)
        x, y = left * sketch.scale, top * sketch.scale - sketch.above
        if not -size[1] * sketch.scale < y < land.height:
            continue
        wash = Sketch(*size, mix(PROVINCES[colour], PAPER, 0.68), scale=sketch.scale)
        for width, fading in BANDS:
            wash.line([*outline, outline[0]], mix(PROVINCES[colour], PAPER, fading), width, rounded=True)
        inside = Image.new("1", wash.image.size)
        ImageDraw.Draw(inside).polygon([(x * sketch.scale, y * sketch.scale) for x, y in outline], 1)
        ashore = ImageChops.logical_and(inside, land.crop((x, y, x + inside.width, y + inside.height)))
        sketch.image.paste(wash.image, (x, y), ashore)


def _outline(region: int) -> tuple[list[Point], tuple[int, int], tuple[int, int]]:
    """A region's corners within its bounding box, then that box's top left and size."""
    corners = [place_of(city) for city in components().regions[region]]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*corners, strict=True))
    return [(x - left, y - top) for x, y in corners], (left, top), (right - left, bottom - top)


def _routes(sketch: Sketch) -> None:
    box = components()
    for a, b in box.solid:
        sketch.line([place_of(a), place_of(b)], ROAD, 4)
    for a, b in box.dashed:
        start, end = place_of(a), place_of(b)
        dashes = round(dist(start, end) / 19)
        for dash in range(dashes):
            ends = [between(start, end, (dash + share) / dashes) for share in (0.28, 0.72)]
            sketch.line(ends, PAPER, 8, rounded=True)
            sketch.line(ends, ROAD, 4.5, rounded=True)


@cached_part
def wash_region(collage: Collage, region: int, colour: Rgb, *, hatched: bool = False) -> None:
    """Waves over a purified region, or hatching over the Nurse's."""
    collage.ground(*_wash(region, colour, hatched=hatched))


@cached_sprite
def _wash(region: int, colour: Rgb, *, hatched: bool) -> tuple[Sprite, Point]:
    """With where its middle goes."""
    outline, (left, top), (width, height) = _outline(region)
    black = (0, 0, 0)
    inside, pattern = (Sketch(width, height, black, scale=2) for _ in range(2))
    inside.polygon(outline, WHITE)
    inside.line([*outline, outline[0]], black, 5, rounded=True)
    if hatched:
        for x in range(-height, width, 18):
            pattern.line([(x, height), (x + height, 0)], WHITE, 5)
    else:
        for y in range(0, height, 16):
            pattern.line([(x, y + 2.5 * sin(x * pi / 12)) for x in range(0, width + 3, 3)], WHITE, 2)
    stencil, lines = inside.finish().getchannel(0), pattern.finish().getchannel(0)
    middle = left + width // 2, top + height // 2
    if hatched:
        return tinted(ImageChops.darker(stencil, lines), colour), middle
    sprite = tinted(stencil, colour)
    sprite.alpha_composite(tinted(ImageChops.darker(stencil, lines), WHITE))
    return sprite, middle
