"""The part of a board that never changes, with its labels in each language."""

from collections.abc import Callable
from functools import lru_cache

from lz4 import block
from PIL import Image

from render.canvas.collage import Collage
from render.canvas.patches import print_collage
from render.canvas.png import Scanlines
from render.canvas.press import Press
from render.text.language import Language


class Background:
    """Kept in the press's palette and compressed, in about 100 KiB for each language."""

    def __init__(
        self,
        ground: Image.Image,
        press: Press,
        print_words: Callable[[Image.Image, Language], None] | None = None,
    ) -> None:
        self._press, self._print_words = press, print_words
        sheet = Scanlines.of(press.paletted(ground))
        self._size, self._palette, self._ground = ground.size, sheet.palette, _packed(sheet)
        self._printed = lru_cache(maxsize=16)(self._with_words)

    def png(self, collage: Collage, say: Language, height: int | None = None) -> bytes:
        """With the collage on it, and cut off at that height. Any thread may call it."""
        sheet = self._unpacked(self._printed(say), height)
        print_collage(collage, sheet, self._press)
        return self._press.encode(sheet)

    def _with_words(self, say: Language) -> bytes:
        if not self._print_words:
            return self._ground
        picture = self._unpacked(self._ground).image.convert("RGB")
        self._print_words(picture, say)
        return _packed(Scanlines.of(self._press.paletted(picture)))

    def _unpacked(self, packed: bytes, height: int | None = None) -> Scanlines:
        size = self._size[0], height or self._size[1]
        return Scanlines(size, self._palette, block.decompress(packed, return_bytearray=True))


def _packed(sheet: Scanlines) -> bytes:
    """Packing it harder is done once, and makes it quicker to unpack."""
    packed: bytes = block.compress(sheet.buffer, mode="high_compression", compression=3)
    return packed
