"""Choosing and placing glyphs: kerning, joining Arabic letters and stacking Thai marks.

HarfBuzz does it once for every size. Pillow's own shaping needs a system library that its wheel lacks.
"""

from functools import cache, lru_cache
from importlib.resources import as_file
from typing import NamedTuple

import uharfbuzz

from render.canvas.fonts import FOLDER, SHAPED

#: Pillow draws characters, not glyphs, so a shaped font gives each glyph a private-use one, from here on.
FIRST_GLYPH = 0xE000


class Shaped(NamedTuple):
    """In ems."""

    #: Each one's character, and how far right of the start and above the baseline it is.
    glyphs: list[tuple[str, float, float]]
    length: float


@cache
def _font(name: str) -> uharfbuzz.Font:
    with as_file(FOLDER / f"{name}.otf") as path:
        return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))


@lru_cache(maxsize=512)
def shape(name: str, text: str) -> Shaped:
    """`text` is in reading order, and all in the script of that font."""
    font, buffer = _font(name), uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.CHARACTERS
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if name == "arabic" else "ltr"
    uharfbuzz.shape(font, buffer)
    em, pen, glyphs = font.face.upem, 0, []
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        character = chr(FIRST_GLYPH + glyph.codepoint) if name in SHAPED else text[glyph.cluster]
        glyphs.append((character, (pen + place.x_offset) / em, place.y_offset / em))
        pen += place.x_advance
    return Shaped(glyphs, pen / em)
