"""Encoding a finished board. Fixed inks keep flat colours exact, and are quicker than a palette each time."""

from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from math import dist
from threading import local
from typing import cast

from PIL import Image

from render.canvas.palette import INK, PAPER, WHITE, Rgb, mix

#: More inks smooth the edges no further than the eye can tell, and make the file larger.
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
        self._essential = len(inks)
        _add_distinct(inks, blends, 26)
        self._inks = inks
        # Pillow fills a look-up table inside a palette as it is used, without a lock.
        self._thread = local()

    def png(self, picture: Image.Image) -> bytes:
        """A picture that comes out too large is printed again, with no blends and packed harder."""
        if not hasattr(self._thread, "palette"):
            self._thread.palette = _palette(self._inks)
        encoded = _encode(picture, self._thread.palette, 6)
        if len(encoded) > LARGEST_FILE:
            return _encode(picture, _palette(self._inks[: self._essential]), 9)
        return encoded


def _palette(inks: list[Rgb]) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes(chain.from_iterable(inks)))
    return palette


def _encode(picture: Image.Image, palette: Image.Image, effort: int) -> bytes:
    encoded = BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(encoded, "PNG", compress_level=effort)
    return encoded.getvalue()


def _add_distinct(inks: list[Rgb], colours: Iterable[Rgb], apart: int) -> None:
    for colour in colours:
        if len(inks) < INKS and all(dist(colour, ink) >= apart for ink in inks):
            inks.append(colour)
