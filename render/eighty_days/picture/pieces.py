"""The small things that stand on the board: chips, coins, dice, markers and the detective."""

from collections.abc import Sequence

from PIL import Image

from render.canvas.palette import FRESH, GOLD, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.seats import Seat
from render.canvas.spacing import Point
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import SHADOW, Paint, Sketch, Sprite, icon, plate, put, row, star
from render.canvas.text import lettering
from render.eighty_days.picture.layout import CHIP
from rules.eighty_days.components import Chip, ChipColour, Deck

RED: Rgb = (206, 40, 42)
BLUE: Rgb = (30, 104, 204)
CHIP_COLOURS: dict[ChipColour, Rgb] = {"red": RED, "blue": BLUE}
BAIZE: Rgb = (36, 92, 78)
COIN: Rgb = (250, 200, 60)
BRASS: Rgb = (150, 104, 24)
#: The pips of each face, as cells of a three by three grid.
FACES = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def middle(sprite: Sprite) -> Point:
    return sprite.width / 2, sprite.height / 2


def mounted(ground: Sprite, sprite: Sprite) -> Sprite:
    joined = ground.copy()
    put(joined, sprite, middle(joined))
    return joined


def shrunk(sprite: Sprite, width: float, height: float) -> Sprite:
    """No larger than that, in proportion."""
    scale = min(width / sprite.width, height / sprite.height)
    if scale >= 1:
        return sprite
    return sprite.resize((int(sprite.width * scale), int(sprite.height * scale)), Image.Resampling.LANCZOS)


def column(sprites: Sequence[Sprite], gap: int = 0) -> Sprite:
    turned = [sprite.transpose(Image.Transpose.TRANSPOSE) for sprite in sprites]
    return row(turned, gap).transpose(Image.Transpose.TRANSPOSE)


@cached_sprite
def city() -> Sprite:
    sketch = Sketch(26, 26)
    for radius, paint in ((13, WHITE), (10.5, INK), (6, PAPER)):
        sketch.disc((13, 13), radius, paint)
    return sketch.finish()


@cached_sprite
def coin(size: int) -> Sprite:
    sketch, half = Sketch(size, size), size / 2
    sketch.disc((half, half), half, BRASS)
    sketch.disc((half, half), half * 0.9, COIN)
    sketch.ring((half, half), half * 0.72, BRASS, max(1, size / 30))
    sketch.polygon(star((half, half), half * 0.5, half * 0.21, 5), BRASS)
    return sketch.finish()


@cached_sprite
def watch(size: int) -> Sprite:
    """The start marker."""
    sketch, unit = Sketch(size, size), size / 64
    centre = 32 * unit, 38 * unit
    for paint, grow in ((INK, 2), (COIN, 0)):
        sketch.ring((32 * unit, 9 * unit), (7 + grow) * unit, paint, (2.5 + 2 * grow) * unit)
        sketch.disc(centre, (24 + grow) * unit, paint)
    sketch.disc(centre, 19.5 * unit, BRASS)
    sketch.disc(centre, 18 * unit, WHITE)
    sketch.line([(32 * unit, 25 * unit), centre, (41 * unit, 43 * unit)], INK, 3.5 * unit, rounded=True)
    return sketch.finish()


