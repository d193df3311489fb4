"""Drawing small anti-aliased pictures, and pasting them onto larger ones."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from io import BytesIO
from math import cos, floor, pi, sin
from typing import Literal

from PIL import Image, ImageDraw

from render.canvas.palette import Rgb
from render.canvas.spacing import Point
from render.canvas.sprite_cache import cached_sprite

Sprite = Image.Image
Paint = Rgb | tuple[int, int, int, int]
Side = Literal["left", "centre", "right"]

SHADOW: Paint = (40, 28, 16, 80)
CLEAR: Paint = (0, 0, 0, 0)
_SHARES: dict[Side, float] = {"left": 0, "centre": 0.5, "right": 1}
#: In pixels. Larger plates are quick to make again, and would take half of the cache.
_LARGEST_CACHED_PLATE = 20_000
_BAND_PIXELS = 2**21


class Sketch:
    """Pillow's shapes have hard edges, so these are drawn large and reduced. Paint replaces, never blends."""

    def __init__(
        self, width: int, height: int, ground: Rgb | None = None, *, scale: int = 4, top: int = 0
    ) -> None:
        """With `top`, it is the band of a taller drawing that starts there."""
        self.scale = scale
        #: The rows of the large drawing above this band.
        self.above = top * scale
        self.image = Image.new("RGB" if ground else "RGBA", (width * scale, height * scale), ground or CLEAR)
        self._pen = ImageDraw.Draw(self.image)

    def disc(self, centre: Point, radius: float, paint: Paint) -> None:
        x, y = centre
        self._pen.ellipse(self._bounds(x - radius, y - radius, x + radius, y + radius), paint)

    def ring(self, centre: Point, radius: float, paint: Paint, width: float) -> None:
        x, y = centre
        bounds = self._bounds(x - radius, y - radius, x + radius, y + radius)
        self._pen.ellipse(bounds, None, paint, round(width * self.scale))

    def box(self, edges: tuple[float, float, float, float], paint: Paint, corner: float = 0) -> None:
        self._pen.rounded_rectangle(self._bounds(*edges), corner * self.scale, paint)

    def frame(
        self, edges: tuple[float, float, float, float], paint: Paint, width: float, corner: float = 0
    ) -> None:
        self._pen.rounded_rectangle(
            self._bounds(*edges), corner * self.scale, None, paint, round(width * self.scale)
        )

    def polygon(self, points: Sequence[Point], paint: Paint, grow: float = 0) -> None:
        """Growing it also rounds its corners."""
        self._pen.polygon(self._scaled(points), paint)
        if grow > 0:
            self.line([*points, points[0]], paint, 2 * grow, rounded=True)

    def line(self, points: Sequence[Point], paint: Paint, width: float, *, rounded: bool = False) -> None:
        self._pen.line(self._scaled(points), paint, round(width * self.scale))
        if rounded:
            for point in points:
                self.disc(point, width / 2, paint)

    def finish(self) -> Sprite:
        return self.image.reduce(self.scale)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale, int(y * self.scale) - self.above) for x, y in points]

    def _bounds(self, left: float, top: float, right: float, bottom: float) -> tuple[int, int, int, int]:
        x, y, far_x, far_y = (round(edge * self.scale) for edge in (left, top, right, bottom))
        return x, y - self.above, far_x - 1, far_y - 1 - self.above


def sketch_on(
    sheet: Image.Image, height: int, ground: Rgb, draw: Callable[[Sketch], None], *, scale: int
) -> None:
    """Fills the sheet down to that height, a band at a time. A whole map drawn large would take 40 MiB."""
    rows = _BAND_PIXELS // (sheet.width * scale**2)
    for top in range(0, height, rows):
        sketch = Sketch(sheet.width, min(rows, height - top), ground, scale=scale, top=top)
        draw(sketch)
        sheet.paste(sketch.finish(), (0, top))


def star(centre: Point, outer: float, inner: float, points: int) -> list[Point]:
    """With a point straight up."""
    x, y = centre
    reaches = [outer, inner] * points
    return [(x + r * sin(i * pi / points), y - r * cos(i * pi / points)) for i, r in enumerate(reaches)]


def corner_of(sprite: Sprite, at: Point, side: Side = "centre") -> tuple[int, int]:
    """Its top left, when `at` is the middle of that side of it."""
    width, height = sprite.size
    return floor(at[0] - width * _SHARES[side] + 0.5), floor(at[1] - height / 2 + 0.5)


def put(ground: Image.Image, sprite: Sprite, at: Point, side: Side = "centre") -> None:
    if ground.mode == "RGBA":
        ground.alpha_composite(sprite, corner_of(sprite, at, side))
    else:
        ground.paste(sprite, corner_of(sprite, at, side), sprite)


def row(sprites: Sequence[Sprite], gap: int = 0) -> Sprite:
    """Side by side, with their middles level."""
    if len(sprites) == 1:
        return sprites[0]
    width = sum(sprite.width + gap for sprite in sprites) - gap
    joined = Image.new("RGBA", (width, max(sprite.height for sprite in sprites)))
    x = 0
    for sprite in sprites:
        # Blending takes four times as long, and only sprites that overlap need it.
        lay = joined.paste if gap >= 0 else joined.alpha_composite
        lay(sprite, corner_of(sprite, (x, joined.height // 2), "left"))
        x += sprite.width + gap
    return joined


def tinted(stencil: Image.Image, colour: Rgb) -> Sprite:
    sprite = Image.new("RGBA", stencil.size, colour)
    sprite.putalpha(stencil)
    return sprite


def plate(width: int, height: int, fill: Paint, corner: int, edge: Rgb | None = None, rim: int = 2) -> Sprite:
    """A rounded box, stretched from one small drawing of its corners."""
    stretch = _small_plate if width * height <= _LARGEST_CACHED_PLATE else _stretched
    return stretch(width, height, fill, corner, edge, rim)


def _stretched(width: int, height: int, fill: Paint, corner: int, edge: Rgb | None, rim: int) -> Sprite:
    cut = min(max(corner, rim) + 1, width // 2, height // 2)
    side = 2 * cut + 1
    small = _corners(side, fill, corner, edge, rim)
    wide = small.resize((width, side), Image.Resampling.NEAREST, (cut, 0, cut + 1, side))
    wide.paste(small.crop((0, 0, cut, side)))
    wide.paste(small.crop((cut + 1, 0, side, side)), (width - cut, 0))
    sprite = wide.resize((width, height), Image.Resampling.NEAREST, (0, cut, width, cut + 1))
    sprite.paste(wide.crop((0, 0, width, cut)))
    sprite.paste(wide.crop((0, cut + 1, width, side)), (0, height - cut))
    return sprite


_small_plate = cached_sprite(_stretched)


@cached_sprite
def _corners(side: int, fill: Paint, corner: int, edge: Rgb | None, rim: int) -> Sprite:
    sketch = Sketch(side, side)
    sketch.box((0, 0, side, side), fill, corner)
    if edge:
        sketch.frame((0, 0, side, side), edge, rim, corner)
    return sketch.finish()


@cached_sprite
def icon(name: str, size: int, colour: Rgb) -> Sprite:
    """One of `assets/icons`."""
    stencil = Image.open(BytesIO((files("render") / "assets" / "icons" / f"{name}.png").read_bytes()))
    return tinted(stencil.resize((size, size), Image.Resampling.LANCZOS), colour)
