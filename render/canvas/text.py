"""A line of text as a sprite, fitted to a width."""

from functools import lru_cache
from math import ceil
from threading import Lock

from PIL import Image, ImageDraw

from render.canvas.fonts import SHAPED, Face, drawable, font, runs
from render.canvas.palette import INK, Rgb
from render.canvas.shaping import shape
from render.canvas.sprite_cache import cached_sprite

#: Text that is too wide is first narrowed this far, then made this much smaller, and only then cut.
NARROWEST = 0.84
SMALLEST = 0.8

# A FreeType face must not be used by two threads at once.
_FREETYPE = Lock()


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, face: Face = "sans") -> int:
    return ceil(sum(_length(name, size, run) for name, run in runs(drawable(text), face)))


def _length(name: str, size: int, run: str) -> float:
    return shape(name, run).length * _em(name, size)


def _em(name: str, size: int) -> int:
    """At full size, Arabic's tails would reach the line below."""
    return round(size * 0.86) if name == "arabic" else size


def largest_size(text: str, sizes: range, width: int) -> int:
    """The largest at which the text goes into the width, once narrowed; else the least."""
    return max((size for size in sizes if text_width(text, size) * NARROWEST <= width), default=min(sizes))


def fit(text: str, size: int, width: int, face: Face = "sans") -> tuple[str, int]:
    """The text and size that go into the width, once narrowed."""
    text, room = drawable(text), width / NARROWEST
    for smaller in range(size, ceil(size * SMALLEST) - 1, -1):
        if text_width(text, smaller, face) <= room:
            return text, smaller
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_width(text[:middle] + "…", smaller, face) <= room:
            fits = middle
        else:
            too_long = middle
    return text[:fits].rstrip() + "…", smaller


@cached_sprite
def lettering(
    text: str,
    size: int,
    colour: Rgb = INK,
    *,
    width: int | None = None,
    face: Face = "sans",
    halo: Rgb | None = None,
) -> Image.Image:
    """Never wider than `width`. Capitals are centred on the sprite, so lines align by their middles."""
    pad = 3 if halo else 1
    # Thai marks stack higher than any capital, and Arabic tails hang lower than any descender.
    tall = any(name in SHAPED for name, _ in runs(drawable(text), face))
    height = 2 * ceil(size * (0.92 if tall else 0.66)) + 2 * pad
    text, size = (drawable(text), size) if width is None else fit(text, size, width - 2 * pad, face)
    natural = text_width(text, size, face) + 2 * pad
    sprite = Image.new("RGBA", (natural, height), (*(halo or colour), 0))
    pen = ImageDraw.Draw(sprite)
    baseline = round(height / 2 + size * 0.36)
    for ink, stroke in ((halo, 2), (colour, 0)) if halo else ((colour, 0),):
        x: float = pad
        for name, run in runs(text, face):
            em = _em(name, size)
            for character, right, up in shape(name, run).glyphs:
                stencil, left, top = _glyph(name, em, character, stroke)
                pen.bitmap((round(x + right * em) + left, round(baseline - up * em) + top), stencil, ink)
            x += _length(name, size, run)
    if width is not None and natural > width:
        return sprite.resize((width, height), Image.Resampling.BICUBIC)
    return sprite


@lru_cache(maxsize=1024)
def _glyph(name: str, size: int, character: str, stroke: int) -> tuple[Image.Image, int, int]:
    """Its stencil, and how far right of the pen and below the baseline that starts."""
    with _FREETYPE:
        face = font(name, size)
        left, top, right, bottom = map(int, face.getbbox(character, stroke_width=stroke, anchor="ls"))
        stencil = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(stencil).text((-left, -top), character, 255, face, "ls", stroke_width=stroke)
    return stencil, left, top