@cached_sprite
def small_card(size: int, deck: Deck) -> Sprite:
    """A card of that deck, face down."""
    width, corner, rim = round(size * 0.8), size // 8, max(1, size // 24)
    if deck == "event":
        return mounted(plate(width, size, BAIZE, corner, WHITE, 2), lettering("?", size * 3 // 4, WHITE))
    return mounted(plate(width, size, WHITE, corner, INK, rim), icon("suitcase", size * 2 // 3, SEPIA))


@cached_sprite
def blank_chip(colour: ChipColour, size: int = CHIP) -> Sprite:
    """Red ones are round, and blue ones have six sides, unlike the square tickets of a fare."""
    sketch, half = Sketch(size, size), size / 2
    for paint, inset in ((INK, 0), (WHITE, 1.2), (CHIP_COLOURS[colour], 3.6)):
        if colour == "red":
            sketch.disc((half, half), half - 1.5 - inset, paint)
        else:
            reach = half - inset * 1.15
            sketch.polygon(star((half, half), reach, reach, 3), paint)
    return sketch.finish()


@cached_sprite
def chip(colour: ChipColour, bonus: Chip) -> Sprite:
    if bonus == "gold":
        sign = coin(32)
    elif bonus == "delay":
        sign = lettering("+1", 28, WHITE)
    else:
        sign = small_card(32, bonus)
    return mounted(blank_chip(colour), sign)


@cached_sprite
def socket(colour: ChipColour, taker: Seat) -> Sprite:
    """The faded outline of a chip just taken, with who took it."""
    return mounted(faded(blank_chip(colour)), marker(taker, 36))


def faded(sprite: Sprite) -> Sprite:
    ghost = sprite.copy()
    ghost.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 2 // 5))
    return ghost


@cached_sprite
def tag(change: int = 0, size: int = 30) -> Sprite:
    """A gain or a loss. With nothing to count, it says that a thing is new."""
    if not change:
        return mounted(plate(size, size, INK, size // 2, WHITE), icon("sparkle", size * 3 // 4, FRESH))
    words = lettering(f"+{change}" if change > 0 else f"−{-change}", size - 7)
    return mounted(plate(words.width + 12, size, FRESH, size // 2, INK), words)


@cached_sprite
def detective(height: int, *, fresh: bool = False) -> Sprite:
    """As wide as a pawn, and the only black piece."""
    unit = height / 64
    sketch = Sketch(round(48 * unit), height)

    def stand(paint: Paint, grow: float, drop: float = 0) -> None:
        edges = (4.5 - grow, 5 - grow + drop, 43.5 + grow, 56 + grow + drop)
        left, top, right, bottom = (edge * unit for edge in edges)
        sketch.box((left, top, right, (top + bottom) / 2 + 18 * unit), paint, (19 + grow) * unit)
        sketch.box((left, (top + bottom) / 2 - 6 * unit, right, bottom), paint, (2 + grow) * unit)

    stand(SHADOW, 4, drop=3)
    stand(INK, 4.2)
    stand(FRESH if fresh else WHITE, 3)
    stand(INK, 0)
    sprite = sketch.finish()
    put(sprite, icon("detective", round(38 * unit), FRESH if fresh else WHITE), (24 * unit, 34 * unit))
    return sprite


def marker(seat: Seat, size: int) -> Sprite:
    """A traveller's marker on the day track."""
    return _marker(seat.letter, seat.colour, size)


@cached_sprite
def _marker(letter: str, colour: Rgb, size: int) -> Sprite:
    disc = mounted(
        plate(size, size, WHITE, size // 2, INK, 1), plate(size - 6, size - 6, colour, size // 2 - 3)
    )
    return mounted(disc, lettering(letter, round(size * 0.56), WHITE, width=size * 3 // 4))


@cached_sprite
def medal(place: int, size: int) -> Sprite:
    return mounted(plate(size, size, GOLD, size // 2, INK), lettering(str(place), round(size * 0.7)))


@cached_sprite
def tick(size: int) -> Sprite:
    """It tells a traveller who is back in London from one who has not left."""
    return mounted(plate(size, size, FRESH, size // 2, INK), icon("check", size * 3 // 4, INK))


@cached_sprite
def die(face: int, size: int, *, spent: bool = False) -> Sprite:
    """A spent one has been rolled again."""
    sketch, ink = Sketch(size, size), mix(SEPIA, PAPER, 0.3) if spent else INK
    sketch.box((0, 0, size, size), ink, size / 5)
    rim = max(1.5, size / 24)
    sketch.box((rim, rim, size - rim, size - rim), PAPER if spent else WHITE, size / 5 - rim)
    for cell in FACES[face]:
        sketch.disc((size * (0.27 + 0.23 * (cell % 3)), size * (0.27 + 0.23 * (cell // 3))), size / 11, ink)
    if spent:
        sketch.line([(size * 0.1, size * 0.1), (size * 0.9, size * 0.9)], RED, size / 14)
    return sketch.finish()
