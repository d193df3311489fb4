"""The hexagons: tiles, and the printed spaces that they go on."""

from math import cos, pi, sin, sqrt

from PIL import ImageFilter

from render.canvas.palette import INK, PAPER, WHITE, Rgb, mix
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Paint, Sketch, Sprite, icon, put, tinted
from render.canvas.text import lettering
from rules.burgundy.components import Kind, Tile

KIND_COLOURS: dict[Kind, Rgb] = {
    "castle": (34, 98, 58),
    "mine": (104, 108, 118),
    "ship": (38, 112, 186),
    "animal": (146, 196, 78),
    "building": (216, 172, 124),
    "knowledge": (246, 204, 40),
}
#: Each building and species has a colour besides its symbol, to tell them apart when they are small.
VARIANT_COLOURS: dict[str, Rgb] = {
    "warehouse": (104, 58, 24),
    "carpenter": INK,
    "church": (98, 44, 140),
    "market": (176, 32, 36),
    "boarding_house": (24, 68, 148),
    "bank": (20, 96, 56),
    "city_hall": (8, 92, 112),
    "watchtower": (66, 68, 80),
    "cow": (104, 58, 24),
    "sheep": WHITE,
    "pig": (250, 172, 184),
    "chicken": (206, 44, 32),
}


def sign(name: str, size: int, colour: Rgb) -> Sprite:
    return icon(f"burgundy/{name}", size, colour)


def dark(colour: Rgb) -> Rgb:
    return mix(colour, INK, 0.6)


def light(colour: Rgb) -> Rgb:
    return mix(colour, WHITE, 0.35)


def tint(kind: Kind) -> Rgb:
    """Of an empty space, pale enough never to be taken for a tile."""
    return mix(KIND_COLOURS[kind], WHITE, 0.55)


def faded(kind: Kind) -> tuple[Rgb, Rgb]:
    """The die's face and the ink on a space that touches no tile yet."""
    return mix(tint(kind), WHITE, 0.6), mix(dark(KIND_COLOURS[kind]), tint(kind), 0.3)


@cached_sprite
def hexagon(width: int, *layers: tuple[Paint, float]) -> Sprite:
    """Standing on a point. Each layer is a paint, and how far it lies inside the edge."""
    height = 2 * round(width / sqrt(3))
    sketch = Sketch(width, height)
    for paint, inset in layers:
        reach = (width / 2 - inset - 3) / cos(pi / 6)
        turns = [corner * pi / 3 for corner in range(6)]
        sketch.polygon([(width / 2 + reach * sin(t), height / 2 - reach * cos(t)) for t in turns], paint, 3)
    return sketch.finish()


@cached_sprite
def tile(which: Tile, width: int) -> Sprite:
    """One without a variant or a number stands for its whole kind."""
    colour, unit = KIND_COLOURS[which.kind], width / 100
    sprite = hexagon(width, (dark(colour), 0), (light(colour), 3 * unit), (colour, 6 * unit)).copy()
    x, y = sprite.width / 2, sprite.height / 2
    if which.kind == "knowledge" and which.number:
        put(sprite, sign("knowledge", round(32 * unit), dark(colour)), (x, y - 30 * unit))
        put(
            sprite, lettering(str(which.number), round(56 * unit), width=round(80 * unit)), (x, y + 11 * unit)
        )
    elif which.kind == "animal" and which.variant:
        size = round((54 if which.variant == "chicken" else 70) * unit)
        put(sprite, _animal(which.variant, size), (x, y - 17 * unit))
        put(sprite, lettering(str(which.number), round(44 * unit)), (x, y + 28 * unit))
    else:
        plain = WHITE if which.kind in ("castle", "mine", "ship") else dark(colour)
        ink = VARIANT_COLOURS.get(which.variant, plain)
        put(sprite, sign(which.variant or which.kind, round(70 * unit), ink), (x, y - unit))
    return sprite


@cached_sprite
def _animal(species: str, size: int) -> Sprite:
    """Outlined, since a pale one would be lost on the green."""
    body = sign(species, size, VARIANT_COLOURS[species])
    stencil = body.getchannel("A").crop((-2, -2, size + 2, size + 2))
    sprite = tinted(stencil.filter(ImageFilter.MaxFilter(5)), PAPER if species == "cow" else INK)
    sprite.alpha_composite(body, (2, 2))
    return sprite
