"""The part of a board that never changes, with its labels in each language."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops

from render.canvas.press import Press
from render.text.language import Language

TILE = 200


class Background:
    """Kept in the press's palette, which takes a quarter of the memory.

    Languages share it, and each keeps only the patches with its labels.
    """

    def __init__(
        self, ground: Image.Image, press: Press, print_words: Callable[[Image.Image, Language], None]
    ) -> None:
        self.press = press
        self._ground = press.paletted(ground)
        self._print_words = print_words
        self._patches = lru_cache(maxsize=16)(self._printed_over)

    def copy(self, say: Language, height: int | None = None) -> Image.Image:
        """A copy to draw on, cut off at that height."""
        patches = self._patches(say)
        picture = self._ground.crop((0, 0, self._ground.width, height or self._ground.height))
        for patch, corner in patches:
            picture.paste(patch, corner)
        return picture.convert("RGB")

    def _printed_over(self, say: Language) -> list[tuple[Image.Image, tuple[int, int]]]:
        sheet = self._ground.convert("RGB")
        self._print_words(sheet, say)
        printed = self.press.paletted(sheet)
        changed = ImageChops.difference(printed, self._ground)
        patches = []
        for x, y in product(range(0, printed.width, TILE), range(0, printed.height, TILE)):
            if box := changed.crop((x, y, x + TILE, y + TILE)).getbbox():
                left, top, right, bottom = box
                patches.append(
                    (printed.crop((x + left, y + top, x + right, y + bottom)), (x + left, y + top))
                )
        return patches
