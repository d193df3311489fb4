"""Joining Arabic letters and stacking Thai marks.

Pillow's own shaping needs a system library that its wheel lacks, so HarfBuzz chooses and places the glyphs.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import uharfbuzz

from render.canvas.fonts import FOLDER

#: Pillow draws characters, not glyphs, so a shaped font gives each glyph a private-use one, from here on.
FIRST_GLYPH = 0xE000


class Shaped(NamedTuple):
    """In ems."""

    #: Each one's character, and how far right of the start and above the baseline it is.
    glyphs: list[tuple[str, float, float]]
    length: float


@cache
def _font(name: str) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face((FOLDER / f"{name}.otf").read_bytes()))


@lru_cache(maxsize=512)
def shape(name: str, text: str) -> Shaped:
    """`text` is in reading order, and all in the script of that font."""
    font, buffer = _font(name), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if name == "arabic" else "ltr"
    uharfbuzz.shape(font, buffer)
    em, pen, glyphs = font.face.upem, 0, []
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((chr(FIRST_GLYPH + glyph.codepoint), (pen + place.x_offset) / em, place.y_offset / em))
        pen += place.x_advance
    return Shaped(glyphs, pen / em)
