"""The wooden pieces and cardboard tokens."""

from PIL import Image

from render.canvas.palette import FRESH, GOLD, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.spacing import Point
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Paint, Sketch, Sprite, icon, plate, put, row, star
from render.canvas.text import lettering
from rules.notredame.components import MESSAGE_PRESTIGE, Action, Reward

COIN: Rgb = (244, 190, 48)
ALARM: Rgb = (226, 52, 40)
#: Muted, so that only the players' pieces are bright.
ROOFS: dict[Action, Rgb] = {
    "school": (70, 96, 150),
    "bank": (168, 124, 28),
    "residence": (128, 62, 96),
    "coach_house": (122, 84, 52),
    "hotel": (52, 116, 124),
    "park": (84, 124, 56),
    "hospital": (176, 62, 52),
    "notre_dame": (84, 90, 108),
    "friend": (62, 54, 58),
}
#: A carriage, and the smaller one for a crowded corner.
CARRIAGES = ((74, 68), (56, 51))


def sign(name: str, size: int, colour: Rgb) -> Sprite:
    """Of a sector or a person, or the rat or the bell."""
    return icon(f"notredame/{name}", size, colour)


def dark(colour: Rgb) -> Rgb:
    return mix(colour, INK, 0.5)


@cached_sprite
def cube(colour: Rgb, size: int, count: int | None = None) -> Sprite:
    """One cube stands for them all, with their number on its face."""
    sketch = Sketch(size, size)
    near, depth, far = 2, size * 0.19, size - 2
    outline = [
        (near, depth),
        (depth, near),
        (far, near),
        (far, size - depth),
        (size - depth, far),
        (near, far),
    ]
    sketch.polygon(outline, dark(colour), 1.5)
    sketch.polygon([*outline[:3], (size - depth, depth)], mix(colour, WHITE, 0.5))
    sketch.polygon([(size - depth, depth), *outline[2:5]], mix(colour, INK, 0.25))
    sketch.box((near, depth, size - depth, far), colour)
    sprite = sketch.finish()
    if count is not None:
        number = lettering(str(count), round(size * (0.74 if count < 10 else 0.58)), WHITE)
        put(sprite, number, ((near + size - depth) / 2, (depth + far) / 2))
    return sprite


@cached_sprite
def friend(colour: Rgb, height: int) -> Sprite:
    unit = height / 56
    sketch = Sketch(round(40 * unit), height)
    body = [(20, 22), (34, 27), (34, 31), (26, 32), (32, 50), (24, 50), (20, 42)]
    body += [(40 - x, y) for x, y in reversed(body)]
    for paint, grow in ((dark(colour), 4.8), (colour, 3)):
        sketch.polygon([(x * unit, y * unit) for x, y in body], paint, grow * unit)
        sketch.disc((20 * unit, 13 * unit), (7 + grow) * unit, paint)
    return sketch.finish()


@cached_sprite
def coin(size: int) -> Sprite:
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, dark(COIN))
    sketch.disc(middle, size / 2 - 2, COIN)
    sketch.ring(middle, size * 0.3, mix(COIN, INK, 0.25), size / 14)
    return sketch.finish()


@cached_sprite
def prestige(size: int, colour: Rgb = GOLD) -> Sprite:
    sketch = Sketch(size, size)
    sketch.polygon(star((size / 2, size * 0.54), size * 0.46, size * 0.22, 5), colour, size / 28)
    return sketch.finish()


@cached_sprite
def rat(size: int, *, fresh: bool = False) -> Sprite:
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, INK)
    if fresh:
        sketch.ring(middle, size / 2 - 1, FRESH, 3)
    sprite = sketch.finish()
    put(sprite, sign("rat", round(size * 0.76), FRESH if fresh else WHITE), middle)
    return sprite


