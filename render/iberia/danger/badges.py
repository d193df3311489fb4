"""A city's badge. Its number is the chance of being drawn, and its shape what the card would do."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from render.canvas.palette import DANGER, FRESH, INK, SEPIA, WHITE, Rgb
from render.canvas.sprites import Sketch, Sprite, put, row, star
from render.canvas.text import lettering
from render.iberia.danger.report import figure
from render.iberia.picture import pieces
from render.iberia.picture.layout import CITY_RADIUS
from rules.iberia.components import Colour
from rules.iberia.danger import Effect, Threat

Shape = Literal["burst", "disc", "shield"]
SHAPES: dict[Effect, Shape] = {
    "outbreak": "burst",
    "cube": "disc",
    "two_cubes": "disc",
    "token": "shield",
    "nurse": "shield",
}
#: From here on a badge is large and coloured, so that a phone shows the few that matter.
LIKELY = Fraction(1, 10)
#: Fill, rim and lettering, by shape and by whether it is likely.
_INKS: dict[tuple[Shape, bool], tuple[Rgb, Rgb, Rgb]] = {
    ("burst", True): (DANGER, WHITE, WHITE),
    ("burst", False): (DANGER, WHITE, WHITE),
    ("disc", True): (FRESH, INK, INK),
    ("disc", False): (WHITE, SEPIA, INK),
    ("shield", True): (pieces.WATER, pieces.DEEP_WATER, INK),
    ("shield", False): (WHITE, pieces.DEEP_WATER, pieces.DEEP_WATER),
}
_SHIELD = ((0, -0.9), (0.74, -0.58), (0.78, 0.1), (0.52, 0.62), (0, 0.94))


def badge_of(threat: Threat, colour: Colour, cubes: int) -> Sprite:
    """A clean city that cannot be drawn is left as the board shows it."""
    if not threat.drawn and not cubes:
        return pieces.station(colour)
    shape = SHAPES[threat.effect] if threat.drawn else "disc"
    return badge(shape, figure(threat.drawn), colour, cubes, likely=threat.drawn >= LIKELY)


@lru_cache(maxsize=256)
def badge(shape: Shape, number: str, colour: Colour = "blue", cubes: int = 0, *, likely: bool) -> Sprite:
    """It keeps within the room that the map leaves for a city's largest pile."""
    half = CITY_RADIUS if likely or shape == "burst" else 36 if cubes else 30 if shape == "shield" else 27
    fill, rim, ink = _INKS[shape, likely]
    sketch, middle = Sketch(2 * half, 2 * half), (half, half)
    for paint, radius in ((rim, half), (fill, half - 3)):
        if shape == "burst":
            sketch.polygon(star(middle, radius, radius - 8, 12), paint)
        elif shape == "shield":
            corners = [*_SHIELD, *((-x, y) for x, y in reversed(_SHIELD))]
            sketch.polygon([(half + x * radius, half + y * radius) for x, y in corners], paint, 2)
        else:
            sketch.disc(middle, radius, paint)
    sprite = sketch.finish()
    size = (46 if cubes else 52) if half == CITY_RADIUS else 30
    width = round(half * (1.6 if shape == "disc" else 1.4))
    put(sprite, lettering(number, size, ink, width=width), (half, half - (10 if cubes else 1)))
    if cubes:
        pile = row([pieces.cube(colour, 18)] * cubes, -1)
        tray = Sketch(pile.width + 4, 20)
        tray.box((0, 0, pile.width + 4, 20), WHITE, 9)
        for part in (tray.finish(), pile):
            put(sprite, part, (half, half + (20 if half == CITY_RADIUS else 15)))
    return sprite
