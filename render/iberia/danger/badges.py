"""A city's badge. Its number is the chance of being drawn, and its shape what that would do."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from render.canvas.palette import DANGER, FRESH, INK, SEPIA, WHITE, Rgb
from render.canvas.sprites import Sketch, Sprite, put, row, star
from render.canvas.text import lettering
from render.iberia.danger.report import REMOTE, figure
from render.iberia.picture import pieces
from render.iberia.picture.layout import CITY_RADIUS
from rules.iberia.components import Colour
from rules.iberia.danger import Threat

Shape = Literal["burst", "disc", "shield"]
#: From here on a badge is large and coloured, so that a phone shows the few that matter.
LIKELY = Fraction(1, 10)
#: Fill, rim and lettering, by shape and by whether it is large.
_INKS: dict[tuple[Shape, bool], tuple[Rgb, Rgb, Rgb]] = {
    ("burst", True): (DANGER, WHITE, WHITE),
    ("burst", False): (WHITE, DANGER, DANGER),
    ("disc", True): (FRESH, INK, INK),
    ("disc", False): (WHITE, SEPIA, INK),
    ("shield", True): (pieces.WATER, pieces.DEEP_WATER, INK),
    ("shield", False): (WHITE, pieces.DEEP_WATER, pieces.DEEP_WATER),
}
_SHIELD = ((0, -0.9), (0.74, -0.58), (0.78, 0.1), (0.52, 0.62), (0, 0.94))


def shape_of(threat: Threat) -> Shape:
    """The likelier result of being drawn: deep in the deck, only an epidemic's three cubes reach a city."""
    if 2 * threat.outbreak > threat.drawn:
        return "burst"
    return "shield" if threat.drawn and threat.effect in ("token", "nurse") else "disc"


def alarming(threat: Threat) -> bool:
    return shape_of(threat) == "burst" and threat.outbreak >= REMOTE


def badge_of(threat: Threat, colour: Colour, cubes: int) -> Sprite:
    """A clean city that cannot be drawn is left as the board shows it."""
    if not threat.drawn and not cubes:
        return pieces.station(colour)
    large = threat.drawn >= LIKELY or alarming(threat)
    return badge(shape_of(threat), figure(threat.drawn), colour, cubes, large=large)


@lru_cache(maxsize=256)
def badge(shape: Shape, number: str, colour: Colour = "blue", cubes: int = 0, *, large: bool) -> Sprite:
    """It keeps within the room that the map leaves for a city's largest pile."""
    half = CITY_RADIUS if large else 36 if cubes else 27 if shape == "disc" else 31
    fill, rim, ink = _INKS[shape, large]
    sketch, middle = Sketch(2 * half, 2 * half), (half, half)
    for paint, radius in ((rim, half), (fill, half - 3)):
        if shape == "burst":
            sketch.polygon(star(middle, radius, radius - half / 5.5, 12), paint)
        elif shape == "shield":
            corners = [*_SHIELD, *((-x, y) for x, y in reversed(_SHIELD))]
            sketch.polygon([(half + x * radius, half + y * radius) for x, y in corners], paint, 2)
        else:
            sketch.disc(middle, radius, paint)
    sprite = sketch.finish()
    size = (46 if cubes else 52) if large else 30
    width = round(half * (1.6 if shape == "disc" else 1.4))
    put(sprite, lettering(number, size, ink, width=width), (half, half - (10 if cubes else 1)))
    if cubes:
        pile = row([pieces.cube(colour, 18)] * cubes, -1)
        tray = Sketch(pile.width + 4, 20)
        tray.box((0, 0, pile.width + 4, 20), WHITE, 9)
        for part in (tray.finish(), pile):
            put(sprite, part, (half, half + (20 if large else 15)))
    return sprite
