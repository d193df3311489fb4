"""Encoding a finished board. With fixed inks flat colours stay exact, and no palette is worked out per picture."""

from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from threading import local
from typing import cast

from PIL import Image

from render.canvas.palette import INK, PAPER, WHITE, Rgb, mix

GROUND_INKS = 56


class Press:
    """Prints in the background's commonest colours, the given ones, and blends for the edges between them."""

    def __init__(self, background: Image.Image, colours: Iterable[Rgb]) -> None:
        sample = background.resize((background.width // 3, background.height // 3), Image.Resampling.NEAREST)
        counted = sorted(cast(list[tuple[int, Rgb]], sample.getcolors(1 << 24)), reverse=True)
        solid = list(dict.fromkeys(colours))
        blends = (
            mix(colour, to, share) for share in (0.5, 0.25, 0.75) for colour in solid for to in (WHITE, INK)
        )
        # Lettering is most of the fine detail, so its edges get the most steps.
        lettering = (mix(INK, PAPER, step / 8) for step in range(8))
        inks = solid.copy()
        _add_distinct(inks, (colour for _, colour in counted[:GROUND_INKS]), 4)
        _add_distinct(inks, chain(lettering, blends, (colour for _, colour in counted[:1500])), 14)
        self._inks = bytes(chain.from_iterable(inks))
        # Pillow fills a look-up table inside a palette as it is used, without a lock.
        self._thread = local()

    def png(self, picture: Image.Image) -> bytes:
        if not hasattr(self._thread, "palette"):
            self._thread.palette = Image.new("P", (1, 1))
            self._thread.palette.putpalette(self._inks)
        encoded = BytesIO()
        printed = picture.quantize(palette=self._thread.palette, dither=Image.Dither.NONE)
        printed.save(encoded, "PNG", compress_level=6)
        return encoded.getvalue()


def _add_distinct(inks: list[Rgb], colours: Iterable[Rgb], apart: int) -> None:
    for red, green, blue in colours:
        if len(inks) == 256:
            return
        if all(
            abs(red - r) >= apart or abs(green - g) >= apart or abs(blue - b) >= apart for r, g, b in inks
        ):
            inks.append((red, green, blue))
