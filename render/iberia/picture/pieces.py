"""Iberia's wooden pieces and cardboard tokens. Each disease has a shape as well as a colour."""

from math import atan2, cos, dist, sin

from render.canvas.palette import DANGER, FRESH, GOOD, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.spacing import Point
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import SHADOW, Paint, Sketch, Sprite, icon, plate, put, row, star
from render.canvas.text import lettering
from render.iberia.picture.layout import CITY_RADIUS
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, Colour

DISEASES: dict[Colour, Rgb] = {
    "blue": (30, 112, 214),
    "red": (220, 44, 40),
    "black": (52, 50, 58),
    "yellow": (252, 194, 16),
}
WATER: Rgb = (96, 214, 232)
DEEP_WATER: Rgb = (8, 84, 116)
ALARM: Rgb = (244, 72, 40)
#: How much of the alarm colour its outer and inner rings take.
GLOW = (0.35, 0.75)
EMBER: Rgb = (255, 150, 40)

#: Sized so that all four look equally heavy.
_CORNERS: dict[Colour, list[Point]] = {
    "red": [(0, -0.5), (0.52, 0.4), (-0.52, 0.4)],
    "black": [(-0.39, -0.39), (0.39, -0.39), (0.39, 0.39), (-0.39, 0.39)],
    "yellow": [(0, -0.53), (0.5, 0), (0, 0.53), (-0.5, 0)],
}
#: By how many cubes there are: their size, and where each lies on the dish.
_PILES: dict[int, tuple[float, list[Point]]] = {
    1: (33, [(0, -1)]),
    2: (26, [(-15.5, -1), (15.5, -1)]),
    3: (24.5, [(0, -16), (-15, 10), (15, 10)]),
    4: (19.5, [(-12, -11.5), (12, -11.5), (-12, 11.5), (12, 11.5)]),
}


def edge_of(colour: Colour) -> Rgb:
    return mix(DISEASES[colour], (20, 10, 10), 0.55)


def shape(sketch: Sketch, colour: Colour, at: Point, size: float, paint: Paint, grow: float = 0) -> None:
    if colour == "blue":
        sketch.disc(at, size * 0.46 + grow, paint)
    else:
        sketch.polygon([(at[0] + x * size, at[1] + y * size) for x, y in _CORNERS[colour]], paint, grow)


def _cube(sketch: Sketch, colour: Colour, at: Point, size: float) -> None:
    x, y = at
    depth = size * 0.06
    shape(sketch, colour, (x, y + depth), size, edge_of(colour), 1.4)
    shape(sketch, colour, (x, y - depth), size, edge_of(colour), 1.4)
    shape(sketch, colour, (x, y - depth), size, mix(DISEASES[colour], WHITE, 0.3))
    shape(sketch, colour, (x, y - depth * 0.3), size * 0.9, DISEASES[colour])


@cached_sprite
def cube(colour: Colour, size: int) -> Sprite:
    sketch = Sketch(size, size)
    _cube(sketch, colour, (size / 2, size / 2), (size - 3) / 1.18)
    return sketch.finish()


@cached_sprite
def card_sign(kind: str, size: int) -> Sprite:
    """A city card's shape, or the scroll of an event card."""
    for colour in COLOURS:
        if kind == colour:
            sketch = Sketch(size, size)
            shape(sketch, colour, (size / 2, size / 2), size * 0.82, edge_of(colour), 1.1)
            shape(sketch, colour, (size / 2, size / 2), size * 0.82, DISEASES[colour])
            return sketch.finish()
    return icon("scroll", size, SEPIA)


@cached_sprite
def station(colour: Colour) -> Sprite:
    """A city with no cube of its own colour: hollow, so that it is never taken for one."""
    sketch = Sketch(48, 48)
    at = (24, 22) if colour == "red" else (24, 24)
    shape(sketch, colour, at, 20, PAPER, 11)
    shape(sketch, colour, at, 20, edge_of(colour), 8)
    shape(sketch, colour, at, 20, DISEASES[colour], 6.8)
    shape(sketch, colour, at, 20, WHITE, 0.6)
    return sketch.finish()


