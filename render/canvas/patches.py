"""Printing a collage in palette indices, so that a whole picture is never held or mapped in full colour.

A sprite is blended with the pixels under it and mapped to the palette. The patch that results is cached by
the sprite and those pixels, and pasted as it is wherever the two meet again.
"""

from collections.abc import Hashable, Sequence

from lz4 import block
from PIL import Image

from render.canvas.collage import Collage, Part, Placed
from render.canvas.png import Scanlines
from render.canvas.press import Press
from render.canvas.sized_cache import SizedCache
from render.canvas.spacing import Box
from render.canvas.sprite_cache import as_parts, key_of

#: Palette indices, compressed.
PATCHES: SizedCache[bytes] = SizedCache(6 * 2**20)
#: The box that each part fills.
_BOXES: SizedCache[Box] = SizedCache(2**20)


def print_collage(collage: Collage, sheet: Scanlines, press: Press) -> None:
    width, height = sheet.image.size
    for layer in collage.layers:
        name, box, sprites = _described(layer)
        left, top, right, bottom = box
        within = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        if within[0] >= within[2] or within[1] >= within[3]:
            continue
        # A sprite that is not cached will not come again, so neither would its patch.
        key = (name, press, within[0] - left, within[1] - top, hash(sheet.read(within))) if name else None
        if packed := PATCHES.get(key):
            patch = block.decompress(packed)
        else:
            patch = press.paletted(_blended(sheet.image, within, sprites or _sprites(layer))).tobytes()
            if key:
                packed = block.compress(patch)
                PATCHES.keep(key, packed, len(packed))
        sheet.write(within, patch)


def _described(layer: Placed | Part) -> tuple[Hashable | None, Box, Sequence[Placed]]:
    """What tells it from all others, its box, and its sprites if they are at hand."""
    if isinstance(layer, Placed):
        return key_of(layer.sprite), layer.box, [layer]
    if box := _BOXES.get(layer):
        return layer, box, []
    sprites = _sprites(layer)
    lefts, tops, rights, bottoms = zip(*[each.box for each in sprites] or [(0, 0, 0, 0)], strict=True)
    box = min(lefts), min(tops), max(rights), max(bottoms)
    _BOXES.keep(layer, box, 0)
    return layer, box, sprites


def _sprites(layer: Placed | Part) -> list[Placed]:
    if isinstance(layer, Placed):
        return [layer]
    return [placed for each in as_parts(layer.laid).layers for placed in _sprites(each)]


def _blended(sheet: Image.Image, box: Box, sprites: Sequence[Placed]) -> Image.Image:
    patch = sheet.crop(box).convert("RGB")
    for sprite, (x, y) in sprites:
        patch.paste(sprite, (x - box[0], y - box[1]), sprite)
    return patch
