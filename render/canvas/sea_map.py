"""What makes a map an old sea chart: its waters, its compass rose and its border."""

from math import cos, pi, sin

from render.canvas.palette import GOLD, NIGHT, PAPER, Rgb
from render.canvas.spacing import Point
from render.canvas.sprites import Sketch

SEA: Rgb = (92, 156, 170)
#: The deepest first.
SHALLOWS: tuple[Rgb, ...] = ((108, 170, 180), (128, 186, 190), (152, 202, 200), (182, 220, 210))
SEA_INK: Rgb = (30, 84, 104)
SHORE: Rgb = (74, 84, 80)
#: The length of a chequer in the border, roughly.
DEGREE = 40


def compass(sketch: Sketch, centre: Point) -> None:
    x, y = centre

    def point(bearing: float, reach: float) -> Point:
        return x + reach * sin(bearing * pi / 4), y - reach * cos(bearing * pi / 4)

    sketch.ring(centre, 44, SEA_INK, 2)
    sketch.ring(centre, 38, SEA_INK, 1)
    for bearing in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = point(bearing, 42 if bearing % 2 else 60)
        for side, paint in ((-1, PAPER), (1, SEA_INK)):
            sketch.polygon([centre, point(bearing + side, 13), tip], paint)


def border(sketch: Sketch, width: int, height: int, margin: int) -> None:
    """Chequered like a scale of degrees."""
    right, bottom = width - margin, height - margin
    sketch.frame((0, 0, width, height), NIGHT, margin)
    sketch.frame((margin - 8, margin - 8, right + 8, bottom + 8), GOLD, 8)
    for start, end in _chequers(margin, right):
        for y in (margin - 6, bottom + 2):
            sketch.box((start, y, end, y + 4), NIGHT)
    for start, end in _chequers(margin, bottom):
        for x in (margin - 6, right + 2):
            sketch.box((x, start, x + 4, end), NIGHT)


def _chequers(start: int, end: int) -> list[tuple[int, int]]:
    """An odd number of steps, so that both ends are dark."""
    steps = (end - start) // DEGREE | 1
    edges = [start + (end - start) * step // steps for step in range(steps + 1)]
    return list(zip(edges[::2], edges[1::2], strict=True))
