"""A city's badge. Its shape is the worst that may well happen there, and its number the chance of that."""

from fractions import Fraction
from typing import Literal

from render.canvas.palette import DANGER, FRESH, INK, NIGHT, SEPIA, WHITE, Rgb
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, put, row, star
from render.canvas.text import lettering
from render.iberia.danger.report import REMOTE, figure, may_well_break_out, may_well_lose
from render.iberia.picture import pieces
from render.iberia.picture.layout import CITY_RADIUS
from rules.iberia.components import Colour
from rules.iberia.danger import Threat

Shape = Literal["square", "burst", "disc", "shield"]
#: From here on a badge is large and coloured, so that a phone shows the few that matter.
LIKELY = Fraction(1, 10)
#: Fill, rim and lettering, by shape and by whether it is large.
_INKS: dict[tuple[Shape, bool], tuple[Rgb, Rgb, Rgb]] = {
    ("square", True): (NIGHT, WHITE, WHITE),
    ("square", False): (NIGHT, WHITE, WHITE),
    ("burst", True): (DANGER, WHITE, WHITE),
    ("burst", False): (WHITE, DANGER, DANGER),
    ("disc", True): (FRESH, INK, INK),
    ("disc", False): (WHITE, SEPIA, INK),
    ("shield", True): (pieces.WATER, pieces.DEEP_WATER, INK),
    ("shield", False): (WHITE, pieces.DEEP_WATER, pieces.DEEP_WATER),
}
_SHIELD = ((0, -0.9), (0.74, -0.58), (0.78, 0.1), (0.52, 0.62), (0, 0.94))


def shape_of(threat: Threat) -> Shape:
    # A small chance of losing must not hide a large one of an outbreak.
    if may_well_lose(threat) and 2 * threat.loses > threat.outbreak:
        return "square"
    if may_well_break_out(threat) or 2 * threat.outbreak > threat.drawn:
        return "burst"
    return "shield" if threat.drawn and threat.effect in ("token", "nurse") else "disc"


def alarming(threat: Threat) -> bool:
    """Whether the badge is large and glows. A city that one card breaks out needs only a small chance."""
    one_card = threat.effect == "outbreak" and threat.outbreak >= REMOTE
    return threat.loses >= REMOTE or one_card or threat.outbreak >= LIKELY


def badge_of(threat: Threat, colour: Colour, cubes: int) -> Sprite:
    """A clean city that cannot be drawn is left as the board shows it."""
    if not (threat.drawn or cubes or may_well_break_out(threat)):
        return pieces.station(colour)
    shape = shape_of(threat)
    chance = {"square": threat.loses, "burst": threat.outbreak}.get(shape, threat.drawn)
    return badge(shape, figure(chance), colour, cubes, large=chance >= LIKELY or alarming(threat))


@cached_sprite
def badge(shape: Shape, number: str, colour: Colour = "blue", cubes: int = 0, *, large: bool) -> Sprite:
    """It keeps within the room that the map leaves for a city's largest pile."""
    half = CITY_RADIUS if large else 36 if cubes else 27 if shape == "disc" else 31
    fill, rim, ink = _INKS[shape, large]
    sketch, middle = Sketch(2 * half, 2 * half), (half, half)
    for paint, radius in ((rim, half), (fill, half - 3)):
        if shape == "burst":
            sketch.polygon(star(middle, radius, radius - half / 5.5, 12), paint)
        elif shape == "square":
            near, far = half - radius * 0.88, half + radius * 0.88
            sketch.box((near, near, far, far), paint, half // 2)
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
