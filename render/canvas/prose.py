"""A sentence broken into lines that fill a box."""

import re
from functools import lru_cache

from PIL import Image

from render.canvas.palette import INK, Rgb
from render.canvas.sprites import Side, Sprite, put
from render.canvas.text import lettering, text_width

LEADING = 1.16
SMALLEST = 0.7
# Japanese has no spaces: it breaks after any character, but not before a stop or a long vowel.
_WORD = re.compile(r"[\u3040-\u9fff][、。ー）]*\s*|[^\s\u3040-\u9fff]+\s*")


@lru_cache(maxsize=256)
def paragraph(text: str, size: int, box: tuple[int, int], colour: Rgb = INK, side: Side = "left") -> Sprite:
    """Made smaller until it fits, and cut only then."""
    width, height = box
    for smaller in range(size, round(size * SMALLEST) - 1, -1):
        pitch = round(smaller * LEADING)
        lines, most = _broken(text, smaller, width - 2), max(1, height // pitch)
        if len(lines) <= most:
            break
    lines[most - 1 :] = ["".join(lines[most - 1 :])] if len(lines) >= most else []
    sprite = Image.new("RGBA", (width, pitch * len(lines) + 4))
    x = {"left": 0, "centre": width / 2, "right": width}[side]
    for index, line in enumerate(lines):
        put(sprite, lettering(line, smaller, colour, width=width), (x, 1 + pitch * (index + 0.5)), side)
    return sprite


def _broken(text: str, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and text_width(lines[-1] + word, size) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return lines
