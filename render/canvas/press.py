"""Encoding a finished board. A fixed palette keeps flat colours exact, and is quicker than a new one."""

from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from math import dist
from threading import local
from typing import cast

from PIL import Image, ImageOps

from render.canvas.palette import INK, PAPER, WHITE, Rgb, mix

#: The size of the palette. A larger one looks no smoother, and makes the file larger.
INKS = 128
#: A colour that covers this share of the background is printed exactly.
FLAT = 1 / 700
LARGEST_FILE = 250 * 1024
#: zlib's level. Beside its usual 6, it saves a third of the time and adds 8% to the file.
QUICK = 5
#: For a file that is too large: a level, whether blends are kept, and the least that it leaves of the file.
SECOND_TRIES = ((6, True, 0.92), (7, False, 0.84), (9, False, 0.8))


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
        """One that comes out too large is packed harder, then loses its blends, and only then is reduced."""
        if not hasattr(self._thread, "palette"):
            self._thread.palette = _palette(self._inks)
        encoded = _encode(picture, self._thread.palette, QUICK)
        if (size := len(encoded)) <= LARGEST_FILE:
            return encoded
        plain = _palette(self._inks[: self._essential])
        for effort, blends, left in SECOND_TRIES:
            if size * left <= LARGEST_FILE:
                encoded = _encode(picture, self._thread.palette if blends else plain, effort)
                if len(encoded) <= LARGEST_FILE:
                    return encoded
        scale = 1.0
        while len(encoded) > LARGEST_FILE:
            scale *= 7 / 8
            encoded = _encode(ImageOps.scale(picture, scale, Image.Resampling.BOX), plain, 7)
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
