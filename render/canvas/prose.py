"""A sentence broken into lines that fill a box."""

import re

from PIL import Image

from render.canvas.palette import INK, Rgb
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Side, Sprite, put
from render.canvas.text import NARROWEST, lettering, text_width

LEADING = 1.16
SMALLEST = 0.7
_JAPANESE = "\u3001-\u9fff\uff01-\uff5e"
_HIRAGANA = "\u3041-\u309f"
_OPENING = "（「『【(“"
_CLOSING = "、。，．・：；！？）」』】…,.:;!?)”"
#: Long vowels, small kana and repeat marks, which may not begin a line either.
_CLINGING = "ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_MAY_BEGIN = rf"(?![\s{_CLOSING}{_CLINGING}])"
# Japanese has no spaces. A phrase ends with a stop, or with the hiragana of its particle or ending.
_BETWEEN_PHRASES = re.compile(
    rf"(?<=\s)(?=\S)|(?:(?<=[、。！？）」])|(?<=[{_HIRAGANA}])(?![{_HIRAGANA}])){_MAY_BEGIN}"
)
_WITHIN_A_PHRASE = re.compile(rf"(?<=[{_JAPANESE}])(?<![{_OPENING}]){_MAY_BEGIN}")


@cached_sprite
def paragraph(text: str, size: int, box: tuple[int, int], colour: Rgb = INK, side: Side = "left") -> Sprite:
    """Made smaller until it fits, and cut only then."""
    width, height = box
    for smaller in range(size, round(size * SMALLEST) - 1, -1):
        pitch = round(smaller * LEADING)
        lines, most = broken(text, smaller, width - 2), max(1, height // pitch)
        if len(lines) <= most and all(text_width(line, smaller) <= width / NARROWEST for line in lines):
            break
    lines[most - 1 :] = ["".join(lines[most - 1 :])] if len(lines) >= most else []
    sprite = Image.new("RGBA", (width, pitch * len(lines) + 4))
    x = {"left": 0, "centre": width / 2, "right": width}[side]
    for index, line in enumerate(lines):
        put(sprite, lettering(line, smaller, colour, width=width), (x, 1 + pitch * (index + 0.5)), side)
    return sprite


def broken(text: str, size: int, width: int) -> list[str]:
    """Between words or phrases. A Japanese phrase too long for a line, even narrowed, is broken within."""
    lines: list[str] = []
    for phrase in _BETWEEN_PHRASES.split(text):
        too_long = text_width(phrase, size) > width / NARROWEST
        for part in filter(None, _WITHIN_A_PHRASE.split(phrase) if too_long else [phrase]):
            if lines and text_width(lines[-1] + part, size) <= width:
                lines[-1] += part
            else:
                lines.append(part)
    return lines