@cached_sprite
def alarm() -> Sprite:
    """The glow under a city that is one cube from an outbreak, for a picture too small to count cubes in."""
    sketch = Sketch(132, 132, scale=2)
    for radius, strength in zip((66, 55), GLOW, strict=True):
        sketch.disc((66, 66), radius, (*ALARM, round(255 * strength)))
    return sketch.finish()


@cached_sprite
def pile(colour: Colour, count: int, *, visiting: bool = False) -> Sprite:
    """Cubes on a dish, which flares when one more would break out. Another colour's dish is smaller."""
    unit = 0.8 if visiting else 1
    danger = count >= CUBES_IN_A_CITY
    half = round((CITY_RADIUS - 1 if danger else 38 if count == 2 else 30) * unit)
    sketch, middle = Sketch(2 * half, 2 * half), (half, half)
    if danger:
        rim = INK if count > CUBES_IN_A_CITY else mix(DANGER, INK, 0.4)
        sketch.polygon(star(middle, half - 1, half - 6.5 * unit, 16), rim, 1)
        sketch.disc(middle, half - 9 * unit, WHITE)
    else:
        sketch.disc((half, half + 1), half - 1, SHADOW)
        sketch.disc((half, half - 0.5), half - 2, edge_of(colour))
        sketch.disc((half, half - 0.5), half - 3, DISEASES[colour])
        sketch.disc((half, half - 0.5), half - 5.5, WHITE)
    size, places = _PILES[count]
    lift = 2 if colour == "red" else 0
    for x, y in places:
        _cube(sketch, colour, (half + x * unit, half + (y - lift) * unit), size * unit)
    return sketch.finish()


@cached_sprite
def hospital(colour: Colour, size: int = 60) -> Sprite:
    unit = size / 54
    sketch = Sketch(size, size)
    walls = [(27, 6), (48, 21), (44, 21), (44, 46), (10, 46), (10, 21), (6, 21)]
    for paint, grow, drop in (
        (SHADOW, 5, 2.5),
        (edge_of(colour), 5, 0),
        (WHITE, 3.8, 0),
        (DISEASES[colour], 1, 0),
    ):
        sketch.polygon([(x * unit, (y + drop) * unit) for x, y in walls], paint, grow * unit)
    cross = INK if colour == "yellow" else WHITE
    sketch.box((23 * unit, 18 * unit, 31 * unit, 42 * unit), cross)
    sketch.box((15 * unit, 26 * unit, 39 * unit, 34 * unit), cross)
    return sketch.finish()


@cached_sprite
def drop(count: int | None = None, height: int = 46) -> Sprite:
    """Purification tokens."""
    unit = height / 46
    sketch = Sketch(round(36 * unit), height)
    for paint, grow in ((WHITE, 3.5), (DEEP_WATER, 2), (WATER, 0)):
        sketch.polygon(
            [(x * unit, y * unit) for x, y in ((18, 4), (29.8, 20), (6.2, 20))], paint, grow * unit
        )
        sketch.disc((18 * unit, 28 * unit), (14.3 + grow) * unit, paint)
    sprite = sketch.finish()
    if count:
        put(sprite, lettering(str(count), 25, INK, width=27), (18 * unit, 27 * unit))
    return sprite


