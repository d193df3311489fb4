"""Dice, goods, silver, workers and the small marks."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from PIL import Image

from render.burgundy.picture.tiles import dark, light, sign
from render.canvas.palette import FRESH, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, icon, plate, put, row, star
from render.canvas.text import largest_size, lettering

GOODS: dict[int, Rgb] = {
    1: (10, 150, 156),
    2: (118, 62, 178),
    3: (232, 100, 164),
    4: (196, 32, 40),
    5: (112, 72, 40),
    6: (232, 122, 16),
}
SILVER: Rgb = (196, 202, 212)
POINTS: Rgb = (168, 124, 28)
FAINT = mix(PAPER, SEPIA, 0.4)
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@cached_sprite
def die(face: int, size: int, fill: Rgb = WHITE, ink: Rgb = INK, edge: Rgb = INK) -> Sprite:
    sketch = Sketch(size, size)
    sketch.box((0, 0, size, size), edge, size / 5)
    sketch.box((2, 2, size - 2, size - 2), fill, size / 5 - 2)
    for cell in _PIPS[face]:
        at = size * (0.26 + 0.24 * (cell % 3)), size * (0.25 + 0.25 * (cell // 3))
        sketch.disc(at, size * (0.14 if face == 1 else 0.1), ink)
    return sketch.finish()


@cached_sprite
def dice(rolled: tuple[int, ...], unspent: tuple[int, ...], size: int, colour: Rgb) -> Sprite:
    """In their owner's colour, or faint once spent."""
    left, faces = Counter(unspent), []
    for face in reversed(rolled):
        look = (colour, WHITE, dark(colour)) if left[face] > 0 else (PAPER, FAINT, FAINT)
        faces.append(die(face, size, *look))
        left[face] -= 1
    return row(faces[::-1], 6)


@cached_sprite
def good(colour: int, size: int) -> Sprite:
    """A crate with its die number."""
    paint = GOODS[colour]
    sprite = plate(size, size, paint, size // 9, dark(paint), 2).copy()
    put(sprite, plate(size - 4, size - 4, paint, size // 12, light(paint), 2), (size / 2, size / 2))
    put(sprite, lettering(str(colour), round(size * 0.8), WHITE), (size / 2, size / 2))
    return sprite


@cached_sprite
def heap(goods: tuple[int, ...], width: int, height: int) -> Sprite:
    """Each good by itself while there is room, and after that each colour with its count."""
    counts = Counter(goods)
    for size in (72, 60, 48):
        if sprite := _grid([good(colour, size) for colour in goods], width, height):
            return sprite
    for size in (60, 48, 38):
        piles = [
            row([good(colour, size), lettering(f"×{count}", round(size * 0.66))])
            for colour, count in counts.items()
        ]
        if sprite := _grid(piles, width, height):
            return sprite
    raise ValueError(f"Six colours of goods need more room than {width} by {height}.")


def _grid(sprites: Sequence[Sprite], width: int, height: int) -> Sprite | None:
    """None if they do not fit."""
    wide, high = max(sprite.width for sprite in sprites) + 3, max(sprite.height for sprite in sprites) + 3
    across = min(len(sprites), (width + 3) // wide)
    if not across or (lines := -(-len(sprites) // across)) * high > height + 3:
        return None
    grid = Image.new("RGBA", (across * wide - 3, lines * high - 3))
    for index, sprite in enumerate(sprites):
        grid.paste(sprite, (index % across * wide, index // across * high))
    return grid


@cached_sprite
def silver(size: int) -> Sprite:
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, dark(SILVER))
    sketch.disc(middle, size / 2 - 2, SILVER)
    sketch.ring(middle, size * 0.36, WHITE, size / 16)
    sketch.polygon(star(middle, size * 0.24, size * 0.1, 4), dark(SILVER))
    return sketch.finish()


def worker(size: int) -> Sprite:
    return sign("worker", size, SEPIA)


@cached_sprite
def points(size: int, colour: Rgb = POINTS) -> Sprite:
    sketch = Sketch(size, size)
    sketch.polygon(star((size / 2, size * 0.54), size * 0.46, size * 0.22, 5), colour, size / 28)
    return sketch.finish()


@cached_sprite
def spark(size: int = 40) -> Sprite:
    """Marks what is new."""
    sprite = plate(size, size, INK, size // 2, FRESH, 2).copy()
    put(sprite, icon("sparkle", size - 8, FRESH), (size / 2, size / 2))
    return sprite


@cached_sprite
def counter(
    of: Literal["workers", "silver"], size: int, count: int, width: int, *, fresh: bool = False
) -> Sprite:
    """A number beside what it counts, on a plate that is lit if the number has changed."""
    symbol, height, room = worker(size) if of == "workers" else silver(size), size + 12, width - size - 12
    sprite = plate(width, height, FRESH if fresh else WHITE, 10, INK if fresh else FAINT, 2).copy()
    number = lettering(str(count), largest_size(str(count), range(24, size + 1), room - 2), width=room)
    put(sprite, row([symbol, number], 2), (width / 2, height / 2))
    return sprite
