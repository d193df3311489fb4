"""Encoding a finished board. A fixed palette keeps flat colours exact, and is quicker than a new one."""

from collections.abc import Iterable
from itertools import chain
from math import dist
from threading import local
from typing import cast

from PIL import Image, ImageOps

from render.canvas.palette import INK, PAPER, WHITE, Rgb, mix
from render.canvas.png import encode

#: The size of the palette. A larger one looks no smoother, and makes the file larger.
INKS = 128
#: A colour that covers this share of the background is printed exactly.
FLAT = 1 / 700
LARGEST_FILE = 250 * 1024
#: For a file that is too large: zlib's level, whether blends are kept, and about what it leaves of the file.
SECOND_TRIES = ((3, True, 0.9), (5, True, 0.77), (6, True, 0.71), (7, False, 0.64), (9, False, 0.6))


class Press:
    """Prints in the given colours, the background's flat ones, and blends for the edges between them."""

    def __init__(self, background: Image.Image, colours: Iterable[Rgb]) -> None:
        sample = background.resize((background.width // 4, background.height // 4), Image.Resampling.NEAREST)
        pixels = sample.width * sample.height
        counted = sorted(cast(list[tuple[int, Rgb]], sample.getcolors(pixels)), reverse=True)
        inks = list(dict.fromkeys(colours))
        blends = [mix(colour, to, share) for share in (0.5, 0.25) for colour in inks for to in (WHITE, INK)]
        _add_distinct(inks, (colour for count, colour in counted if count > pixels * FLAT), 4)
        # Lettering is most of the fine detail, so its edges come first.
        _add_distinct(inks, (mix(INK, PAPER, step / 4) for step in range(4)), 10)
        self._essential = len(inks)
        _add_distinct(inks, blends, 26)
        self._inks = inks
        # Pillow fills a look-up table inside a palette as it is used, without a lock.
        self._thread = local()

    def paletted(self, picture: Image.Image) -> Image.Image:
        if not hasattr(self._thread, "palette"):
            self._thread.palette = _palette(self._inks)
        return _mapped(picture, self._thread.palette)

    def png(self, picture: Image.Image) -> bytes:
        """One that comes out too large is packed harder, then loses its blends, and only then is reduced."""
        paletted = self.paletted(picture)
        encoded = encode(paletted)
        if (size := len(encoded)) <= LARGEST_FILE:
            return encoded
        plain = _palette(self._inks[: self._essential])
        for level, blends, left in SECOND_TRIES:
            if size * left <= LARGEST_FILE:
                encoded = encode(paletted if blends else _mapped(picture, plain), level)
                if len(encoded) <= LARGEST_FILE:
                    return encoded
        scale = 1.0
        while len(encoded) > LARGEST_FILE:
            scale *= 7 / 8
            encoded = encode(_mapped(ImageOps.scale(picture, scale, Image.Resampling.BOX), plain), 7)
        return encoded


def _palette(inks: list[Rgb]) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes(chain.from_iterable(inks)))
    return palette


def _mapped(picture: Image.Image, palette: Image.Image) -> Image.Image:
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _add_distinct(inks: list[Rgb], colours: Iterable[Rgb], apart: int) -> None:
    for colour in colours:
        if len(inks) < INKS and all(dist(colour, ink) >= apart for ink in inks):
            inks.append(colour)