@cached_sprite
def nurse_token(colour: Rgb, size: int = 46) -> Sprite:
    """A shield in the colour of the Nurse's pawn."""
    unit = size / 46
    sketch = Sketch(size, size)
    shield = [(23, 5), (31, 8), (38, 9), (38, 22), (36, 29), (31, 36), (23, 41)]
    shield += [(46 - x, y) for x, y in reversed(shield)]
    for paint, grow in ((mix(colour, INK, 0.7), 4.5), (WHITE, 3.3), (colour, 0.5)):
        sketch.polygon([(x * unit, y * unit) for x, y in shield], paint, grow * unit)
    sketch.box((19.5 * unit, 12 * unit, 26.5 * unit, 33 * unit), WHITE)
    sketch.box((12.5 * unit, 19 * unit, 33.5 * unit, 26 * unit), WHITE)
    return sketch.finish()


@cached_sprite
def railway(run: Point, *, fresh: bool = False) -> Sprite:
    """Track that covers the vector `run`, centred on its middle."""
    width, height = round(abs(run[0])) + 24, round(abs(run[1])) + 24
    sketch = Sketch(width, height, scale=3)
    length, angle = dist(run, (0, 0)), atan2(run[1], run[0])

    def point(along: float, across: float) -> Point:
        along -= length / 2
        return (
            width / 2 + along * cos(angle) - across * sin(angle),
            height / 2 + along * sin(angle) + across * cos(angle),
        )

    sketch.line([point(0, 0), point(length, 0)], INK, 14)
    ties = max(3, round(length / 17) // 2 * 2 + 1)
    for tie in range(ties):
        if fresh or tie % 2:
            paint = PAPER if not fresh else FRESH if tie % 2 else EMBER
            sketch.line([point(length * tie / ties, 0), point(length * (tie + 1) / ties, 0)], paint, 7.5)
    return sketch.finish()


@cached_sprite
def stem(run: Point, colour: Rgb) -> Sprite:
    """Ties a piece to its city. Like a railway, it covers the vector `run`."""
    width, height = round(abs(run[0])) + 12, round(abs(run[1])) + 12
    sketch = Sketch(width, height, scale=2)
    ends = [((width + side * run[0]) / 2, (height + side * run[1]) / 2) for side in (-1, 1)]
    sketch.line(ends, WHITE, 10)
    sketch.line(ends, colour, 6)
    return sketch.finish()


@cached_sprite
def footstep(colour: Rgb, radius: int) -> Sprite:
    half = radius + 2
    sketch = Sketch(2 * half, 2 * half)
    sketch.disc((half, half), half, WHITE)
    sketch.disc((half, half), radius, colour)
    return sketch.finish()


@cached_sprite
def burst(size: int, colour: Rgb) -> Sprite:
    """The sign of an outbreak."""
    sketch = Sketch(size, size)
    sketch.polygon(star((size / 2, size / 2), size / 2, size / 4, 8), colour)
    return sketch.finish()


@cached_sprite
def tag(added: int = 0, removed: int = 0, *, outbreak: bool = False, epidemic: bool = False) -> Sprite:
    """What has happened at a place. With nothing to count, it says that a piece is new."""
    parts = [icon("skull", 28, WHITE)] * epidemic + [burst(28, FRESH)] * outbreak
    parts += [
        lettering(f"{sign}{count}", 23, WHITE) for sign, count in (("+", added), ("−", removed)) if count
    ]
    fill = DANGER if outbreak or epidemic else GOOD if removed and not added else INK
    words = row(parts or [icon("sparkle", 22, FRESH)], 1)
    height = 36 if outbreak or epidemic else 30
    sprite = plate(
        max(words.width + 12, height) if parts else height, height, fill, height // 2, WHITE
    ).copy()
    put(sprite, words, (sprite.width // 2, height // 2))
    return sprite


@cached_sprite
def token_tag(change: int) -> Sprite:
    """Tokens placed or spent. It is pale, unlike a tag for cubes."""
    words = row([drop(None, 20), lettering(f"+{change}" if change > 0 else f"−{-change}", 21, DEEP_WATER)])
    sprite = plate(words.width + 12, 28, WHITE, 14, DEEP_WATER).copy()
    put(sprite, words, (sprite.width // 2, 14))
    return sprite
