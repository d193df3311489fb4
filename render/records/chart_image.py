"""What every chart is drawn with: a title, framed panels, axes and lines."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from render.canvas import palette
from render.canvas.fonts import Face
from render.canvas.palette import GOLD, INK, NIGHT, PAPER, PARCHMENT, SEPIA, WHITE, Rgb, mix
from render.canvas.press import Press
from render.canvas.spacing import Point
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Side, Sketch, Sprite, put, star
from render.canvas.text import lettering

WIDTH = 1200
#: Where the first panel begins.
TOP = 116
LEFT, RIGHT = 44, WIDTH - 44
#: The smallest lettering, which can still be read on a phone before a tap.
SMALL = 32
RULING = mix(PAPER, SEPIA, 0.25)

#: A seat's shape after the first, which is a disc: its points, and how far in the notches between them go.
_SHAPES = ((3, 0.5), (4, 0.707), (5, 0.5), (4, 0.36), (6, 0.55))


class ChartImage:
    """Shapes go on `sketch`. Sprites lie above all of them, in the order they were put down."""

    def __init__(self, height: int, title: str) -> None:
        self.sketch = Sketch(WIDTH, height, NIGHT, scale=2)
        self._sprites: list[tuple[Sprite, Point, Side]] = []
        # The serif face has only Latin letters, and its digits are too thin beside other scripts.
        face: Face = "serif" if title.isascii() else "sans"
        self.put(lettering(title, 64, PAPER, width=RIGHT - LEFT, face=face), (WIDTH / 2, TOP / 2))

    def put(self, sprite: Sprite, at: Point, side: Side = "centre") -> None:
        self._sprites.append((sprite, at, side))

    def panel(self, top: int, bottom: int, heading: str) -> None:
        self.sketch.box((12, top, WIDTH - 12, bottom), PAPER, 14)
        self.sketch.frame((18, top + 6, WIDTH - 18, bottom - 6), GOLD, 2, 9)
        self.put(lettering(heading, 42, width=RIGHT - LEFT), (LEFT, top + 48), "left")

    def key(self, entries: Sequence[tuple[Sprite, str]], top: float, across: int) -> None:
        """In lines of 52 pixels."""
        pitch = (RIGHT - LEFT) // across
        for index, (sign, words) in enumerate(entries):
            x, y = LEFT + pitch * (index % across), top + 26 + 52 * (index // across)
            self.put(sign, (x + 22, y))
            self.put(lettering(words, SMALL, width=pitch - 60), (x + 50, y), "left")

    def png(self, inks: Iterable[Rgb]) -> bytes:
        picture = self.sketch.finish()
        for sprite, at, side in self._sprites:
            put(picture, sprite, at, side)
        own = (INK, SEPIA, PAPER, PARCHMENT, WHITE, NIGHT, GOLD, RULING, palette.DANGER, palette.FRESH)
        return Press(picture, (*own, *inks)).png(picture)


class Plot(NamedTuple):
    """Two axes that run from zero to `most`, within those edges of the image."""

    image: ChartImage
    edges: tuple[int, int, int, int]
    most: Point

    def at(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.edges
        across, up = x / max(self.most[0], 1), y / max(self.most[1], 1)
        return left + (right - left) * across, bottom - (bottom - top) * up

    def level(self, y: float, label: str, colour: Rgb | None = None) -> None:
        """A horizontal grid line, labelled at its left. One with a colour stands out."""
        start = self.at(0, y)
        self.image.sketch.line([start, self.at(self.most[0], y)], colour or RULING, 4 if colour else 2)
        words = lettering(label, SMALL, colour or SEPIA, width=self.edges[0] - LEFT - 14)
        self.image.put(words, (start[0] - 24, start[1]), "right")

    def upright(self, x: float, label: str, colour: Rgb | None = None) -> None:
        """A vertical grid line, labelled at its foot."""
        foot = self.at(x, 0)
        self.image.sketch.line([foot, self.at(x, self.most[1])], colour or RULING, 4 if colour else 2)
        self.image.put(lettering(label, SMALL, colour or SEPIA), (foot[0], foot[1] + 36))

    def caption(self, words: str) -> None:
        """What the figures at the foot count."""
        left, _, right, bottom = self.edges
        label = lettering(words, SMALL, SEPIA, width=right - left)
        self.image.put(label, ((left + right) / 2, bottom + 76))

    def line(self, points: Sequence[Point], colour: Rgb) -> None:
        """Outlined in the background colour, so that one line can be followed across another."""
        path = [self.at(*point) for point in points]
        self.image.sketch.line(path, PAPER, 11)
        self.image.sketch.line(path, colour, 7, rounded=True)


def ticks(most: int, room: int) -> range:
    """Round figures from zero up to `most`, with at most `room` gaps between them."""
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most <= step * room))


def spread(places: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Each as near its place as the gap between neighbours and the two bounds allow."""
    order = sorted(range(len(places)), key=places.__getitem__)
    moved, edge = list(places), low
    for index in order:
        moved[index] = max(moved[index], edge)
        edge = moved[index] + gap
    edge = high
    for index in reversed(order):
        moved[index] = min(moved[index], edge)
        edge = moved[index] - gap
    return moved


@cached_sprite
def seat_sign(seat: int, size: int) -> Sprite:
    """A shape of the seat's own in its colour, which tells its line from the others."""
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    for paint, grow in ((PAPER, 2), (palette.seat_colour(seat), 0)):
        if seat:
            points, notch = _SHAPES[(seat - 1) % len(_SHAPES)]
            reach = size / 2 - 3
            sketch.polygon(star(middle, reach, reach * notch, points), paint, grow + 1)
        else:
            sketch.disc(middle, size * 0.34 + grow, paint)
    return sketch.finish()