@cached_sprite
def disc(size: int, fill: Rgb, edge: Rgb | None = None, rim: int = 3) -> Sprite:
    return plate(size, size, fill, size // 2, edge, rim)


@cached_sprite
def burst(size: int, colour: Rgb) -> Sprite:
    sketch = Sketch(size, size)
    sketch.polygon(star((size / 2, size / 2), size / 2, size * 0.39, 14), colour)
    return sketch.finish()


@cached_sprite
def badge(name: str, size: int, fill: Rgb, ink: Rgb = WHITE) -> Sprite:
    sprite = disc(size, fill, dark(fill), 2).copy()
    put(sprite, sign(name, round(size * 0.68), ink), (size / 2, size / 2))
    return sprite


@cached_sprite
def tag(change: int = 0, height: int = 28) -> Sprite:
    """How much a number has changed, or a spark for what is simply new."""
    number = f"{change:+}".replace("-", "−")
    face = lettering(number, height - 4, FRESH) if change else icon("sparkle", height - 6, FRESH)
    sprite = plate(face.width + 12 if change else height, height, INK, height // 2).copy()
    put(sprite, face, (sprite.width / 2, height // 2))
    return sprite


def _octagon(width: int, height: int, fill: Paint, edge: Rgb) -> Sprite:
    sketch = Sketch(width, height)
    for paint, inset in ((edge, 0), (fill, 2.5)):
        cut, right, bottom = height * 0.27 + inset * 0.42, width - inset, height - inset
        half: list[Point] = [(inset, cut), (cut, inset), (width - cut, inset), (right, cut)]
        half += [(right, height - cut), (width - cut, bottom), (cut, bottom), (inset, height - cut)]
        sketch.polygon(half, paint)
    return sketch.finish()


@cached_sprite
def message(reward: Reward, colour: Rgb) -> Sprite:
    """Its prestige, and what comes with it. The star keeps the number from counting the coin or the cube."""
    extras = {"coin": [coin(31)], "cube": [cube(PAPER, 29)], "rat": [sign("rat", 33, WHITE)], "prestige": []}
    number = lettering(str(MESSAGE_PRESTIGE[reward]), 38, WHITE)
    points = row([number, prestige(22 if extras[reward] else 34, WHITE)], -1)
    sprite = _octagon(98, 54, colour, dark(colour))
    put(sprite, row([points, *extras[reward]], 3), (49, 27))
    return sprite


@cached_sprite
def message_back(letter: str, colour: Rgb, count: int, size: int) -> Sprite:
    """Those of one colour that a player has collected; an empty outline for none."""
    faint = mix(PAPER, SEPIA, 0.4)
    sprite = _octagon(size, size, colour, dark(colour)) if count else _octagon(size, size, PAPER, faint)
    put(sprite, lettering(letter, size * 2 // 3, WHITE if count else faint), (size // 2, size // 2))
    return row([sprite, lettering(str(count), size * 2 // 3)]) if count > 1 else sprite


@cached_sprite
def carriage(letter: str, colour: Rgb, size: tuple[int, int], *, fresh: bool = False) -> Sprite:
    sketch = Sketch(*CARRIAGES[0])
    body = [(14, 11), (25, 7), (49, 7), (60, 11), (62, 31), (55, 47), (19, 47), (12, 31)]
    wheels = ((16, 52), (58, 52))
    for paint, grow in ((INK, 6.5), (FRESH, 4.5)) if fresh else ((dark(colour), 6),):
        sketch.polygon(body, paint, grow)
        for wheel in wheels:
            sketch.disc(wheel, 9.5 + grow if fresh else 13, paint)
    sketch.polygon(body, colour, 1 if fresh else 3.5)
    for wheel in wheels:
        sketch.disc(wheel, 11, INK)
        sketch.disc(wheel, 8, FRESH if fresh else PAPER)
        tips = star(wheel, 9, 9, 3)
        for spoke in range(3):
            sketch.line([tips[spoke], tips[spoke + 3]], INK, 1.5)
    sprite = sketch.finish()
    put(sprite, lettering(letter, 40, WHITE), (37, 26))
    return sprite.resize(size, Image.Resampling.LANCZOS)


@cached_sprite
def shaft(run: Point, colour: Rgb) -> Sprite:
    """Ties a carriage to its market. `run` is from one end to the other."""
    width, height = round(abs(run[0])) + 20, round(abs(run[1])) + 20
    sketch = Sketch(width, height)
    ends = [((width + way * run[0]) / 2, (height + way * run[1]) / 2) for way in (-1, 1)]
    sketch.line(ends, dark(colour), 16, rounded=True)
    sketch.line(ends, colour, 11, rounded=True)
    return sketch.finish()
