"""Encoding a finished board. A fixed palette keeps flat colours exact, and is quicker than a new one."""

from collections.abc import Iterable
from itertools import chain
from math import dist
from threading import Lock
from typing import cast

from PIL import Image, ImageOps

from render.canvas.palette import INK, PAPER, WHITE, Rgb, mix
from render.canvas.png import Scanlines, encode

#: The size of the palette. A larger one looks no smoother, and makes the file larger.
INKS = 128
#: A colour that covers this share of the background is printed exactly.
FLAT = 1 / 700
LARGEST_FILE = 250 * 1024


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
        self._essential = _distinguished(inks)
        _add_distinct(inks, blends, 26)
        self._palette = _palette(_distinguished(inks))
        # Pillow fills a look-up table inside a palette as it is used, without a lock.
        self._mapping = Lock()

    def paletted(self, picture: Image.Image) -> Image.Image:
        with self._mapping:
            return _mapped(picture, self._palette)

    def png(self, picture: Image.Image) -> bytes:
        """Of a picture in full colour."""
        return self.encode(Scanlines.of(self.paletted(picture)))

    def encode(self, sheet: Scanlines) -> bytes:
        """One that comes out too large is packed harder, then loses its blends, and only then is reduced."""
        encoded, scale = encode(sheet, LARGEST_FILE), 1.0
        while len(encoded) > LARGEST_FILE:
            picture = ImageOps.scale(sheet.image.convert("RGB"), scale, Image.Resampling.BOX)
            encoded = encode(Scanlines.of(_mapped(picture, _palette(self._essential))), LARGEST_FILE)
            scale *= 7 / 8
        return encoded


def _distinguished(inks: list[Rgb]) -> list[Rgb]:
    """Without those that Pillow takes for a close neighbour, so that a pixel mapped again stays the same."""
    swatch = Image.frombytes("RGB", (len(inks), 1), bytes(chain.from_iterable(inks)))
    indices = _mapped(swatch, _palette(inks)).tobytes()
    return [ink for index, ink in enumerate(inks) if indices[index] == index]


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
